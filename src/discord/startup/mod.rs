//! From the environment to a connected client.

pub mod config;
pub mod health;
pub mod logging;
pub mod register;
