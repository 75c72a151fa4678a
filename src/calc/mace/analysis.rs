//! From how high a smash kills, and which enchantment does best.

use super::{Enchantment, SMASH_HEIGHT, Smash, Target};
use crate::calc::solve;
use crate::calc::trace::Trace;

/// Far past any world, so that only an immune target has no lethal height.
const HIGHEST_FALL: f64 = 1e12;
pub const COMMON_HEIGHTS: [f64; 7] = [3.0, 5.0, 10.0, 20.0, 30.0, 50.0, 100.0];

/// The least that it takes to kill in one hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lethal {
    PlainHit,
    /// Any fall at all, for its critical.
    JumpCritical,
    AnySmash,
    From(f64),
    Never,
}

impl Lethal {
    pub fn height(self) -> Option<f64> {
        match self {
            Self::PlainHit => Some(0.0),
            Self::JumpCritical => Some(f64::EPSILON),
            Self::AnySmash => Some(SMASH_HEIGHT.next_up()),
            Self::From(height) => Some(height),
            Self::Never => None,
        }
    }
}

impl Smash {
    pub fn lethal(&self) -> Lethal {
        let kills = |height| self.hit(height, &mut Trace::off()).kills;
        match solve::least(0.0, HIGHEST_FALL, kills) {
            None => Lethal::Never,
            Some(0.0) => Lethal::PlainHit,
            Some(..=SMASH_HEIGHT) => Lethal::JumpCritical,
            Some(height) if height <= SMASH_HEIGHT.next_up() => Lethal::AnySmash,
            Some(height) => Lethal::From(height),
        }
    }

    /// The height under which Breach IV outdoes Density V on this target, if there is one.
    pub fn breach_wins_below(&self) -> Option<f64> {
        let density = self.with(Enchantment::BEST_DENSITY);
        let breach = self.with(Enchantment::BEST_BREACH);
        let lowest_smash = SMASH_HEIGHT.next_up();
        solve::least(lowest_smash, HIGHEST_FALL, |height| {
            density.damage_from(height) >= breach.damage_from(height)
        })
        .filter(|height| *height > lowest_smash)
    }

    pub fn on_best_armor(&self) -> Self {
        Self {
            target: Target::best_armored(),
            ..*self
        }
    }
}
