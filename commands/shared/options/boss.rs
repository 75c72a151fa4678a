//! An EliteMobs boss.

use crate::calc::elitemobs::{MAX_LEVEL, Mode};
use crate::calc::vanilla::MobKind;
use crate::options::{Kind, Opt, Saved};
use crate::plugin_files::{MAX_FILE_LEVEL, MAX_MULTIPLIER};

pub const BOSS: Opt = Opt::new("boss", Kind::Saved(Saved::Boss));
pub const BOSS_LEVEL: Opt = Opt::whole("boss_level", 1, MAX_LEVEL);
pub const HEALTH_MULTIPLIER: Opt = Opt::decimal("health_multiplier", 1e-6, MAX_MULTIPLIER).or(1.0);
pub const DAMAGE_MULTIPLIER: Opt = Opt::decimal("damage_multiplier", 0.0, MAX_MULTIPLIER).or(1.0);
pub const MODE: Opt = Opt::choice::<Mode>("mode", "normalized");
pub const LEGACY_HEALTH: Opt = Opt::flag("legacy_health", false);
pub const PLAYERS: Opt = Opt::whole("players", 1, 10_000).or(1.0);
pub const INSTANCED: Opt = Opt::flag("instanced", false);
pub const REGIONAL: Opt = Opt::flag("regional", false);
pub const DAMAGE_MODIFIER: Opt = Opt::decimal("damage_modifier", 0.0, 1e6).or(1.0);
pub const ARROW_IMMUNE: Opt = Opt::flag("arrow_immune", false);
pub const SPECIAL_MULTIPLIER: Opt = Opt::decimal("special_multiplier", 0.0, 1e6).or(1.0);
pub const BOSS_STRENGTH: Opt = Opt::whole("boss_strength", 0, 255).or(0.0);
pub const BOSS_WEAKNESS: Opt = Opt::whole("boss_weakness", 0, 255).or(0.0);
pub const BOSS_KIND: Opt = Opt::choice::<MobKind>("boss_kind", "other");
pub const DROPS_XP: Opt = Opt::flag("drops_xp", true);
pub const RAW_DAMAGE: Opt = Opt::decimal("raw_damage", 0.0, 1e12);
pub const EXPLOSION_DISTANCE: Opt = Opt::decimal("explosion_distance", 0.0, 1000.0);
/// A creeper's.
pub const EXPLOSION_RADIUS: Opt = Opt::decimal("explosion_radius", 0.1, 1000.0).or(3.0);

/// A boss's file may hold a level that cannot be typed, such as 0.
pub const FILE_LEVEL: Opt = Opt::whole(BOSS_LEVEL.name, -(MAX_FILE_LEVEL as i32), MAX_FILE_LEVEL);

/// What a saved boss can hold.
pub const GROUP: &[&Opt] = &[
    &BOSS_LEVEL,
    &HEALTH_MULTIPLIER,
    &DAMAGE_MULTIPLIER,
    &MODE,
    &LEGACY_HEALTH,
    &PLAYERS,
    &INSTANCED,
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

/// The declaration that a stored value is checked against.
pub fn stored(name: &str) -> Option<&'static Opt> {
    [&FILE_LEVEL]
        .into_iter()
        .chain(GROUP.iter().copied())
        .find(|opt| opt.name == name)
}
