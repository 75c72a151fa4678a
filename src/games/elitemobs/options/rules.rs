//! The EliteMobs rules that a server sets once, and any question may override.

use crate::calc::elitemobs::boss::MIN_HEALTH_CAP;
use crate::calc::elitemobs::{Ruleset, xp};
use crate::question::options::{AnyOpt, Notation, Opt, Part};

const fn multiplier(name: &'static str) -> Opt<f64> {
    Opt::decimal(name, 0.0, 1e6).or(1.0)
}

const fn share(name: &'static str, max: f64, default: f64) -> Opt<f64> {
    Opt::share(name, 0.0, max).or(default)
}

pub const MAX_HEALTH_CAP: Opt<f64> =
    Opt::written("max_health_cap", Notation::HEALTH, MIN_HEALTH_CAP, f64::MAX)
        .or(MIN_HEALTH_CAP)
        .serving(Part::Attack);
pub const NORMALIZED_TO_BOSS: Opt<f64> = multiplier("normalized_to_boss").serving(Part::Attack);
pub const NORMALIZED_TO_PLAYER: Opt<f64> =
    multiplier("normalized_to_player").serving(Part::Defence);
pub const STANDARD_TO_BOSS: Opt<f64> = multiplier("standard_to_boss").serving(Part::Attack);
pub const STANDARD_TO_PLAYER: Opt<f64> = multiplier("standard_to_player").serving(Part::Defence);
pub const SCALED_TO_BOSS: Opt<f64> = multiplier("scaled_to_boss").serving(Part::Attack);
pub const SCALED_TO_PLAYER: Opt<f64> = multiplier("scaled_to_player").serving(Part::Defence);
pub const ARMOR_HEALTH_BONUS: Opt<bool> =
    Opt::flag("armor_health_bonus", true).serving(Part::Defence);
pub const PLUGIN_VERSION: Opt<&Ruleset> = Opt::choice("plugin_version").or_key("10.9");
/// This and [`ATTRIBUTE_SCALING`] are off by default in a version that has them off.
pub const ADVANCED_COMBAT: Opt<bool> = Opt::flag("advanced_combat", true);
pub const CRIT_CAP: Opt<f64> = share("crit_cap", 1.0, 0.4).serving(Part::Attack);
pub const BLOCKING_REDUCTION: Opt<f64> =
    share("blocking_reduction", 1.0, 0.8).serving(Part::Defence);
pub const STRENGTH_PER_LEVEL: Opt<f64> = share("strength_per_level", 100.0, 0.2);
pub const WEAKNESS_PER_LEVEL: Opt<f64> = share("weakness_per_level", 100.0, 0.2);
pub const RESISTANCE_PER_LEVEL: Opt<f64> =
    share("resistance_per_level", 100.0, 0.2).serving(Part::Defence);
pub const ELITE_ENCHANTMENTS: Opt<bool> =
    Opt::flag("elite_enchantments", true).serving(Part::Attack);
pub const NORMALIZE_REGIONAL: Opt<bool> = Opt::flag("normalize_regional", true);
pub const SKILL_SYSTEM: Opt<bool> = Opt::flag("skill_system", true);
pub const GEAR_RESTRICTION: Opt<bool> = Opt::flag("gear_restriction", true);
pub const AUTOCLICKER_THROTTLE: Opt<bool> =
    Opt::flag("autoclicker_throttle", true).serving(Part::Attack);
pub const AUTOCLICKER_LIMIT: Opt<u32> =
    Opt::whole("autoclicker_limit", 1, 1000).or(5).serving(Part::Attack);
pub const AUTOCLICKER_PENALTY: Opt<f64> =
    Opt::duration("autoclicker_penalty", 0.0, 3600.0).or(5.0).serving(Part::Attack);
pub const INVULNERABILITY_WINDOW: Opt<bool> =
    Opt::flag("invulnerability_window", true).serving(Part::Attack);
pub const ATTRIBUTE_SCALING: Opt<bool> = Opt::flag("attribute_scaling", true).serving(Part::Attack);
pub const FARMING_PROTECTION: Opt<bool> = Opt::flag("farming_protection", true).serving(Part::Xp);
pub const XP_WINDOW: Opt<u32> =
    Opt::whole("xp_window", 0, 1000).or(xp::DEFAULT_WINDOW).serving(Part::Xp);

/// These two lists of multipliers are in the order of [`crate::calc::elitemobs::Mode`].
pub const TO_BOSS: [&Opt<f64>; 3] = [&NORMALIZED_TO_BOSS, &STANDARD_TO_BOSS, &SCALED_TO_BOSS];
pub const TO_PLAYER: [&Opt<f64>; 3] =
    [&NORMALIZED_TO_PLAYER, &STANDARD_TO_PLAYER, &SCALED_TO_PLAYER];

pub const ELITEMOBS: &[&AnyOpt] = &[
    &PLUGIN_VERSION,
    &MAX_HEALTH_CAP,
    &NORMALIZED_TO_BOSS,
    &NORMALIZED_TO_PLAYER,
    &STANDARD_TO_BOSS,
    &STANDARD_TO_PLAYER,
    &SCALED_TO_BOSS,
    &SCALED_TO_PLAYER,
    &ARMOR_HEALTH_BONUS,
    &ADVANCED_COMBAT,
    &CRIT_CAP,
    &BLOCKING_REDUCTION,
    &STRENGTH_PER_LEVEL,
    &WEAKNESS_PER_LEVEL,
    &RESISTANCE_PER_LEVEL,
    &ELITE_ENCHANTMENTS,
    &NORMALIZE_REGIONAL,
    &SKILL_SYSTEM,
    &GEAR_RESTRICTION,
    &AUTOCLICKER_THROTTLE,
    &AUTOCLICKER_LIMIT,
    &AUTOCLICKER_PENALTY,
    &INVULNERABILITY_WINDOW,
    &ATTRIBUTE_SCALING,
    &FARMING_PROTECTION,
    &XP_WINDOW,
];
