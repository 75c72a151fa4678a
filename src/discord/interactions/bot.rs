//! The state that all interactions share: the store, the HTTP client and the work queue.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use reqwest::Url;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::queue::{Queue, Ticket, Work, apology};
use super::turns::EditTurns;
use crate::answer::Problem;
use crate::discord::transport::CommandIds;
use crate::discord::transport::rest::Rest;
use crate::question::Caller;
use crate::store::{Extent, GuildData, Store};

/// A parsed state file takes several times its size in memory, so all work on files larger than
/// this shares one worker.
const LARGE_FILE_BYTES: u64 = 2 << 20;
/// The downloaded files that may be in memory together: one of the largest, and some small ones.
/// Two of the largest would take the process past 256 MiB while a large server is being saved.
pub(super) const SHARED_UPLOAD_BYTES: u32 = 60 << 20;

pub struct Bot {
    pub(super) store: Arc<Store>,
    pub(super) rest: Rest,
    pub(super) command_ids: CommandIds,
    /// The address that the host gave in the application's settings.
    pub(super) privacy_policy: Option<Arc<str>>,
    /// The interactions being answered, which a stop waits for.
    pub(super) running: TaskTracker,
    /// Cancelled when a stop has waited long enough.
    pub(super) closing: CancellationToken,
    /// One permit for each of [`SHARED_UPLOAD_BYTES`].
    pub(super) upload_bytes: Arc<Semaphore>,
    pub(super) turns: EditTurns,
    queue: Queue,
    large_file_worker: Arc<Semaphore>,
}

impl Bot {
    pub fn new(
        store: Store,
        rest: Rest,
        command_ids: CommandIds,
        privacy_policy: Option<Url>,
    ) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            store: Arc::new(store),
            rest,
            command_ids,
            privacy_policy: privacy_policy.map(|url| url.as_str().into()),
            running: TaskTracker::new(),
            closing: CancellationToken::new(),
            upload_bytes: Arc::new(Semaphore::new(SHARED_UPLOAD_BYTES as usize)),
            turns: EditTurns::default(),
            // One core is left to the scheduler thread.
            queue: Queue::new((cores - 1).clamp(1, 4)),
            large_file_worker: Arc::new(Semaphore::new(1)),
        }
    }

    /// Lets work finish for a while, then tells whoever is still waiting to ask again.
    pub async fn stop(&self) {
        tracing::info!(running = self.running.len(), "stopping");
        self.running.close();
        _ = timeout(self.rest.timeouts.finish, self.running.wait()).await;
        self.closing.cancel();
        _ = timeout(self.rest.timeouts.acknowledge, self.running.wait()).await;
    }

    /// Takes a place in the queue for work that will read the caller's state file.
    pub(super) fn admit(
        &self,
        work: Work,
        caller: &Caller,
        has_file: bool,
    ) -> Result<Ticket, Problem> {
        let mut ticket = self.queue.admit(work, caller, has_file, Instant::now())?;
        if work != Work::Upload && self.store.file_bytes(caller.scope) > LARGE_FILE_BYTES {
            ticket.workers = self.large_file_worker.clone();
        }
        Ok(ticket)
    }

    /// Runs a short search through data that is already in memory, off the scheduler thread.
    pub(super) async fn look_up<T: Send + 'static>(
        &self,
        caller: &Caller,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let ticket = self.queue.admit(Work::Lookup, caller, false, Instant::now())?;
        ticket.run(move || Ok(search())).await
    }

    /// Reads the caller's state file on a worker. The read goes on if its asker stops waiting, so
    /// that the next question finds the file cached.
    pub(super) async fn load(
        &self,
        caller: &Caller,
        extent: Extent,
    ) -> Result<Arc<GuildData>, Problem> {
        let mut ticket = self.admit(Work::Lookup, caller, false)?;
        let (store, scope) = (self.store.clone(), caller.scope);
        let loading = tokio::spawn(async move {
            ticket.reach_front().await;
            match store.read_if_quick(scope, extent) {
                Some(read_meanwhile) => read_meanwhile,
                None => ticket.run(move || store.read_part(scope, extent)).await,
            }
        });
        loading.await.unwrap_or_else(apology)
    }
}
