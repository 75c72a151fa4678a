//! The modpack Cisco's Fantasy Medieval RPG: Apotheosis, Passive Skill Tree and Iron's Spells.

mod game;
pub mod model;
pub mod options;
pub mod words;

pub use self::game::Modpack;
