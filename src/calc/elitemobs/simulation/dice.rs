//! Random numbers that depend only on the run, the player, the hit and the bonus. Two loadouts that
//! are compared therefore meet the same luck, and only their real difference shows.

/// The runs in one block of stratified sampling. Across a block, each roll takes values spread evenly
/// from 0 to 1. Any one run is still fully random, but the mean settles in fewer runs.
pub const BLOCK: usize = 8;
const BLOCK_BITS: u32 = BLOCK.ilog2();
/// The stream of rolls for criticals. Each bonus has a stream of its own, from [`stream_of`].
const CRITICAL: u64 = 0;

/// The rolls of one player's one hit, in one run.
#[derive(Clone, Copy, Debug)]
pub struct Dice {
    seed: u64,
    /// The run's place in its block, in the top bits.
    lane: u64,
}

impl Dice {
    pub fn of_run(run: u32) -> Self {
        Self {
            seed: mix(0x626f_7373_6d61_7468 ^ u64::from(run >> BLOCK_BITS)),
            lane: u64::from(run) << (u64::BITS - BLOCK_BITS),
        }
    }

    /// Independent dice for the player, hit or arrow with this `number`.
    pub fn nth(self, number: u64) -> Self {
        let step = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self { seed: mix(self.seed.wrapping_add(step)), ..self }
    }

    pub fn is_critical(self, chance: f64) -> bool {
        self.rolls(CRITICAL, chance)
    }

    pub fn rolls(self, stream: u64, chance: f64) -> bool {
        const UNIT: f64 = 1.0 / (1u64 << 53) as f64;
        if chance >= 1.0 {
            return true;
        }
        let bits = mix(self.seed ^ stream);
        // An odd stride visits every lane.
        let bits = bits.wrapping_add(self.lane.wrapping_mul(bits | 1));
        (bits >> 11) as i64 as f64 * UNIT < chance
    }
}

/// A bonus's stream comes from its key, so that it rolls the same beside any other bonuses.
pub fn stream_of(key: &str) -> u64 {
    key.bytes().fold(1, |hash, byte| mix(hash ^ u64::from(byte)))
}

/// SplitMix64's finalizer.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_of_runs_has_its_share_of_each_proc() {
        for hit in 0..100 {
            let runs = (16..24).map(|run| Dice::of_run(run).nth(hit));
            assert_eq!(runs.filter(|dice| dice.is_critical(0.25)).count(), 2);
        }
    }

    #[test]
    fn streams_are_fair_and_independent() {
        let (ours, trials) = (stream_of("frostbite"), 100_000);
        let both = (0..trials)
            .map(|hit| Dice::of_run(hit / 100).nth(0).nth(u64::from(hit % 100)))
            .filter(|dice| dice.is_critical(0.4) && dice.rolls(ours, 0.25))
            .count();
        // One in ten, within four times the 95 by which independent runs would miss it.
        assert!(both.abs_diff(10_000) < 380, "{both}");
    }
}
