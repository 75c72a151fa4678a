//! The options that describe a mace, its wielder and its target.

use crate::calc::mace::{Formula, MAX_BREACH, MAX_DENSITY, MAX_HEIGHT, MAX_WIND_BURST, Target};
use crate::calc::vanilla::MobKind;
pub use crate::games::common::TARGET_HEALTH;
pub use crate::games::elitemobs::options::player::{
    ABSORPTION, RESISTANCE, STRENGTH, TICKS, WEAKNESS,
};
use crate::question::options::{AnyOpt, Notation, Opt};

pub const MACE_FORMULA: Opt<Formula> = Opt::choice("mace_formula").or_key("game");

pub const HEIGHT: Opt<Option<f64>> = Opt::written("height", Notation::BLOCKS, 0.0, MAX_HEIGHT);
pub const DENSITY: Opt<u32> = Opt::whole("density", 0, MAX_DENSITY).or(0);
pub const BREACH: Opt<u32> = Opt::whole("breach", 0, MAX_BREACH).or(0);
pub const SMITE: Opt<u32> = Opt::whole("smite", 0, 5).or(0);
pub const BANE: Opt<u32> = Opt::whole("bane", 0, 5).or(0);
pub const WIND_BURST: Opt<u32> = Opt::whole("wind_burst", 0, MAX_WIND_BURST).or(0);
pub const CRITICAL: Opt<bool> = Opt::flag("critical", true);
pub const FEATHER_FALLING: Opt<u32> = Opt::whole("feather_falling", 0, 4).or(0);
pub const PROTECTION_POINTS: Opt<f64> =
    Opt::written("protection_points", Notation::Protection, 0.0, 16.0).or(0.0);

pub const TARGET: Opt<&Target> = Opt::choice("target").or_key("player");
pub const TARGET_ARMOR: Opt<Option<f64>> = Opt::decimal("target_armor", 0.0, 1e6);
pub const TARGET_TOUGHNESS: Opt<Option<f64>> = Opt::decimal("target_toughness", 0.0, 1e6);
pub const TARGET_PROTECTION: Opt<f64> =
    Opt::written("target_protection", Notation::Protection, 0.0, 1020.0).or(0.0);
pub const TARGET_RESISTANCE: Opt<u32> = Opt::whole("target_resistance", 0, 255).or(0);
pub const TARGET_KIND: Opt<Option<MobKind>> = Opt::choice("target_kind");

pub const OF_THE_TARGET: &[&AnyOpt] = &[
    &TARGET,
    &TARGET_HEALTH,
    &TARGET_ARMOR,
    &TARGET_TOUGHNESS,
    &TARGET_PROTECTION,
    &TARGET_RESISTANCE,
    &TARGET_KIND,
    &ABSORPTION,
];
