//! How often to identify. Past 1,000 in a day, Discord resets the token.

use std::time::Duration;

use tokio::time::Instant;

use super::Shards;

/// Discord's own limit.
const SHORTEST_GAP: Duration = Duration::from_secs(5);
const LONGEST_GAP: Duration = Duration::from_secs(120);
/// For the whole bot: 100 at once and 864 more in a day, besides each shard's first.
const BURST: u32 = 100;
const EARNED_EVERY: Duration = Duration::from_secs(100);

/// One shard's gap between identifies, which doubles while its sessions come to nothing.
#[derive(Default)]
pub struct Backoff {
    gap: Duration,
}

impl Backoff {
    /// From the start of a session that has ended to the start of the next.
    pub fn after(&mut self, lasted: Duration, was_used: bool) -> Duration {
        self.gap = if was_used || lasted >= LONGEST_GAP {
            SHORTEST_GAP
        } else {
            (self.gap * 2).clamp(SHORTEST_GAP, LONGEST_GAP)
        };
        self.gap
    }
}

/// This process's share of the day's identifies, whatever its sessions do.
pub struct Budget {
    burst: u32,
    earned_every: Duration,
    /// When the whole burst will have been earned back.
    settled_at: Instant,
    next: Instant,
}

impl Budget {
    pub fn new(shards: Shards, now: Instant) -> Self {
        let processes = shards.total.div_ceil(shards.count());
        Self {
            burst: BURST / processes + shards.count(),
            earned_every: EARNED_EVERY * processes,
            settled_at: now,
            next: now,
        }
    }

    pub fn next_identify(&self) -> Instant {
        self.next
    }

    pub fn spend(&mut self, now: Instant) {
        self.settled_at = self.settled_at.max(now) + self.earned_every;
        let owed = self.settled_at - now;
        let wait = owed.saturating_sub(self.earned_every * (self.burst - 1));
        self.next = now + wait.max(SHORTEST_GAP);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gap_doubles_until_a_session_is_of_use() {
        let mut backoff = Backoff::default();
        let gaps = [(); 7].map(|()| backoff.after(Duration::ZERO, false).as_secs());
        assert_eq!(gaps, [5, 10, 20, 40, 80, 120, 120]);
        assert_eq!(backoff.after(Duration::ZERO, true), SHORTEST_GAP);
    }

    #[test]
    fn processes_that_identify_whenever_they_may_stay_under_a_thousand_a_day() {
        for (last, total, processes) in [(0, 1, 1), (3, 4, 1), (1, 8, 4)] {
            let (first, start) = (0, Instant::now());
            let mut budget = Budget::new(Shards { first, last, total }, start);
            let mut identifies = 0;
            while budget.next_identify() < start + Duration::from_secs(24 * 3600) {
                budget.spend(budget.next_identify());
                identifies += processes;
            }
            assert!((900..1000).contains(&identifies), "{identifies}");
        }
    }
}
