//! The options that describe a hero of Origin and their target.

use crate::calc::origin::{Debuff, Target};
pub use crate::games::common::TARGET_HEALTH;
pub use crate::games::elitemobs::options::player::CRIT_CHANCE;
use crate::question::common_options::HUGE;
use crate::question::options::Opt;

pub const ATK: Opt<Option<f64>> = Opt::decimal("atk", 0.0, HUGE);
pub const ELEMENTAL_ATK: Opt<f64> = Opt::decimal("elemental_atk", 0.0, HUGE).or(0.0);
pub const ATK_BONUS: Opt<f64> = Opt::percent("atk_bonus", -1.0, 10_000.0).or(0.0);
pub const POTENTIAL: Opt<f64> = Opt::percent("potential", 0.0, 100.0).or(0.0);
pub const SKILL: Opt<f64> = Opt::percent("skill", 0.0, 10_000.0).or(1.0);
pub const DAMAGE_BONUS: Opt<f64> = Opt::percent("damage_bonus", -1.0, 10_000.0).or(0.0);
pub const DAMAGE_TAKEN: Opt<f64> = Opt::percent("damage_taken", -1.0, 10_000.0).or(0.0);
pub const WEAKNESS_POINTS: Opt<i32> = Opt::signed("weakness_points", -10_000, 1_000_000).or(0);
pub const ELEMENTAL_RESISTANCE: Opt<f64> = Opt::percent("elemental_resistance", -10.0, 1.0).or(0.0);
pub const DEFENSE: Opt<f64> = Opt::decimal("defense", 0.0, HUGE).or(0.0);
/// Disputed: 5128 was measured, and another model uses 5600.
pub const DEFENSE_CONSTANT: Opt<f64> = Opt::decimal("defense_constant", 1.0, HUGE).or(5128.0);
pub const DISTANCE: Opt<f64> = Opt::decimal("distance", 0.0, 1e6).or(0.0);
pub const TARGET: Opt<&Target> = Opt::choice("target").or_key("normal");
pub const DEBUFFS: Opt<Vec<&Debuff>> = Opt::choices("debuffs");
pub const CRIT_DAMAGE: Opt<f64> = Opt::percent("crit_damage", 0.0, 1000.0).or(0.0);
pub const CRIT_RESISTANCE: Opt<Option<f64>> = Opt::percent("crit_resistance", 0.0, 10.0);
pub const CRIT_DAMAGE_RESISTANCE: Opt<Option<f64>> =
    Opt::percent("crit_damage_resistance", 0.0, 1000.0);
