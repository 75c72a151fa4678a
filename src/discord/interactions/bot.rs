//! What every interaction shares.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::files::Files;
use super::queues::Queues;
use super::turns::Turns;
use crate::discord::transport::CommandIds;
use crate::discord::transport::rest::Rest;
use crate::store::Store;

pub struct Bot {
    pub store: Arc<Store>,
    pub rest: Rest,
    pub command_ids: Arc<CommandIds>,
    /// The interactions being answered, which a stop waits for.
    pub running: TaskTracker,
    pub(super) files: Arc<Files>,
    pub(super) queues: Queues,
    pub(super) turns: Turns,
}

impl Bot {
    pub fn new(store: Store, rest: Rest, command_ids: CommandIds) -> Self {
        let store = Arc::new(store);
        Self {
            store: store.clone(),
            rest,
            command_ids: Arc::new(command_ids),
            running: TaskTracker::new(),
            files: Arc::new(Files::new(store)),
            queues: Queues::default(),
            turns: Turns::default(),
        }
    }
}
