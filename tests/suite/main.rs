//! Everything that runs the real binary, in one test program so that it links once.

mod advice;
mod bot;
mod cases;
mod commands;
mod docs;
mod durability;
mod faults;
mod files;
mod interactions;
#[path = "../loopback/mod.rs"]
mod loopback;
mod rules;
mod saved;
mod terminal;
mod uploads;
