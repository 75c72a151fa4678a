//! The two ways to find a kill's time: the closed formula, and the simulation.

use crate::calc::elitemobs::CRIT_MULTIPLIER;
use crate::calc::elitemobs::pace::WINDOW_RATE;
use crate::calc::elitemobs::simulation::{Budget, Hold, Outcome, Plan, Tally};
use crate::calc::elitemobs::steps::Step;
use crate::calc::trace::Trace;
use crate::calc::vanilla::TICKS_PER_SECOND;
use crate::calc::{odds, over};

/// A kill's length, whichever way it was found.
pub struct KillTime {
    pub hits: f64,
    pub hits_per_second: f64,
    pub seconds: f64,
    pub smooth_seconds: f64,
    pub tallies: Vec<Tally>,
    pub played: Option<Outcome>,
}

impl KillTime {
    /// `own_rate` is the first member's hits a second, if the invulnerability window drops none.
    pub fn of(plan: &Plan, own_rate: f64, budget: Budget, trace: &mut Trace) -> Self {
        match plan.closed_hold() {
            Some(hold) => closed(plan, hold, own_rate, trace),
            None => played(plan, budget, own_rate, trace),
        }
    }
}

/// The closed formula, for players who are all alike, and whose hits differ only by their criticals.
fn closed(plan: &Plan, hold: Hold, own_rate: f64, trace: &mut Trace) -> KillTime {
    let (member, players) = (&plan.members[0], f64::from(plan.players()));
    let damage = |phase: usize| member.blows[phase].damage * member.steady.max(0.0);
    let spans = plan.spans.iter().enumerate();
    let plain = spans.map(|(phase, span)| over(span.health(), damage(phase)));
    let by_phase = plain.clone().map(|hits| odds::mean_hits(hits, member.crit_chance));
    let by_phase: Vec<f64> = by_phase.collect();
    let hits: f64 = by_phase.iter().sum();
    if member.crit_chance > 0.0 || !member.steady_bonuses.is_empty() {
        trace.step(Step::FightHits, "{}", &[hits], hits);
    }
    let rate = match hold {
        Hold::Always => {
            let rate = own_rate.min(WINDOW_RATE / players);
            trace.step(Step::Window, "min({}, 2 ÷ {})", &[own_rate, players], rate)
        }
        Hold::Never => own_rate,
    };
    let seconds = hits / rate / players;
    let criticals = 1.0 + member.crit_chance * (CRIT_MULTIPLIER - 1.0);
    KillTime {
        hits,
        hits_per_second: rate,
        seconds: trace.step(Step::Seconds, "{} ÷ {} ÷ {}", &[hits, rate, players], seconds),
        smooth_seconds: plain.sum::<f64>() / criticals / rate / players,
        tallies: vec![plan.tally_of(by_phase.into_iter())],
        played: None,
    }
}

fn played(plan: &Plan, budget: Budget, own_rate: f64, trace: &mut Trace) -> KillTime {
    let Some(outcome) = plan.play(budget) else {
        return KillTime {
            hits: f64::INFINITY,
            hits_per_second: own_rate,
            seconds: f64::INFINITY,
            smooth_seconds: f64::INFINITY,
            tallies: Vec::new(),
            played: None,
        };
    };
    let (hits, seconds, runs) = (outcome.hits, outcome.seconds, f64::from(outcome.runs));
    trace.step(Step::Runs, "{}", &[runs], runs);
    trace.step(Step::FightHits, "{}", &[hits], hits);
    trace.step(Step::Seconds, "{} ÷ 20", &[seconds * TICKS_PER_SECOND], seconds);
    KillTime {
        hits,
        hits_per_second: hits / seconds / f64::from(plan.players()),
        seconds,
        smooth_seconds: outcome.smooth_seconds,
        tallies: outcome.tallies.clone(),
        played: Some(outcome),
    }
}
