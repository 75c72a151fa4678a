//! Option groups, and wording that several commands use.

pub mod elite;
pub mod kinds;
pub mod options;
pub mod saving;
