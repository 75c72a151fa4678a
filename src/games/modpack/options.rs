//! The options that describe a modpack character: their weapon, their defences and their magic.

use crate::calc::apotheosis::{BASE_CRIT_CHANCE, BASE_CRIT_MULTIPLIER, MAX_CRIT_CHANCE, Stacking};
use crate::calc::modpack::{ArmorFormula, PlayerOrigin};
pub use crate::games::common::TARGET_HEALTH;
pub use crate::games::elitemobs::options::player::RESISTANCE;
use crate::question::common_options::HUGE;
use crate::question::options::{AnyOpt, Notation, Opt};

pub const CRIT_STACKING: Opt<Stacking> = Opt::choice("crit_stacking").or_key("multiplicative");
pub const ARMOR_FORMULA: Opt<ArmorFormula> = Opt::choice("armor_formula").or_key("apothic");
pub const SOFT_CAP_KNEE: Opt<f64> = Opt::decimal("soft_cap_knee", 1.0, 1.99).or(1.75);

const fn stat(name: &'static str) -> Opt<f64> {
    Opt::decimal(name, 0.0, HUGE).or(0.0)
}

const fn added_damage(name: &'static str) -> Opt<f64> {
    Opt::written(name, Notation::HEALTH, 0.0, HUGE).or(0.0)
}

/// An attribute where 1 is no bonus.
const fn multiplier(name: &'static str) -> Opt<f64> {
    Opt::written(name, Notation::Multiplier, 0.0, 1e6).or(1.0)
}

pub const WEAPON_DAMAGE: Opt<Option<f64>> =
    Opt::written("weapon_damage", Notation::HEALTH, 0.0, HUGE);
pub const ATTACK_BONUS: Opt<f64> =
    Opt::written("attack_bonus", Notation::HEALTH, -HUGE, HUGE).or(0.0);
pub const FIRE: Opt<f64> = added_damage("fire");
pub const COLD: Opt<f64> = added_damage("cold");
pub const DAMAGE_BONUS: Opt<f64> = Opt::percent("damage_bonus", -1.0, 1e6).or(0.0);
/// The default is a sword's speed.
pub const ATTACK_SPEED: Opt<f64> =
    Opt::written("attack_speed", Notation::FREQUENCY, 0.01, 1024.0).or(1.6);
pub const CRIT_CHANCE: Opt<f64> =
    Opt::percent("crit_chance", 0.0, MAX_CRIT_CHANCE).or(BASE_CRIT_CHANCE);
pub const ARROW_DAMAGE: Opt<f64> = multiplier("arrow_damage");
pub const DRAW_TIME: Opt<f64> = Opt::duration("draw_time", 0.01, 3600.0).or(1.0);
pub const DRAW_SPEED: Opt<f64> =
    Opt::written("draw_speed", Notation::Multiplier, 0.01, 1000.0).or(1.0);
pub const CRIT_MULTIPLIER: Opt<f64> =
    Opt::written("crit_multiplier", Notation::Multiplier, 1.0, 100.0).or(BASE_CRIT_MULTIPLIER);
/// Apotheosis's own name for [`CRIT_MULTIPLIER`], which it becomes before it is read.
pub const CRIT_DAMAGE: Opt<f64> =
    Opt::written("crit_damage", Notation::Multiplier, 1.0, 100.0).or(BASE_CRIT_MULTIPLIER);

pub const TARGET_ARMOR: Opt<f64> = stat("target_armor");
pub const TARGET_TOUGHNESS: Opt<f64> = stat("target_toughness");
pub const TARGET_PROTECTION: Opt<f64> =
    Opt::written("target_protection", Notation::Protection, 0.0, HUGE).or(0.0);

pub const DAMAGE: Opt<Option<f64>> = Opt::written("damage", Notation::HEALTH, 0.001, HUGE);
pub const HEALTH: Opt<f64> = Opt::written("health", Notation::HEALTH, 0.01, HUGE).or(20.0);
pub const ARMOR: Opt<f64> = stat("armor");
pub const TOUGHNESS: Opt<f64> = stat("toughness");
pub const PROTECTION_POINTS: Opt<f64> =
    Opt::written("protection_points", Notation::Protection, 0.0, HUGE).or(0.0);
