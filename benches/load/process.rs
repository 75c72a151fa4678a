//! A running bot, with its CPU time and memory as Linux's `/proc` has them.

use std::path::Path;
use std::process::Stdio;

use tokio::process::Child;
use tokio::sync::mpsc::UnboundedReceiver;

use crate::loopback::{Delivery, Discord};

/// `/proc` counts CPU time in hundredths of a second.
const MICROSECONDS_PER_TICK: f64 = 10_000.0;
const DEFERRAL: u64 = 5;
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(300);

pub struct Process(Child);

impl Process {
    pub async fn start(discord: &Discord, command: &[&str], state: &Path) -> Self {
        discord.state().under_load = true;
        let mut bot = discord.command(command[0]);
        bot.args(&command[1..]).env("STATE_DIR", state).stderr(Stdio::null());
        Self(discord.spawn(&mut bot).await)
    }

    pub fn cpu_microseconds(&self) -> f64 {
        let stat = self.read("stat");
        let fields = stat.rsplit(") ").next().unwrap().split(' ');
        let user_and_system = fields.skip(11).take(2);
        let ticks: f64 = user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum();
        ticks * MICROSECONDS_PER_TICK
    }

    pub fn resident_mebibytes(&self) -> f64 {
        self.mebibytes("VmRSS:")
    }

    pub fn peak_mebibytes(&self) -> f64 {
        self.mebibytes("VmHWM:")
    }

    fn mebibytes(&self, field: &str) -> f64 {
        let status = self.read("status");
        let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        kibibytes.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id().unwrap())).unwrap()
    }
}

/// Waits for the next reply that is not a deferral.
pub async fn next_reply(deliveries: &mut UnboundedReceiver<Delivery>) -> Delivery {
    loop {
        let delivery = tokio::time::timeout(PATIENCE, deliveries.recv()).await;
        let delivery = delivery.expect("no reply").unwrap();
        if delivery.kind != Some(DEFERRAL) {
            return delivery;
        }
    }
}

/// Waits for the next reply, and fails on a refusal, which costs less than an answer and would
/// flatter any figure.
pub async fn next_answer(deliveries: &mut UnboundedReceiver<Delivery>) {
    let reply = next_reply(deliveries).await.data;
    assert!(reply["embeds"][0]["title"].is_string(), "not an answer: {reply}");
}
