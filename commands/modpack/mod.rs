//! `/modpack`: the Apotheosis pack's attributes, defence, weapons and spells.

mod attack;
mod attribute;
mod defense;
mod spell;

pub use attack::ATTACK;
pub use attribute::ATTRIBUTE;
pub use defense::DEFENSE;
pub use spell::SPELL;

use super::shared::options::HUGE;
use crate::options::Opt;

const fn stat(name: &'static str) -> Opt<f64> {
    Opt::decimal(name, 0.0, HUGE).or(0.0)
}

/// An attribute where 1 is no bonus.
const fn multiplier(name: &'static str) -> Opt<f64> {
    Opt::decimal(name, 0.0, 1e6).or(1.0)
}