pub const BREACH: Opt<u32> = Opt::whole("breach", 0, 255).or(0);
pub const ARMOR_PIERCE: Opt<f64> = stat("armor_pierce");
pub const ARMOR_SHRED: Opt<f64> = Opt::percent("armor_shred", 0.0, 2.0).or(0.0);
pub const PROTECTION_PIERCE: Opt<f64> = stat("protection_pierce");
pub const PROTECTION_SHRED: Opt<f64> = Opt::percent("protection_shred", 0.0, 1.0).or(0.0);
pub const EVASION_POINTS: Opt<f64> = stat("evasion_points");
pub const BLOCK_POINTS: Opt<f64> = stat("block_points");
pub const DODGE: Opt<f64> = Opt::percent("dodge", 0.0, 1.0).or(0.0);
pub const ORIGIN: Opt<&PlayerOrigin> = Opt::choice("origin").or_key("none");

pub const BASE_POWER: Opt<f64> = stat("base_power");
pub const POWER_PER_LEVEL: Opt<f64> = stat("power_per_level");
pub const SPELL_LEVEL: Opt<u32> = Opt::whole("spell_level", 1, 1000).or(1);
pub const SPELL_POWER: Opt<f64> = multiplier("spell_power");
pub const SCHOOL_POWER: Opt<f64> = multiplier("school_power");
pub const PACK_MULTIPLIER: Opt<f64> = multiplier("pack_multiplier");
pub const MAX_MANA: Opt<f64> = Opt::decimal("max_mana", 0.0, HUGE).or(100.0);
pub const MANA_REGEN: Opt<f64> = multiplier("mana_regen");
pub const MANA_COST: Opt<f64> = stat("mana_cost");
pub const COOLDOWN: Opt<f64> = Opt::duration("cooldown", 0.0, 1e6).or(0.0);
pub const COOLDOWN_REDUCTION: Opt<f64> =
    Opt::written("cooldown_reduction", Notation::Reduction, 0.0, 1e6).or(1.0);
pub const CAST_TIME: Opt<f64> = Opt::duration("cast_time", 0.0, 1e6).or(0.0);
pub const CAST_SPEED: Opt<f64> = multiplier("cast_speed");
pub const CHANNELLED: Opt<bool> = Opt::flag("channelled", false);

/// Any of these makes the weapon a bow.
pub const OF_A_BOW: &[&AnyOpt] = &[&ARROW_DAMAGE, &DRAW_TIME, &DRAW_SPEED];
pub const OF_A_MELEE_WEAPON: &[&AnyOpt] = &[&ATTACK_BONUS, &FIRE, &COLD, &ATTACK_SPEED];
pub const OF_THE_ATTACK: &[&AnyOpt] = &[
    &WEAPON_DAMAGE,
    &DAMAGE_BONUS,
    &CRIT_CHANCE,
    &CRIT_MULTIPLIER,
    &ARMOR_PIERCE,
    &ARMOR_SHRED,
    &PROTECTION_PIERCE,
    &PROTECTION_SHRED,
    &BREACH,
];
pub const OF_THE_DEFENCE: &[&AnyOpt] = &[
    &HEALTH,
    &ARMOR,
    &TOUGHNESS,
    &PROTECTION_POINTS,
    &RESISTANCE,
    &EVASION_POINTS,
    &BLOCK_POINTS,
    &DODGE,
    &ORIGIN,
];
pub const OF_THE_CASTER: &[&AnyOpt] =
    &[&SPELL_POWER, &SCHOOL_POWER, &MAX_MANA, &MANA_REGEN, &COOLDOWN_REDUCTION, &CAST_SPEED];
pub const OF_THE_TARGET: &[&AnyOpt] =
    &[&TARGET_HEALTH, &TARGET_ARMOR, &TARGET_TOUGHNESS, &TARGET_PROTECTION];
