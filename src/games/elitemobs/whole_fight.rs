//! What the commands that follow a whole fight say of it in the same words.

use super::{about, model};
use crate::answer::Answer;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::kill::{Kill, Luck};
use crate::calc::elitemobs::pace::WINDOW_RATE;
use crate::calc::elitemobs::simulation::Source;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::PLAYERS;
use crate::games::elitemobs::options::player::{
    ATTACK_SPEED, BONUSES, HITS_PER_SECOND, QUICK_CHARGE, TICKS,
};
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;

/// For [`crate::question::Spec::is_costly`]: whether the answer simulates, or works out long odds.
/// The commonest question, a lone player with a weapon that the window never holds, is told from
/// its options, without building the fight twice.
pub fn is_costly(question: &Question) -> bool {
    let args = question.args();
    if model::wants_best_bonuses(args) {
        return true;
    }
    let is_plain = !args.has_any(&[
        &BONUSES,
        &PLAYERS,
        &TICKS,
        &HITS_PER_SECOND,
        &ATTACK_SPEED,
        &QUICK_CHARGE,
    ]) && model::crit_chance(args).is_none()
        && model::weapon(args).speed <= WINDOW_RATE
        // Attribute scaling makes every hoe fast, whatever its material.
        && model::weapon(args).family != Family::Hoe;
    !is_plain && model::fight(&question.setup).is_ok_and(|fight| fight.is_costly())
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
        answer.add_figures([("standard_error", played.error)]);
    }
    if let Some(cost) = kill.window_cost() {
        answer.add_figures([("seconds_without_window", cost.seconds_without)]);
    }
    if let Some(seconds) = luck.best_bleed_seconds {
        answer.add_figures([("seconds_best_bleeds", seconds)]);
    }
}

/// The line that says how much faster the kill is when bleeds are timed at their best.
pub fn bleeds(kill: &Kill, luck: &Luck) -> Option<Phrase> {
    let (best, time) = (about(luck.best_bleed_seconds?), about(kill.seconds));
    (best != time).then(|| say!("hits-bleeds", best = best, time = time))
}

/// Each bonus that deals damage, with its share of the whole in percent, rounded.
pub fn bonus_shares(kill: &Kill) -> Vec<(&'static Bonus, f64)> {
    let sources = kill.sources();
    let all: f64 = sources.iter().map(|share| share.damage).sum();
    let shares = sources.iter().filter_map(|share| match share.source {
        Source::Bonus(bonus) => Some((bonus, (100.0 * share.damage / all).round())),
        _ => None,
    });
    shares.collect()
}

/// "Share of the damage: Executioner 22%, Momentum 18%", and the bonuses that give next to none.
pub fn add_bonus_shares(answer: &mut Answer, kill: &Kill) {
    let (mut shares, mut idle) = (Vec::new(), Vec::new());
    for (bonus, percent) in bonus_shares(kill) {
        let name = Arg::label(bonus);
        if percent > 0.0 {
            let share = Arg::Percent(percent / 100.0);
            shares.push(say!("hits-share", name = name, share = share));
        } else {
            idle.push(name);
        }
    }
    if !shares.is_empty() {
        answer.lines.push(say!("hits-shares", shares = Arg::list(shares)));
    }
    if !idle.is_empty() {
        answer.details.push(say!("hits-no-share", names = Arg::List(idle)));
    }
}

/// Adds to Explain where the damage came from, and what the invulnerability window cost.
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
