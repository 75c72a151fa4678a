//! The wires to Discord. Nothing here knows what an interaction means.

mod command_ids;
pub mod failure;
pub mod gateway;
pub mod rest;

pub use self::command_ids::CommandIds;
