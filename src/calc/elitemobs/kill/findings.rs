//! What else a kill tells, worked out only for the answers that show it.

use super::time::KillTime;
use super::{Kill, Stage};
use crate::calc::elitemobs::CRIT_MULTIPLIER;
use crate::calc::elitemobs::pace::WINDOW_TICKS;
use crate::calc::elitemobs::simulation::{Plan, Share, Source, Window};
use crate::calc::elitemobs::steps::Step;
use crate::calc::odds::{self, Odds, Stretch};
use crate::calc::round_up;
use crate::calc::trace::Trace;
use crate::calc::vanilla::TICKS_PER_SECOND;

/// The window must lengthen a kill by this factor to be mentioned. Less could be simulation noise.
const NOTICEABLE: f64 = 1.02;

#[derive(Clone, Copy, Debug)]
pub struct Luck {
    /// How criticals spread [`Kill::hits`], with procs taken at their mean.
    pub odds: Option<Odds>,
    /// The 5th and 95th percentiles. With a bleed, the first is at its best timing.
    pub low_seconds: f64,
    pub high_seconds: f64,
    /// The mean time if every pulse of a bleed landed and held nobody back.
    pub best_bleed_seconds: Option<f64>,
}

/// What the invulnerability window costs a party.
#[derive(Clone, Copy, Debug)]
pub struct WindowCost {
    pub seconds_without: f64,
    /// The hits a second that the party could land without it.
    pub rate_without: f64,
    /// For players who are all alike, how many of them already land every hit that it allows.
    pub players_to_fill: Option<u32>,
}

/// The whole party's time and rate under another rule for the window.
struct OtherWindow {
    seconds: f64,
    hits_per_second: f64,
}

impl Kill {
    /// Whether any named bonus adds to it.
    pub fn has_bonuses(&self) -> bool {
        let mut members = self.plan.members.iter();
        members.any(|it| !it.rules.is_empty() || !it.steady_bonuses.is_empty())
    }

    /// Whether its hits differ from [`Self::hit`], by more than their criticals.
    pub fn has_more_than_plain_hits(&self) -> bool {
        let [lead] = &self.plan.members[..] else {
            return true;
        };
        !lead.rules.is_empty()
            || lead.early.is_some() && self.played.is_some()
            || self.hit.plain * lead.steady.max(0.0) != self.hit.damage
    }

    /// The share of the boss that the party takes each second. It is sustained damage, so neither
    /// what the last hit wastes nor the recharge after it counts.
    pub fn pace(&self) -> f64 {
        if self.seconds.is_infinite() {
            return 0.0;
        }
        let health: f64 = self.stages.iter().map(|stage| stage.health).sum();
        self.dps * f64::from(self.plan.players()) / health
    }

    /// Whether the bound on work cost precision.
    pub fn is_rough(&self) -> bool {
        self.played.as_ref().is_some_and(|it| it.is_rough())
    }

    /// The party's damage by where it came from, largest first.
    pub fn sources(&self) -> Vec<Share> {
        self.plan.sources(&self.tallies)
    }

    /// Each member's share of the boss's health.
    pub fn shares(&self) -> Vec<f64> {
        if self.seconds.is_infinite() {
            return vec![0.0; self.plan.members.len()];
        }
        let all: f64 = self.tallies.iter().map(|tally| tally.removed).sum();
        self.tallies.iter().map(|it| it.removed / all).collect()
    }

    /// `None` when the window does not slow this kill. It may take a second simulation.
    pub fn window_cost(&self) -> Option<WindowCost> {
        *self.window_cost.get_or_init(|| {
            if self.seconds.is_infinite() || !self.plan.may_be_held() {
                return None;
            }
            let without = self.with_window(Window::Off);
            let players_to_fill = match &self.plan.members[..] {
                [member] => Some(round_up(member.fastest_wait() / WINDOW_TICKS) as u32),
                _ => None,
            };
            (self.seconds > without.seconds * NOTICEABLE).then_some(WindowCost {
                seconds_without: without.seconds,
                rate_without: without.hits_per_second,
                players_to_fill,
            })
        })
    }

