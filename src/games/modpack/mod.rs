//! A modpack character: their weapon, their defences and their magic.

mod game;
pub mod report;
mod standing;

pub use self::game::Modpack;
use crate::answer::Problem;
use crate::calc::apotheosis::{
    BASE_CRIT_CHANCE, BASE_CRIT_MULTIPLIER, Bypass, CritStats, MAX_CRIT_CHANCE,
};
use crate::calc::modpack::{Armor, Attack, Caster, Defence, Penetration, Race, Spell, Weapon};
use crate::games::TARGET_HEALTH;
use crate::games::elitemobs::options::player::RESISTANCE;
use crate::games::settings::{ARMOR_FORMULA, CRIT_STACKING, SOFT_CAP_KNEE};
use crate::question::common_options::HUGE;
use crate::question::options::{AnyOpt, Args, Notation, Opt};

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
/// A sword's.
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
pub const ORIGIN: Opt<&Race> = Opt::choice("origin").or_key("none");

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
const OF_A_BOW: &[&AnyOpt] = &[&ARROW_DAMAGE, &DRAW_TIME, &DRAW_SPEED];
const OF_A_MELEE_WEAPON: &[&AnyOpt] = &[&ATTACK_BONUS, &FIRE, &COLD, &ATTACK_SPEED];
const OF_THE_ATTACK: &[&AnyOpt] = &[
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
const OF_THE_DEFENCE: &[&AnyOpt] = &[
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
const OF_THE_CASTER: &[&AnyOpt] =
    &[&SPELL_POWER, &SCHOOL_POWER, &MAX_MANA, &MANA_REGEN, &COOLDOWN_REDUCTION, &CAST_SPEED];
const OF_THE_TARGET: &[&AnyOpt] =
    &[&TARGET_HEALTH, &TARGET_ARMOR, &TARGET_TOUGHNESS, &TARGET_PROTECTION];

pub fn attack(args: &Args) -> Result<Attack, Problem> {
    let weapon = if args.has_any(OF_A_BOW) {
        Weapon::Bow {
            arrow_damage: args.get(&ARROW_DAMAGE),
            draw_seconds: args.get(&DRAW_TIME),
            draw_speed: args.get(&DRAW_SPEED),
        }
    } else {
        Weapon::Melee {
            attack_bonus: args.get(&ATTACK_BONUS),
            fire: args.get(&FIRE),
            cold: args.get(&COLD),
            attack_speed: args.get(&ATTACK_SPEED),
        }
    };
    Ok(Attack {
        weapon,
        weapon_damage: args.require(&WEAPON_DAMAGE)?,
        damage_bonus: args.get(&DAMAGE_BONUS),
        crit: crit_stats(args),
        penetration: penetration(args),
        target: Armor {
            formula: args.get(&ARMOR_FORMULA),
            points: args.get(&TARGET_ARMOR),
            toughness: args.get(&TARGET_TOUGHNESS),
            protection_points: args.get(&TARGET_PROTECTION),
        },
    })
}

pub fn crit_stats(args: &Args) -> CritStats {
    CritStats {
        chance: args.get(&CRIT_CHANCE),
        multiplier: args.get(&CRIT_MULTIPLIER),
        stacking: args.get(&CRIT_STACKING),
    }
}

pub fn penetration(args: &Args) -> Penetration {
    Penetration {
        breach: args.get(&BREACH),
        armor: Bypass { shred: args.get(&ARMOR_SHRED), pierce: args.get(&ARMOR_PIERCE) },
        protection: Bypass {
            shred: args.get(&PROTECTION_SHRED),
            pierce: args.get(&PROTECTION_PIERCE),
        },
    }
}

pub fn defence(args: &Args) -> Defence {
    Defence {
        health: args.get(&HEALTH),
        armor: Armor {
            formula: args.get(&ARMOR_FORMULA),
            points: args.get(&ARMOR),
            toughness: args.get(&TOUGHNESS),
            protection_points: args.get(&PROTECTION_POINTS),
        },
        resistance: args.get(&RESISTANCE),
        evasion_points: args.get(&EVASION_POINTS),
        block_points: args.get(&BLOCK_POINTS),
        dodge: args.get(&DODGE),
        origin: args.get(&ORIGIN),
    }
}

pub fn spell(args: &Args) -> Spell {
    Spell {
        base_power: args.get(&BASE_POWER),
        power_per_level: args.get(&POWER_PER_LEVEL),
        level: args.get(&SPELL_LEVEL),
        pack_multiplier: args.get(&PACK_MULTIPLIER),
        mana_cost: args.get(&MANA_COST),
        cooldown_seconds: args.get(&COOLDOWN),
        cast_seconds: args.get(&CAST_TIME),
        channelled: args.get(&CHANNELLED),
    }
}

pub fn caster(args: &Args) -> Caster {
    Caster {
        spell_power: args.get(&SPELL_POWER),
        school_power: args.get(&SCHOOL_POWER),
        max_mana: args.get(&MAX_MANA),
        mana_regen: args.get(&MANA_REGEN),
        cooldown_reduction: args.get(&COOLDOWN_REDUCTION),
        cast_speed: args.get(&CAST_SPEED),
        soft_cap_knee: args.get(&SOFT_CAP_KNEE),
    }
}
