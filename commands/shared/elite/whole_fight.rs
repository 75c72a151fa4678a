//! What the commands that follow a whole fight say of it in the same words.

use super::{about, model};
use crate::answer::Answer;
use crate::calc::elitemobs::kill::{Kill, Luck};
use crate::calc::elitemobs::simulation::Source;
use crate::calc::elitemobs::steps::Step;
use crate::calc::trace::Trace;
use crate::commands::shared::options::player::BONUSES;
use crate::engine::Question;
use crate::i18n::{Arg, Phrase, say};

/// More would not be read.
const MAX_SOURCES_NAMED: usize = 3;

/// For [`crate::engine::Spec::is_costly`]. Without criticals or bonuses, a fight is one run at most.
pub fn is_costly(question: &Question) -> bool {
    let args = question.args();
    (args.has(&BONUSES) || model::crit_chance(args).is_some())
        && model::fight(&question.setup).is_ok_and(|fight| fight.is_costly())
}

/// The figures of a kill's time that every such command has.
pub fn add_time_figures(answer: &mut Answer, kill: &Kill, luck: &Luck) {
    answer.add_figures([
        ("seconds", kill.seconds),
        ("seconds_low", luck.low_seconds),
        ("seconds_high", luck.high_seconds),
        ("fight_hits", kill.fight_hits),
    ]);
    if let Some(played) = &kill.played {
        answer.add_figures([("seconds_error", played.error)]);
    }
    if let Some(cost) = kill.window_cost() {
        answer.add_figures([("seconds_without_window", cost.seconds_without)]);
    }
    if let Some(seconds) = luck.best_bleed_seconds {
        answer.add_figures([("seconds_best_bleeds", seconds)]);
    }
}

/// The range that a bleed's timing gives.
pub fn bleeds(kill: &Kill, luck: &Luck) -> Option<Phrase> {
    let (best, time) = (about(luck.best_bleed_seconds?), about(kill.seconds));
    (best != time).then(|| say!("hits-bleeds", best = best, time = time))
}

/// "Of the damage: Executioner 22%, Momentum 18%."
pub fn bonus_shares(kill: &Kill) -> Option<Phrase> {
    let sources = kill.sources();
    let all: f64 = sources.iter().map(|share| share.damage).sum();
    let named = sources.iter().filter_map(|share| {
        let (Source::Bonus(bonus), percent) = (share.source, 100.0 * share.damage / all) else {
            return None;
        };
        let share = Arg::Percent(percent.round() / 100.0);
        (percent >= 0.5).then(|| say!("hits-share", name = Arg::label(bonus), share = share))
    });
    let shares: Vec<Phrase> = named.take(MAX_SOURCES_NAMED).collect();
    (!shares.is_empty()).then(|| say!("hits-shares", shares = Arg::list(shares)))
}

/// Where the damage came from, and what the window cost.
pub fn explain(answer: &mut Answer, kill: &Kill) {
    if let (Some(cost), Some((_, trace))) = (kill.window_cost(), answer.traces.first_mut()) {
        let inputs = [kill.seconds, cost.seconds_without];
        trace.step(Step::WindowCost, "{} − {}", &inputs, inputs[0] - inputs[1]);
    }
    if kill.has_bonuses() && kill.seconds.is_finite() {
        let mut trace = Trace::default();
        kill.explain_sources(&mut trace);
        let heading = say!("explain-sources").into();
        answer.traces.push((Some(heading), trace));
    }
}
