//! Structured logs on standard error, with no token and nothing that a user typed.

use std::sync::Arc;

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use super::config::variable;
use super::log_queue::LogQueue;
use crate::discord::transport::gateway::notices;

pub fn start() -> Arc<LogQueue> {
    let queue = Arc::new(LogQueue::default());
    let writer = queue.clone();
    std::thread::spawn(move || writer.write_for_ever());

    let asked = variable("RUST_LOG").and_then(|filter| filter.parse::<Targets>().ok());
    let targets = asked.unwrap_or_else(|| {
        Targets::new()
            .with_default(Level::WARN)
            .with_target("bossmath", Level::INFO)
    });
    let shown = filter_fn(move |metadata| {
        is_safe(metadata) && targets.would_enable(metadata.target(), metadata.level())
    });
    let lines = tracing_subscriber::fmt::layer().with_writer(queue.clone());
    let lines = match variable("LOG_FORMAT") {
        Some(format) if format.eq_ignore_ascii_case("json") => {
            lines.json().flatten_event(true).boxed()
        }
        _ => lines.boxed(),
    };
    tracing_subscriber::registry()
        .with(lines.with_filter(shown))
        .with(notices::layer())
        .init();
    // The default hook writes to standard error itself, and a panic's message may quote a user.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "panicked");
    }));
    queue
}

/// The libraries quote whole payloads in their spans, below the info level, and when one fails
/// to parse.
fn is_safe(metadata: &Metadata) -> bool {
    let target = metadata.target();
    metadata.is_event()
        && (target.starts_with("bossmath")
            || *metadata.level() <= Level::INFO && target != "serenity::gateway::ws")
}
