//! From how high a smash kills, and which enchantment does best.

use super::{Enchantment, MAX_HEIGHT, SMASH_HEIGHT, Smash, Target};
use crate::calc::solve::{self, Lead};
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

/// A smash's score split into its causes, which multiply to give it.
#[derive(Clone, Copy, Debug)]
pub struct Factors {
    /// What a plain mace does with this fall, charge and target.
    pub swing: f64,
    pub potions: f64,
    pub enchantment: f64,
}

impl Smash {
    pub fn factors(&self, measure: impl Fn(&Self) -> f64) -> Factors {
        let plain = self.with(Enchantment::None);
        let swing = measure(&Self { strength: 0, weakness: 0, ..plain });
        Factors {
            swing,
            potions: measure(&plain) / swing,
            enchantment: measure(self) / measure(&plain),
        }
    }

    /// From which heights this hits harder than `other`. Falls too short to smash count only
    /// when the present one is.
    pub fn leads_over(&self, other: &Self, height: f64) -> Vec<Lead> {
        let heights = solve::samples(height.min(SMASH_HEIGHT.next_up()), MAX_HEIGHT);
        solve::leads(
            &heights,
            |height| self.damage_from(height),
            |height| other.damage_from(height),
        )
    }

    /// Weakness can leave no attack at all, and then the game skips the hit.
    pub fn lands(&self) -> bool {
        self.raw_damage(SMASH_HEIGHT, &mut Trace::off()) > 0.0
    }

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
        Self { target: Target::best_armored(), ..*self }
    }
}
