//! Watching one session, from its identify through any resumes, until it must be replaced.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Context, Event, RawEventHandler, Shard, ShardMessenger, ShardRunner, ShardRunnerMessage,
    ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::notices::{Fatal, Notice, run_observed};
use super::{Address, Gateway, Handler};

/// How long to wait for a clean close. serenity looks at its messages every half second.
pub const CLOSE_WITHIN: Duration = Duration::from_secs(1);
const NORMAL_CLOSURE: u16 = 1000;
/// serenity resumes at once however often it is disconnected. After this many quick resumes in a
/// row, the session is ended, and the next one waits its turn to identify.
const MAX_QUICK_RESUMES: u32 = 12;

pub enum End {
    Stopped,
    Lost(&'static str),
    Fatal(Fatal),
}

/// Passes a session's events on, and keeps what they say of it.
struct Relay<H> {
    events: Arc<H>,
    resume_url: OnceLock<String>,
    was_used: AtomicBool,
}

#[serenity::async_trait]
impl<H: Handler> RawEventHandler for Relay<H> {
    async fn raw_event(&self, context: Context, event: Event) {
        match &event {
            Event::Ready(sent) => _ = self.resume_url.set(sent.ready.resume_gateway_url.clone()),
            Event::InteractionCreate(_) => self.was_used.store(true, Ordering::Relaxed),
            _ => {}
        }
        self.events.handle(&context, &event).await;
    }
}

pub struct Session<'s, H> {
    gateway: &'s Gateway,
    shard: u32,
    relay: Arc<Relay<H>>,
    is_connected: bool,
    heartbeat: Duration,
    /// By when the next sign of life is due.
    deadline: Instant,
    quick_resumes: u32,
    last_resume: Instant,
}

impl<'s, H: Handler> Session<'s, H> {
    pub fn new(gateway: &'s Gateway, shard: u32, events: Arc<H>) -> Self {
        Self {
            gateway,
            shard,
            relay: Arc::new(Relay {
                events,
                resume_url: OnceLock::new(),
                was_used: AtomicBool::new(false),
            }),
            is_connected: false,
            heartbeat: Duration::ZERO,
            deadline: Instant::now() + gateway.timeouts.handshake,
            quick_resumes: 0,
            last_resume: Instant::now(),
        }
    }

    pub fn was_used(&self) -> bool {
        self.relay.was_used.load(Ordering::Relaxed)
    }

    /// Runs the session to its end. serenity's runner is then dropped, which closes even a socket
    /// that hangs.
    pub async fn run(&mut self, socket: Shard, address: Address, stop: &CancellationToken) -> End {
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![self.relay.clone()],
            framework: None,
            manager: self.gateway.manager(),
            shard: socket,
            http: self.gateway.http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let (sender, mut notices) = unbounded_channel();
        // The runner gets a task of its own, so that its events do not wake this one.
        let _running = AbortOnDropHandle::new(tokio::spawn(run_observed(runner, sender)));
        let ended = stop.run_until_cancelled(self.watch(&address, &mut notices)).await;
        let was_connected = self.is_connected;
        self.set_connected(false);
        if ended.is_none() && was_connected {
            messenger.send_to_shard(ShardRunnerMessage::Close(NORMAL_CLOSURE, None));
            drop(timeout(CLOSE_WITHIN, notices.recv()).await);
        }
        ended.unwrap_or(End::Stopped)
    }

    /// serenity gives a session up if its first tries to resume fail. It reads `address` before
    /// each, so holding that lock makes it wait until the gateway can be reached.
    async fn watch(&mut self, address: &Address, notices: &mut UnboundedReceiver<Notice>) -> End {
        let (mut held, timeouts) = (address.lock().await, self.gateway.timeouts);
        loop {
            let notice = match timeout_at(self.deadline, notices.recv()).await {
                Ok(Some(notice)) => notice,
                Ok(None) => return End::Lost("the socket closed"),
                Err(_) if self.is_connected => return End::Lost("a heartbeat went unanswered"),
                Err(_) => return End::Lost("the handshake went unanswered"),
            };
            match notice {
                // serenity keeps the first interval through any resume.
                Notice::Hello { heartbeat } => self.heartbeat = self.heartbeat.max(heartbeat),
                // Discord acknowledges heartbeats before it has accepted a session, too.
                Notice::HeartbeatAcknowledged if !self.is_connected => {}
                Notice::Connected | Notice::HeartbeatAcknowledged => {
                    self.set_connected(true);
                    self.deadline = Instant::now() + self.heartbeat + timeouts.heartbeat;
                }
                Notice::Resuming => {
                    match self.prepare_resume().await {
                        Ok(url) => *held = url,
                        Err(cause) => return End::Lost(cause),
                    }
                    // The lock is fair, so serenity gets to read the address before we take it
                    // again.
                    drop(held);
                    held = address.lock().await;
                }
                Notice::Lost(cause) => return End::Lost(cause),
                Notice::Fatal(fatal) => return End::Fatal(fatal),
            }
        }
    }

    /// Gives the address to resume at, once a socket has opened there.
    async fn prepare_resume(&mut self) -> Result<String, &'static str> {
        self.set_connected(false);
        let (gateway, patience) = (self.gateway, self.gateway.timeouts.handshake);
        let is_quick = self.last_resume.elapsed() < patience;
        self.quick_resumes = if is_quick { self.quick_resumes + 1 } else { 1 };
        if self.quick_resumes > MAX_QUICK_RESUMES {
            return Err("it keeps being closed");
        }
        let url = self.relay.resume_url.get().unwrap_or(&gateway.url).clone();
        let address = Arc::new(Mutex::new(url.clone()));
        let reached = timeout(patience, gateway.reach(self.shard, &address)).await;
        self.last_resume = Instant::now();
        self.deadline = self.last_resume + patience;
        reached.map(|_| url).or(Err("the gateway stayed out of reach"))
    }

    fn set_connected(&mut self, is_connected: bool) {
        if is_connected && !self.is_connected {
            self.gateway.shards_connected.fetch_add(1, Ordering::Relaxed);
        } else if !is_connected && self.is_connected {
            self.gateway.shards_connected.fetch_sub(1, Ordering::Relaxed);
        }
        self.is_connected = is_connected;
    }
}
