//! A combat calculator for Discord and the terminal.
//!
//! ```
//! use bossmath::{Calculator, Language};
//!
//! let reply = Calculator::new("state").ask("hits boss_level:25 weapon:axe", Language::English)?;
//! assert!(reply.text().contains("29.15"));
//! # Ok::<(), bossmath::Error>(())
//! ```

mod answer;
mod calc;
mod calculator;
mod cli;
#[path = "../commands/mod.rs"]
mod commands;
mod discord;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod games;
mod i18n;
#[cfg(test)]
mod properties;
mod question;
mod server;
mod store;

pub use calculator::{Calculator, Error, Reply};
pub use cli::run;
pub use i18n::Language;
