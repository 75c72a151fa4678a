//! `/boss save`: a new boss, or changes to one that keep the rest of it.

use super::NEW_NAME;
use super::describe::described;
use crate::answer::{Answer, Problem, Tone};
use crate::games::elitemobs::bosses::{add_boss, find_boss};
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::boss::{
    ARROW_IMMUNE, BOSS, BOSS_LEVEL, GROUP, MODE, REGIONAL,
};
use crate::i18n::{Arg, say};
use crate::question::options::{Args, FromValue, Value, Values};
use crate::question::saving;
use crate::question::{NamedBoss, Question, Setup};
use crate::server::files::MAX_FILE_LEVEL;
use crate::server::uploaded::saved::put_all;
use crate::server::{SavedBy, ServerBoss};
use crate::store::named;

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let typed_name = args.require_text(&NEW_NAME)?;
    question.store.update(question.caller.scope, |guild_data| {
        // An imported boss may have a longer name than one that is typed.
        let (name, mut boss) = match named(&guild_data.server.bosses, typed_name) {
            Some((name, boss)) => (name.clone(), boss.clone()),
            None => (saving::new_name(&NEW_NAME, typed_name)?, ServerBoss::default()),
        };
        if let Some(text) = args.text(&BOSS) {
            copy_into(&mut boss, &find_boss(guild_data, text, &BOSS)?.saved);
        }
        change(&mut boss, args)?;
        boss.source = SavedBy::Hand;
        let mut answer = described(say!("boss-saved", name = Arg::typed(&name)), &boss);
        answer.tone = Tone::Good;
        put_all(guild_data, [(name, boss)], &NEW_NAME)?;
        Ok(answer)
    })
}

/// What `source` does not have, as a preset has no phases, stays as it was.
fn copy_into(boss: &mut ServerBoss, source: &ServerBoss) {
    move_phases(boss, &source.options);
    boss.options.extend(source.options.clone());
    if !source.phases.is_empty() {
        boss.phases = source.phases.clone();
    }
    if !source.modifiers.is_empty() {
        boss.modifiers = source.modifiers.clone();
    }
    if !source.powers.is_empty() {
        boss.powers = source.powers.clone();
    }
}

fn change(boss: &mut ServerBoss, args: &Args) -> Result<(), Problem> {
    let typed = args.values_of(GROUP.iter().copied());
    move_phases(boss, &typed);
    boss.options = saving::without_unset(args, GROUP, &boss.options)?;
    if args.has(&MODE) {
        // A mode that was asked for is not left to the server's rule on regional bosses.
        boss.options.remove(REGIONAL.name);
    }
    boss.options.extend(typed);
    if boss.options.get(ARROW_IMMUNE.name) != Some(&Value::Flag(true)) {
        boss.powers.retain(|power| !power.always_stops_arrows());
    }
    Ok(())
}

/// Moves the later phases with the level in `new`, as a question that typed it would.
fn move_phases(boss: &mut ServerBoss, new: &Values) -> Option<()> {
    let level = i32::from_value(new.get(BOSS_LEVEL.name)?)?;
    let mut setup = Setup::default();
    // A boss that was edited into nonsense can still be mended.
    add_boss(&mut setup, NamedBoss::new("", boss.clone())).ok()?;
    let rules = model::rules(&setup.args);
    let moved = model::encounter(&setup, &rules, level).ok()?.at_level(level);
    for (saved, phase) in boss.phases.iter_mut().zip(&moved.phases()[1..]) {
        if let Some(own_level) = saved.options.get_mut(BOSS_LEVEL.name) {
            let most = f64::from(MAX_FILE_LEVEL);
            *own_level = Value::Number(f64::from(phase.boss.level).clamp(-most, most));
        }
    }
    Some(())
}
