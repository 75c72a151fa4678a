//! The server's settings that a log shows, and where ours differ.

use serde_json::Value as Json;

use crate::answer::action::{Action, Call};
use crate::answer::{Answer, warning};
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::analysis::debug_log::{Direction, Review};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::rules::{
    ARMOR_HEALTH_BONUS, MAX_HEALTH_CAP, PLUGIN_VERSION, TO_BOSS, TO_PLAYER,
};
use crate::i18n::Arg::{self, Amount, Flag, Times};
use crate::i18n::say;
use crate::question::Question;
use crate::question::options::{AnyOpt, Value};

struct Setting {
    opt: &'static AnyOpt,
    theirs: Value,
    ours: Value,
}

fn setting(opt: &'static AnyOpt, [theirs, ours]: [Value; 2]) -> Setting {
    Setting { opt, theirs, ours }
}

/// Gives the multipliers, by their options' names.
pub fn add(answer: &mut Answer, review: &Review, question: &Question) -> Vec<(&'static str, Json)> {
    let args = question.args();
    let (mut found, mut differing) = (Vec::new(), Vec::new());
    for mode in Mode::all() {
        let mut shown = Vec::new();
        for (direction, opts) in [(Direction::Dealt, TO_BOSS), (Direction::Taken, TO_PLAYER)] {
            let Some(printed) = review.server_multipliers[direction as usize][mode as usize] else {
                continue;
            };
            let (opt, factor) = (opts[mode as usize], Times(printed.value));
            shown.push(say!("log-multiplier", direction = direction.key(), factor = factor));
            found.push((opt.name, printed.value.into()));
            if !printed.could_be(args.get(opt), 0.0) {
                differing.push(setting(opt, [printed.value, args.get(opt)].map(Value::Number)));
            }
        }
        if !shown.is_empty() {
            let (mode, list) = (Arg::label(mode), Arg::list(shown));
            answer.lines.push(say!("log-multipliers", mode = mode, list = list));
        }
    }
    if let Some(is_on) = review.armor_health_bonus {
        differing.push(setting(&ARMOR_HEALTH_BONUS, [is_on, !is_on].map(Value::Flag)));
    }
    let ours = model::rules(args).ruleset.key();
    if let Some(theirs) = review.ruleset.map(Keyed::key).filter(|it| *it != ours) {
        let versions = [theirs, ours].map(|version| Value::Text(version.to_owned()));
        differing.push(setting(&PLUGIN_VERSION, versions));
    }
    offer_to_save(answer, &differing, question);

    // The cap is inferred, so spigot.yml is asked for sooner than a guess being saved.
    if let Some(cap) = review.health_cap {
        let ours = Amount(args.get(&MAX_HEALTH_CAP));
        answer.warnings.push(match cap.is_finite() {
            true => warning!(SettingsDiffer, "log-cap", cap = Amount(cap), ours = ours),
            false => warning!(SettingsDiffer, "log-cap-higher", ours = ours),
        });
    }
    found
}

fn offer_to_save(answer: &mut Answer, differing: &[Setting], question: &Question) {
    let (mut call, mut list) = (Call::to("settings set"), Vec::new());
    for Setting { opt, theirs, ours } in
        differing.iter().filter(|it| it.opt.kind.allows(&it.theirs))
    {
        call = call.with(opt, opt.kind.write(theirs));
        let [theirs, ours] = [theirs, ours].map(|value| opt.kind.show(value));
        list.push(say!("log-setting", option = Flag(opt.name), theirs = theirs, ours = ours));
    }
    if list.is_empty() {
        return;
    }
    let caller = &question.caller;
    let has_button = caller.can_manage && !caller.in_terminal;
    let mend = say!(if has_button { "log-save-below" } else { "log-save-by-hand" });
    let list = Arg::list(list);
    answer.warnings.push(warning!(SettingsDiffer, "log-settings-differ", list = list, mend = mend));
    if has_button {
        answer.actions.push(Action::for_asker(say!("log-button-save"), call));
    }
}
