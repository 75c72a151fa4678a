//! The queues for work that leaves the scheduler thread, and their limits.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, SemaphorePermit};

use super::queue::{Limit, Limits, Queue, Rate, Ticket};
use crate::answer::Problem;
use crate::engine::Caller;
use crate::i18n::{Arg, say};
use crate::plugin_files::MAX_UPLOAD_BYTES;

/// Downloads in progress and files that wait for their turn: two of the largest, which is
/// also the most that one command takes.
const UPLOAD_BYTES_HELD: u64 = 2 * MAX_UPLOAD_BYTES;

const fn at_once(at_once: usize) -> Limit {
    Limit {
        at_once,
        rate: None,
    }
}

const fn paced(at_once: usize, burst: u32, every: Duration) -> Limit {
    Limit {
        at_once,
        rate: Some(Rate { burst, every }),
    }
}

const LOOKUPS: Limits = Limits {
    member: at_once(64),
    server: at_once(256),
    in_all: 2000,
};
const CALCULATIONS: Limits = Limits {
    member: at_once(20),
    server: at_once(60),
    in_all: 2000,
};
const CHARTS: Limits = Limits {
    member: paced(10, 20, Duration::from_secs(1)),
    server: paced(30, 60, Duration::from_millis(250)),
    in_all: 256,
};
const SAVES: Limits = Limits {
    member: at_once(32),
    server: at_once(200),
    in_all: 2000,
};
const UPLOADS: Limits = Limits {
    member: paced(3, 20, Duration::from_secs(3)),
    server: paced(5, 40, Duration::from_secs(2)),
    in_all: 100,
};

pub struct Queues {
    /// Suggestions, and searches through a large file: too short to wait behind a simulation.
    pub lookups: Queue,
    pub calculations: Queue,
    /// Answers that carry a chart or a file.
    pub charts: Queue,
    pub saves: Queue,
    /// Has one worker, since what an upload expands into is most of the process's memory.
    pub uploads: Queue,
    upload_bytes: Semaphore,
}

impl Default for Queues {
    fn default() -> Self {
        let workers = |count| Arc::new(Semaphore::new(count));
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // One core is left to the scheduler thread.
        let spare_cores = workers((cores - 1).clamp(1, 4));
        let for_backlogs = workers(spare_cores.available_permits());
        let costly = |limits| {
            Queue::new(limits, spare_cores.clone()).with_backlog_workers(for_backlogs.clone())
        };
        Self {
            lookups: Queue::new(LOOKUPS, workers(2)),
            calculations: costly(CALCULATIONS),
            charts: costly(CHARTS),
            saves: Queue::new(SAVES, workers(3)),
            uploads: Queue::new(UPLOADS, workers(1)),
            upload_bytes: Semaphore::new(UPLOAD_BYTES_HELD as usize),
        }
    }
}

impl Queues {
    /// Waits until there is room for a download, which keeps it until the permit is dropped.
    pub async fn room_for_upload(&self, bytes: u32) -> SemaphorePermit<'_> {
        let room = self.upload_bytes.acquire_many(bytes).await;
        room.expect("the semaphore is never closed")
    }
}

pub fn admit(queue: &Queue, caller: &Caller) -> Result<Ticket, Problem> {
    queue.admit(caller, Instant::now()).map_err(|wait| {
        let wait = Arg::Seconds(wait.as_secs_f64().ceil());
        Problem::refused(say!("slow-down", wait = wait))
    })
}

/// Runs short work through the queue for lookups.
pub async fn look_up<T: Send + 'static>(
    queues: &Queues,
    caller: &Caller,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    let mut ticket = admit(&queues.lookups, caller)?;
    ticket.take_worker().await;
    // The ticket goes with the work, which runs on even if its asker stops waiting.
    off_thread(move || {
        let _ticket = ticket;
        Ok(work())
    })
    .await
}

/// Runs work where it is called. A panic becomes an apology.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Problem::fault(say!("fault"))))
}

/// Runs work on the blocking pool. A panic becomes an apology.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|_| Err(Problem::fault(say!("fault"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_a_fault_on_either_kind_of_thread() {
        let inline = guarded::<()>(|| panic!("on purpose"));
        let pooled = off_thread::<()>(|| panic!("on purpose")).await;
        for result in [inline, pooled] {
            assert_eq!(result.unwrap_err().message.key, "fault");
        }
    }
}
