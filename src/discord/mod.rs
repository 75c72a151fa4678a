//! The Discord front end. Each part uses only those after it: `startup`, `interactions`, `reply`,
//! `transport`.

mod interactions;
pub mod reply;
mod startup;
mod transport;

pub use self::startup::{check_health, run};
