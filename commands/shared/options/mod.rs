//! Options that several commands share.

pub mod behaviour;
pub mod boss;
pub mod player;
pub mod rules;

use crate::options::{Opt, Saved, Text};

pub const FILE: Opt<Text> = Opt::file("file");
/// Names of saved options to remove.
pub const UNSET: Opt<Text> = Opt::text("unset");

/// "Into the millions", with room to spare.
pub const HUGE: f64 = 1e12;

/// What to save a loadout as, and whether it becomes the member's default for its game.
pub const LOADOUT_NAME: Opt<Text> = Opt::new_name("name", Saved::Loadout);
pub const DEFAULT: Opt<bool> = Opt::flag("default", false);