    /// Each source's share of the damage, in percent.
    pub fn explain_sources(&self, trace: &mut Trace) {
        let sources = self.sources();
        let all: f64 = sources.iter().map(|share| share.damage).sum();
        for Share { source, damage } in sources {
            let (formula, inputs, percent) = ("100 × {} ÷ {}", [damage, all], 100.0 * damage / all);
            match source {
                Source::Hits => trace.step(Step::SourceHits, formula, &inputs, percent),
                Source::Criticals => trace.step(Step::SourceCriticals, formula, &inputs, percent),
                Source::Unnamed => trace.step(Step::SourceUnnamed, formula, &inputs, percent),
                Source::Bonus(bonus) => trace.step(bonus, formula, &inputs, percent),
            };
        }
    }

    /// The health left over when only the game's rounding costs one more hit.
    pub fn rounding_sliver(&self) -> Option<f64> {
        let [stage] = self.stages[..] else {
            return None;
        };
        let one_fewer = self.whole_hits - 1.0;
        let is_plain = self.hit.average == self.hit.damage && !self.has_more_than_plain_hits();
        (is_plain && stage.hits_of(stage.hit.unrounded) == one_fewer && one_fewer.is_finite())
            .then_some(stage.health - one_fewer * stage.hit.damage)
    }

    pub fn luck(&self) -> Luck {
        let stretch = |stage: &Stage| Stretch {
            health: stage.health,
            normal: stage.hit.with_procs.0,
            critical: stage.hit.with_procs.1,
        };
        let stretches: Vec<Stretch> = self.stages.iter().map(stretch).collect();
        let mut luck = Luck {
            odds: odds::hits_to_kill(&stretches, self.hit.crit_chance),
            low_seconds: self.seconds,
            high_seconds: self.seconds,
            best_bleed_seconds: None,
        };
        if let Some(played) = &self.played {
            (luck.low_seconds, luck.high_seconds) = (played.low_seconds, played.high_seconds);
            self.add_best_bleeds(&mut luck);
        } else if let Some(odds) = self.closed_odds(&stretches, luck.odds) {
            let each_hit = self.seconds / self.fight_hits;
            luck.low_seconds = odds.one_in_twenty * each_hit;
            luck.high_seconds = odds.nineteen_in_twenty * each_hit;
        }
        luck
    }

    /// `known` are the odds of `stretches`, which differ only by the bonuses that have a condition.
    fn closed_odds(&self, stretches: &[Stretch], known: Option<Odds>) -> Option<Odds> {
        let steady = self.plan.members[0].steady;
        let stretch = |stage: &Stage| Stretch {
            health: stage.health,
            normal: stage.hit.plain * steady,
            critical: stage.hit.plain * CRIT_MULTIPLIER * steady,
        };
        let own: Vec<Stretch> = self.stages.iter().map(stretch).collect();
        if self.seconds.is_infinite() {
            None
        } else if own == stretches {
            known
        } else {
            odds::hits_to_kill(&own, self.hit.crit_chance)
        }
    }

    fn add_best_bleeds(&self, luck: &mut Luck) {
        if self.plan.window == Window::Off || !self.plan.has_bleeds() {
            return;
        }
        let best = self.with_window(Window::SparesBleeds).seconds;
        // Luck is taken to shorten the best-timed kill in the same proportion as the usual one.
        luck.low_seconds *= (best / self.seconds).min(1.0);
        luck.best_bleed_seconds = Some(best.min(self.seconds));
    }

    /// The same fight under another window.
    fn with_window(&self, window: Window) -> OtherWindow {
        let other = Plan { window, ..self.plan.clone() };
        let rate = TICKS_PER_SECOND / other.members[0].waits[0];
        let other = KillTime::of(&other, rate, self.budget, &mut Trace::off());
        OtherWindow { seconds: other.seconds, hits_per_second: other.hits / other.seconds }
    }
}
