//! A whole fight: hits and time to kill, through every phase. The closed formula answers where it
//! can, and the simulation elsewhere.

mod findings;
mod time;

use std::sync::OnceLock;

pub use self::findings::{Luck, WindowCost};
use self::time::KillTime;
use super::offence::Hit;
use super::pace::WINDOW_RATE;
use super::simulation::{Budget, Outcome, Plan, Tally};
use super::steps::Step;
use super::weapon::Attack;
use super::{Duel, Fight};
use crate::calc::trace::Trace;
use crate::calc::{over, round_up};

/// The exact odds of a longer fight take over a millisecond.
const QUICK_ODDS_HITS: f64 = 3_000.0;
/// A fight of more members or phases than these counts as several in a budget of work, since
/// each of its events costs more.
const USUAL_MEMBERS: usize = 4;
const USUAL_PHASES: usize = 8;

/// The part of the health bar that one phase covers, and one player's hit on it.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub bar: f64,
    /// The phase starts at `from` and ends at `to`, as shares of `bar`.
    pub from: f64,
    pub to: f64,
    pub health: f64,
    pub hit: Hit,
}

/// A fight that never ends has infinite hits and times.
#[derive(Clone, Debug)]
pub struct Kill {
    /// The first phase's health bar, and the lead's hit on it.
    pub boss_health: f64,
    pub hit: Hit,
    pub stages: Vec<Stage>,
    /// Health over that average hit, which leaves out bonuses with state.
    pub hits: f64,
    /// The whole hits that it takes with no critical and no proc.
    pub whole_hits: f64,
    /// The whole party's hits in an average fight. This and the figures below count every bonus.
    pub fight_hits: f64,
    /// `hits_per_second` and `dps` are one player's, on average.
    pub hits_per_second: f64,
    pub dps: f64,
    pub seconds: f64,
    /// The time without rounding to whole hits, so that small gains show.
    pub smooth_seconds: f64,
    pub plan: Plan,
    /// The simulation's result. `None` where the closed formula answered.
    pub played: Option<Outcome>,
    tallies: Vec<Tally>,
    window_cost: OnceLock<Option<WindowCost>>,
    /// The same fight under another invulnerability window is played with the same budget.
    budget: Budget,
}

/// Every bonus at its most on every hit: an upper bound, which no fight reaches.
#[derive(Clone, Copy, Debug)]
pub struct EverythingUp {
    pub average_damage: f64,
    pub hits: f64,
    pub seconds: f64,
}

impl Fight {
    /// The one time to kill, which every command reports.
    pub fn kill(&self, trace: &mut Trace) -> Kill {
        self.kill_with(Budget::QUESTION, trace)
    }

    pub fn kill_with(&self, budget: Budget, trace: &mut Trace) -> Kill {
        let stages = self.stages(self.duel(), trace);
        let hits = hits_by_average(&stages, trace);
        let plan = self.plan_from(&stages);
        let rate = self.duel().hits_per_second(trace);
        let steady = plan.members[0].steady.max(0.0);
        let (first, with_steady) = (stages[0].hit, stages[0].hit.plain * steady);
        if with_steady != first.damage {
            trace.step(Step::FightDamage, "{} × {}", &[first.plain, steady], with_steady);
        }
        let (members, phases) = (self.party.members().len(), self.encounter.phases().len());
        let budget = budget.split(members.div_ceil(USUAL_MEMBERS) * phases.div_ceil(USUAL_PHASES));
        let time = KillTime::of(&plan, rate, budget, trace);
        let dps = if time.seconds.is_finite() {
            let sources = plan.sources(&time.tallies);
            sources.iter().map(|share| share.damage).sum::<f64>() / time.hits
        } else {
            stages[0].hit.average
        } * time.hits_per_second;
        let whole_hits = stages.iter().map(|stage| stage.hits_of(stage.hit.damage));
        Kill {
            boss_health: stages[0].bar,
            hit: stages[0].hit,
            hits,
            whole_hits: whole_hits.sum(),
            fight_hits: time.hits,
            hits_per_second: time.hits_per_second,
            dps,
            seconds: time.seconds,
            smooth_seconds: time.smooth_seconds,
            stages,
            plan,
            played: time.played,
            tallies: time.tallies,
            window_cost: OnceLock::new(),
            budget,
        }
    }

    /// [`Kill::hits`] alone, which never needs the simulation.
    pub fn plain_hits(&self) -> f64 {
        let off = &mut Trace::off();
        hits_by_average(&self.stages(self.duel(), off), off)
    }

    /// The whole hits that the kill would take without criticals or the game's rounding of damage.
    pub fn unrounded_hits(&self) -> f64 {
        let stages = self.stages(self.duel(), &mut Trace::off());
        stages.iter().map(|stage| stage.hits_of(stage.hit.unrounded)).sum()
    }

