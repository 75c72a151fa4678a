//! The gateway, kept connected. serenity speaks the protocol, but its own supervision waits for ever
//! on a stalled handshake and identifies without limit, so each session is started and ended here.

pub mod notices;
mod pace;
mod session;

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    GatewayIntents, Http, RawEventHandler, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

pub use self::notices::Fatal;
use self::pace::{Backoff, Budget};
use self::session::{End, Session};

/// For each step of connecting: the socket, and then identifying or resuming.
const HANDSHAKE_WITHIN: Duration = Duration::from_secs(10);
/// A socket that did not open has spent no identify.
const RETRY_SOCKET_AFTER: Duration = Duration::from_secs(2);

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
pub trait Handler: RawEventHandler + 'static {
    /// How many interactions have come, which tells a session that was of use from one that was not.
    fn interactions(&self) -> u64;
}

pub struct Gateway {
    url: String,
    shards: Shards,
    http: Arc<Http>,
    manager: Arc<ShardManager>,
    budget: Mutex<Budget>,
    shards_connected: AtomicU32,
}

impl Gateway {
    pub fn new(url: String, shards: Shards, http: Http) -> Self {
        let http = Arc::new(http);
        Self {
            url,
            shards,
            manager: idle_manager(http.clone()),
            http,
            budget: Mutex::new(Budget::new(shards, Instant::now())),
            shards_connected: AtomicU32::new(0),
        }
    }

    pub fn manager(&self) -> Arc<ShardManager> {
        self.manager.clone()
    }

    pub fn is_connected(&self) -> bool {
        self.shards_connected.load(Ordering::Relaxed) == self.shards.count()
    }

    /// Until `stop`, or a close after which Discord forbids reconnecting.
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
        let (mut backoff, mut not_before) = (Backoff::default(), Instant::now());
        while let Some(socket) = stop.run_until_cancelled(self.open(shard, not_before)).await {
            let runner = ShardRunner::new(ShardRunnerOptions {
                data: Arc::default(),
                event_handlers: Vec::new(),
                raw_event_handlers: vec![events.clone()],
                framework: None,
                manager: self.manager(),
                shard: socket,
                http: self.http.clone(),
            });
            let (started, interactions) = (Instant::now(), events.interactions());
            let mut session = Session::new(&self.shards_connected);
            match session.run(runner, &stop).await {
                End::Stopped => break,
                End::Fatal(fatal) => return Err(fatal),
                End::Lost(cause) => {
                    let was_used = events.interactions() > interactions;
                    not_before = started + backoff.after(started.elapsed(), was_used);
                    let wait_s = not_before.duration_since(Instant::now()).as_secs();
                    tracing::warn!(shard, cause, wait_s, "replacing the gateway session");
                }
            }
        }
        Ok(())
    }

    /// A socket on which serenity will identify at once.
    async fn open(&self, shard: u32, not_before: Instant) -> Shard {
        sleep_until(not_before).await;
        loop {
            // Held while connecting, so that shards identify one at a time.
            let mut budget = self.budget.lock().await;
            sleep_until(budget.next_identify()).await;
            let info = ShardInfo {
                id: ShardId(shard),
                total: self.shards.total,
            };
            let (url, token) = (Arc::new(Mutex::new(self.url.clone())), self.http.token());
            let opening = Shard::new(url, token, info, GatewayIntents::empty(), None);
            let cause = match timeout(HANDSHAKE_WITHIN, opening).await {
                Ok(Ok(socket)) => {
                    budget.spend(Instant::now());
                    return socket;
                }
                Ok(Err(error)) => error.to_string(),
                Err(_) => "the handshake went unanswered".to_owned(),
            };
            drop(budget);
            tracing::warn!(shard, cause, "the gateway cannot be reached");
            sleep(RETRY_SOCKET_AFTER).await;
        }
    }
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
