//! Routing each interaction, and answering it in time.

mod answering;
mod bot;
mod caller;
mod components;
mod events;
mod exchange;
mod framework;
mod job;
mod queue;
mod sent_file;
mod suggesting;
mod turns;
mod unparsed;

pub use self::bot::Bot;
pub use self::events::Events;
