//! An EliteMobs server: its rules, bosses and places, and the files and logs that they come from.

pub mod debug_log;
pub mod files;
pub mod uploaded;
