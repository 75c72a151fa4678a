//! Everything that runs the real binary, in one test program so that it links once.

mod bot;
mod cases;
mod chat;
mod command_line;
mod docs;
mod fights;
mod games;
mod guide;
mod hosting;
mod logs;
#[path = "../loopback/mod.rs"]
mod loopback;
mod places;
mod players;
mod staff;
mod terminal;
mod uploads;
mod versions;
