//! The queue for work that leaves the scheduler thread. It bounds the jobs of each member and each
//! server, and serves them in rotation.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use lru::LruCache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::answer::Problem;
use crate::i18n::{Arg, say};
use crate::question::Caller;
use crate::store::Scope;

const MAX_REMEMBERED: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
/// How long a member is told to wait when they have too many jobs in the queue.
const WAIT_WHEN_FULL: Duration = Duration::from_secs(3);

/// The kinds of work. Each has its own workers, so that a slow kind cannot hold up a quick one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Work {
    /// Suggestions, lists and reading a file: too short to wait behind a simulation.
    Lookup,
    /// Simulations, solvers, charts and exports.
    Calculation,
    Save,
    /// Uploads have one worker, since an unpacked upload is most of the process's memory.
    Upload,
}

impl Work {
    /// How many jobs may be in the queue for one member, and for one server.
    fn places(self) -> [usize; 2] {
        match self {
            Self::Lookup => [64, 256],
            Self::Calculation => [20, 60],
            Self::Save => [32, 200],
            Self::Upload => [3, 5],
        }
    }

    /// The limit on jobs that send or receive a file, for one member and for one server: the size
    /// of a burst, and the time that earns one more job.
    fn rate_limits(self) -> [(u32, Duration); 2] {
        let seconds = Duration::from_secs_f64;
        match self {
            Self::Upload => [(20, seconds(3.0)), (40, seconds(2.0))],
            _ => [(20, seconds(1.0)), (60, seconds(0.25))],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Requester {
    Member(u64),
    Server(Scope),
}

/// A waiting line: `places` bounds the jobs in it, and `turns` those that have reached its front.
struct Line {
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

impl Line {
    fn new(places: usize, turns: usize) -> Self {
        Self { places: Arc::new(Semaphore::new(places)), turns: Arc::new(Semaphore::new(turns)) }
    }

    fn take_place(&self) -> Result<OwnedSemaphorePermit, Problem> {
        let place = self.places.clone().try_acquire_owned();
        place.map_err(|_| slow_down(WAIT_WHEN_FULL))
    }
}

struct Allowance {
    line: Line,
    /// When the whole burst will have been earned back.
    refilled_at: Instant,
}

pub struct Queue {
    allowances: Mutex<LruCache<(Work, Requester), Allowance>>,
    /// The lines that all servers share, in the order of [`Work`]. A turn in one of them is a
    /// worker.
    lines: [Line; 4],
}

/// A place in the queue, given back when dropped.
pub struct Ticket {
    held: Vec<OwnedSemaphorePermit>,
    /// The turns still to wait for: the member's, then the server's.
    turns: Vec<Arc<Semaphore>>,
    pub workers: Arc<Semaphore>,
}

impl Queue {
    pub fn new(calculators: usize) -> Self {
        let lines = [(2000, 2), (2000, calculators), (2000, 3), (100, 1)];
        Self {
            allowances: Mutex::new(LruCache::sparse(MAX_REMEMBERED)),
            lines: lines.map(|(places, workers)| Line::new(places, workers)),
        }
    }

    /// Gives a place in the queue, or says to slow down. A refused job counts against no limit, so
    /// that a flooding member does not use up their server's allowance.
    pub fn admit(
        &self,
        work: Work,
        caller: &Caller,
        has_file: bool,
        now: Instant,
    ) -> Result<Ticket, Problem> {
        let mut allowances = self.allowances.lock().unwrap_or_else(PoisonError::into_inner);
        let everyone = &self.lines[work as usize];
        let mut ticket = Ticket {
            held: vec![everyone.take_place()?],
            turns: Vec::new(),
            workers: everyone.turns.clone(),
        };
        let requesters = [Requester::Member(caller.actor), Requester::Server(caller.scope)];
        for (index, requester) in requesters.into_iter().enumerate() {
            let allowance = allowances.get_or_insert((work, requester), || Allowance {
                line: Line::new(work.places()[index], 1),
                refilled_at: now,
            });
            let (burst, every) = work.rate_limits()[index];
            let owed = allowance.refilled_at.saturating_duration_since(now);
            if has_file && owed > every * (burst - 1) {
                return Err(slow_down(owed - every * (burst - 1)));
            }
            ticket.held.push(allowance.line.take_place()?);
            ticket.turns.push(allowance.line.turns.clone());
        }
        for (requester, (_, every)) in requesters.into_iter().zip(work.rate_limits()) {
            if let Some(allowance) = allowances.get_mut(&(work, requester)).filter(|_| has_file) {
                allowance.refilled_at = allowance.refilled_at.max(now) + every;
            }
        }
        Ok(ticket)
    }
}

impl Ticket {
    /// Waits until this is its server's next job. Only one job of each member waits for the
    /// server's turn, and one of each server for a worker, so members and servers are served in
    /// rotation.
    pub async fn reach_front(&mut self) {
        for turn in std::mem::take(&mut self.turns) {
            self.take(turn, 1).await;
        }
    }

    /// Waits for a share of something scarce, and keeps it until the work is done.
    pub async fn take(&mut self, scarce: Arc<Semaphore>, share: u32) {
        self.held.extend(scarce.acquire_many_owned(share).await);
    }

    /// Does the work on another thread when its turn comes. A panic becomes an apology.
    pub async fn run<T: Send + 'static>(
        mut self,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        self.reach_front().await;
        self.take(self.workers.clone(), 1).await;
        // The worker holds the ticket, since the work runs on even if its asker stops waiting.
        let done = tokio::task::spawn_blocking(move || {
            let _ticket = self;
            work()
        });
        done.await.unwrap_or_else(apology)
    }
}

fn slow_down(wait: Duration) -> Problem {
    let wait = Arg::Seconds(wait.as_secs_f64().ceil());
    Problem::refused(say!("slow-down", wait = wait))
}

/// Runs work where it is called. A panic becomes an apology.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(apology)
}

pub fn apology<T>(_panic: impl Sized) -> Result<T, Problem> {
    Err(Problem::fault(say!("fault")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Language;

    fn chart(queue: &Queue, actor: u64, guild: u64, now: Instant) -> Option<Ticket> {
        let caller = Caller { actor, ..Caller::terminal(Scope::Guild(guild), Language::English) };
        queue.admit(Work::Calculation, &caller, true, now).ok()
    }

    #[test]
    fn a_spent_burst_is_earned_back_and_spares_other_members() {
        let (queue, now) = (Queue::new(1), Instant::now());
        let admitted = (0..500).filter_map(|_| chart(&queue, 1, 9, now));
        assert_eq!(admitted.count(), 20);
        assert!(chart(&queue, 2, 9, now).is_some());
        assert!(chart(&queue, 1, 9, now + Duration::from_secs(1)).is_some());
    }

    #[tokio::test]
    async fn servers_and_their_members_are_served_in_rotation() {
        let (queue, served) = (Queue::new(1), Arc::new(Mutex::new(Vec::new())));
        let mut jobs = tokio::task::JoinSet::new();
        for (actor, guild) in [(1, 9), (1, 9), (1, 9), (2, 9), (3, 10)] {
            let ticket = chart(&queue, actor, guild, Instant::now()).unwrap();
            let served = served.clone();
            jobs.spawn(ticket.run(move || {
                served.lock().unwrap().push(actor);
                Ok(())
            }));
        }
        jobs.join_all().await;
        assert_eq!(*served.lock().unwrap(), [1, 3, 2, 1, 1]);
    }

    #[tokio::test]
    async fn a_panic_becomes_a_fault_on_either_kind_of_thread() {
        let ticket = chart(&Queue::new(1), 1, 9, Instant::now()).unwrap();
        let pooled = ticket.run::<()>(|| panic!("on purpose")).await;
        for result in [guarded::<()>(|| panic!("on purpose")), pooled] {
            assert_eq!(result.unwrap_err().message.key, "fault");
        }
    }
}
