//! The damage that a group needs to beat a timer, in any game.

use super::over;
use super::trace::Trace;
use crate::calc::steps::Step;

pub const ROUND_SECONDS: f64 = 6.0;

/// A pool of health and the time allowed for it.
#[derive(Clone, Copy, Debug)]
pub struct Phase {
    pub health: f64,
    pub seconds: f64,
    pub healing: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Raid {
    pub players: f64,
    pub reduction: f64,
    pub uptime: f64,
    pub margin: f64,
    pub attacks_per_second: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Need {
    pub effective_health: f64,
    pub raw_damage: f64,
    pub group_dps: f64,
    pub player_dps: f64,
    pub damage_per_hit: Option<f64>,
}

/// Phases as one pool. A `timer` for the whole fight counts where it is the shorter limit.
pub fn whole_fight(phases: &[Phase], timer: Option<f64>) -> Phase {
    let seconds: f64 = phases.iter().map(|phase| phase.seconds).sum();
    let healed: f64 = phases
        .iter()
        .map(|phase| phase.healing * phase.seconds)
        .sum();
    Phase {
        health: phases.iter().map(|phase| phase.health).sum(),
        seconds: timer.map_or(seconds, |timer| timer.min(seconds)),
        healing: healed / seconds,
    }
}

impl Phase {
    pub fn allows(&self, kill_seconds: f64) -> bool {
        kill_seconds <= self.seconds * (1.0 + 1e-12)
    }
}

impl Raid {
    pub fn need(&self, phase: Phase, trace: &mut Trace) -> Need {
        let Phase {
            health,
            seconds,
            healing,
        } = phase;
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
        let bare_dps = trace.step(
            Step::GroupDps,
            "{} ÷ {}",
            &[raw_damage, seconds],
            raw_damage / seconds,
        );
        let group_dps = trace.product(Step::Margin, bare_dps, &[1.0 + self.margin]);
        let player_dps = group_dps / self.players / self.uptime;
        trace.step(
            Step::PlayerDps,
            "{} ÷ {} ÷ {}",
            &[group_dps, self.players, self.uptime],
            player_dps,
        );
        let per_hit = |rate: f64| {
            trace.step(
                Step::DamagePerHit,
                "{} ÷ {}",
                &[player_dps, rate],
                player_dps / rate,
            )
        };
        let damage_per_hit = self.attacks_per_second.map(per_hit);
        Need {
            effective_health,
            raw_damage,
            group_dps,
            player_dps,
            damage_per_hit,
        }
    }

    /// How fast the boss's health falls, when each player deals `dps` while active.
    pub fn net_dps(&self, phase: Phase, dps: f64, trace: &mut Trace) -> f64 {
        let dealt = trace.product(
            Step::DealtDps,
            dps,
            &[self.players, self.uptime, 1.0 - self.reduction],
        );
        trace.sum(Step::NetDps, dealt, &[-phase.healing])
    }

    pub fn kill_seconds(&self, phase: Phase, dps: f64, trace: &mut Trace) -> f64 {
        let net = self.net_dps(phase, dps, trace).max(0.0);
        trace.step(
            Step::Seconds,
            "{} ÷ {}",
            &[phase.health, net],
            over(phase.health, net),
        )
    }
}
