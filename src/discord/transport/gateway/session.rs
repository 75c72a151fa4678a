//! Watching one session, from its identify through any resumes, until it must be replaced.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serenity::all::{ShardMessenger, ShardRunner, ShardRunnerMessage};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::HANDSHAKE_WITHIN;
use super::notices::{Fatal, Notice, run_observed};

const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(8);
/// serenity looks at its messages every half second.
const CLOSE_WITHIN: Duration = Duration::from_secs(1);
const NORMAL_CLOSURE: u16 = 1000;
/// serenity resumes at once however often it is thrown out, so more than this in a row, each soon
/// after the last, end the session and wait their turn to identify.
const MAX_QUICK_RESUMES: u32 = 12;
const QUICK_RESUME: Duration = Duration::from_secs(5);

pub enum End {
    Stopped,
    Lost(&'static str),
    Fatal(Fatal),
}

pub struct Session<'s> {
    shards_connected: &'s AtomicU32,
    is_connected: bool,
    heartbeat: Duration,
    /// By when the next sign of life is due.
    deadline: Instant,
    quick_resumes: u32,
    last_resume: Instant,
}

impl<'s> Session<'s> {
    pub fn new(shards_connected: &'s AtomicU32) -> Self {
        Self {
            shards_connected,
            is_connected: false,
            heartbeat: Duration::ZERO,
            deadline: Instant::now() + HANDSHAKE_WITHIN,
            quick_resumes: 0,
            last_resume: Instant::now(),
        }
    }

    /// Dropping serenity's runner at the end is what closes a socket that hangs.
    pub async fn run(&mut self, runner: ShardRunner, stop: &CancellationToken) -> End {
        let messenger = ShardMessenger::new(&runner);
        let (sender, mut notices) = unbounded_channel();
        // A task of its own, so that events do not wake this one.
        let _running = AbortOnDropHandle::new(tokio::spawn(run_observed(runner, sender)));
        let ended = stop.run_until_cancelled(self.watch(&mut notices)).await;
        let was_connected = self.is_connected;
        self.set_connected(false);
        if ended.is_none() && was_connected {
            messenger.send_to_shard(ShardRunnerMessage::Close(NORMAL_CLOSURE, None));
            drop(timeout(CLOSE_WITHIN, notices.recv()).await);
        }
        ended.unwrap_or(End::Stopped)
    }

    async fn watch(&mut self, notices: &mut UnboundedReceiver<Notice>) -> End {
        loop {
            let ended = match timeout_at(self.deadline, notices.recv()).await {
                Ok(Some(notice)) => self.note(notice, Instant::now()),
                Ok(None) => Some(End::Lost("the socket closed")),
                Err(_) if self.is_connected => Some(End::Lost("a heartbeat went unanswered")),
                Err(_) => Some(End::Lost("the handshake went unanswered")),
            };
            if let Some(end) = ended {
                return end;
            }
        }
    }

    fn note(&mut self, notice: Notice, now: Instant) -> Option<End> {
        match notice {
            // serenity keeps the first interval through any resume.
            Notice::Hello { heartbeat } => self.heartbeat = self.heartbeat.max(heartbeat),
            // Discord acknowledges heartbeats before it has accepted a session, too.
            Notice::HeartbeatAcknowledged if !self.is_connected => {}
            Notice::Connected | Notice::HeartbeatAcknowledged => {
                self.set_connected(true);
                self.deadline = now + self.heartbeat + ACKNOWLEDGE_WITHIN;
            }
            Notice::Resuming => return self.note_resume(now),
            Notice::Lost(cause) => return Some(End::Lost(cause)),
            Notice::Fatal(fatal) => return Some(End::Fatal(fatal)),
        }
        None
    }

    fn note_resume(&mut self, now: Instant) -> Option<End> {
        if self.is_connected {
            self.set_connected(false);
            self.deadline = now + HANDSHAKE_WITHIN;
        }
        if now - self.last_resume > QUICK_RESUME {
            self.quick_resumes = 0;
        }
        self.quick_resumes += 1;
        self.last_resume = now;
        (self.quick_resumes > MAX_QUICK_RESUMES).then_some(End::Lost("it keeps being closed"))
    }

    fn set_connected(&mut self, is_connected: bool) {
        if is_connected && !self.is_connected {
            self.shards_connected.fetch_add(1, Ordering::Relaxed);
        } else if !is_connected && self.is_connected {
            self.shards_connected.fetch_sub(1, Ordering::Relaxed);
        }
        self.is_connected = is_connected;
    }
}
