//! The modpack's own layers: attributes, avoidance, weapon damage and Iron's Spells.

use serde::Deserialize;

use super::apotheosis::{self, Bypass};
use super::keyed::{keyed_enum, keyed_table};
use super::over;
use super::trace::Trace;
use super::vanilla::{self, TICKS_PER_SECOND};
use crate::calc::steps::Step;

pub const MAX_AVOIDANCE: f64 = 0.8;

keyed_enum!(ArmorFormula in "armor_formula" { Vanilla = "vanilla", Apothic = "apothic" });

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    key: &'static str,
    damage_taken: f64,
}

keyed_table!(Race in "origin" from "modpack_origins.yml");

pub fn attribute(
    base: f64,
    added: &[f64],
    of_base: &[f64],
    of_total: &[f64],
    trace: &mut Trace,
) -> f64 {
    let flat = trace.sum(Step::AttributeFlat, base, added);
    let mut factors = vec![trace.sum(Step::AttributeBasePercent, 1.0, of_base)];
    factors.extend(of_total.iter().map(|bonus| 1.0 + bonus));
    trace.product(Step::Attribute, flat, &factors)
}

#[derive(Clone, Copy, Debug)]
pub struct Defence {
    pub formula: ArmorFormula,
    pub health: f64,
    pub armor: f64,
    pub toughness: f64,
    pub protection_points: f64,
    pub resistance: f64,
    pub breach: f64,
    pub armor_bypass: Bypass,
    pub protection_bypass: Bypass,
    pub evasion_points: f64,
    pub block_points: f64,
    pub dodge: f64,
    pub origin: &'static Race,
}

#[derive(Clone, Copy, Debug)]
pub struct Defended {
    pub after_armor: f64,
    pub damage_taken: f64,
    pub avoid_chance: f64,
    /// The raw damage, in hits of this size, that it takes to kill on average.
    pub effective_health: f64,
}

impl Defence {
    pub fn against(&self, damage: f64, trace: &mut Trace) -> Defended {
        // The game drops the fraction of the armor attribute in combat.
        let armor = self
            .armor_bypass
            .armor_left(self.armor.floor(), self.toughness, trace);
        let share = match self.formula {
            ArmorFormula::Vanilla => vanilla::armor_share(damage, armor, self.toughness, trace),
            ArmorFormula::Apothic => apotheosis::armor_share(damage, armor, trace),
        };
        let after_armor = vanilla::after_armor(damage, share, self.breach, trace);
        let points =
            self.protection_bypass
                .left(Step::ProtectionLeft, self.protection_points, trace);
        let factors = [
            vanilla::resistance_factor(self.resistance, trace),
            match self.formula {
                ArmorFormula::Vanilla => vanilla::protection_factor(points, trace),
                ArmorFormula::Apothic => apotheosis::protection_factor(points, trace),
            },
            trace.sum(Step::Origin, 1.0, &[self.origin.damage_taken]),
        ];
        let damage_taken = trace.product(Step::DamageTaken, after_armor, &factors);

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
        let effective_health = over(self.health * damage, damage_taken * lands);
        trace.step(
            Step::EffectiveHealth,
            "{} × {} ÷ ({} × {})",
            &[self.health, damage, damage_taken, lands],
            effective_health,
        );
        Defended {
            after_armor,
            damage_taken,
            avoid_chance: 1.0 - lands,
            effective_health,
        }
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

/// `flat` holds the attack bonus, fire and cold.
pub fn melee_hit(weapon: f64, flat: &[f64], bonus: f64, trace: &mut Trace) -> f64 {
    let damage = trace.sum(Step::FlatDamage, weapon, flat).max(0.0);
    trace.step(
        Step::Hit,
        "{} × (1 + {})",
        &[damage, bonus],
        damage * (1.0 + bonus),
    )
}

pub fn arrow_hit(bow: f64, arrow_damage: f64, bonus: f64, trace: &mut Trace) -> f64 {
    trace.step(
        Step::Hit,
        "{} × {} × (1 + {})",
        &[bow, arrow_damage, bonus],
        bow * arrow_damage * (1.0 + bonus),
    )
}

/// `multipliers` are spell power, school power and the pack's own.
pub fn spell_power(
    base: f64,
    per_level: f64,
    level: f64,
    multipliers: &[f64],
    trace: &mut Trace,
) -> f64 {
    let power = base + per_level * (level - 1.0);
    trace.step(
        Step::SpellBase,
        "{} + {} × ({} − 1)",
        &[base, per_level, level],
        power,
    );
    trace.product(Step::SpellPower, power, multipliers)
}

/// 1 % of the maximum every half second.
pub fn mana_per_second(max_mana: f64, regen: f64, trace: &mut Trace) -> f64 {
    trace.step(
        Step::ManaPerSecond,
        "0.02 × {} × {}",
        &[max_mana, regen],
        0.02 * max_mana * regen,
    )
}

/// Linear up to the knee, then the hyperbola that leaves it at the same slope.
pub fn soft_cap(attribute: f64, knee: f64, trace: &mut Trace) -> f64 {
    if attribute <= knee {
        return trace.step(Step::TimeFactor, "2 − {}", &[attribute], 2.0 - attribute);
    }
    let (scale, pole) = ((2.0 - knee).powi(2), 2.0 * knee - 2.0);
    trace.step(
        Step::SoftCap,
        "{} ÷ ({} − {})",
        &[scale, attribute, pole],
        scale / (attribute - pole),
    )
}

/// The mod truncates a cooldown to whole ticks.
pub fn cooldown_seconds(base: f64, reduction: f64, knee: f64, trace: &mut Trace) -> f64 {
    let factor = soft_cap(reduction, knee, trace);
    let ticks = (base * TICKS_PER_SECOND * factor + 1e-9).floor();
    trace.step(
        Step::Cooldown,
        "floor({} × 20 × {}) ÷ 20",
        &[base, factor],
        ticks / TICKS_PER_SECOND,
    )
}

/// The mod rounds a cast to whole ticks. Cast speed makes a channelled spell last longer instead.
pub fn cast_seconds(base: f64, speed: f64, knee: f64, channelled: bool, trace: &mut Trace) -> f64 {
    let factor = if channelled {
        speed
    } else {
        soft_cap(speed, knee, trace)
    };
    let ticks = (base * TICKS_PER_SECOND * factor).round();
    trace.step(
        Step::CastTime,
        "round({} × 20 × {}) ÷ 20",
        &[base, factor],
        ticks / TICKS_PER_SECOND,
    )
}
