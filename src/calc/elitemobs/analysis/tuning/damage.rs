//! The factor on damage with which the hardest hitter kills in as many hits as are wanted.

use super::{LEAST_FACTOR, MOST_FACTOR, Scale, TOLERANCE, Target, Unreachable, effort};
use crate::calc::elitemobs::boss::Boss;
use crate::calc::solve;

#[derive(Clone, Copy, Debug)]
pub struct TunedDamage {
    pub scale: Scale,
    /// The one-shot ceiling keeps players from dying as fast as was asked.
    pub is_at_ceiling: bool,
}

/// Among the phases that can be changed.
fn hits_to_die(targets: &[Target], scale: Scale) -> f64 {
    let mut fewest = f64::INFINITY;
    for target in targets {
        let phases = target.fight.encounter.phases().iter().zip(&target.is_fixed);
        for (phase, _) in phases.filter(|(_, is_fixed)| !**is_fixed) {
            let boss = Boss {
                damage_multiplier: scale.apply(phase.boss.damage_multiplier),
                ..phase.boss.clone()
            };
            fewest = fewest.min(target.fight.duel().survival(&boss, effort(targets)).hits);
        }
    }
    fewest
}

pub fn tune_damage(targets: &[Target], hits: f64) -> Result<TunedDamage, Unreachable> {
    let at = |factor: f64| hits_to_die(targets, Scale::exact(factor));
    let fewest = at(MOST_FACTOR);
    let reachable = hits.max(fewest);
    let factor = solve::least(LEAST_FACTOR, MOST_FACTOR, |factor| at(factor) <= reachable);
    let factor = factor.filter(|_| fewest.is_finite());
    let factor = factor.ok_or(Unreachable::NoDamageFits)?;
    let accepted = at(factor) * (1.0 - TOLERANCE)..=reachable * (1.0 + 1e-12);
    let holds = |scale: Scale| accepted.contains(&hits_to_die(targets, scale));
    Ok(TunedDamage {
        scale: Scale::exact(factor).shortest(targets, f64::ceil, holds),
        is_at_ceiling: fewest > hits,
    })
}
