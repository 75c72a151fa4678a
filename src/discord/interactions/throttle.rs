//! Limits on costly work, so that one user or guild cannot hold up the others.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use lru::LruCache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const MAX_REMEMBERED: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
/// Of each kind of work, on the blocking pool.
const WORKERS: usize = 2;

#[derive(Clone, Copy)]
struct Limit {
    burst: u32,
    /// One more is earned this often.
    every: Duration,
    at_once: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Who {
    User(u64),
    Guild(u64),
}

struct Account {
    /// When the whole burst will have been earned back.
    settled_at: Instant,
    under_way: Arc<Semaphore>,
}

pub struct Throttle {
    user: Limit,
    guild: Limit,
    accounts: Mutex<LruCache<Who, Account>>,
    /// Bounds the memory that waiting work holds.
    under_way: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

/// Admission to the queue, given back when dropped.
pub struct Ticket {
    _places: Vec<OwnedSemaphorePermit>,
    workers: Arc<Semaphore>,
}

impl Ticket {
    pub async fn turn(&self) -> OwnedSemaphorePermit {
        self.workers
            .clone()
            .acquire_owned()
            .await
            .expect("the semaphore is never closed")
    }
}

impl Throttle {
    pub fn for_charts() -> Self {
        let user = Limit {
            burst: 20,
            every: Duration::from_secs(1),
            at_once: 10,
        };
        Self::new(
            user,
            Limit {
                burst: 60,
                every: Duration::from_millis(250),
                at_once: 30,
            },
            256,
        )
    }

    pub fn for_uploads() -> Self {
        let user = Limit {
            burst: 20,
            every: Duration::from_secs(3),
            at_once: 3,
        };
        Self::new(
            user,
            Limit {
                burst: 40,
                every: Duration::from_secs(2),
                at_once: 5,
            },
            24,
        )
    }

    fn new(user: Limit, guild: Limit, at_once: usize) -> Self {
        let (under_way, workers) = (
            Arc::new(Semaphore::new(at_once)),
            Arc::new(Semaphore::new(WORKERS)),
        );
        Self {
            user,
            guild,
            accounts: Mutex::new(LruCache::sparse(MAX_REMEMBERED)),
            under_way,
            workers,
        }
    }

    /// The error is how long to wait. A refusal costs nothing, so a flooding user does not use up
    /// their guild's allowance.
    pub fn admit(&self, user: u64, guild: Option<u64>, now: Instant) -> Result<Ticket, Duration> {
        let mut accounts = self.accounts.lock().unwrap_or_else(PoisonError::into_inner);
        let payers = [(Who::User(user), self.user)]
            .into_iter()
            .chain(guild.map(|id| (Who::Guild(id), self.guild)));
        let mut places = vec![
            self.under_way
                .clone()
                .try_acquire_owned()
                .map_err(|_| self.user.every)?,
        ];
        for (who, limit) in payers.clone() {
            let account = accounts.get_or_insert(who, || Account {
                settled_at: now,
                under_way: Arc::new(Semaphore::new(limit.at_once)),
            });
            let wait = account
                .settled_at
                .saturating_duration_since(now)
                .saturating_sub(limit.every * (limit.burst - 1));
            if !wait.is_zero() {
                return Err(wait);
            }
            places.push(
                account
                    .under_way
                    .clone()
                    .try_acquire_owned()
                    .map_err(|_| limit.every)?,
            );
        }
        for (who, limit) in payers {
            if let Some(account) = accounts.get_mut(&who) {
                account.settled_at = account.settled_at.max(now) + limit.every;
            }
        }
        Ok(Ticket {
            _places: places,
            workers: self.workers.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_burst_is_earned_back_and_spares_other_members() {
        let (throttle, now) = (Throttle::for_charts(), Instant::now());
        let admitted = (0..500)
            .filter(|_| throttle.admit(1, Some(9), now).is_ok())
            .count();
        assert_eq!(admitted, 20);
        assert!(throttle.admit(2, Some(9), now).is_ok());
        assert!(
            throttle
                .admit(1, Some(9), now + Duration::from_secs(1))
                .is_ok()
        );
    }

    #[test]
    fn many_members_share_their_guilds_limit() {
        let (throttle, now) = (Throttle::for_uploads(), Instant::now());
        let held: Vec<_> = (0..50)
            .filter_map(|user| throttle.admit(user, Some(9), now).ok())
            .collect();
        assert_eq!(held.len(), 5);
        assert!(throttle.admit(99, Some(10), now).is_ok());
    }
}
