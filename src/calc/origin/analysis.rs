//! Where criticals stop paying in Origin.

use super::{CritStats, SUSPECTED_RATE_CAP};
use crate::calc::trace::Trace;

impl CritStats {
    /// The chance past which more of it adds nothing.
    pub fn useful_chance(&self) -> f64 {
        1.0 + self.resistance_left(&mut Trace::off())
    }

    /// Whether the target makes a critical worth no more than a normal hit.
    pub fn is_floored(&self) -> bool {
        self.damage_resistance > 0.0 && self.damage <= self.damage_resistance
    }

    pub fn passes_suspected_cap(&self) -> bool {
        self.criticals(&mut Trace::off()).chance > SUSPECTED_RATE_CAP + 1e-12
    }
}
