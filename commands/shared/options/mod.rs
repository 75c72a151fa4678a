//! Options that several commands share.

pub mod behaviour;
pub mod boss;
pub mod player;
pub mod rules;

use crate::options::{Opt, Text};

pub const FILE: Opt<Text> = Opt::file("file");
/// Names of saved options to remove.
pub const UNSET: Opt<Text> = Opt::text("unset");

/// "Into the millions", with room to spare.
pub const HUGE: f64 = 1e12;
