//! Reading state files without holding up the scheduler thread, once for all who wait.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Semaphore, watch};

use super::queues::off_thread;
use crate::answer::Problem;
use crate::i18n::say;
use crate::store::{GuildData, Scope, Store};

/// Parsing takes tens of times a file's size in memory, so files past this go one at a time.
const LARGE_FILE_BYTES: u64 = 256 << 10;
const SMALL_LOADS_AT_ONCE: usize = 2;

type Loaded = Result<Arc<GuildData>, Problem>;
type Load = watch::Receiver<Option<Loaded>>;

pub struct Files {
    store: Arc<Store>,
    loading: Mutex<HashMap<Scope, Load>>,
    small_loads: Semaphore,
    large_loads: Semaphore,
}

impl Files {
    pub fn new(store: Arc<Store>) -> Self {
        Self {
            store,
            loading: Mutex::default(),
            small_loads: Semaphore::new(SMALL_LOADS_AT_ONCE),
            large_loads: Semaphore::new(1),
        }
    }

    /// Starts a load or joins the one under way. It goes on if its askers stop waiting, so the
    /// next question finds the file cached.
    pub async fn load(self: &Arc<Self>, scope: Scope) -> Loaded {
        let mut load = self
            .loading()
            .entry(scope)
            .or_insert_with(|| self.clone().start(scope))
            .clone();
        let loaded = load.wait_for(Option::is_some).await.ok();
        let loaded = loaded.and_then(|loaded| loaded.clone());
        loaded.unwrap_or_else(|| Err(Problem::fault(say!("fault"))))
    }

    fn start(self: Arc<Self>, scope: Scope) -> Load {
        let (sender, receiver) = watch::channel(None);
        tokio::spawn(async move {
            let gate = if self.store.file_bytes(scope) > LARGE_FILE_BYTES {
                &self.large_loads
            } else {
                &self.small_loads
            };
            let _turn = gate.acquire().await;
            let store = self.store.clone();
            let loaded = off_thread(move || store.read(scope)).await;
            self.loading().remove(&scope);
            sender.send_replace(Some(loaded));
        });
        receiver
    }

    fn loading(&self) -> MutexGuard<'_, HashMap<Scope, Load>> {
        self.loading.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
