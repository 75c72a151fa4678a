//! A boss and its health. See the guide, "Santé maximale des Boss Personnalisés".

use std::collections::BTreeMap;

use serde::Deserialize;

use super::mob::Mob;
use super::weapon::Weapon;
use super::{Mode, Ruleset};
use crate::calc::elitemobs::steps::Step;
use crate::calc::keyed::{Keyed, keyed_table};
use crate::calc::trace::Trace;
use crate::calc::vanilla::MobKind;

/// The plugin raises a lower `maxHealth.max` to this.
pub const MIN_HEALTH_CAP: f64 = 2048.0;
/// Versions 7.2 to 9 raised `maxHealth.max` to this, and no later one lowers it.
pub const RAISED_HEALTH_CAP: f64 = 1e8;

#[derive(Clone, Debug)]
pub struct Boss {
    /// The version that spawned it, which gives its health.
    pub ruleset: &'static Ruleset,
    pub level: i32,
    pub health_multiplier: f64,
    pub damage_multiplier: f64,
    pub mode: Mode,
    pub legacy_health: bool,
    pub instanced: bool,
    /// Whether it is fought in an instance, or in any world that a content package loaded.
    pub in_dungeon: bool,
    pub modifiers: DamageModifiers,
    pub arrow_immune: bool,
    pub special_multiplier: f64,
    pub strength: u32,
    pub weakness: u32,
    pub kind: MobKind,
    /// `None` for a boss whose file has not been read.
    pub mob: Option<Mob>,
    pub drops_xp: bool,
}

/// What multiplies the damage that a boss takes, by the item that deals it.
#[derive(Clone, Debug)]
pub struct DamageModifiers {
    pub by_material: BTreeMap<String, f64>,
    pub otherwise: f64,
}

impl DamageModifiers {
    pub fn of(&self, weapon: &'static Weapon) -> f64 {
        self.by_material.get(weapon.material()).copied().unwrap_or(self.otherwise)
    }
}

impl Boss {
    /// Whether its health grows linearly with its level. Only natural elites can have that, and they
    /// are never normalized.
    pub fn has_legacy_health(&self) -> bool {
        self.legacy_health && self.mode != Mode::Normalized
    }

    /// The level that a player with this skill fights.
    pub fn level_against(&self, skill: u32) -> i32 {
        if self.mode == Mode::Scaled { skill as i32 } else { self.level }
    }

    /// The health at a multiplier of 1. The plugin caps it here, and again after the multiplier.
    pub fn base_health(&self, level: i32, cap: f64, trace: &mut Trace) -> f64 {
        let (level, ruleset) = (f64::from(level), self.ruleset);
        if self.has_legacy_health() {
            let inputs @ [each, levels] = [ruleset.legacy_health_per_level, level.max(1.0)];
            return trace.step(Step::BaseHealth, "{} × {}", &inputs, each * levels);
        }
        let inputs @ [base, _, doubling] =
            [ruleset.mob_health, level, ruleset.levels_to_double_health];
        let uncapped = base * (level / doubling).exp2();
        trace.step(Step::BaseHealth, "{} × 2^({} ÷ {})", &inputs, uncapped);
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
            self.ruleset.health_per_party_member * f64::from(players)
        } else {
            1.0
        }
    }

    /// The lowest `maxHealth.max` that does not cap this boss's health.
    pub fn cap_needed(&self, players: u32) -> f64 {
        let base = self.base_health(self.level, f64::MAX, &mut Trace::off());
        base.max(self.health(players, f64::MAX, &mut Trace::off())).ceil()
    }

    /// Whether the cap shortens the fight. Capping the base health does not, since players' damage
    /// is a third of it. Nor does any cap in scaled combat, where a hit takes a share of the health.
    pub fn is_flattened(&self, players: u32, cap: f64) -> bool {
        let base = self.base_health(self.level, cap, &mut Trace::off());
        self.mode != Mode::Scaled
            && base * self.health_multiplier * self.party_factor(players) > cap
    }
}

/// A pair of multipliers that the guide recommends ("Utiliser ces données pour les donjons").
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    key: &'static str,
    pub health_multiplier: f64,
    pub damage_multiplier: f64,
    /// A natural elite, which is scaled to the player and met outside any dungeon.
    #[serde(default)]
    pub is_wild: bool,
}

keyed_table!(Preset in "preset" from "presets.yml");

impl Preset {
    /// The preset whose health multiplier is nearest by ratio, since the tiers are spaced that way.
    pub fn nearest(health_multiplier: f64) -> &'static Self {
        let distance = |preset: &Self| (preset.health_multiplier / health_multiplier).ln().abs();
        <&Self>::all()
            .filter(|preset| !preset.is_wild)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .expect("presets.yml has rows")
    }
}
