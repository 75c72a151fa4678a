//! A fair queue: bounded for each member and each server, and served to each in turn.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use lru::LruCache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::engine::Caller;
use crate::store::Scope;

const MAX_REMEMBERED: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
/// What someone is told to wait when their places are all taken.
const WAIT_WHEN_FULL: Duration = Duration::from_secs(3);
/// A job that finds this many of its server's in the queue is part of a backlog.
const BACKLOG_AFTER: usize = 4;

#[derive(Clone, Copy)]
pub struct Limits {
    pub member: Limit,
    /// For all who draw on one file.
    pub server: Limit,
    /// Bounds the memory that waiting work holds.
    pub in_all: usize,
}

#[derive(Clone, Copy)]
pub struct Limit {
    pub at_once: usize,
    pub rate: Option<Rate>,
}

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    /// One more is earned this often.
    pub every: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Payer {
    Member(u64),
    Server(Scope),
}

struct Account {
    /// When the whole burst will have been earned back.
    settled_at: Instant,
    places: Arc<Semaphore>,
    front: Arc<Semaphore>,
}

pub struct Queue {
    limits: Limits,
    accounts: Mutex<LruCache<Payer, Account>>,
    places: Arc<Semaphore>,
    workers: Arc<Semaphore>,
    backlog_workers: Option<Arc<Semaphore>>,
}

/// A place in a queue, given back when dropped.
pub struct Ticket {
    held: Vec<OwnedSemaphorePermit>,
    /// The fronts of the member's line and then of the server's, until they are reached.
    fronts: Vec<Arc<Semaphore>>,
    workers: Arc<Semaphore>,
    is_backlog: bool,
}

impl Ticket {
    /// A backlog holds none of the usual workers, so it may run at any priority.
    pub fn is_backlog(&self) -> bool {
        self.is_backlog
    }

    /// Waits until this is its server's next job. Since one job of each member waits for that, and
    /// one of each server for a worker, both are served in rotation.
    pub async fn reach_front(&mut self) {
        for front in std::mem::take(&mut self.fronts) {
            self.held.extend(front.acquire_owned().await);
        }
    }

    pub async fn take_worker(&mut self) {
        self.reach_front().await;
        self.held.extend(self.workers.clone().acquire_owned().await);
    }
}

impl Queue {
    /// Queues may share their workers.
    pub fn new(limits: Limits, workers: Arc<Semaphore>) -> Self {
        Self {
            limits,
            accounts: Mutex::new(LruCache::sparse(MAX_REMEMBERED)),
            places: Arc::new(Semaphore::new(limits.in_all)),
            workers,
            backlog_workers: None,
        }
    }

    /// Sets a server's backlog apart from everyone's usual work.
    pub fn with_backlog_workers(mut self, workers: Arc<Semaphore>) -> Self {
        self.backlog_workers = Some(workers);
        self
    }

    /// The error is how long to wait. A refusal costs nothing, so a flooding member does not use up
    /// their server's allowance.
    pub fn admit(&self, caller: &Caller, now: Instant) -> Result<Ticket, Duration> {
        let mut accounts = self.accounts.lock().unwrap_or_else(PoisonError::into_inner);
        let payers = [
            (Payer::Member(caller.actor), self.limits.member),
            (Payer::Server(caller.scope), self.limits.server),
        ];
        let mut ticket = Ticket {
            held: vec![take_place(&self.places)?],
            fronts: Vec::new(),
            workers: self.workers.clone(),
            is_backlog: false,
        };
        for (payer, limit) in payers {
            let account = accounts.get_or_insert(payer, || Account::new(limit, now));
            account.check_rate(limit, now)?;
            let ahead = limit.at_once - account.places.available_permits();
            if let (Payer::Server(_), Some(workers)) = (payer, &self.backlog_workers)
                && ahead >= BACKLOG_AFTER
            {
                ticket.workers = workers.clone();
                ticket.is_backlog = true;
            }
            ticket.held.push(take_place(&account.places)?);
            ticket.fronts.push(account.front.clone());
        }
        for (payer, limit) in payers {
            if let (Some(account), Some(rate)) = (accounts.get_mut(&payer), limit.rate) {
                account.settled_at = account.settled_at.max(now) + rate.every;
            }
        }
        Ok(ticket)
    }
}

