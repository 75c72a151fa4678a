//! The one bound on simulated work. A question that plays many fights splits it between them.

use super::dice::BLOCK;
use super::outcome::standard_error;

/// A simulation stops once the standard error of its mean is down to this share of it. An answer
/// whose budget ran out sooner says that it is rough.
pub const PROMISED_ERROR: f64 = 0.005;
/// Fewer runs could miss a rare proc, and show no error at all.
pub const LEAST_RUNS: u32 = 128;
/// A fight is never cut shorter than this, so that its bonuses have time to act.
const LEAST_EVENTS: u64 = 60;
const MOST_EVENTS_A_RUN: u64 = 50_000;

/// How many swings, pulses and attacks may be simulated. Runs have the same seeds under every
/// budget, so alternatives share their luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget {
    events: u64,
}

impl Budget {
    /// What a question may spend on each thing that it works out: a fight's time, a chart, a
    /// search or a ranking. It takes about as long as drawing two charts.
    pub const QUESTION: Self = Self { events: 200_000 };

    /// The share of each of so many fights.
    pub const fn split(self, fights: usize) -> Self {
        let share = self.events / if fights > 1 { fights as u64 } else { 1 };
        Self { events: if share > LEAST_EVENTS { share } else { LEAST_EVENTS } }
    }

    /// No run starts once so many events have been played.
    pub fn events(self) -> u64 {
        self.events
    }

    /// A fight that could take more events is played on a smaller boss, and its time is scaled up.
    pub(super) fn events_a_run(self) -> f64 {
        self.events.min(MOST_EVENTS_A_RUN) as f64
    }

    /// How many runs to have in all, once those wanted so far have given `results`.
    pub(super) fn runs_after(self, results: &[f64]) -> u32 {
        let (runs, error) = (results.len() as f64, standard_error(results));
        if error <= PROMISED_ERROR {
            return runs as u32;
        }
        // A tenth more than the estimate, so that one more round is usually the last.
        let needed = (1.1 * runs * (error / PROMISED_ERROR).powi(2)).min(self.events as f64);
        (needed.ceil() as u32).next_multiple_of(BLOCK as u32)
    }
}
