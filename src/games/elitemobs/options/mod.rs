//! Options that several commands share.

pub mod behaviour;
pub mod boss;
pub mod player;
pub mod rules;
