//! The health check: a file that stays fresh only while every shard is connected.

use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use serenity::all::{ConnectionStage, ShardId, ShardManager};

use super::config::{Shards, variable};

const LOOK_EVERY: Duration = Duration::from_millis(250);
const WRITE_EVERY: Duration = Duration::from_secs(2);
const FRESH_FOR: Duration = Duration::from_secs(8);
/// Three of Discord's heartbeats. A shard that hangs while reconnecting still calls itself connected.
const MAX_SILENCE: Duration = Duration::from_secs(130);

/// Outside the state folder, which may be shared, full or read-only.
fn path() -> PathBuf {
    let mut hasher = DefaultHasher::new();
    (
        std::path::absolute(crate::store::dir_from_env()).ok(),
        variable("SHARDS"),
    )
        .hash(&mut hasher);
    std::env::temp_dir().join(format!("bossmath-{:016x}.health", hasher.finish()))
}

pub fn check() -> ExitCode {
    let age = std::fs::metadata(path())
        .and_then(|file| file.modified())
        .map(|written| written.elapsed().unwrap_or_default());
    if age.is_ok_and(|age| age < FRESH_FOR) {
        println!("healthy");
        return ExitCode::SUCCESS;
    }
    eprintln!("unhealthy: no bot with this STATE_DIR and SHARDS is connected to the gateway");
    ExitCode::FAILURE
}

/// Exists while the bot is connected, and goes when this is dropped.
struct Marker {
    written: Instant,
}

impl Marker {
    /// By renaming a new file, since a name in the temporary folder is not ours to write through.
    fn write() -> std::io::Result<()> {
        tempfile::NamedTempFile::new()?
            .persist(path())
            .map(drop)
            .map_err(|failure| failure.error)
    }
}

impl Drop for Marker {
    fn drop(&mut self) {
        drop(std::fs::remove_file(path()));
    }
}

pub async fn report(manager: &ShardManager, shards: Shards) -> Infallible {
    let mut last_heard: HashMap<u32, (Option<Duration>, Instant)> = HashMap::new();
    let mut marker: Option<Marker> = None;
    drop(std::fs::remove_file(path()));
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        let runners = manager.runners.lock().await;
        let connected = (shards.first..=shards.last).all(|id| {
            let Some(runner) = runners
                .get(&ShardId(id))
                .filter(|runner| runner.stage == ConnectionStage::Connected)
            else {
                last_heard.remove(&id);
                return false;
            };
            // Each acknowledged heartbeat brings a new latency.
            let heard = last_heard
                .entry(id)
                .or_insert((runner.latency, Instant::now()));
            if heard.0 != runner.latency {
                *heard = (runner.latency, Instant::now());
            }
            heard.1.elapsed() < MAX_SILENCE
        });
        drop(runners);
        match (connected, &mut marker) {
            (true, None) => {
                tracing::info!("connected");
                Marker::write().unwrap_or_else(
                    |error| tracing::warn!(%error, "the health check will fail: its file cannot be written"),
                );
                marker = Some(Marker {
                    written: Instant::now(),
                });
            }
            (true, Some(marker)) if marker.written.elapsed() >= WRITE_EVERY => {
                drop(Marker::write());
                marker.written = Instant::now();
            }
            (false, Some(_)) => {
                tracing::warn!("disconnected");
                marker = None;
            }
            _ => {}
        }
    }
}
