//! The options that describe an EliteMobs player.

use std::sync::LazyLock;

use super::behaviour::SITUATION;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::class::Class;
use crate::calc::elitemobs::defence::{DamageType, Material};
use crate::calc::elitemobs::weapon::{Attack, Family, Weapon};
use crate::calc::elitemobs::{self, MAX_LEVEL};
use crate::calc::keyed::Keyed;
use crate::question::options::{AnyOpt, Kind, Notation, NumberOr, Opt, Part};

/// An item of the `bonuses` option.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// The best bonuses, for each skill of which none is named.
    Best,
    Named(&'static Bonus),
}

impl Keyed for Wanted {
    const SET: &'static str = <&Bonus>::SET;

    fn keys() -> &'static [&'static str] {
        static KEYS: LazyLock<Vec<&str>> =
            LazyLock::new(|| [&[Wanted::Best.key()], <&Bonus>::keys()].concat());
        &KEYS
    }

    fn from_key(key: &str) -> Option<Self> {
        if key == Self::Best.key() {
            Some(Self::Best)
        } else {
            Keyed::from_key(key).map(Self::Named)
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Named(bonus) => bonus.key(),
        }
    }
}

const fn effect_level(name: &'static str) -> Opt<u32> {
    Opt::whole(name, 0, 255).or(0)
}

const fn piece(name: &'static str) -> Opt<Option<NumberOr<Material>>> {
    Opt::whole_or_choice(name, 0, MAX_LEVEL).serving(Part::Defence)
}

pub const LEVEL: Opt<Option<u32>> = Opt::whole("level", 1, MAX_LEVEL);
pub const COMBAT_LEVEL: Opt<Option<u32>> = Opt::whole("combat_level", 1, MAX_LEVEL);
/// The second-best weapon skill. A loadout stores the one that its combat level implies, so that
/// the level can follow the other skills.
pub const SECOND_SKILL: Opt<Option<u32>> = Opt::whole("second_skill", 1, MAX_LEVEL);
pub const BONUSES: Opt<Vec<Wanted>> = Opt::choices("bonuses");
pub const CLASS: Opt<Option<&Class>> = Opt::choice("class");
pub const CLASS_LEVEL: Opt<Option<u32>> = Opt::whole("class_level", 1, MAX_LEVEL);
pub const SKILLS_EXCLUDED: Opt<bool> = Opt::flag("skills_excluded", false);

pub const ARMOR_SKILL: Opt<Option<u32>> = Opt::whole("armor_skill", 1, MAX_LEVEL);
pub const ARMOR_LEVEL: Opt<Option<u32>> =
    Opt::whole("armor_level", 0, MAX_LEVEL).serving(Part::Defence);
/// The Gear page's "Melee armor", Protection included.
pub const GEAR_SCORE: Opt<Option<f64>> =
    Opt::decimal("gear_score", 0.0, 2.0 * MAX_LEVEL as f64).serving(Part::Defence);
pub const ARMOR_MATERIAL: Opt<Material> =
    Opt::choice("armor_material").or_key("elite").serving(Part::Defence);
pub const HELMET: Opt<Option<NumberOr<Material>>> = piece("helmet");
pub const CHESTPLATE: Opt<Option<NumberOr<Material>>> = piece("chestplate");
pub const LEGGINGS: Opt<Option<NumberOr<Material>>> = piece("leggings");
pub const BOOTS: Opt<Option<NumberOr<Material>>> = piece("boots");
pub const PROTECTION: Opt<u32> = effect_level("protection").serving(Part::Defence);
pub const TYPE_PROTECTION: Opt<u32> = effect_level("type_protection").serving(Part::Defence);
pub const PROJECTILE_PROTECTION: Opt<Option<u32>> =
    Opt::whole("projectile_protection", 0, 255).serving(Part::Defence);
pub const BLAST_PROTECTION: Opt<Option<u32>> =
    Opt::whole("blast_protection", 0, 255).serving(Part::Defence);
pub const FIRE_PROTECTION: Opt<Option<u32>> =
    Opt::whole("fire_protection", 0, 255).serving(Part::Defence);
pub const HAND_PROTECTION: Opt<u32> =
    Opt::whole("hand_protection", 0, 1020).or(0).serving(Part::Defence);
