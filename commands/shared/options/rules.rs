//! What a server sets once, and any question may override.

use super::LanguageChoice;
use crate::calc::apotheosis::Stacking;
use crate::calc::elitemobs::boss::MIN_HEALTH_CAP;
use crate::calc::keyed::keyed_enum;
use crate::calc::mace::Formula;
use crate::calc::modpack::ArmorFormula;
use crate::options::{Kind, Notation, Opt, Range};

keyed_enum!(Game in "game" { EliteMobs = "elitemobs", Apotheosis = "apotheosis", Origin = "origin" });

const fn multiplier(name: &'static str) -> Opt {
    Opt::decimal(name, 0.0, 1e6).or(1.0)
}

const fn share(name: &'static str, max: f64, default: f64) -> Opt {
    Opt::new(
        name,
        Kind::Number(Range {
            notation: Notation::Share,
            min: 0.0,
            max,
        }),
    )
    .or(default)
}

pub const MAX_HEALTH_CAP: Opt =
    Opt::decimal("max_health_cap", MIN_HEALTH_CAP, f64::MAX).or(MIN_HEALTH_CAP);
pub const NORMALIZED_TO_BOSS: Opt = multiplier("normalized_to_boss");
pub const NORMALIZED_TO_PLAYER: Opt = multiplier("normalized_to_player");
pub const STANDARD_TO_BOSS: Opt = multiplier("standard_to_boss");
pub const STANDARD_TO_PLAYER: Opt = multiplier("standard_to_player");
pub const SCALED_TO_BOSS: Opt = multiplier("scaled_to_boss");
pub const SCALED_TO_PLAYER: Opt = multiplier("scaled_to_player");
pub const ARMOR_HEALTH_BONUS: Opt = Opt::flag("armor_health_bonus", true);
pub const ADVANCED_COMBAT: Opt = Opt::flag("advanced_combat", false);
pub const CRIT_CAP: Opt = share("crit_cap", 1.0, 0.4);
pub const BLOCKING_REDUCTION: Opt = share("blocking_reduction", 1.0, 0.8);
pub const STRENGTH_PER_LEVEL: Opt = share("strength_per_level", 100.0, 0.2);
pub const WEAKNESS_PER_LEVEL: Opt = share("weakness_per_level", 100.0, 0.2);
pub const RESISTANCE_PER_LEVEL: Opt = share("resistance_per_level", 100.0, 0.2);
pub const ELITE_ENCHANTMENTS: Opt = Opt::flag("elite_enchantments", true);
pub const NORMALIZE_REGIONAL: Opt = Opt::flag("normalize_regional", true);
pub const SKILL_SYSTEM: Opt = Opt::flag("skill_system", true);
pub const GEAR_RESTRICTION: Opt = Opt::flag("gear_restriction", true);
pub const AUTOCLICKER_THROTTLE: Opt = Opt::flag("autoclicker_throttle", true);
pub const AUTOCLICKER_LIMIT: Opt = Opt::whole("autoclicker_limit", 1, 1000).or(5.0);
pub const AUTOCLICKER_PENALTY: Opt = Opt::duration("autoclicker_penalty", 0.0, 3600.0).or(5.0);
pub const FARMING_PROTECTION: Opt = Opt::flag("farming_protection", true);
pub const XP_WINDOW: Opt = Opt::whole("xp_window", 0, 1000).or(15.0);

pub const GAME: Opt = Opt::choice::<Game>("game", "elitemobs");
pub const MACE_FORMULA: Opt = Opt::choice::<Formula>("mace_formula", "game");
pub const CRIT_STACKING: Opt = Opt::choice::<Stacking>("crit_stacking", "multiplicative");
pub const ARMOR_FORMULA: Opt = Opt::choice::<ArmorFormula>("armor_formula", "vanilla");
pub const SOFT_CAP_KNEE: Opt = Opt::decimal("soft_cap_knee", 1.0, 1.99).or(1.75);
pub const LANGUAGE: Opt = Opt::choice::<LanguageChoice>("language", "auto");
pub const PRIVATE_REPLIES: Opt = Opt::flag("private_replies", false);

/// In the order of [`crate::calc::elitemobs::Mode`].
pub const TO_BOSS: [&Opt; 3] = [&NORMALIZED_TO_BOSS, &STANDARD_TO_BOSS, &SCALED_TO_BOSS];
pub const TO_PLAYER: [&Opt; 3] = [
    &NORMALIZED_TO_PLAYER,
    &STANDARD_TO_PLAYER,
    &SCALED_TO_PLAYER,
];

pub const ELITEMOBS: &[&Opt] = &[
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
    &FARMING_PROTECTION,
    &XP_WINDOW,
];

pub const OTHERS: &[&Opt] = &[
    &GAME,
    &MACE_FORMULA,
    &CRIT_STACKING,
    &ARMOR_FORMULA,
    &SOFT_CAP_KNEE,
    &LANGUAGE,
    &PRIVATE_REPLIES,
];

pub fn all() -> impl Iterator<Item = &'static Opt> + Clone {
    ELITEMOBS.iter().chain(OTHERS).copied()
}
