//! Option groups, and wording that several commands use.

pub mod elite;
pub mod games;
pub mod kinds;
pub mod options;