pub const DAMAGE_TYPE: Opt<DamageType> =
    Opt::choice("damage_type").or_key("melee").serving(Part::Defence);
pub const RESISTANCE: Opt<u32> = effect_level("resistance").serving(Part::Defence);
pub const BLOCKING: Opt<bool> = Opt::flag("blocking", false).serving(Part::Defence);
pub const BONUS_REDUCTION: Opt<Vec<f64>> =
    Opt::numbers("bonus_reduction", &Kind::percent(-10.0, 10.0)).serving(Part::Defence);
pub const EXTRA_HEALTH: Opt<f64> =
    Opt::written("extra_health", Notation::HEALTH, -1e6, 1e9).or(0.0).serving(Part::Defence);
pub const ABSORPTION: Opt<f64> =
    Opt::written("absorption", Notation::HEALTH, 0.0, 1e9).or(0.0).serving(Part::Defence);

pub const WEAPON: Opt<&Weapon> = Opt::choice("weapon").or_key("sword");
pub const ATTACK: Opt<Option<Attack>> = Opt::choice("attack").serving(Part::Attack);
pub const WEAPON_SKILL: Opt<Option<u32>> = Opt::whole("weapon_skill", 1, MAX_LEVEL);
pub const WEAPON_LEVEL: Opt<Option<u32>> =
    Opt::whole("weapon_level", 0, MAX_LEVEL).serving(Part::Attack);
pub const VANILLA_WEAPON: Opt<bool> = Opt::flag("vanilla_weapon", false).serving(Part::Attack);
pub const ATTACK_SPEED: Opt<Option<f64>> =
    Opt::written("attack_speed", Notation::FREQUENCY, 0.01, 1024.0).serving(Part::Attack);
pub const TICKS: Opt<Option<u32>> = Opt::whole("ticks", 0, 100_000).serving(Part::Attack);
pub const HITS_PER_SECOND: Opt<Option<f64>> =
    Opt::written("hits_per_second", Notation::FREQUENCY, 0.001, 1000.0).serving(Part::Attack);
pub const LAUNCH_VELOCITY: Opt<Option<f64>> =
    Opt::decimal("launch_velocity", 0.0, 1000.0).serving(Part::Attack);
pub const ARROW_MULTIPLIER: Opt<f64> =
    Opt::decimal("arrow_multiplier", 0.0, 1000.0).or(1.0).serving(Part::Attack);
pub const BASE_POWER: Opt<Option<f64>> = Opt::decimal("base_power", 0.0, 1e6).serving(Part::Attack);
pub const BLAST_DISTANCE: Opt<f64> =
    Opt::percent("blast_distance", 0.0, 1.0).or(0.0).serving(Part::Attack);
pub const QUICK_CHARGE: Opt<u32> = Opt::whole("quick_charge", 0, 5).or(0).serving(Part::Attack);
pub const MULTICAST: Opt<u32> =
    Opt::whole("multicast", 0, elitemobs::MULTICAST.len() as u32).or(0).serving(Part::Attack);
pub const STRENGTH: Opt<u32> = effect_level("strength").serving(Part::Attack);
pub const WEAKNESS: Opt<u32> = effect_level("weakness").serving(Part::Attack);
/// Sharpness and Power, summed over the six slots.
pub const SHARPNESS: Opt<u32> = Opt::whole("sharpness", 0, 12 * 255).or(0).serving(Part::Attack);
pub const ARMOR_SHARPNESS: Opt<u32> =
    Opt::whole("armor_sharpness", 0, 10 * 255).or(0).serving(Part::Attack);
pub const SMITE: Opt<u32> = effect_level("smite").serving(Part::Attack);
pub const BANE: Opt<u32> = effect_level("bane").serving(Part::Attack);
pub const THORNS: Opt<u32> = effect_level("thorns").serving(Part::Attack);
pub const CRIT_CHANCE: Opt<Option<f64>> =
    Opt::percent("crit_chance", 0.0, 10.0).serving(Part::Attack);
/// Levels of Critical Strikes, summed over the six slots.
pub const CRITICAL_STRIKES: Opt<Option<u32>> =
    Opt::whole("critical_strikes", 0, 100).serving(Part::Attack);
