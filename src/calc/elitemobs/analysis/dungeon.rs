//! Many bosses together: a dungeon's clear and its spikes, and the levels that no place serves.

use std::ops::RangeInclusive;

use super::audit::Measure;
use super::verdict::Verdict;
use crate::calc::round_up;

/// A step of this many times in danger is a spike.
const SPIKE: f64 = 3.0;
/// Players bridge so many levels between two places: it is one step of the verdict.
const BRIDGED_LEVELS: i32 = 5;

/// One boss, and how many times it has to be killed.
#[derive(Clone, Copy, Debug)]
pub struct Spawned {
    pub measure: Measure,
    pub count: u32,
}

/// One dungeon's bosses, or one wave's, fought one after another.
#[derive(Clone, Copy, Debug)]
pub struct Clear {
    pub spawns: u32,
    pub whole_hits: f64,
    pub seconds: f64,
    /// Against the hardest hitter.
    pub hits_to_die: f64,
    pub hardest_hit: f64,
    /// These two are those of its hardest fight.
    pub verdict: Verdict,
    pub danger: f64,
}

impl Clear {
    /// A count of 0 stands for a reinforcement: it hits, but nobody knows how many must be killed.
    pub fn of(bosses: &[Spawned]) -> Self {
        Self::sum(bosses.iter().map(|&Spawned { measure, count }| {
            let times = |figure: f64| {
                if count > 0 { f64::from(count) * figure } else { 0.0 }
            };
            Self {
                spawns: count,
                whole_hits: times(round_up(measure.hits_to_kill)),
                seconds: times(measure.seconds),
                hits_to_die: measure.hits_to_die,
                hardest_hit: measure.hardest_hit,
                verdict: if count > 0 { measure.verdict } else { Verdict::Trivial },
                danger: if count > 0 { measure.danger } else { 0.0 },
            }
        }))
    }

    /// A wave's mobs come at once, so it is one fight, whose danger is the sum of theirs.
    pub fn of_wave(bosses: &[Spawned]) -> Self {
        let fought = bosses.iter().filter(|each| each.count > 0);
        let danger = fought.map(|each| f64::from(each.count) * each.measure.danger).sum();
        let clear = Self::of(bosses);
        Self { verdict: clear.verdict.max(Verdict::of(danger)), danger, ..clear }
    }

    pub fn sum(parts: impl IntoIterator<Item = Self>) -> Self {
        let nothing = Self {
            spawns: 0,
            whole_hits: 0.0,
            seconds: 0.0,
            hits_to_die: f64::INFINITY,
            hardest_hit: 0.0,
            verdict: Verdict::Trivial,
            danger: 0.0,
        };
        parts.into_iter().fold(nothing, |sum, part| Self {
            spawns: sum.spawns + part.spawns,
            whole_hits: sum.whole_hits + part.whole_hits,
            seconds: sum.seconds + part.seconds,
            hits_to_die: sum.hits_to_die.min(part.hits_to_die),
            hardest_hit: sum.hardest_hit.max(part.hardest_hit),
            ..if part.is_harder_than(&sum) { part } else { sum }
        })
    }

    pub fn is_harder_than(&self, other: &Self) -> bool {
        (self.verdict, self.danger) > (other.verdict, other.danger)
    }
}

/// The median of those that hurt and can be beaten, or the lower of two.
pub fn typical(dangers: &[f64]) -> f64 {
    let mut real = dangers.to_vec();
    real.retain(|danger| danger.is_normal());
    real.sort_by(f64::total_cmp);
    real.get(real.len().saturating_sub(1) / 2).copied().unwrap_or(1.0)
}

/// The indexes of those above the first steep step past the typical one, the hardest first.
fn above_a_step(dangers: &[f64]) -> Vec<usize> {
    let typical = typical(dangers);
    let mut order: Vec<usize> = (0..dangers.len()).collect();
    order.retain(|index| dangers[*index] >= typical);
    order.sort_by(|a, b| dangers[*a].total_cmp(&dangers[*b]));
    let is_steep = |pair: &[usize]| dangers[pair[1]] >= SPIKE * dangers[pair[0]];
    let first = order.windows(2).position(is_steep);
    let mut above = first.map_or_else(Vec::new, |below| order.split_off(below + 1));
    above.reverse();
    above
}

/// A dungeon's last boss, where no objective names it: the highest of those that spawn once, if
/// any does.
pub fn main_boss(bosses: &[Spawned]) -> Option<usize> {
    let rank = |index: usize| {
        let Spawned { measure, count } = bosses[index];
        (count == 1, measure.level, measure.danger)
    };
    (0..bosses.len()).reduce(|best, next| if rank(next) > rank(best) { next } else { best })
}

/// Of a dungeon's fights other than its main bosses, those that stand out from the rest and are
/// unfair, or else fair and over `main_danger`.
pub fn spikes(fights: &[Measure], main_danger: f64) -> Vec<usize> {
    let dangers: Vec<f64> = fights.iter().map(|fight| fight.danger).collect();
    let mut spikes = above_a_step(&dangers);
    spikes.retain(|index| {
        let Measure { verdict, danger, .. } = fights[*index];
        verdict > Verdict::Fair || verdict == Verdict::Fair && danger > main_danger
    });
    spikes
}

/// The stretches of levels, up to the highest place, that none of `places` has.
pub fn gaps(mut places: Vec<RangeInclusive<i32>>) -> Vec<RangeInclusive<i32>> {
    places.sort_by_key(|levels| *levels.start());
    let (mut gaps, mut reached) = (Vec::new(), 0);
    for levels in places {
        if *levels.start() - reached > BRIDGED_LEVELS {
            gaps.push(reached + 1..=*levels.start() - 1);
        }
        reached = reached.max(*levels.end());
    }
    gaps
}

#[cfg(test)]
mod tests {
    use super::above_a_step;

    #[test]
    fn a_spike_is_a_step_and_not_a_slope() {
        assert!(above_a_step(&[1.0, 2.0, 4.0, 8.0, 16.0, 32.0]).is_empty());
        assert_eq!(above_a_step(&[40.0, 1.0, 2.0, 3.0, 30.0, 2.5]), [0, 4]);
        // A harmless critter does not make a spike of everything else.
        assert!(above_a_step(&[0.0, 0.01, 1.0, 1.0, 2.0]).is_empty());
    }
}
