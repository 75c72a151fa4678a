//! The common factors on health and on damage that give a wanted fight, for one boss or many.

mod damage;
mod health;
mod seek;

pub use self::damage::{TunedDamage, tune_damage};
pub use self::health::{FightLength, Total, TunedHealth, counted_hits, tune_health};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, Mode};

pub const MIN_MULTIPLIER: f64 = 1e-6;
pub const MAX_MULTIPLIER: f64 = 1e12;
const LEAST_FACTOR: f64 = MIN_MULTIPLIER / MAX_MULTIPLIER;
const MOST_FACTOR: f64 = MAX_MULTIPLIER / MIN_MULTIPLIER;
const FEW_FIGHTS: usize = 4;
const TRIES: u32 = 48;
/// How many factors are tried when fights are simulated. More would only chase the simulation's
/// noise.
const TRIES_WITH_LUCK: u32 = 6;
/// How far a rounded multiplier may leave a fight from its target.
const TOLERANCE: f64 = 2e-4;
/// Keeps the ratio of any two rounded multipliers to within a thousandth.
const PROPORTION_DIGITS: i32 = 4;
const MAX_DIGITS: i32 = 13;

/// One fight among those that are tuned together.
#[derive(Clone, Debug)]
pub struct Target {
    pub fight: Fight,
    /// How many times it is fought. A reinforcement's is 0: only its hits count.
    pub count: u32,
    /// For each phase, whether its multipliers have to stay as they are.
    pub is_fixed: Vec<bool>,
}

/// Which multipliers a tuning changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Multipliers {
    /// Each boss's own, in its file.
    Files,
    /// The server's two for one mode.
    Server(Mode),
}

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub tuned_by: Multipliers,
    budget: Budget,
    tries: u32,
}

impl Search {
    pub fn exact(tuned_by: Multipliers) -> Self {
        Self { tuned_by, budget: Budget::QUESTION, tries: TRIES }
    }

    /// A search for fights that have to be simulated, each within `budget`.
    pub fn rough(tuned_by: Multipliers, budget: Budget) -> Self {
        Self { tuned_by, budget, tries: TRIES_WITH_LUCK }
    }

    /// The fewest digits to round to. Several multipliers need more, to keep their proportions.
    fn fewest_digits(self, targets: &[Target]) -> i32 {
        let is_alone = matches!(targets, [only] if only.is_fixed.len() == 1);
        if is_alone || self.tuned_by != Multipliers::Files { 1 } else { PROPORTION_DIGITS }
    }
}

/// A common factor, and how its products are rounded for a file.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub factor: f64,
    rounding: Option<Rounding>,
}

#[derive(Clone, Copy, Debug)]
struct Rounding {
    digits: i32,
    round: fn(f64) -> f64,
}

#[derive(Clone, Copy, Debug)]
pub enum Unreachable {
    /// Even the least health takes this long.
    TooShort(Total),
    /// The players deal no damage, or far too much.
    NoHealthFits,
    NoDamageFits,
}

impl Scale {
    fn exact(factor: f64) -> Self {
        Self { factor, rounding: None }
    }

    /// The scale on damage to the boss: a fight twice as long takes half the damage.
    pub fn inverse(self) -> Self {
        Self { factor: 1.0 / self.factor, ..self }
    }

    /// A harmless boss stays harmless.
    pub fn apply(self, multiplier: f64) -> f64 {
        if multiplier == 0.0 || self.factor == 1.0 {
            return multiplier;
        }
        let mut scaled = multiplier * self.factor;
        if let Some(Rounding { digits, round }) = self.rounding {
            let places = (digits - 1 - scaled.log10().floor() as i32).clamp(0, 20);
            scaled = round(scaled * 10f64.powi(places)) / 10f64.powi(places);
        }
        scaled.clamp(MIN_MULTIPLIER, MAX_MULTIPLIER)
    }

    fn rounded(self, digits: i32, round: fn(f64) -> f64) -> Self {
        Self { rounding: Some(Rounding { digits, round }), ..self }
    }

    fn roughly(self) -> Self {
        self.rounded(PROPORTION_DIGITS, f64::round)
    }

    /// The same scale, rounded to the fewest digits with which `holds` is still true.
    fn shortest(self, fewest_digits: i32, holds: impl Fn(Self) -> bool) -> Self {
        let ways: [fn(f64) -> f64; 3] = [f64::round, f64::floor, f64::ceil];
        let rounded = |digits: i32| ways.map(|round| self.rounded(digits, round));
        let mut candidates = (fewest_digits..=MAX_DIGITS).flat_map(rounded);
        candidates.find(|scale| holds(*scale)).unwrap_or(self)
    }
}

impl Target {
    pub fn alone(fight: Fight) -> Self {
        Self { is_fixed: vec![false; fight.encounter.phases().len()], count: 1, fight }
    }
}
