//! The mace, the modpack, Origin and enrage timers. Each figure is worked out from its rule.

mod archives;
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
mod yaml;

const NEVER: f64 = f64::INFINITY;
