//! The mace, the modpack, Origin and enrage timers. Each figure is worked out from its rule.

mod comparisons;
mod crit;
mod enrage;
mod loadouts;
mod mace;
mod modpack;
mod origin;
mod properties;
mod slots;
mod typing;

const NEVER: f64 = f64::INFINITY;
