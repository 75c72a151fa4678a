//! The health check: a file that stays fresh only while every shard is connected.

use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::config::variable;
use crate::discord::transport::gateway::Gateway;

const LOOK_EVERY: Duration = Duration::from_millis(250);
const WRITE_EVERY: Duration = Duration::from_secs(2);
const FRESH_FOR: Duration = Duration::from_secs(8);

/// The file is kept outside the state folder, which may be shared, full or read-only.
fn path() -> PathBuf {
    let mut hasher = DefaultHasher::new();
    (std::path::absolute(crate::store::dir_from_env()).ok(), variable("SHARDS")).hash(&mut hasher);
    std::env::temp_dir().join(format!("bossmath-{:016x}.health", hasher.finish()))
}

pub fn check() -> ExitCode {
    let age = std::fs::metadata(path())
        .and_then(|file| file.modified())
        .map(|written| written.elapsed().unwrap_or_default());
    if age.is_ok_and(|age| age < FRESH_FOR) {
        drop(writeln!(std::io::stdout(), "healthy"));
        return ExitCode::SUCCESS;
    }
    let cause = "no bot with this STATE_DIR and SHARDS is connected to the gateway";
    drop(writeln!(std::io::stderr(), "unhealthy: {cause}"));
    ExitCode::FAILURE
}

/// The health file. It is removed when this is dropped.
struct Marker {
    written: Instant,
}

impl Marker {
    fn new() -> Self {
        if let Err(error) = Self::write() {
            tracing::warn!(%error, "the health check will fail: its file cannot be written");
        }
        Self { written: Instant::now() }
    }

    fn keep_fresh(&mut self) {
        if self.written.elapsed() >= WRITE_EVERY {
            drop(Self::write());
            self.written = Instant::now();
        }
    }

    /// Renames a new file into place, since someone else may have left a link under that name in
    /// the temporary folder.
    fn write() -> std::io::Result<()> {
        tempfile::NamedTempFile::new()?.persist(path()).map(drop).map_err(|failure| failure.error)
    }
}

impl Drop for Marker {
    fn drop(&mut self) {
        drop(std::fs::remove_file(path()));
    }
}

/// Keeps the health file in step with the gateway. This runs on the scheduler thread, so the file
/// also goes stale if that thread is stuck.
pub async fn report(gateway: &Gateway, stop: &CancellationToken) -> Infallible {
    let mut marker: Option<Marker> = None;
    drop(std::fs::remove_file(path()));
    while stop.run_until_cancelled(sleep(LOOK_EVERY)).await.is_some() {
        match (gateway.is_connected(), &mut marker) {
            (true, None) => {
                tracing::info!("connected");
                marker = Some(Marker::new());
            }
            (true, Some(marker)) => marker.keep_fresh(),
            (false, Some(_)) => {
                tracing::warn!("disconnected");
                marker = None;
            }
            (false, None) => {}
        }
    }
    drop(marker);
    std::future::pending().await
}
