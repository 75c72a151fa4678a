//! What armor, Protection and avoidance leave of a hit.

use serde::Deserialize;

use crate::calc::apotheosis::{self, Bypass};
use crate::calc::keyed::{keyed_enum, keyed_table};
use crate::calc::steps::Step;
use crate::calc::trace::Trace;
use crate::calc::{over, vanilla};

const MAX_AVOIDANCE: f64 = 0.8;

keyed_enum!(
/// The pack runs Apotheosis's curves, though its guide describes vanilla's.
ArmorFormula in "armor_formula" { Vanilla = "vanilla", Apothic = "apothic" });

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerOrigin {
    key: &'static str,
    damage_taken: f64,
}

keyed_table!(PlayerOrigin in "origin" from "modpack_origins.yml");

/// What an attacker has against armor and Protection.
#[derive(Clone, Copy, Debug, Default)]
pub struct Penetration {
    pub breach: u32,
    pub armor: Bypass,
    pub protection: Bypass,
}

#[derive(Clone, Copy, Debug)]
pub struct Armor {
    pub formula: ArmorFormula,
    pub points: f64,
    pub toughness: f64,
    pub protection_points: f64,
}

impl Armor {
    pub fn has_points(&self) -> bool {
        self.points >= 1.0
    }

    pub fn as_vanilla(self) -> Self {
        Self { formula: ArmorFormula::Vanilla, ..self }
    }

    pub fn is_bare(&self) -> bool {
        !self.has_points() && self.protection_points == 0.0
    }

    /// Under Apothic's formula, all that toughness does is resist pierce and shred.
    pub fn uses_toughness(&self, against: Penetration) -> bool {
        self.has_points() && (self.formula == ArmorFormula::Vanilla || !against.armor.is_none())
    }

    /// What the armor points leave of a hit, before Protection.
    pub(super) fn leaves(&self, damage: f64, against: Penetration, trace: &mut Trace) -> f64 {
        // The game drops the fraction of the armor attribute in combat.
        let points = against.armor.armor_left(self.points.floor(), self.toughness, trace);
        let share = match self.formula {
            ArmorFormula::Vanilla => vanilla::armor_share(damage, points, self.toughness, trace),
            ArmorFormula::Apothic => apotheosis::armor_share(damage, points, trace),
        };
        vanilla::after_armor(damage, share, against.breach, trace)
    }

    pub(super) fn protection_factor(&self, against: Penetration, trace: &mut Trace) -> f64 {
        let points = against.protection.left(Step::ProtectionLeft, self.protection_points, trace);
        match self.formula {
            ArmorFormula::Vanilla => vanilla::protection_factor(points, trace),
            ArmorFormula::Apothic => apotheosis::protection_factor(points, trace),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Defence {
    pub health: f64,
    pub armor: Armor,
    pub resistance: u32,
    pub evasion_points: f64,
    pub block_points: f64,
    pub dodge: f64,
    pub origin: &'static PlayerOrigin,
}

#[derive(Clone, Copy, Debug)]
pub struct Defended {
    /// With the origin, which Apoli applies first.
    pub before_armor: f64,
    pub after_armor: f64,
    pub damage_taken: f64,
    pub avoid_chance: f64,
    /// The raw damage, in hits of this size, that it takes to kill on average.
    pub effective_health: f64,
}

impl Defence {
    pub fn against(&self, damage: f64, attacker: Penetration, trace: &mut Trace) -> Defended {
        let before_armor = trace.product(Step::Origin, damage, &[1.0 + self.origin.damage_taken]);
        let after_armor = self.armor.leaves(before_armor, attacker, trace);
        let factors = [
            vanilla::resistance_factor(self.resistance, trace),
            self.armor.protection_factor(attacker, trace),
        ];
        let damage_taken = trace.product(Step::DamageTaken, after_armor, &factors);
        let lands = self.chance_to_be_hit(trace);
        let effective_health = trace.step(
            Step::EffectiveHealth,
            "{} × {} ÷ ({} × {})",
            &[self.health, damage, damage_taken, lands],
            over(self.health * damage, damage_taken * lands),
        );
        Defended {
            before_armor,
            after_armor,
            damage_taken,
            avoid_chance: 1.0 - lands,
            effective_health,
        }
    }

    fn chance_to_be_hit(&self, trace: &mut Trace) -> f64 {
        let evasion = avoidance(Step::Evasion, self.evasion_points, trace);
        let block = avoidance(Step::Block, self.block_points, trace);
        let lands = (1.0 - evasion) * (1.0 - block) * (1.0 - self.dodge);
        if lands < 1.0 {
            trace.step(
                Step::AvoidChance,
                "1 − (1 − {}) × (1 − {}) × (1 − {})",
                &[evasion, block, self.dodge],
                1.0 - lands,
            );
        }
        lands
    }
}

/// Passive Skill Tree's curve for evasion and blocking, which nears 80 % and never gets there.
fn avoidance(key: Step, points: f64, trace: &mut Trace) -> f64 {
    if points == 0.0 {
        return 0.0;
    }
    trace.step(
        key,
        "0.8 × {} ÷ (20 + {})",
        &[points, points],
        MAX_AVOIDANCE * points / (20.0 + points),
    )
}
