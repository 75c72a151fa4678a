//! One player against another, on the same boss.

use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::{Fight, MAX_LEVEL};
use crate::calc::trace::Trace;

/// What a change to a player is worth, as shares of what they had: 0.2 is a fifth more.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub damage: Option<f64>,
    pub hits_survived: Option<f64>,
}

impl Change {
    /// A share is `None` where there was nothing, or no limit, to take it of.
    pub fn between(before: &Fight, after: &Fight) -> Self {
        Self {
            damage: share_gained(damage_rate(before), damage_rate(after)),
            hits_survived: share_gained(hardest_hit(before).hits, hardest_hit(after).hits),
        }
    }
}

fn share_gained(before: f64, after: f64) -> Option<f64> {
    Some(after / before - 1.0).filter(|share| share.is_finite())
}

fn damage_rate(fight: &Fight) -> f64 {
    fight.kill(&mut Trace::off()).dps
}

/// From the phase that kills the party's lead soonest.
pub fn hardest_hit(fight: &Fight) -> IncomingHit {
    let hits = fight
        .encounter
        .phases()
        .iter()
        .map(|phase| fight.duel().incoming_hit(&phase.boss, &mut Trace::off()));
    hits.min_by(|a, b| a.hits.total_cmp(&b.hits))
        .expect("an encounter has a phase")
}

/// With the same items.
pub fn seconds_at_skill(fight: &Fight, skill: u32) -> f64 {
    let mut trained = fight.clone();
    trained.party.lead_mut().attacker.skill = skill;
    trained.kill(&mut Trace::off()).seconds
}

/// The weapon skill from which this fight, with the same items, takes less than `seconds`.
pub fn break_even_skill(fight: &Fight, seconds: f64) -> Option<u32> {
    // A scan, since in scaled combat more skill can do worse.
    (fight.player().attacker.skill..=MAX_LEVEL)
        .find(|skill| seconds_at_skill(fight, *skill) < seconds - 1e-9)
}
