//! Structured logs on standard error, with no token and nothing that a user typed.

use std::io::{self, BufWriter, Stderr, Write};
use std::time::Duration;

use tracing::{Level, Metadata};
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use super::config::variable;
use crate::discord::transport::gateway::notices;

/// Lines past this many are dropped, so that a pipe which nobody reads cannot block an answer.
const MAX_LINES_WAITING: usize = 4096;
const GATHER_FOR: Duration = Duration::from_millis(20);
const FLUSH_WITHIN: Duration = Duration::from_millis(500);

/// A writer that sleeps after each flush, since waking the log's thread for every line costs more
/// than the write.
struct Batched(BufWriter<Stderr>);

impl Write for Batched {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().inspect(|()| std::thread::sleep(GATHER_FOR))
    }
}

pub fn start() -> (NonBlocking, WorkerGuard) {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(MAX_LINES_WAITING)
        .finish(Batched(BufWriter::new(io::stderr())));
    let asked = variable("RUST_LOG").and_then(|filter| filter.parse::<Targets>().ok());
    let targets = asked.unwrap_or_else(|| {
        Targets::new().with_default(Level::WARN).with_target("bossmath", Level::INFO)
    });
    let shown = filter_fn(move |metadata| {
        is_safe(metadata) && targets.would_enable(metadata.target(), metadata.level())
    });
    let lines = tracing_subscriber::fmt::layer().with_writer(writer.clone());
    let lines = match variable("LOG_FORMAT") {
        Some(format) if format.eq_ignore_ascii_case("json") => {
            lines.json().flatten_event(true).boxed()
        }
        _ => lines.boxed(),
    };
    tracing_subscriber::registry().with(lines.with_filter(shown)).with(notices::layer()).init();
    // The default hook writes to standard error itself, and a panic's message may quote a user.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "panicked");
    }));
    (writer, guard)
}

/// Flushes the log, but does not wait for long. A guard that cannot flush complains on standard
/// output, which may be the same unread pipe and would block.
pub fn finish(guard: WorkerGuard) {
    let (done, flushed) = std::sync::mpsc::channel::<()>();
    std::thread::spawn(move || drop((guard, done)));
    _ = flushed.recv_timeout(FLUSH_WITHIN);
}

/// Whether an event may be logged. Our libraries quote whole payloads in their spans, below the
/// info level, and when a payload fails to parse.
fn is_safe(metadata: &Metadata) -> bool {
    let target = metadata.target();
    metadata.is_event()
        && (target.starts_with("bossmath")
            || *metadata.level() <= Level::INFO && target != "serenity::gateway::ws")
}
