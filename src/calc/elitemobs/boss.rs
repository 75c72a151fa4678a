//! A boss and its health.

use serde::Deserialize;

use super::{MAX_LEVEL, Mode};
use crate::calc::elitemobs::steps::Step;
use crate::calc::keyed::{Keyed, keyed_table};
use crate::calc::trace::Trace;
use crate::calc::vanilla::MobKind;

/// The plugin raises a lower `maxHealth.max` to this.
pub const MIN_HEALTH_CAP: f64 = 2048.0;
const HEALTH_PER_PARTY_MEMBER: f64 = 0.75;

#[derive(Clone, Copy, Debug)]
pub struct Boss {
    pub level: f64,
    pub health_multiplier: f64,
    pub damage_multiplier: f64,
    pub mode: Mode,
    pub legacy_health: bool,
    pub instanced: bool,
    /// For the weapon that the attacker holds.
    pub damage_modifier: f64,
    pub arrow_immune: bool,
    pub special_multiplier: f64,
    pub strength: f64,
    pub weakness: f64,
    pub kind: MobKind,
}

/// What the boss becomes once its health bar is down to `threshold`.
#[derive(Clone, Copy, Debug)]
pub struct Phase {
    pub threshold: f64,
    pub boss: Boss,
}

impl Boss {
    /// Only natural elites have it, and they are never normalized.
    pub fn has_legacy_health(&self) -> bool {
        self.legacy_health && self.mode != Mode::Normalized
    }

    /// The level that a player with this skill fights.
    pub fn level_against(&self, skill: f64) -> f64 {
        if self.mode == Mode::Scaled {
            skill
        } else {
            self.level
        }
    }

    /// Health at a multiplier of 1, after the cap's first application.
    pub fn base_health(&self, level: f64, cap: f64, trace: &mut Trace) -> f64 {
        if self.has_legacy_health() {
            return trace.step(
                Step::BaseHealth,
                "6 × {}",
                &[level.max(1.0)],
                6.0 * level.max(1.0),
            );
        }
        let uncapped = trace.step(
            Step::BaseHealth,
            "2.1875 × 2^({} ÷ 5)",
            &[level],
            2.1875 * (level / 5.0).exp2(),
        );
        trace.cap(Step::HealthCap, uncapped, cap)
    }

    pub fn health(&self, players: f64, cap: f64, trace: &mut Trace) -> f64 {
        let base = self.base_health(self.level, cap, trace);
        let health = trace.product(Step::BossHealth, base, &[self.health_multiplier]);
        let health = trace.cap(Step::HealthCap, health, cap);
        let health = trace.floor(Step::HealthFloor, health, 1.0);
        let health = trace.product(Step::PartyHealth, health, &[self.party_factor(players)]);
        trace.cap(Step::HealthCap, health, cap)
    }

    pub fn party_factor(&self, players: f64) -> f64 {
        if self.instanced && players >= 2.0 {
            HEALTH_PER_PARTY_MEMBER * players
        } else {
            1.0
        }
    }

    /// The lowest `maxHealth.max` that leaves this boss alone.
    pub fn cap_needed(&self, players: f64) -> f64 {
        let base = self.base_health(self.level, f64::MAX, &mut Trace::off());
        base.max(self.health(players, f64::MAX, &mut Trace::off()))
            .ceil()
    }

    /// Whether the cap shortens the fight. Its first application freezes players' damage along
    /// with the boss's health, and scaled combat works in shares, so neither of those does.
    pub fn is_flattened(&self, players: f64, cap: f64) -> bool {
        let base = self.base_health(self.level, cap, &mut Trace::off());
        self.mode != Mode::Scaled
            && base * self.health_multiplier * self.party_factor(players) > cap
    }

    /// The first level at which this boss is `affected`.
    pub fn first_level(&self, affected: impl Fn(&Self) -> bool) -> Option<f64> {
        (1..=MAX_LEVEL).map(f64::from).find(|level| {
            affected(&Self {
                level: *level,
                ..*self
            })
        })
    }
}

/// A recommended pair of multipliers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    key: &'static str,
    pub health_multiplier: f64,
    pub damage_multiplier: f64,
}

keyed_table!(Preset in "preset" from "presets.yml");

impl Preset {
    /// By ratio, since the tiers are spaced that way.
    pub fn nearest(health_multiplier: f64) -> &'static Self {
        let distance = |preset: &Self| (preset.health_multiplier / health_multiplier).ln().abs();
        <&Self>::all()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .expect("presets.yml has rows")
    }
}
