//! An EliteMobs boss.

use crate::calc::elitemobs::{MAX_LEVEL, Mode};
use crate::calc::vanilla::MobKind;
use crate::question::options::{AnyOpt, Notation, Opt, Part, Saved, Text};
use crate::server::files::{MAX_FILE_LEVEL, MAX_MULTIPLIER};

pub const BOSS: Opt<Text> = Opt::saved("boss", Saved::Boss);
pub const DUNGEON: Opt<Text> = Opt::saved("dungeon", Saved::Place);
/// By its name in the dungeon's package.
pub const DIFFICULTY: Opt<Text> = Opt::text("difficulty");
pub const BOSS_LEVEL: Opt<Option<i32>> = Opt::signed("boss_level", 1, MAX_LEVEL as i32);
pub const HEALTH_MULTIPLIER: Opt<f64> =
    Opt::decimal("health_multiplier", 1e-6, MAX_MULTIPLIER).or(1.0);
pub const DAMAGE_MULTIPLIER: Opt<f64> =
    Opt::decimal("damage_multiplier", 0.0, MAX_MULTIPLIER).or(1.0);
pub const MODE: Opt<Mode> = Opt::choice("mode").or_key("normalized");
pub const LEGACY_HEALTH: Opt<bool> = Opt::flag("legacy_health", false);
pub const PLAYERS: Opt<u32> = Opt::whole("players", 1, 10_000).or(1);
pub const INSTANCED: Opt<bool> = Opt::flag("instanced", false).serving(Part::Attack);
/// Where it is not given, it is whether the boss is instanced or its combat normalized.
pub const IN_DUNGEON: Opt<Option<bool>> = Opt::optional_flag("in_dungeon");
pub const REGIONAL: Opt<bool> = Opt::flag("regional", false);
pub const DAMAGE_MODIFIER: Opt<f64> =
    Opt::decimal("damage_modifier", 0.0, 1e6).or(1.0).serving(Part::Attack);
pub const ARROW_IMMUNE: Opt<bool> = Opt::flag("arrow_immune", false).serving(Part::Attack);
pub const SPECIAL_MULTIPLIER: Opt<f64> =
    Opt::decimal("special_multiplier", 0.0, 1e6).or(1.0).serving(Part::Defence);
pub const BOSS_STRENGTH: Opt<u32> =
    Opt::whole("boss_strength", 0, 255).or(0).serving(Part::Defence);
pub const BOSS_WEAKNESS: Opt<u32> =
    Opt::whole("boss_weakness", 0, 255).or(0).serving(Part::Defence);
pub const BOSS_KIND: Opt<MobKind> = Opt::choice("boss_kind").or_key("other").serving(Part::Attack);
pub const DROPS_XP: Opt<bool> = Opt::flag("drops_xp", true).serving(Part::Xp);
pub const RAW_DAMAGE: Opt<Option<f64>> =
    Opt::written("raw_damage", Notation::HEALTH, 0.0, 1e12).serving(Part::Defence);
pub const EXPLOSION_DISTANCE: Opt<Option<f64>> =
    Opt::written("explosion_distance", Notation::BLOCKS, 0.0, 1000.0).serving(Part::Defence);
/// A creeper's.
pub const EXPLOSION_RADIUS: Opt<f64> =
    Opt::written("explosion_radius", Notation::BLOCKS, 0.1, 1000.0).or(3.0).serving(Part::Defence);

/// A boss's file may hold a level that cannot be typed, such as 0.
pub const FILE_LEVEL: Opt<Option<i32>> =
    Opt::signed(BOSS_LEVEL.name, -(MAX_FILE_LEVEL as i32), MAX_FILE_LEVEL as i32);

/// What a saved boss can hold.
pub const GROUP: &[&AnyOpt] = &[
    &BOSS_LEVEL,
    &HEALTH_MULTIPLIER,
    &DAMAGE_MULTIPLIER,
    &MODE,
    &LEGACY_HEALTH,
    &PLAYERS,
    &INSTANCED,
    &IN_DUNGEON,
    &REGIONAL,
    &DAMAGE_MODIFIER,
    &ARROW_IMMUNE,
    &SPECIAL_MULTIPLIER,
    &BOSS_STRENGTH,
    &BOSS_WEAKNESS,
    &BOSS_KIND,
    &DROPS_XP,
    &RAW_DAMAGE,
    &EXPLOSION_DISTANCE,
    &EXPLOSION_RADIUS,
];
