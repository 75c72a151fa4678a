//! One player against another, on the same boss.

use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Mode};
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
            hits_survived: share_gained(
                hits_to_die(before, Effort::FULL),
                hits_to_die(after, Effort::FULL),
            ),
        }
    }
}

fn share_gained(before: f64, after: f64) -> Option<f64> {
    Some(after / before - 1.0).filter(|share| share.is_finite())
}

fn damage_rate(fight: &Fight) -> f64 {
    fight.kill(&mut Trace::off()).dps
}

/// With every bonus, in the phase that kills the party's lead soonest.
pub fn hits_to_die(fight: &Fight, effort: Effort) -> f64 {
    fight.threat(fight.player(), effort).survival.hits
}

/// With the same items, and with the effort of a scan.
pub fn seconds_at_skill(fight: &Fight, skill: u32) -> f64 {
    let mut trained = fight.clone();
    trained.party.lead_mut().attacker.skill = skill;
    trained.quick_kill().seconds
}

/// The first level from `lowest` that is `enough`. More skill never does worse, except in scaled
/// combat, so any other fight is bisected.
pub fn first_level(fight: &Fight, lowest: u32, enough: impl Fn(u32) -> bool) -> Option<u32> {
    let levels: Vec<u32> = (lowest..=MAX_LEVEL).collect();
    if fight
        .encounter
        .phases()
        .iter()
        .any(|phase| phase.boss.mode == Mode::Scaled)
    {
        return levels.into_iter().find(|level| enough(*level));
    }
    levels
        .get(levels.partition_point(|level| !enough(*level)))
        .copied()
}

/// The weapon skill from which this fight, with the same items, takes less than `seconds`.
pub fn break_even_skill(fight: &Fight, seconds: f64) -> Option<u32> {
    let is_faster = |skill: u32| seconds_at_skill(fight, skill) < seconds - 1e-9;
    first_level(fight, fight.player().attacker.skill, is_faster)
}
