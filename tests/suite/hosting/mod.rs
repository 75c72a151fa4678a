//! The running bot: start-up, faults, limits and saved data.

mod commands;
mod discord_rules;
mod durability;
mod fairness;
mod faults;
mod gateway;
mod plain_questions;
mod privacy;
mod with_server;
