//! An EliteMobs player.

use crate::calc::elitemobs::MAX_LEVEL;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::defence::{DamageType, Material};
use crate::calc::elitemobs::weapon::{Attack, Weapon};
use crate::options::{Choices, Kind, Notation, Opt, Range, Saved};

const fn effect_level(name: &'static str) -> Opt {
    Opt::whole(name, 0, 255).or(0.0)
}

const fn piece(name: &'static str) -> Opt {
    let levels = Range {
        notation: Notation::Whole,
        min: 0.0,
        max: MAX_LEVEL as f64,
    };
    Opt::new(
        name,
        Kind::NumberOrChoice(levels, Choices::of::<Material>()),
    )
}

pub const LOADOUT: Opt = Opt::new("loadout", Kind::Saved(Saved::Loadout));
pub const LEVEL: Opt = Opt::whole("level", 1, MAX_LEVEL);
pub const BONUSES: Opt = Opt::new("bonuses", Kind::List(&Kind::choice::<&Bonus>()));
pub const SKILLS_EXCLUDED: Opt = Opt::flag("skills_excluded", false);

pub const ARMOR_SKILL: Opt = Opt::whole("armor_skill", 1, MAX_LEVEL);
pub const ARMOR_LEVEL: Opt = Opt::whole("armor_level", 0, MAX_LEVEL);
pub const ARMOR_MATERIAL: Opt = Opt::choice::<Material>("armor_material", "elite");
pub const HELMET: Opt = piece("helmet");
pub const CHESTPLATE: Opt = piece("chestplate");
pub const LEGGINGS: Opt = piece("leggings");
pub const BOOTS: Opt = piece("boots");
pub const PROTECTION: Opt = effect_level("protection");
pub const TYPE_PROTECTION: Opt = effect_level("type_protection");
pub const PROJECTILE_PROTECTION: Opt = Opt::whole("projectile_protection", 0, 255);
pub const BLAST_PROTECTION: Opt = Opt::whole("blast_protection", 0, 255);
pub const FIRE_PROTECTION: Opt = Opt::whole("fire_protection", 0, 255);
pub const HAND_PROTECTION: Opt = Opt::whole("hand_protection", 0, 1020).or(0.0);
pub const DAMAGE_TYPE: Opt = Opt::choice::<DamageType>("damage_type", "melee");
pub const RESISTANCE: Opt = effect_level("resistance");
pub const BLOCKING: Opt = Opt::flag("blocking", false);
pub const BONUS_REDUCTION: Opt =
    Opt::new("bonus_reduction", Kind::List(&Kind::percent(-10.0, 10.0)));
pub const EXTRA_HEALTH: Opt = Opt::decimal("extra_health", -1e6, 1e9).or(0.0);
pub const ABSORPTION: Opt = Opt::decimal("absorption", 0.0, 1e9).or(0.0);

pub const WEAPON: Opt = Opt::choice::<&Weapon>("weapon", "sword");
pub const ATTACK: Opt = Opt::new("attack", Kind::choice::<Attack>());
pub const WEAPON_SKILL: Opt = Opt::whole("weapon_skill", 1, MAX_LEVEL);
pub const WEAPON_LEVEL: Opt = Opt::whole("weapon_level", 0, MAX_LEVEL);
pub const VANILLA_WEAPON: Opt = Opt::flag("vanilla_weapon", false);
pub const ATTACK_SPEED: Opt = Opt::decimal("attack_speed", 0.01, 1024.0);
pub const TICKS: Opt = Opt::whole("ticks", 0, 100_000);
pub const HITS_PER_SECOND: Opt = Opt::decimal("hits_per_second", 0.001, 1000.0);
pub const LAUNCH_VELOCITY: Opt = Opt::decimal("launch_velocity", 0.0, 1000.0);
pub const ARROW_MULTIPLIER: Opt = Opt::decimal("arrow_multiplier", 0.0, 1000.0).or(1.0);
pub const BASE_POWER: Opt = Opt::decimal("base_power", 0.0, 1e6).or(1.0);
pub const BLAST_DISTANCE: Opt = Opt::percent("blast_distance", 0.0, 1.0).or(0.0);
pub const STRENGTH: Opt = effect_level("strength");
pub const WEAKNESS: Opt = effect_level("weakness");
/// Two enchantments on each of six slots.
pub const SHARPNESS: Opt = Opt::whole("sharpness", 0, 12 * 255).or(0.0);
pub const SMITE: Opt = effect_level("smite");
pub const BANE: Opt = effect_level("bane");
pub const THORNS: Opt = effect_level("thorns");
pub const CRIT_CHANCE: Opt = Opt::percent("crit_chance", 0.0, 10.0);
pub const BONUS_DAMAGE: Opt = Opt::new("bonus_damage", Kind::List(&Kind::percent(-1.0, 1000.0)));
pub const RAW_HIT: Opt = Opt::decimal("raw_hit", 0.0, 1e12);

pub const PIECES: [&Opt; 4] = [&HELMET, &CHESTPLATE, &LEGGINGS, &BOOTS];
/// These describe one weapon, and do not carry over to another.
pub const OF_THE_WEAPON: &[&Opt] = &[&ATTACK, &ATTACK_SPEED, &LAUNCH_VELOCITY];

/// What a loadout can hold.
pub const GROUP: &[&Opt] = &[
    &LEVEL,
    &WEAPON,
    &ATTACK,
    &WEAPON_SKILL,
    &WEAPON_LEVEL,
    &VANILLA_WEAPON,
    &SHARPNESS,
    &SMITE,
    &BANE,
    &CRIT_CHANCE,
    &STRENGTH,
    &WEAKNESS,
    &ATTACK_SPEED,
    &TICKS,
    &HITS_PER_SECOND,
    &LAUNCH_VELOCITY,
    &ARROW_MULTIPLIER,
    &BASE_POWER,
    &BLAST_DISTANCE,
    &BONUS_DAMAGE,
    &RAW_HIT,
    &THORNS,
    &ARMOR_SKILL,
    &ARMOR_LEVEL,
    &ARMOR_MATERIAL,
    &HELMET,
    &CHESTPLATE,
    &LEGGINGS,
    &BOOTS,
    &PROTECTION,
    &TYPE_PROTECTION,
    &PROJECTILE_PROTECTION,
    &BLAST_PROTECTION,
    &FIRE_PROTECTION,
    &HAND_PROTECTION,
    &DAMAGE_TYPE,
    &RESISTANCE,
    &BLOCKING,
    &BONUS_REDUCTION,
    &EXTRA_HEALTH,
    &ABSORPTION,
    &BONUSES,
    &SKILLS_EXCLUDED,
];
