//! One folder for each game. In each, `options` declares what can be typed, `model` turns that into
//! `calc`'s types, `game` plugs the game into loadouts and `/compare`, and `words` holds what its
//! commands say.

pub mod common;
pub mod elitemobs;
pub mod kinds;
pub mod mace;
pub mod modpack;
pub mod origin;
pub mod settings;
