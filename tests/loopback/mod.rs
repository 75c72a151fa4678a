//! A Discord on loopback, gateway and REST, for the tests and the load benchmark.

// Each of its two users needs only a part of it.
#![allow(dead_code, unused_imports)]

mod gateway;
mod limits;
mod payloads;
mod rest;

use std::collections::HashMap;
use std::process::Stdio;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::process::{Child, Command};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub use self::gateway::{Frame, Stall};
pub use self::payloads::{GUILD, Who};

pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAw.loopback.not-a-real-token";
/// Generous, since tests share the machine and speed is for the benchmarks to measure.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// What the bot sent for an interaction.
#[derive(Clone, Debug)]
pub struct Delivery {
    /// The callback's type, or `None` for a later edit or follow-up.
    pub kind: Option<u64>,
    pub data: Value,
    pub files: Vec<(String, Vec<u8>)>,
    pub interaction: u64,
    /// The message that the interaction came from.
    pub source: Option<Value>,
    /// Who made the interaction.
    pub user: u64,
}

struct Listener {
    deliveries: UnboundedSender<Delivery>,
    source: Option<Value>,
    user: u64,
}

struct Fault {
    path_part: &'static str,
    status: u16,
    times: usize,
}

#[derive(Default)]
pub struct State {
    /// The last list that was registered, anywhere.
    pub commands: Vec<Value>,
    /// Each list that stands, by its guild's id or `None`.
    pub listed: HashMap<Option<u64>, Vec<Value>>,
    pub endpoint_url: Option<&'static str>,
    pub privacy_policy_url: Option<&'static str>,
    pub user_agent: String,
    /// `METHOD path`, and `IDENTIFY` or `RESUME`, in order. Callbacks are left out under load.
    pub log: Vec<String>,
    pub gateway_down: bool,
    /// Where each of the next connections hangs, last first.
    pub stalls: Vec<Stall>,
    /// Sent in reply to every identify.
    pub refuses_identifies: Option<u16>,
    pub heartbeat: Option<Duration>,
    /// Of the day's thousand.
    pub identifies_spent: u64,
    pub identifies_reset_in: Duration,
    /// As after an install with the `applications.commands` scope alone.
    pub is_in_no_guild: bool,
    /// Downloads hang for as long as this is set.
    pub holds_downloads: bool,
    /// The next callback is taken, but answered as its retry would be: "already acknowledged".
    pub loses_next_response: bool,
    /// Skips the checks and the backlog, which would cost more than the bot does.
    pub under_load: bool,
    sessions: Vec<gateway::Session>,
    faults: Vec<Fault>,
    attachments: HashMap<String, Vec<u8>>,
    listeners: HashMap<u64, Listener>,
    violations: Vec<String>,
}

#[derive(Clone)]
pub struct Discord {
    pub base: String,
    state: Arc<Mutex<State>>,
    ids: Arc<AtomicU64>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let base = format!("http://{}", listener.local_addr().unwrap());
        let discord = Self { base, state: Arc::default(), ids: Arc::new(AtomicU64::new(1 << 60)) };
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, rest::routes(discord.clone())).into_future());
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn gateway_url(&self) -> String {
        format!("{}/gateway", self.base.replace("http", "ws"))
    }

    pub fn next_id(&self) -> u64 {
        self.ids.fetch_add(1, Ordering::Relaxed)
    }

    /// A bot that can reach only this Discord.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for name in
            ["SHARDS", "DISCORD_GUILD_ID", "RUST_LOG", "LOG_FORMAT", "BOSSMATH_TEST_TIMEOUTS"]
        {
            command.env_remove(name);
        }
        command
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_API_BASE", &self.base)
            .env("DISCORD_GATEWAY", self.gateway_url());
        command.env("NO_PROXY", "127.0.0.1").stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    /// Waits until it has registered its commands and identified.
    pub async fn spawn(&self, command: &mut Command) -> Child {
        let before = (self.count("PUT"), self.count("IDENTIFY"));
        let mut child = command.spawn().unwrap();
        until(|| {
            assert_eq!(child.try_wait().unwrap(), None, "the bot has exited");
            self.count("PUT") > before.0 && self.count("IDENTIFY") > before.1
        })
        .await;
        child
    }

    pub fn count(&self, prefix: &str) -> usize {
        self.state().log.iter().filter(|entry| entry.starts_with(prefix)).count()
    }

    /// The next `times` requests with `path_part` in their path get `status`.
    pub fn fail(&self, path_part: &'static str, status: u16, times: usize) {
        self.state().faults.push(Fault { path_part, status, times });
    }

    pub fn host(&self, name: &str, bytes: &[u8]) -> Value {
        let id = self.next_id().to_string();
        let url = format!("{}/attachments/{id}", self.base);
        self.state().attachments.insert(id.clone(), bytes.to_vec());
        json!({"id": id, "filename": name, "size": bytes.len(), "url": url, "proxy_url": url})
    }

    /// `question` is `hits boss_level:25`. Options that the command does not list go into `more`.
    pub fn slash_data(&self, question: &str, attachment: Option<Value>) -> Value {
        payloads::slash_data(&self.state().commands, question, attachment)
    }

    pub fn interact(
        &self,
        kind: u64,
        data: Value,
        message: Option<Value>,
        who: &Who,
    ) -> UnboundedReceiver<Delivery> {
        let (sender, receiver) = unbounded_channel();
        self.interact_into(sender, kind, data, message, who);
        receiver
    }

    pub fn interact_into(
        &self,
        listener: UnboundedSender<Delivery>,
        kind: u64,
        data: Value,
        message: Option<Value>,
        who: &Who,
    ) {
        self.dispatch(listener, &self.payload(kind, data, message, who), who);
    }

    /// An interaction that a test may alter before it is dispatched.
    pub fn payload(&self, kind: u64, data: Value, message: Option<Value>, who: &Who) -> Value {
        payloads::interaction(self.next_id(), kind, data, message, who)
    }

    pub fn dispatch(&self, deliveries: UnboundedSender<Delivery>, payload: &Value, who: &Who) {
        let id = payload["id"].as_str().unwrap().parse().unwrap();
        let source = payload.get("message").cloned();
        let mut state = self.state();
        state.listeners.insert(id, Listener { deliveries, source, user: who.user });
        state.dispatch(who.guild, "INTERACTION_CREATE", payload);
    }

    /// What a message says of the interaction that posted it.
    pub fn metadata(&self, user: u64) -> Value {
        let (id, user) = (self.next_id().to_string(), payloads::user(user));
        json!({"id": id, "type": 2, "user": user, "authorizing_integration_owners": {}})
    }

    pub fn message(&self, data: &Value) -> Value {
        payloads::message(self.next_id(), data)
    }

    pub fn assert_within_limits(&self) {
        assert_eq!(self.state().violations.clone(), Vec::<String>::new());
    }
}

pub async fn until(mut condition: impl FnMut() -> bool) {
    let wait = async {
        while !condition() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.expect("the condition never held");
}
