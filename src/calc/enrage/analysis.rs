//! Whether a raid beats the timer, by how much it falls short, and what a wipe says of it.

use super::{DpsCheck, Pool, Raid};
use crate::calc::steps::Step;
use crate::calc::trace::Trace;
use crate::calc::{over, solve};

/// A kill that is late by float noise alone is on time.
pub fn is_in_time(seconds: f64, limit: f64) -> bool {
    seconds <= limit * (1.0 + 1e-12)
}

/// The least DPS that meets every limit.
#[derive(Clone, Copy, Debug)]
pub struct RequiredDps {
    /// What each player must deal while attacking, with no safety margin.
    pub player_dps: f64,
    pub with_margin: f64,
    /// The index of the phase that sets it, unless the whole fight's timer does.
    pub phase: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// `None` when the boss never dies, or no time is known.
    pub kill_seconds: Option<f64>,
    /// `None` when the boss dies first.
    pub enrage: Option<Enrage>,
    /// The share more damage that winning takes, with no margin. `None` for a group that deals none.
    pub extra_needed: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Enrage {
    /// The phase whose own limit runs out, unless the whole fight's timer does.
    pub phase: Option<LatePhase>,
    /// Since the start of the fight, when a time is known.
    pub seconds: Option<f64>,
    /// A share of the health of all phases.
    pub health_left: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct LatePhase {
    pub index: usize,
    /// `None` when it heals as fast as it is hurt.
    pub kill_seconds: Option<f64>,
    pub limit_seconds: f64,
}

impl DpsCheck {
    pub fn required_dps(&self) -> RequiredDps {
        let bare = Raid { margin: 0.0, ..self.raid };
        let (mut player_dps, mut phase) = (0.0, None);
        for (index, each) in self.phases.iter().enumerate() {
            let need = bare.need(*each, &mut Trace::off()).player_dps;
            if need > player_dps {
                (player_dps, phase) = (need, Some(index));
            }
        }
        // Healing differs between phases, so no closed form gives the DPS for one overall timer.
        let timer = self.whole().seconds;
        let meets = |dps, limit| self.kill_seconds(dps).is_some_and(|seconds| seconds <= limit);
        if self.phases.len() == 1 {
            phase = None;
        } else if !meets(player_dps, timer * (1.0 + 1e-9)) {
            player_dps =
                solve::least(player_dps, f64::MAX, |dps| meets(dps, timer)).unwrap_or(player_dps);
            phase = None;
        }
        RequiredDps { player_dps, with_margin: player_dps * (1.0 + self.raid.margin), phase }
    }

    fn kill_seconds(&self, dps: f64) -> Option<f64> {
        let times = self
            .phases
            .iter()
            .map(|phase| self.raid.kill_seconds(phase.pool, dps, &mut Trace::off()));
        times.sum()
    }

    /// How the fight ends when each player deals `dps` while attacking.
    pub fn outcome(&self, dps: f64, trace: &mut Trace) -> Outcome {
        let kill_seconds = match self.phases[..] {
            [only] => self.raid.kill_seconds(only.pool, dps, trace),
            _ => self.kill_seconds(dps),
        };
        let enrage = self.enrage(dps, trace);
        let extra_needed = match enrage {
            None => Some(0.0),
            Some(_) => shortfall(self.required_dps().player_dps, dps, trace),
        };
        Outcome { kill_seconds, enrage, extra_needed }
    }

    /// The first limit to run out.
    fn enrage(&self, dps: f64, trace: &mut Trace) -> Option<Enrage> {
        let whole = self.whole();
        let (mut elapsed, mut removed) = (0.0, 0.0);
        for (index, phase) in self.phases.iter().enumerate() {
            let net = self.raid.net_dps(phase.pool, dps, &mut Trace::off());
            let seconds = over(phase.pool.health, net);
            if is_in_time(seconds, phase.seconds) && is_in_time(elapsed + seconds, whole.seconds) {
                elapsed += seconds;
                removed += phase.pool.health;
                continue;
            }
            let is_own_limit = is_in_time(elapsed + phase.seconds, whole.seconds);
            let allowed = phase.seconds.min(whole.seconds - elapsed);
            removed += net * allowed;
            let health = whole.pool.health;
            return Some(Enrage {
                phase: (is_own_limit && self.phases.len() > 1).then_some(LatePhase {
                    index,
                    kill_seconds: seconds.is_finite().then_some(seconds),
                    limit_seconds: phase.seconds,
                }),
                seconds: Some(elapsed + allowed),
                health_left: trace.step(
                    Step::HealthLeft,
                    "1 − {} ÷ {}",
                    &[removed, health],
                    1.0 - removed / health,
                ),
            });
        }
        None
    }
}

fn shortfall(needed: f64, had: f64, trace: &mut Trace) -> Option<f64> {
    (had > 0.0)
        .then(|| trace.step(Step::ExtraNeeded, "{} ÷ {} − 1", &[needed, had], needed / had - 1.0))
}

/// An attempt that ended with the boss alive.
#[derive(Clone, Copy, Debug)]
pub struct Wipe {
    /// A share of the boss's health.
    pub health_left: f64,
    /// With no clock, the wipe is taken to be the enrage.
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub wiped_after: f64,
    pub timer: f64,
}

impl Wipe {
    /// How a whole fight would end at the wipe's pace, for a boss that does not heal.
    pub fn outcome(&self, trace: &mut Trace) -> Outcome {
        let left = self.health_left;
        let done = match self.clock {
            Some(Clock { wiped_after, timer }) if wiped_after != timer => trace.step(
                Step::DoneByEnrage,
                "(1 − {}) × {} ÷ {}",
                &[left, timer, wiped_after],
                (1.0 - left) * timer / wiped_after,
            ),
            _ => trace.step(Step::DoneByEnrage, "1 − {}", &[left], 1.0 - left),
        };
        let kill_seconds =
            self.clock.filter(|_| left < 1.0).map(|Clock { wiped_after, .. }| {
                trace.step(
                    Step::Seconds,
                    "{} ÷ (1 − {})",
                    &[wiped_after, left],
                    wiped_after / (1.0 - left),
                )
            });
        if is_in_time(1.0, done) {
            return Outcome { kill_seconds, enrage: None, extra_needed: Some(0.0) };
        }
        Outcome {
            kill_seconds,
            enrage: Some(Enrage {
                phase: None,
                seconds: self.clock.map(|clock| clock.timer),
                health_left: 1.0 - done,
            }),
            extra_needed: shortfall(1.0, done, trace),
        }
    }

    /// The DPS that wins, as a multiple of the group's own. Infinite for a group that deals none.
    pub fn needed_pace(&self) -> f64 {
        let share_of_timer = self.clock.map_or(1.0, |clock| clock.wiped_after / clock.timer);
        over(share_of_timer, 1.0 - self.health_left)
    }
}

impl Raid {
    /// The share more damage that covers the margin too, for a group that needs `pace` times its DPS.
    pub fn extra_with_margin(&self, pace: f64) -> f64 {
        (pace * (1.0 + self.margin) - 1.0).max(0.0)
    }

    /// What each player dealt while active, to leave this share of the pool after `seconds`.
    pub fn dps_to_leave(&self, pool: Pool, left: f64, seconds: f64, trace: &mut Trace) -> f64 {
        let gets_through = self.group_dps(1.0 - self.reduction);
        trace.step(
            Step::WipeDps,
            "({} × (1 − {}) ÷ {} + {}) ÷ {}",
            &[pool.health, left, seconds, pool.healing, gets_through],
            (pool.health * (1.0 - left) / seconds + pool.healing) / gets_through,
        )
    }
}
