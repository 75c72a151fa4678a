//! The games' formulas: no I/O, no sentences and no display rounding.

use crate::calc::steps::Step;

pub mod apotheosis;
pub mod crit;
pub mod elitemobs;
pub mod enrage;
pub mod keyed;
pub mod mace;
pub mod modpack;
pub mod odds;
pub mod origin;
pub mod solve;
pub mod steps;
pub mod trace;
pub mod vanilla;

/// What criticals do to a hit. Each game arrives at these by its own rule.
#[derive(Clone, Copy, Debug)]
pub struct Criticals {
    pub chance: f64,
    pub min_multiplier: f64,
    pub max_multiplier: f64,
    pub average_multiplier: f64,
}

impl Criticals {
    /// A single roll that either multiplies the hit or leaves it alone.
    fn one_roll(chance: f64, multiplier: f64, trace: &mut trace::Trace) -> Self {
        let average = 1.0 + chance * (multiplier - 1.0);
        trace.step(Step::AverageMultiplier, "1 + {} × ({} − 1)", &[chance, multiplier], average);
        Self {
            chance,
            min_multiplier: if chance >= 1.0 { multiplier } else { 1.0 },
            max_multiplier: multiplier,
            average_multiplier: average,
        }
    }
}

/// Rounds a count up, except for float noise: 68 / 13.6 is five hits, not six.
pub fn round_up(count: f64) -> f64 {
    let nearest = count.round();
    if (count - nearest).abs() <= 1e-11 * nearest { nearest } else { count.ceil() }
}

/// `amount / rate`, or infinity ("never") when the rate gets nowhere.
pub fn over(amount: f64, rate: f64) -> f64 {
    if rate > 0.0 { amount / rate } else { f64::INFINITY }
}
