//! The gateway's supervisor, which starts, watches and replaces each session.
//!
//! serenity speaks the protocol, but in 0.12.5 its own supervision waits for ever on a stalled
//! handshake, spins on a socket that has closed, and identifies without limit. serenity's pull
//! requests 2832 and 3369 address the faults that this folder works round. Delete it, and use
//! serenity's `Client`, once a release has those fixes.

pub mod notices;
mod session;

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use reqwest::StatusCode;
use serenity::all::{
    Context, Event, GatewayIntents, Http, SessionStartLimit, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions,
};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

pub use self::notices::Fatal;
pub use self::session::CLOSE_WITHIN;
use self::session::{End, Session};
use super::Timeouts;

/// How many of the day's identifies are never used, since Discord resets the token when they run
/// out. This covers those that other processes have made and Discord has yet to count.
const RESERVE: u64 = 20;
/// The longest wait between a shard's sessions, as a multiple of the shortest. It comes to two
/// minutes.
const MAX_GAPS: u32 = 24;

/// The address at which serenity opens a session's sockets.
type Address = Arc<Mutex<String>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }
}

/// What the gateway's events are given to.
pub trait Handler: Send + Sync + 'static {
    fn handle(&self, context: &Context, event: &Event) -> impl Future<Output = ()> + Send;
}

pub struct Gateway {
    url: String,
    shards: Shards,
    http: Arc<Http>,
    timeouts: Timeouts,
    manager: Arc<ShardManager>,
    /// Held while connecting, so that shards identify one at a time.
    next_identify: Mutex<Instant>,
    shards_connected: AtomicU32,
}

impl Gateway {
    pub fn new(url: String, shards: Shards, http: Http, timeouts: Timeouts) -> Self {
        let http = Arc::new(http);
        Self {
            url,
            shards,
            manager: idle_manager(http.clone()),
            http,
            timeouts,
            next_identify: Mutex::new(Instant::now()),
            shards_connected: AtomicU32::new(0),
        }
    }

    pub fn manager(&self) -> Arc<ShardManager> {
        self.manager.clone()
    }

    pub fn is_connected(&self) -> bool {
        self.shards_connected.load(Ordering::Relaxed) == self.shards.count()
    }

    /// Keeps every shard connected until `stop`, or until a close after which Discord forbids
    /// reconnecting.
    pub async fn run(
        self: Arc<Self>,
        events: Arc<impl Handler>,
        stop: CancellationToken,
    ) -> Result<(), Fatal> {
        let mut shards = JoinSet::new();
        for id in self.shards.first..=self.shards.last {
            shards.spawn(self.clone().keep_up(id, events.clone(), stop.clone()));
        }
        while let Some(ended) = shards.join_next().await {
            ended.unwrap_or(Err(Fatal::Panicked))?;
        }
        Ok(())
    }

    async fn keep_up(
        self: Arc<Self>,
        shard: u32,
        events: Arc<impl Handler>,
        stop: CancellationToken,
    ) -> Result<(), Fatal> {
        let (mut gaps, mut not_before) = (0, Instant::now());
        while let Some(opened) = stop.run_until_cancelled(self.open(shard, not_before)).await {
            let (started, (socket, address)) = (Instant::now(), opened?);
            let mut session = Session::new(&self, shard, events.clone());
            let cause = match session.run(socket, address, &stop).await {
                End::Stopped => break,
                End::Fatal(fatal) => return Err(fatal),
                End::Lost(cause) => cause,
            };
            // The gap doubles while sessions come to nothing.
            let gap = self.timeouts.identify;
            let was_of_use = session.was_used() || started.elapsed() >= gap * MAX_GAPS;
            gaps = if was_of_use { 1 } else { (gaps * 2).clamp(1, MAX_GAPS) };
            not_before = started + gap * gaps;
            let wait_s = not_before.duration_since(Instant::now()).as_secs();
            tracing::warn!(shard, cause, wait_s, "replacing the gateway session");
        }
        Ok(())
    }

    /// Waits until the shard may identify, then opens a socket, on which serenity will identify at
    /// once.
    async fn open(&self, shard: u32, not_before: Instant) -> Result<(Shard, Address), Fatal> {
        sleep_until(not_before).await;
        let mut next_identify = self.next_identify.lock().await;
        sleep_until(*next_identify).await;
        self.wait_for_spare_identify().await?;
        let address = Arc::new(Mutex::new(self.url.clone()));
        let socket = self.reach(shard, &address).await;
        *next_identify = Instant::now() + self.timeouts.identify;
        Ok((socket, address))
    }

    /// Asks Discord before every identify, since only its count covers restarts and other
    /// processes.
    async fn wait_for_spare_identify(&self) -> Result<(), Fatal> {
        loop {
            let wait = match self.http.get_bot_gateway().await {
                Ok(found) => match lacking_identifies(&found.session_start_limit, 1) {
                    Some(until_reset) => until_reset,
                    None => return Ok(()),
                },
                Err(serenity::Error::Http(error))
                    if error.status_code() == Some(StatusCode::UNAUTHORIZED) =>
                {
                    return Err(Fatal::Token);
                }
                Err(_) => Duration::ZERO,
            };
            let wait = wait.max(self.timeouts.identify);
            tracing::warn!(wait_s = wait.as_secs(), "Discord has confirmed no spare identify");
            sleep(wait).await;
        }
    }

    /// Tries until a socket opens, which spends no identify.
    async fn reach(&self, shard: u32, address: &Address) -> Shard {
        let info = ShardInfo { id: ShardId(shard), total: self.shards.total };
        let mut wait = self.timeouts.retry;
        loop {
            let (token, intents) = (self.http.token(), GatewayIntents::empty());
            let opening = Shard::new(address.clone(), token, info, intents, None);
            let cause = match timeout(self.timeouts.handshake, opening).await {
                Ok(Ok(socket)) => return socket,
                Ok(Err(error)) => error.to_string(),
                Err(_) => "the handshake went unanswered".to_owned(),
            };
            tracing::warn!(shard, cause, "the gateway cannot be reached");
            sleep(wait).await;
            wait = (wait * 2).min(self.timeouts.retry * 20);
        }
    }
}

/// How long until the day's count starts again, if so many `identifies` would touch the reserve.
pub fn lacking_identifies(limit: &SessionStartLimit, identifies: u32) -> Option<Duration> {
    let is_short = limit.remaining < RESERVE + u64::from(identifies);
    is_short.then_some(Duration::from_millis(limit.reset_after))
}

/// serenity's runner and poise's context both ask for a manager. This one has no address to connect
/// to, so it can never start a session of its own.
fn idle_manager(http: Arc<Http>) -> Arc<ShardManager> {
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::new(OnceLock::new()),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url: Arc::default(),
        http,
        intents: GatewayIntents::empty(),
        presence: None,
    });
    manager
}
