//! A boss and its health.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Mode;
use super::weapon::Weapon;
use crate::calc::elitemobs::steps::Step;
use crate::calc::keyed::{Keyed, keyed_table};
use crate::calc::trace::Trace;
use crate::calc::vanilla::MobKind;

/// The plugin raises a lower `maxHealth.max` to this.
pub const MIN_HEALTH_CAP: f64 = 2048.0;
const HEALTH_PER_PARTY_MEMBER: f64 = 0.75;

#[derive(Clone, Debug)]
pub struct Boss {
    pub level: i32,
    pub health_multiplier: f64,
    pub damage_multiplier: f64,
    pub mode: Mode,
    pub legacy_health: bool,
    pub instanced: bool,
    pub modifiers: DamageModifiers,
    pub arrow_immune: bool,
    pub special_multiplier: f64,
    pub strength: u32,
    pub weakness: u32,
    pub kind: MobKind,
    pub drops_xp: bool,
}

/// What multiplies the damage that it takes, by the item that deals it.
#[derive(Clone, Debug)]
pub struct DamageModifiers {
    pub by_material: BTreeMap<String, f64>,
    pub otherwise: f64,
}

impl DamageModifiers {
    pub fn of(&self, weapon: &'static Weapon) -> f64 {
        self.by_material
            .get(weapon.material())
            .copied()
            .unwrap_or(self.otherwise)
    }
}

impl Boss {
    /// Only natural elites have it, and they are never normalized.
    pub fn has_legacy_health(&self) -> bool {
        self.legacy_health && self.mode != Mode::Normalized
    }

    /// The level that a player with this skill fights.
    pub fn level_against(&self, skill: u32) -> i32 {
        if self.mode == Mode::Scaled {
            skill as i32
        } else {
            self.level
        }
    }

    /// Health at a multiplier of 1, after the cap's first application.
    pub fn base_health(&self, level: i32, cap: f64, trace: &mut Trace) -> f64 {
        let level = f64::from(level);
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

    pub fn health(&self, players: u32, cap: f64, trace: &mut Trace) -> f64 {
        let base = self.base_health(self.level, cap, trace);
        let health = trace.product(Step::BossHealth, base, &[self.health_multiplier]);
        let health = trace.cap(Step::HealthCap, health, cap);
        let health = trace.floor(Step::HealthFloor, health, 1.0);
        let health = trace.product(Step::PartyHealth, health, &[self.party_factor(players)]);
        trace.cap(Step::HealthCap, health, cap)
    }

    pub fn party_factor(&self, players: u32) -> f64 {
        if self.instanced && players >= 2 {
            HEALTH_PER_PARTY_MEMBER * f64::from(players)
        } else {
            1.0
        }
    }

    /// The lowest `maxHealth.max` that leaves this boss alone.
    pub fn cap_needed(&self, players: u32) -> f64 {
        let base = self.base_health(self.level, f64::MAX, &mut Trace::off());
        base.max(self.health(players, f64::MAX, &mut Trace::off()))
            .ceil()
    }

    /// Whether the cap shortens the fight. Its first application freezes players' damage along
    /// with the boss's health, and scaled combat works in shares, so neither of those does.
    pub fn is_flattened(&self, players: u32, cap: f64) -> bool {
        let base = self.base_health(self.level, cap, &mut Trace::off());
        self.mode != Mode::Scaled
            && base * self.health_multiplier * self.party_factor(players) > cap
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
