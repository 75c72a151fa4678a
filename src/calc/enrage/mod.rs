//! The damage that a group needs to beat a timer, in any game. The formulas are those of the enrage
//! guide's "Formule et logique", where each phase is a pool of health of its own.

pub mod analysis;

use super::over;
use super::steps::Step;
use super::trace::Trace;

pub const ROUND_SECONDS: f64 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Pool {
    pub health: f64,
    /// The health that the boss regains each second.
    pub healing: f64,
}

/// A pool of health and the time allowed for it.
#[derive(Clone, Copy, Debug)]
pub struct Phase {
    pub pool: Pool,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Raid {
    pub players: u32,
    pub reduction: f64,
    pub uptime: f64,
    pub margin: f64,
    pub attacks_per_second: Option<f64>,
}

/// A raid against the clock.
#[derive(Clone, Debug)]
pub struct DpsCheck {
    pub raid: Raid,
    /// There is always at least one phase.
    pub phases: Vec<Phase>,
    /// The limit on the whole fight. It counts where it is shorter than the phases' own limits.
    pub timer: Option<f64>,
}

/// What beating a timer takes. The rates include the safety margin.
#[derive(Clone, Copy, Debug)]
pub struct Need {
    pub effective_health: f64,
    pub raw_damage: f64,
    pub group_dps: f64,
    pub player_dps: f64,
    pub damage_per_hit: Option<f64>,
}

impl DpsCheck {
    /// The whole fight, as a single phase.
    pub fn whole(&self) -> Phase {
        let sum = |of: fn(&Phase) -> f64| self.phases.iter().map(of).sum::<f64>();
        let seconds = sum(|phase| phase.seconds);
        Phase {
            pool: Pool {
                health: sum(|phase| phase.pool.health),
                healing: sum(|phase| phase.pool.healing * phase.seconds) / seconds,
            },
            seconds: self.timer.map_or(seconds, |timer| timer.min(seconds)),
        }
    }
}

impl Raid {
    pub fn need(&self, phase: Phase, trace: &mut Trace) -> Need {
        let (Pool { health, healing }, seconds) = (phase.pool, phase.seconds);
        let effective_health = health + healing * seconds;
        if healing > 0.0 {
            trace.step(
                Step::HealedHealth,
                "{} + {} × {}",
                &[health, healing, seconds],
                effective_health,
            );
        }
        let raw_damage = effective_health / (1.0 - self.reduction);
        if self.reduction > 0.0 {
            trace.step(
                Step::RawNeeded,
                "{} ÷ (1 − {})",
                &[effective_health, self.reduction],
                raw_damage,
            );
        }
        let bare_dps =
            trace.step(Step::GroupDps, "{} ÷ {}", &[raw_damage, seconds], raw_damage / seconds);
        let group_dps = trace.product(Step::Margin, bare_dps, &[1.0 + self.margin]);
        let players = f64::from(self.players);
        let player_dps = group_dps / players / self.uptime;
        trace.step(Step::PlayerDps, "{} ÷ {} ÷ {}", &[group_dps, players, self.uptime], player_dps);
        Need {
            effective_health,
            raw_damage,
            group_dps,
            player_dps,
            damage_per_hit: self.damage_per_hit(player_dps, trace),
        }
    }

    /// The largest boss that dies within `seconds`, margin included, when each player deals `dps`.
    /// It has no health when it heals as fast as it is hurt.
    pub fn pool_that_lasts(&self, seconds: f64, dps: f64, healing: f64) -> Pool {
        let dealt = self.group_dps(dps) * (1.0 - self.reduction) / (1.0 + self.margin);
        Pool { health: (dealt - healing).max(0.0) * seconds, healing }
    }

    pub fn damage_per_hit(&self, player_dps: f64, trace: &mut Trace) -> Option<f64> {
        let rate = self.attacks_per_second?;
        Some(trace.step(Step::DamagePerHit, "{} ÷ {}", &[player_dps, rate], player_dps / rate))
    }

    /// What the group deals over the whole fight, when each player deals `dps` while active.
    pub fn group_dps(&self, dps: f64) -> f64 {
        dps * f64::from(self.players) * self.uptime
    }

    /// How fast the boss's health falls.
    fn net_dps(&self, pool: Pool, dps: f64, trace: &mut Trace) -> f64 {
        let factors = [f64::from(self.players), self.uptime, 1.0 - self.reduction];
        let dealt = trace.product(Step::DealtDps, dps, &factors);
        trace.sum(Step::NetDps, dealt, &[-pool.healing]).max(0.0)
    }

    /// `None` when the boss heals as fast as it is hurt.
    pub fn kill_seconds(&self, pool: Pool, dps: f64, trace: &mut Trace) -> Option<f64> {
        let net = self.net_dps(pool, dps, trace);
        let seconds =
            trace.step(Step::Seconds, "{} ÷ {}", &[pool.health, net], over(pool.health, net));
        seconds.is_finite().then_some(seconds)
    }
}
