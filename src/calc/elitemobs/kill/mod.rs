//! A whole fight: hits and time to kill, through every phase.

use super::offence::Hit;
use super::weapon::Attack;
use super::{Duel, Fight};
use crate::calc::elitemobs::steps::Step;
use crate::calc::odds::{self, Odds, Stretch};
use crate::calc::trace::Trace;
use crate::calc::{over, round_up};

/// The part of the health bar that one phase covers.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub health: f64,
    pub hit: Hit,
}

#[derive(Clone, Debug)]
pub struct Kill {
    /// The first phase's health bar, and a hit on it.
    pub boss_health: f64,
    pub hit: Hit,
    pub stages: Vec<Stage>,
    /// Health over the average hit.
    pub hits: f64,
    /// With no criticals and no procs.
    pub whole_hits: f64,
    pub hits_per_second: f64,
    pub dps: f64,
    pub seconds: f64,
}

impl Fight {
    /// The one time to kill, which every command reports.
    pub fn kill(&self, trace: &mut Trace) -> Kill {
        self.kill_as(self.duel(), trace)
    }

    pub fn kill_as(&self, duel: Duel, trace: &mut Trace) -> Kill {
        let (phases, players) = (self.encounter.phases(), self.party.size());
        let mut stages = Vec::with_capacity(phases.len());
        let mut stage_hits = Vec::with_capacity(stages.capacity());
        let mut boss_health = 0.0;
        for (index, phase) in phases.iter().enumerate() {
            // A later phase repeats the first one's steps with other numbers.
            let detail = if index == 0 {
                &mut *trace
            } else {
                &mut Trace::off()
            };
            let bar = phase
                .boss
                .health(players, self.rules.max_health_cap, detail);
            let hit = duel.hit(&phase.boss, bar, detail);
            if index == 0 {
                boss_health = bar;
            }
            let next = phases.get(index + 1);
            let share = phase.threshold - next.map_or(0.0, |next| next.threshold);
            let stage = Stage {
                health: bar * share,
                hit,
            };
            let inputs = [bar, share, hit.average];
            stage_hits.push(match next {
                // The hit that reaches a threshold is cancelled, so its overflow is lost.
                Some(_) => trace.step(
                    Step::PhaseHits,
                    "max(1, ceil({} × {} ÷ {}))",
                    &inputs,
                    stage.hits_of(hit.average),
                ),
                None if index > 0 => trace.step(
                    Step::PhaseHits,
                    "{} × {} ÷ {}",
                    &inputs,
                    over(stage.health, hit.average),
                ),
                None => trace.step(
                    Step::Hits,
                    "{} ÷ {}",
                    &[bar, hit.average],
                    over(bar, hit.average),
                ),
            });
            stages.push(stage);
        }
        let hits = trace.sum(Step::Hits, stage_hits[0], &stage_hits[1..]);
        let hit = stages[0].hit;
        let hits_per_second = duel.hits_per_second(trace);
        let players = f64::from(players);
        let seconds = round_up(hits) / hits_per_second / players;
        trace.step(
            Step::Seconds,
            "{} ÷ {} ÷ {}",
            &[round_up(hits), hits_per_second, players],
            seconds,
        );
        Kill {
            boss_health,
            hit,
            hits,
            whole_hits: stages
                .iter()
                .map(|stage| stage.hits_of(stage.hit.damage))
                .sum(),
            hits_per_second,
            dps: hit.average * hits_per_second,
            seconds,
            stages,
        }
    }

    /// The lowest `maxHealth.max` that leaves every phase alone.
    pub fn cap_needed(&self) -> f64 {
        self.encounter.cap_needed(self.party.size())
    }

    /// The time for players who keep tripping the autoclicker limit: `limit` hits land, and the
    /// next one starts the penalty. `None` when they do not trip it.
    pub fn throttled_seconds(&self, kill: &Kill, trace: &mut Trace) -> Option<f64> {
        let autoclicker = self.rules.autoclicker?;
        let (limit, penalty) = (f64::from(autoclicker.limit), autoclicker.penalty_seconds);
        let attacker = &self.player().attacker;
        let is_counted =
            attacker.swings() && attacker.attack == Attack::Melee && attacker.raw_hit.is_none();
        let (rate, hits_each) = (
            kill.hits_per_second,
            round_up(kill.hits) / f64::from(self.party.size()),
        );
        (is_counted && rate > limit && hits_each > limit).then(|| {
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

impl Stage {
    pub fn hits_of(&self, damage: f64) -> f64 {
        round_up(over(self.health, damage)).max(1.0)
    }
}

impl Kill {
    /// Time without rounding to whole hits, so that small gains show.
    pub fn smooth_seconds(&self, players: u32) -> f64 {
        let hits: f64 = self
            .stages
            .iter()
            .map(|stage| over(stage.health, stage.hit.average))
            .sum();
        hits / self.hits_per_second / f64::from(players)
    }

    /// The health left over when only the game's rounding costs one more hit.
    pub fn rounding_sliver(&self) -> Option<f64> {
        let [stage] = self.stages[..] else {
            return None;
        };
        let one_fewer = self.whole_hits - 1.0;
        (stage.hits_of(stage.hit.unrounded) == one_fewer && one_fewer.is_finite())
            .then_some(stage.health - one_fewer * stage.hit.damage)
    }

    pub fn odds(&self) -> Option<Odds> {
        let stretch = |stage: &Stage| {
            let (normal, critical) = stage.hit.with_procs;
            Stretch {
                health: stage.health,
                normal,
                critical,
            }
        };
        odds::hits_to_kill(
            &self.stages.iter().map(stretch).collect::<Vec<_>>(),
            self.hit.crit_chance,
        )
    }
}
