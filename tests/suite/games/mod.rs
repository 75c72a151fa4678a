//! The mace, the modpack, Origin and enrage timers.

mod rules;