pub const BONUS_DAMAGE: Opt<Vec<f64>> =
    Opt::numbers("bonus_damage", &Kind::percent(-1.0, 1000.0)).serving(Part::Attack);
pub const RAW_HIT: Opt<Option<f64>> =
    Opt::written("raw_hit", Notation::HEALTH, 0.0, 1e12).serving(Part::Attack);

const SWORD_SKILL: Opt<Option<u32>> = Opt::whole("sword_skill", 1, MAX_LEVEL);
const AXE_SKILL: Opt<Option<u32>> = Opt::whole("axe_skill", 1, MAX_LEVEL);
const MACE_SKILL: Opt<Option<u32>> = Opt::whole("mace_skill", 1, MAX_LEVEL);
const HOE_SKILL: Opt<Option<u32>> = Opt::whole("hoe_skill", 1, MAX_LEVEL);
const TRIDENT_SKILL: Opt<Option<u32>> = Opt::whole("trident_skill", 1, MAX_LEVEL);
const SPEAR_SKILL: Opt<Option<u32>> = Opt::whole("spear_skill", 1, MAX_LEVEL);
const BOW_SKILL: Opt<Option<u32>> = Opt::whole("bow_skill", 1, MAX_LEVEL);
const CROSSBOW_SKILL: Opt<Option<u32>> = Opt::whole("crossbow_skill", 1, MAX_LEVEL);
const STAFF_SKILL: Opt<Option<u32>> = Opt::whole("staff_skill", 1, MAX_LEVEL);
const WAND_SKILL: Opt<Option<u32>> = Opt::whole("wand_skill", 1, MAX_LEVEL);

/// The option of a family's own skill. Bare hands have none.
pub fn family_skill(family: Family) -> Option<&'static Opt<Option<u32>>> {
    Some(match family {
        Family::Sword => &SWORD_SKILL,
        Family::Axe => &AXE_SKILL,
        Family::Mace => &MACE_SKILL,
        Family::Hoe => &HOE_SKILL,
        Family::Trident => &TRIDENT_SKILL,
        Family::Spear => &SPEAR_SKILL,
        Family::Bow => &BOW_SKILL,
        Family::Crossbow => &CROSSBOW_SKILL,
        Family::Staff => &STAFF_SKILL,
        Family::Wand => &WAND_SKILL,
        Family::Unarmed => return None,
    })
}

/// The option of a weapon family's skill, or of the armor's for `None`.
pub fn option_of_skill(skill: Option<Family>) -> &'static Opt<Option<u32>> {
    match skill {
        Some(family) => family_skill(family).unwrap_or(&WEAPON_SKILL),
        None => &ARMOR_SKILL,
    }
}

pub const PIECES: [&Opt<Option<NumberOr<Material>>>; 4] = [&HELMET, &CHESTPLATE, &LEGGINGS, &BOOTS];
/// These describe one weapon, and do not carry over to another.
pub const OF_THE_WEAPON: &[&AnyOpt] = &[&ATTACK, &ATTACK_SPEED, &LAUNCH_VELOCITY];

/// What a loadout can hold.
pub const GROUP: &[&AnyOpt] = &[
    &LEVEL,
    &COMBAT_LEVEL,
    &SECOND_SKILL,
    &WEAPON,
    &ATTACK,
    &WEAPON_SKILL,
    &SWORD_SKILL,
    &AXE_SKILL,
    &MACE_SKILL,
    &HOE_SKILL,
    &TRIDENT_SKILL,
    &SPEAR_SKILL,
    &BOW_SKILL,
    &CROSSBOW_SKILL,
    &STAFF_SKILL,
    &WAND_SKILL,
    &WEAPON_LEVEL,
    &VANILLA_WEAPON,
    &SHARPNESS,
    &ARMOR_SHARPNESS,
    &SMITE,
    &BANE,
    &QUICK_CHARGE,
    &MULTICAST,
    &CRIT_CHANCE,
    &CRITICAL_STRIKES,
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
    &GEAR_SCORE,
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
    &CLASS,
    &CLASS_LEVEL,
    &SITUATION,
    &SKILLS_EXCLUDED,
];
