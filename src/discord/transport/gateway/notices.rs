//! Reads a session's state from serenity's log events, since serenity reports it nowhere else:
//! close codes are not handed back, and a shard that hangs while resuming still calls itself
//! connected. The wording is that of the exact version in Cargo.toml, and the gateway's tests fail
//! if it changes.

use std::cell::Cell;
use std::fmt::Debug;
use std::future::poll_fn;
use std::pin::pin;
use std::time::Duration;

use serenity::all::{OnlineStatus, ShardMessenger, ShardRunner};
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

const SHARD: &str = "serenity::gateway::shard";
const RUNNER: &str = "serenity::gateway::bridge::shard_runner";
/// A runner that loops this often without yielding is spinning. No burst of events comes close.
const LAPS_OF_A_SPIN: u32 = 20_000;

/// A close after which Discord forbids reconnecting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fatal {
    #[error("Discord refused the token (close code 4004)")]
    Token,
    #[error("Discord refused this shard (close code 4010). Check SHARDS.")]
    InvalidShard,
    #[error("Discord requires more shards (close code 4011). Raise SHARDS' total, or unset it.")]
    ShardingRequired,
    #[error("Discord no longer takes this API version (close code 4012). Upgrade bossmath.")]
    ApiVersion,
    #[error("Discord found the intents invalid (close code 4013)")]
    InvalidIntents,
    #[error("Discord disallowed the intents (close code 4014)")]
    DisallowedIntents,
    #[error("a shard panicked")]
    Panicked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notice {
    Hello {
        heartbeat: Duration,
    },
    Connected,
    HeartbeatAcknowledged,
    Resuming,
    /// The session cannot be resumed, for this reason.
    Lost(&'static str),
    Fatal(Fatal),
}

const HELLO: &str = "Received a Hello; interval: ";
const WORDINGS: &[(&str, Notice)] = &[
    ("Received Ready", Notice::Connected),
    ("Resumed", Notice::Connected),
    ("Received heartbeat ack", Notice::HeartbeatAcknowledged),
    ("Attempting to resume", Notice::Resuming),
    ("Requesting restart", Notice::Lost("it cannot be resumed")),
    ("Sent no authentication", Notice::Lost("close code 4003")),
    ("Sent invalid seq", Notice::Lost("close code 4007")),
    ("Sent invalid authentication", Notice::Fatal(Fatal::Token)),
    ("Sent invalid shard", Notice::Fatal(Fatal::InvalidShard)),
    ("Shard has too many", Notice::Fatal(Fatal::ShardingRequired)),
    ("Unknown unclean close 4012", Notice::Fatal(Fatal::ApiVersion)),
    ("Invalid gateway", Notice::Fatal(Fatal::InvalidIntents)),
    ("Disallowed gateway", Notice::Fatal(Fatal::DisallowedIntents)),
];

impl Notice {
    /// Reads a log line such as `[ShardInfo { .. }] Resumed`.
    fn read(line: &str) -> Option<Self> {
        let (_, text) = line.split_once("] ")?;
        if let Some(milliseconds) = text.strip_prefix(HELLO) {
            let heartbeat = Duration::from_millis(milliseconds.parse().ok()?);
            return Some(Self::Hello { heartbeat });
        }
        let found = WORDINGS.iter().find(|(start, _)| text.starts_with(start));
        found.map(|(_, notice)| *notice)
    }
}

struct Listener {
    notices: UnboundedSender<Notice>,
    runner: ShardMessenger,
    /// How often the runner has looped since it last yielded.
    laps: Cell<u32>,
}

tokio::task_local! {
    static LISTENER: Listener;
}

/// Runs serenity's loop, and sends what it logs to `notices`.
pub(super) async fn run_observed(mut runner: ShardRunner, notices: UnboundedSender<Notice>) {
    let listener = Listener { notices, runner: ShardMessenger::new(&runner), laps: Cell::new(0) };
    let mut running = pin!(runner.run());
    let counted = poll_fn(|context| {
        LISTENER.with(|listener| listener.laps.set(0));
        running.as_mut().poll(context)
    });
    // The runner fails only on a fatal close, which has already been sent as a notice.
    drop(LISTENER.scope(listener, counted).await);
}

impl Listener {
    fn hear(&self, event: &Event) {
        let metadata = event.metadata();
        if *metadata.level() == Level::TRACE && metadata.target() == RUNNER {
            return self.count_lap();
        }
        event.record(&mut |_: &Field, line: &dyn Debug| {
            if let Some(notice) = Notice::read(&format!("{line:?}")) {
                _ = self.notices.send(notice);
            }
        });
    }

    /// Breaks a spin. After some closes, serenity reads the ended socket in a loop that never
    /// yields, and leaves it only when a send fails. So this sends a status, which changes nothing
    /// on a live socket.
    fn count_lap(&self) {
        self.laps.set(self.laps.get().wrapping_add(1));
        if self.laps.get() == LAPS_OF_A_SPIN {
            self.runner.set_status(OnlineStatus::Online);
        }
    }
}

struct NoticeLayer;

impl<S: Subscriber> Layer<S> for NoticeLayer {
    fn on_event(&self, event: &Event, _: Context<S>) {
        _ = LISTENER.try_with(|listener| listener.hear(event));
    }
}

/// The tracing layer that feeds the notices. It writes nothing, and must be installed whatever is
/// logged.
pub fn layer<S: Subscriber + for<'s> LookupSpan<'s>>() -> impl Layer<S> {
    let is_heard =
        |metadata: &Metadata| metadata.is_event() && [SHARD, RUNNER].contains(&metadata.target());
    NoticeLayer.with_filter(filter_fn(is_heard))
}
