//! The options that describe an EliteMobs player, boss and server.

pub mod behaviour;
pub mod boss;
pub mod player;
pub mod rules;
