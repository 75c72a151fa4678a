//! The running bot: start-up, faults, limits and saved data.

mod commands;
mod durability;
mod faults;
