//! How evenly a server's difficulty rises: a dungeon's spikes, and the levels that no place serves.

use std::ops::RangeInclusive;

use crate::calc::elitemobs::analysis::summary::FightSummary;
use crate::calc::elitemobs::analysis::verdict::Verdict;

/// A step of this many times in danger is a spike.
const SPIKE: f64 = 3.0;
/// Players bridge so many levels between two places: it is one step of the verdict.
const BRIDGED_LEVELS: i32 = 5;

/// The median danger of the fights that hurt and can be won, or the lower of two medians.
pub fn typical(dangers: &[f64]) -> f64 {
    let mut real = dangers.to_vec();
    real.retain(|danger| danger.is_normal());
    real.sort_by(f64::total_cmp);
    real.get(real.len().saturating_sub(1) / 2).copied().unwrap_or(1.0)
}

/// The indexes of the dangers above the first steep step past the typical one, the highest first.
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

/// The index of a dungeon's last boss, where no objective names it. Each comes with its count, and
/// the last is taken to be the highest of those that spawn once.
pub fn main_boss(bosses: &[(FightSummary, u32)]) -> Option<usize> {
    let rank = |index: usize| {
        let (fight, count) = bosses[index];
        (count == 1, fight.level, fight.danger)
    };
    (0..bosses.len()).reduce(|best, next| if rank(next) > rank(best) { next } else { best })
}

/// Of a dungeon's fights other than its main bosses, those that stand out from the rest and are
/// unfair, or else fair and over `main_danger`.
pub fn spikes(fights: &[FightSummary], main_danger: f64) -> Vec<usize> {
    let dangers: Vec<f64> = fights.iter().map(|fight| fight.danger).collect();
    let mut spikes = above_a_step(&dangers);
    spikes.retain(|index| {
        let FightSummary { verdict, danger, .. } = fights[*index];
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
