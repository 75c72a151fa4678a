//! Routing each interaction, and answering it in time.

pub mod caller;
pub mod components;
pub mod framework;
pub mod respond;
pub mod throttle;
pub mod unparsed;
