//! The mace's smash attack in Minecraft Java.

mod game;
pub mod model;
pub mod options;
pub mod words;

pub use self::game::Mace;
