//! How many hits a kill takes when each may be critical: the distribution, computed exactly.

use super::round_up;
use super::steps::{Step, whole_hits};
use super::trace::Trace;

/// Longer fights use the normal approximation, which by then is within a hit or two.
const MAX_EXACT_HITS: f64 = 20_000.0;
/// Probabilities below this cannot move a quantile.
const NEGLIGIBLE: f64 = 1e-14;

/// Health that must be removed in one go; damage past its end is lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub health: f64,
    pub normal: f64,
    pub critical: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub one_in_twenty: f64,
    pub half_the_time: f64,
    pub nineteen_in_twenty: f64,
    pub exact: bool,
}

/// `None` when luck plays no part.
pub fn hits_to_kill(stretches: &[Stretch], crit_chance: f64) -> Option<Odds> {
    let varies = |stretch: &Stretch| stretch.normal > 0.0 && stretch.critical > stretch.normal;
    if crit_chance <= 0.0 || crit_chance >= 1.0 || !stretches.iter().all(varies) {
        return None;
    }
    let most_hits: f64 = stretches.iter().map(|stretch| stretch.health / stretch.normal).sum();
    if most_hits > MAX_EXACT_HITS {
        return Some(approximate(stretches, crit_chance));
    }
    let total = stretches
        .iter()
        .map(|stretch| stretch.distribution(crit_chance))
        .reduce(Distribution::plus)?;
    Some(Odds {
        one_in_twenty: total.quantile(0.05),
        half_the_time: total.quantile(0.5),
        nineteen_in_twenty: total.quantile(0.95),
        exact: true,
    })
}

/// What one hit deals: `lucky` with that `chance`, and `usual` otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub usual: f64,
    pub lucky: f64,
    pub chance: f64,
}

impl Roll {
    /// The hits by which half of the kills are done. Health over the average hit is another number:
    /// hits of 18 that one critical in four doubles average 22.5, yet seldom kill 20 HP at once.
    pub fn median_hits(self, health: f64, trace: &mut Trace) -> f64 {
        let stretch = Stretch { health, normal: self.usual, critical: self.lucky };
        match hits_to_kill(&[stretch], self.chance) {
            Some(Odds { half_the_time: hits, .. }) => {
                trace.step(Step::MedianHits, "{}", &[hits], hits)
            }
            None => {
                whole_hits(health, if self.chance >= 1.0 { self.lucky } else { self.usual }, trace)
            }
        }
    }
}

/// The mean number of hits that remove `plain_hits` hits' worth of health, when a critical deals
/// half as much again. In half hits, a plain one removes two and a critical three.
pub fn mean_hits(plain_hits: f64, crit_chance: f64) -> f64 {
    /// Past this, each half hit adds the same, to well within a hit in a thousand.
    const SETTLED: f64 = 2_000.0;
    if crit_chance <= 0.0 {
        return round_up(plain_hits).max(1.0);
    }
    let halves = round_up(2.0 * plain_hits).max(1.0);
    // For one, two and three half hits less.
    let mut less = [0.0; 3];
    for _ in 0..halves.min(SETTLED) as u32 {
        let mean = 1.0 + less[1] + crit_chance * (less[2] - less[1]);
        less = [mean, less[0], less[1]];
    }
    less[0] + (halves - SETTLED).max(0.0) / (2.0 + crit_chance)
}

fn approximate(stretches: &[Stretch], crit_chance: f64) -> Odds {
    const Z_95: f64 = 1.644_853_6;
    let (mean, variance) = stretches
        .iter()
        .map(|stretch| stretch.mean_and_variance(crit_chance))
        .fold((0.0, 0.0), |sum, each| (sum.0 + each.0, sum.1 + each.1));
    Odds {
        one_in_twenty: (mean - Z_95 * f64::sqrt(variance)).ceil(),
        half_the_time: mean.ceil(),
        nineteen_in_twenty: (mean + Z_95 * f64::sqrt(variance)).ceil(),
        exact: false,
    }
}

impl Stretch {
    fn mean_and_variance(&self, chance: f64) -> (f64, f64) {
        let extra = self.critical - self.normal;
        let average = self.normal + chance * extra;
        let mean = self.health / average;
        (mean, mean * chance * (1.0 - chance) * (extra / average).powi(2))
    }

    fn distribution(&self, chance: f64) -> Distribution {
        let (mean, variance) = self.mean_and_variance(chance);
        let first = (mean - 9.0 * variance.sqrt() - 9.0).floor().max(1.0);
        let mut chances = Vec::new();
        let mut dead = 0.0;
        while dead < 1.0 - NEGLIGIBLE {
            let dead_now = self.dead_within(first + chances.len() as f64, chance);
            chances.push(dead_now - dead);
            dead = dead_now;
        }
        Distribution { first, chances }
    }

    fn dead_within(&self, hits: f64, chance: f64) -> f64 {
        if hits >= round_up(self.health / self.normal) {
            return 1.0;
        }
        let criticals_needed =
            round_up((self.health - hits * self.normal) / (self.critical - self.normal));
        binomial_tail(hits, chance, criticals_needed)
    }
}