    /// Whether the players outpace the invulnerability window, and get through it all the same.
    /// Minecraft lets a hit in when its vanilla damage exceeds what the last one dealt.
    pub fn slips_through_the_window(&self) -> bool {
        let plan = self.plan();
        let slips = plan.members.iter().any(|member| {
            let mut dealt = member.blows.iter().map(|it| (it.damage * member.steady, it.offered));
            dealt.any(|(damage, offered)| damage > 0.0 && offered > damage)
        });
        slips && plan.may_be_held()
    }

    /// Whether [`Self::kill`] needs the simulation.
    pub fn is_simulated(&self) -> bool {
        self.plan().closed_hold().is_none()
    }

    /// Whether its time, or a player's survival, may take over a millisecond.
    pub fn is_costly(&self) -> bool {
        let plan = self.plan();
        let mut members = self.party.members().iter();
        plan.closed_hold().is_none()
            || plan.has_luck() && plan.most_events() > QUICK_ODDS_HITS
            || members.any(|it| self.duel_of(&it.player).guards_with_state().count() > 0)
    }

    pub(super) fn stages(&self, duel: Duel, trace: &mut Trace) -> Vec<Stage> {
        let (phases, cap) = (self.encounter.phases(), self.rules.max_health_cap);
        let mut stages = Vec::with_capacity(phases.len());
        for (index, phase) in phases.iter().enumerate() {
            // A later phase repeats the first one's steps with other numbers.
            let detail = match index {
                0 => &mut *trace,
                _ => &mut Trace::off(),
            };
            let bar = phase.boss.health(self.party.size(), cap, detail);
            let to = phases.get(index + 1).map_or(0.0, |next| next.threshold);
            stages.push(Stage {
                bar,
                from: phase.threshold,
                to,
                health: bar * (phase.threshold - to),
                hit: duel.hit(&phase.boss, bar, detail),
            });
        }
        stages
    }

    pub fn everything_up(&self) -> EverythingUp {
        let (duel, off) = (self.duel().with_everything_up(), &mut Trace::off());
        let (stages, players) = (self.stages(duel, off), f64::from(self.party.size()));
        let (hit, hits) = (stages[0].hit, hits_by_average(&stages, off));
        let mut rate = duel.hits_per_second(off) * players;
        if self.rules.invulnerability_window && hit.damage >= duel.offered_damage(hit.plain) {
            rate = rate.min(WINDOW_RATE);
        }
        EverythingUp { average_damage: hit.average, hits, seconds: round_up(hits) / rate }
    }

    /// The lowest `maxHealth.max` that caps no phase's health.
    pub fn cap_needed(&self) -> f64 {
        self.encounter.cap_needed(self.party.size())
    }

    /// The time for players who keep tripping the autoclicker limit: `limit` hits land, and the
    /// next one starts the penalty. Hits that the window drops never reach it.
    pub fn throttled_seconds(&self, kill: &Kill, trace: &mut Trace) -> Option<f64> {
        let autoclicker = self.rules.autoclicker?;
        let (limit, penalty) = (f64::from(autoclicker.limit), autoclicker.penalty_seconds);
        let attacker = &self.player().attacker;
        let is_counted =
            attacker.swings() && attacker.attack == Attack::Melee && attacker.raw_hit.is_none();
        let hits_each = kill.fight_hits / f64::from(self.party.size());
        let is_faster = kill.hits_per_second > limit * (1.0 + 1e-9);
        (is_counted && is_faster && hits_each > limit && hits_each.is_finite()).then(|| {
            let penalties = (hits_each / limit).ceil() - 1.0;
            trace.step(
                Step::Autoclicker,
                "{} + {} × {}",
                &[kill.seconds, penalties, penalty],
                kill.seconds + penalties * penalty,
            )
        })
    }
}

/// Health over the average hit. The hit that reaches a threshold is cancelled, so its overflow
/// is lost.
fn hits_by_average(stages: &[Stage], trace: &mut Trace) -> f64 {
    if let [Stage { bar, hit, .. }] = *stages {
        let hits = over(bar, hit.average);
        return trace.step(Step::Hits, "{} ÷ {}", &[bar, hit.average], hits);
    }
    let mut each = Vec::with_capacity(stages.len());
    for (index, stage) in stages.iter().enumerate() {
        let average = stage.hit.average;
        let (formula, hits) = if index + 1 < stages.len() {
            ("max(1, ceil({} × {} ÷ {}))", stage.hits_of(average))
        } else {
            ("{} × {} ÷ {}", over(stage.health, average))
        };
        let inputs = [stage.bar, stage.from - stage.to, average];
        each.push(trace.step(Step::PhaseHits, formula, &inputs, hits));
    }
    trace.sum(Step::Hits, each[0], &each[1..])
}

impl Stage {
    pub fn hits_of(&self, damage: f64) -> f64 {
        round_up(over(self.health, damage)).max(1.0)
    }
}
