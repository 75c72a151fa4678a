//! The connections to Discord: its HTTP API and its gateway. Nothing here knows what an interaction
//! means.

mod command_ids;
pub mod failure;
pub mod gateway;
pub mod rest;
mod timeouts;

pub use self::command_ids::CommandIds;
pub use self::timeouts::Timeouts;
