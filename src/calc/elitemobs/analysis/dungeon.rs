//! Many bosses against one party: a dungeon's clear and its spikes, and an arena's waves.

use super::audit::Measure;
use crate::calc::elitemobs::Encounter;
use crate::calc::round_up;

/// A step of this many times in difficulty is a spike.
const SPIKE: f64 = 3.0;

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
    pub difficulty: f64,
}

/// The level to advertise is the highest that players will meet, in any phase.
pub fn highest_level(encounter: &Encounter) -> i32 {
    let levels = encounter.phases().iter().map(|phase| phase.boss.level);
    levels.fold(1, i32::max)
}

/// Proportional to the share of their health that the fight costs players, whatever the rate of
/// the boss's attacks. Only ratios of it mean anything.
pub fn difficulty(measure: &Measure) -> f64 {
    if measure.hits_to_die.is_finite() {
        measure.seconds / measure.hits_to_die
    } else {
        0.0
    }
}

impl Clear {
    /// A count of 0 stands for a reinforcement: it hits, but nobody knows how many must be killed.
    pub fn of(bosses: impl IntoIterator<Item = Spawned>) -> Self {
        let mut clear = Self {
            spawns: 0,
            whole_hits: 0.0,
            seconds: 0.0,
            hits_to_die: f64::INFINITY,
            hardest_hit: 0.0,
            difficulty: 0.0,
        };
        for Spawned { measure, count } in bosses {
            clear.hits_to_die = clear.hits_to_die.min(measure.hits_to_die);
            clear.hardest_hit = clear.hardest_hit.max(measure.hardest_hit);
            if count > 0 {
                clear.spawns += count;
                clear.whole_hits += f64::from(count) * round_up(measure.hits_to_kill);
                clear.seconds += f64::from(count) * measure.seconds;
                clear.difficulty += f64::from(count) * difficulty(&measure);
            }
        }
        clear
    }
}

/// The median of those that hurt and can be beaten, or the lower of two.
pub fn typical(difficulties: &[f64]) -> f64 {
    let mut real = difficulties.to_vec();
    real.retain(|difficulty| difficulty.is_normal());
    real.sort_by(f64::total_cmp);
    real.get(real.len().saturating_sub(1) / 2)
        .copied()
        .unwrap_or(1.0)
}

/// The indexes of those above the first steep step past the typical one, the hardest first.
pub fn spikes(difficulties: &[f64]) -> Vec<usize> {
    let typical = typical(difficulties);
    let mut order: Vec<usize> = (0..difficulties.len()).collect();
    order.retain(|index| difficulties[*index] >= typical);
    order.sort_by(|a, b| difficulties[*a].total_cmp(&difficulties[*b]));
    let is_steep = |pair: &[usize]| difficulties[pair[1]] >= SPIKE * difficulties[pair[0]];
    let first = order.windows(2).position(is_steep);
    let mut spikes = first.map_or_else(Vec::new, |below| order.split_off(below + 1));
    spikes.reverse();
    spikes
}

/// Of equals, the earliest.
pub fn hardest(clears: &[Clear]) -> Option<usize> {
    let key = |index: &usize| (clears[*index].difficulty, clears[*index].seconds);
    (0..clears.len()).reduce(|best, next| if key(&next) > key(&best) { next } else { best })
}

#[cfg(test)]
mod tests {
    use super::spikes;

    #[test]
    fn a_spike_is_a_step_and_not_a_slope() {
        assert!(spikes(&[1.0, 2.0, 4.0, 8.0, 16.0, 32.0]).is_empty());
        assert_eq!(spikes(&[40.0, 1.0, 2.0, 3.0, 30.0, 2.5]), [0, 4]);
        // A harmless critter does not make a spike of everything else.
        assert!(spikes(&[0.0, 0.01, 1.0, 1.0, 2.0]).is_empty());
    }
}