impl Account {
    fn new(limit: Limit, now: Instant) -> Self {
        Self {
            settled_at: now,
            places: Arc::new(Semaphore::new(limit.at_once)),
            front: Arc::new(Semaphore::new(1)),
        }
    }

    fn check_rate(&self, limit: Limit, now: Instant) -> Result<(), Duration> {
        let Some(rate) = limit.rate else {
            return Ok(());
        };
        let owed = self.settled_at.saturating_duration_since(now);
        let wait = owed.saturating_sub(rate.every * (rate.burst - 1));
        if wait.is_zero() { Ok(()) } else { Err(wait) }
    }
}

fn take_place(places: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Duration> {
    let place = places.clone().try_acquire_owned();
    place.map_err(|_| WAIT_WHEN_FULL)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Language;

    fn queue(rate: Option<Rate>) -> Queue {
        let limits = Limits {
            member: Limit { at_once: 4, rate },
            server: Limit {
                at_once: 6,
                rate: None,
            },
            in_all: 100,
        };
        Queue::new(limits, Arc::new(Semaphore::new(1)))
    }

    fn member(actor: u64, guild: u64) -> Caller {
        Caller {
            actor,
            ..Caller::terminal(Scope::Guild(guild), Language::English)
        }
    }

    #[test]
    fn a_spent_burst_is_earned_back_and_spares_other_members() {
        let (every, now) = (Duration::from_secs(1), Instant::now());
        let queue = queue(Some(Rate { burst: 20, every }));
        let admitted = (0..500).filter(|_| queue.admit(&member(1, 9), now).is_ok());
        assert_eq!(admitted.count(), 20);
        assert!(queue.admit(&member(2, 9), now).is_ok());
        assert!(queue.admit(&member(1, 9), now + every).is_ok());
    }

    #[test]
    fn many_members_share_their_servers_limit() {
        let (queue, now) = (queue(None), Instant::now());
        let held: Vec<_> = (0..50)
            .filter_map(|actor| queue.admit(&member(actor, 9), now).ok())
            .collect();
        assert_eq!(held.len(), 6);
        assert!(queue.admit(&member(99, 10), now).is_ok());
    }

    #[tokio::test]
    async fn a_backlog_leaves_the_usual_worker_to_other_servers() {
        let queue = queue(None).with_backlog_workers(Arc::new(Semaphore::new(1)));
        let admit = |actor, guild| queue.admit(&member(actor, guild), Instant::now()).unwrap();
        let mut flood: Vec<_> = (0..6).map(|actor| admit(actor, 9)).collect();
        let set_apart: Vec<_> = flood.iter().map(Ticket::is_backlog).collect();
        assert_eq!(set_apart, [false, false, false, false, true, true]);

        flood[5].take_worker().await;
        assert_eq!(queue.workers.available_permits(), 1);
        assert!(!admit(99, 10).is_backlog());
        drop(flood);
        assert!(!admit(0, 9).is_backlog());
    }

    #[tokio::test]
    async fn servers_and_their_members_are_served_in_rotation() {
        let (queue, served) = (queue(None), Arc::new(Mutex::new(Vec::new())));
        let mut jobs = tokio::task::JoinSet::new();
        for (actor, guild) in [(1, 9), (1, 9), (1, 9), (2, 9), (3, 10)] {
            let mut ticket = queue.admit(&member(actor, guild), Instant::now()).unwrap();
            let served = served.clone();
            jobs.spawn(async move {
                ticket.take_worker().await;
                served.lock().unwrap().push(actor);
                tokio::task::yield_now().await;
            });
        }
        jobs.join_all().await;
        assert_eq!(*served.lock().unwrap(), [1, 3, 2, 1, 1]);
    }
}
