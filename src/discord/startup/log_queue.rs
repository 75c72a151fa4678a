//! Log lines on their way to standard error. Only one thread writes there, so a pipe that nobody
//! reads costs lines and never an answer. It writes in batches, since waking it for each line would
//! cost more than the write.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const MAX_QUEUED_BYTES: usize = 1 << 20;
const GATHER_FOR: Duration = Duration::from_millis(20);
const FLUSH_WITHIN: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Pending {
    text: Vec<u8>,
    is_being_written: bool,
    lines_lost: u64,
}

#[derive(Default)]
pub struct LogQueue {
    pending: Mutex<Pending>,
    changed: Condvar,
}

impl LogQueue {
    pub fn push(&self, line: &[u8]) {
        let mut pending = self.pending();
        if pending.text.len() > MAX_QUEUED_BYTES {
            pending.lines_lost += 1;
            return;
        }
        if pending.text.is_empty() {
            self.changed.notify_all();
        }
        pending.text.extend_from_slice(line);
    }

    /// Gives up on a pipe that is not being read.
    pub fn flush(&self) {
        let is_busy = |pending: &mut Pending| pending.is_being_written || !pending.text.is_empty();
        drop(
            self.changed
                .wait_timeout_while(self.pending(), FLUSH_WITHIN, is_busy),
        );
    }

    pub fn write_for_ever(&self) {
        loop {
            drop(
                self.changed
                    .wait_while(self.pending(), |pending| pending.text.is_empty()),
            );
            std::thread::sleep(GATHER_FOR);
            let writing = Pending {
                is_being_written: true,
                ..Pending::default()
            };
            let batch = std::mem::replace(&mut *self.pending(), writing);
            drop(io::stderr().write_all(&batch.text));
            if batch.lines_lost > 0 {
                tracing::warn!(
                    lines = batch.lines_lost,
                    "lost while the log was not being read"
                );
            }
            self.pending().is_being_written = false;
            self.changed.notify_all();
        }
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `tracing` writes each line in one call.
impl Write for &LogQueue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.push(line);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
