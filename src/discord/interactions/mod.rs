//! Routing each interaction, and answering it in time.

pub mod caller;
pub mod components;
mod files;
pub mod framework;
mod queue;
mod queues;
pub mod respond;
pub mod throttle;
mod turns;
pub mod unparsed;
