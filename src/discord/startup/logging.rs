//! Structured logs on standard error, with no token and nothing that a user typed.

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use super::config::variable;

pub fn start() {
    let asked = variable("RUST_LOG").and_then(|filter| filter.parse::<Targets>().ok());
    let targets = asked.unwrap_or_else(|| {
        Targets::new()
            .with_default(Level::WARN)
            .with_target("bossmath", Level::INFO)
    });
    let shown = filter_fn(move |metadata| {
        is_safe(metadata) && targets.would_enable(metadata.target(), metadata.level())
    });
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let registry = tracing_subscriber::registry().with(shown);
    match variable("LOG_FORMAT") {
        Some(format) if format.eq_ignore_ascii_case("json") => {
            registry.with(lines.json().flatten_event(true)).init()
        }
        _ => registry.with(lines).init(),
    }
}

/// The libraries quote whole payloads in their spans, below the info level, and when one fails
/// to parse.
fn is_safe(metadata: &Metadata) -> bool {
    let target = metadata.target();
    metadata.is_event()
        && (target.starts_with("bossmath")
            || *metadata.level() <= Level::INFO && target != "serenity::gateway::ws")
}