/// The chance of at least `needed` successes. Terms are weighed against the likeliest one, so
/// nothing overflows and only those that matter are visited.
fn binomial_tail(trials: f64, chance: f64, needed: f64) -> f64 {
    let odds = chance / (1.0 - chance);
    let likeliest = ((trials + 1.0) * chance).floor().min(trials);
    let upward = std::iter::successors(Some((likeliest, 1.0)), |&(k, weight)| {
        Some((k + 1.0, weight * (trials - k) / (k + 1.0) * odds))
    });
    let downward = std::iter::successors(Some((likeliest, 1.0)), |&(k, weight)| {
        Some((k - 1.0, weight * k / (trials - k + 1.0) / odds))
    });
    let matters = |&(_, weight): &(f64, f64)| weight > NEGLIGIBLE;
    let (mut tail, mut all) = (0.0, 0.0);
    for (k, weight) in upward.take_while(matters).chain(downward.skip(1).take_while(matters)) {
        all += weight;
        if k >= needed {
            tail += weight;
        }
    }
    tail / all
}

/// `chances[i]` is the chance of needing exactly `first + i` hits.
struct Distribution {
    first: f64,
    chances: Vec<f64>,
}

impl Distribution {
    fn plus(self, other: Self) -> Self {
        let mut chances = vec![0.0; self.chances.len() + other.chances.len() - 1];
        for (i, ours) in self.chances.iter().enumerate() {
            for (j, theirs) in other.chances.iter().enumerate() {
                chances[i + j] += ours * theirs;
            }
        }
        Self { first: self.first + other.first, chances }
    }

    fn quantile(&self, wanted: f64) -> f64 {
        let mut so_far = 0.0;
        let short = self.chances.iter().take_while(|chance| {
            so_far += **chance;
            so_far < wanted - 1e-12
        });
        self.first + short.count() as f64
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Follows every (stretch, health left) state hit by hit, in whole numbers.
    fn brute_force(healths: &[i64], chance: f64, wanted: f64) -> f64 {
        let mut alive = BTreeMap::from([((0, healths[0]), 1.0)]);
        let (mut dead, mut hits) = (0.0, 0.0);
        while dead < wanted - 1e-12 {
            let mut next = BTreeMap::new();
            for ((stretch, left), weight) in alive {
                for (damage, odds) in [(10, 1.0 - chance), (15, chance)] {
                    let state = match (left - damage, healths.get(stretch + 1)) {
                        (left @ 1.., _) => (stretch, left),
                        (_, Some(health)) => (stretch + 1, *health),
                        (_, None) => {
                            dead += weight * odds;
                            continue;
                        }
                    };
                    *next.entry(state).or_insert(0.0) += weight * odds;
                }
            }
            alive = next;
            hits += 1.0;
        }
        hits
    }

    fn stretch(health: f64) -> Stretch {
        Stretch { health, normal: 10.0, critical: 15.0 }
    }

    #[test]
    fn quantiles_match_brute_force() {
        let fights: [&[i64]; 7] =
            [&[4], &[15], &[30], &[447], &[3000], &[95, 1, 212], &[300, 300, 301]];
        for healths in fights {
            for chance in [0.01, 0.1, 0.4, 0.5, 0.93] {
                let stretches: Vec<_> =
                    healths.iter().map(|health| stretch(*health as f64)).collect();
                let odds = hits_to_kill(&stretches, chance).unwrap();
                assert_eq!(
                    odds.half_the_time,
                    brute_force(healths, chance, 0.5),
                    "{healths:?} {chance}"
                );
                assert_eq!(
                    odds.nineteen_in_twenty,
                    brute_force(healths, chance, 0.95),
                    "{healths:?} {chance}"
                );
            }
        }
    }

    #[test]
    fn the_mean_is_that_of_the_distribution() {
        for health in [4.0, 15.0, 30.0, 447.0, 3000.0, 40_000.0] {
            for chance in [0.01, 0.4, 0.93] {
                let Distribution { first, chances } = stretch(health).distribution(chance);
                let weighed = chances.iter().zip(0..);
                let mean: f64 =
                    weighed.map(|(chance, more)| chance * (first + f64::from(more))).sum();
                let ours = mean_hits(health / 10.0, chance);
                assert!((ours / mean - 1.0).abs() < 1e-6, "{health} {chance}");
            }
        }
    }

    #[test]
    fn the_approximation_is_within_two_hits_where_it_takes_over() {
        let fight = [stretch(MAX_EXACT_HITS * 10.0)];
        let (exact, close) = (hits_to_kill(&fight, 0.3).unwrap(), approximate(&fight, 0.3));
        assert!(exact.exact);
        assert!((exact.half_the_time - close.half_the_time).abs() <= 2.0);
        assert!((exact.nineteen_in_twenty - close.nineteen_in_twenty).abs() <= 2.0);
    }
}
