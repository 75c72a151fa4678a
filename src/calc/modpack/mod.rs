//! The modpack's own layers: attributes, avoidance, weapon damage and Iron's Spells.

pub mod analysis;
mod attack;
mod attribute;
pub mod compare;
mod defence;
mod spell;

pub use self::attack::{Attack, Dealt, Weapon};
pub use self::attribute::Attribute;
pub use self::defence::{Armor, ArmorFormula, Defence, Defended, Penetration, PlayerOrigin};
pub use self::spell::{Caster, Spell, SpellFigures};
