//! Many runs of a fight, within a bound on work.

use super::budget::{Budget, LEAST_RUNS, PROMISED_ERROR};
use super::dice::BLOCK;
use super::plan::Plan;
use super::run::{Runner, Tally};
use crate::calc::vanilla::TICKS_PER_SECOND;

/// What a fight comes to, as means over its runs.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub seconds: f64,
    pub smooth_seconds: f64,
    /// The 5th and 95th percentiles.
    pub low_seconds: f64,
    pub high_seconds: f64,
    pub hits: f64,
    pub runs: u32,
    /// The standard error of `seconds`, as a share of it.
    pub error: f64,
    /// Whether the fight was too long to play whole.
    pub is_shrunk: bool,
    /// Each member's damage, in the party's order.
    pub tallies: Vec<Tally>,
}

/// The boss's health at one time, as shares of its bar.
#[derive(Clone, Copy, Debug)]
pub struct HealthAt {
    pub seconds: f64,
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Outcome {
    /// Whether the bound on work cost precision.
    pub fn is_rough(&self) -> bool {
        self.is_shrunk || self.error > PROMISED_ERROR
    }
}

impl Plan {
    /// What the boss's health is divided by, so that one run fits the budget. Results are scaled back.
    fn shrink(&self, budget: Budget) -> f64 {
        (self.most_events() / budget.events_a_run()).max(1.0)
    }

    /// Plays the fight as often as precision needs and the budget allows. `None` if it never ends.
    pub fn play(&self, budget: Budget) -> Option<Outcome> {
        let shrink = self.shrink(budget);
        if !self.can_end() || !shrink.is_finite() {
            return None;
        }
        let mut runner = Runner::new(self, shrink);
        let has_luck = self.has_luck();
        let mut wanted = if has_luck { LEAST_RUNS } else { 1 };
        let mut times = Vec::with_capacity(wanted as usize);
        let (mut events, mut hits, mut smooth) = (0, 0.0, 0.0);
        for number in 0.. {
            let run = runner.run(number, |_, _| {});
            times.push(run.ticks / TICKS_PER_SECOND);
            events += run.events;
            hits += run.hits;
            smooth += run.smooth_ticks / TICKS_PER_SECOND;
            if number + 1 == wanted {
                wanted = budget.runs_after(&times);
            }
            if number + 1 == wanted || events >= budget.events() {
                break;
            }
        }
        let runs = times.len() as f64;
        let (seconds, error) = (mean(&times), standard_error(&times));
        Some(Outcome {
            seconds,
            smooth_seconds: smooth / runs,
            low_seconds: percentile(&mut times, 0.05),
            high_seconds: percentile(&mut times, 0.95),
            hits: hits / runs,
            runs: times.len() as u32,
            error,
            is_shrunk: shrink > 1.0,
            tallies: runner.tallies.iter().map(|sum| sum.times(shrink / runs)).collect(),
        })
    }

    /// The boss's health at even steps up to `seconds`: the median, and the 5th and 95th percentiles.
    pub fn health_over_time(&self, seconds: f64, steps: usize) -> Vec<HealthAt> {
        let step = seconds * TICKS_PER_SECOND / steps as f64;
        if !self.can_end() {
            return self.health_left_standing(seconds);
        }
        let mut runner =
            Runner::new(self, self.shrink(Budget::QUESTION.split(LEAST_RUNS as usize)));
        let mut samples = vec![Vec::new(); steps + 1];
        for number in 0..if self.has_luck() { LEAST_RUNS } else { 1 } {
            let (mut next, mut left) = (0, 1.0);
            runner.run(number, |tick, health| {
                while next <= steps && next as f64 * step <= tick {
                    samples[next].push(left);
                    next += 1;
                }
                left = health;
            });
            for later in &mut samples[next..] {
                later.push(0.0);
            }
        }
        let at = |(index, healths): (usize, &mut Vec<f64>)| HealthAt {
            seconds: index as f64 * step / TICKS_PER_SECOND,
            low: percentile(healths, 0.05),
            median: percentile(healths, 0.5),
            high: percentile(healths, 0.95),
        };
        samples.iter_mut().enumerate().map(at).collect()
    }

    /// For a fight that never ends: a flat line at the health where nobody can hurt the boss.
    fn health_left_standing(&self, seconds: f64) -> Vec<HealthAt> {
        let phase = (0..self.spans.len()).find(|phase| !self.can_hurt(*phase));
        let left = self.spans[phase.unwrap_or(0)].from;
        let at = |seconds| HealthAt { seconds, low: left, median: left, high: left };
        vec![at(0.0), at(seconds)]
    }
}

pub(super) fn mean(values: &[f64]) -> f64 {
    // Summing the differences from the first value makes the mean of equal values exact.
    let apart: f64 = values.iter().map(|value| value - values[0]).sum();
    values[0] + apart / values.len() as f64
}

/// The standard error of the mean, as a share of the mean. It is measured between blocks, since the
/// runs of one block are not independent. With too few blocks it uses single runs, and is overstated.
pub(super) fn standard_error(values: &[f64]) -> f64 {
    const ENOUGH_BLOCKS: usize = 4;
    let size = if values.len() >= ENOUGH_BLOCKS * BLOCK { BLOCK } else { 1 };
    let (blocks, overall) = (values.chunks_exact(size), mean(values));
    let count = blocks.len() as f64;
    let squares: f64 = blocks.map(|it| (mean(it) / overall - 1.0).powi(2)).sum();
    (squares / (count - 1.0).max(1.0) / count).sqrt()
}

/// The nearest-rank percentile, for a `share` from 0 to 1.
fn percentile(values: &mut [f64], share: f64) -> f64 {
    let rank = (share * values.len() as f64).ceil() as usize;
    *values.select_nth_unstable_by(rank - 1, f64::total_cmp).1
}
