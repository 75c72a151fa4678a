//! Options that several commands share.

pub mod boss;
pub mod player;
pub mod rules;

use crate::calc::keyed::keyed_enum;
use crate::options::{Kind, Opt};

keyed_enum!(LanguageChoice in "language" { Auto = "auto", English = "en", French = "fr" });

/// Holds any other option as `name:value`, since Discord shows 25 at the most.
pub const MORE: Opt = Opt::new("more", Kind::Text);
pub const PRIVATE: Opt = Opt::flag("private", false);
pub const FILE: Opt = Opt::new("file", Kind::File);
/// Names of saved options to remove.
pub const UNSET: Opt = Opt::new("unset", Kind::Text);

/// Every command takes these.
pub const COMMON: &[&Opt] = &[&PRIVATE, &rules::LANGUAGE, &rules::PRIVATE_REPLIES];

/// "Into the millions", with room to spare.
pub const HUGE: f64 = 1e12;
