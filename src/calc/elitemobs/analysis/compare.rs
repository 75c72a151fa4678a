//! One player against another, on the same boss.

use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::simulation::Effort;

/// With every bonus, in the phase that kills the party's lead soonest.
pub fn hits_to_die(fight: &Fight, effort: Effort) -> f64 {
    fight.threat(fight.player(), effort).survival.hits
}
