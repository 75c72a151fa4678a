//! `/modpack`: the Apotheosis pack's attributes, defence, weapons and spells.

mod attack;
mod attribute;
mod defense;
mod spell;

pub use attack::ATTACK;
pub use attribute::ATTRIBUTE;
pub use defense::DEFENSE;
pub use spell::SPELL;
