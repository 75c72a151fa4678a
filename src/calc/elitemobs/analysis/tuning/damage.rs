//! The factor on damage with which the hardest hitter kills in as many hits as are wanted.

use super::seek::seek;
use super::{
    LEAST_FACTOR, MOST_FACTOR, Multipliers, Scale, Search, TOLERANCE, Target, Unreachable,
};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::boss::Boss;
use crate::calc::solve;
use crate::calc::trace::Trace;

/// How far under its target a survival that is played out may be left.
const PLAYED_TOLERANCE: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct TunedDamage {
    pub scale: Scale,
    /// The one-shot ceiling keeps players from dying as fast as was asked.
    pub is_at_ceiling: bool,
}

/// The phase that hits hardest, of those that can be changed. It stays the hardest under a common
/// factor.
fn hardest_hitter(targets: &[Target], tuned_by: Multipliers) -> Option<(&Fight, &Boss)> {
    let mut hardest = (0.0, None);
    for Target { fight, is_fixed, .. } in targets {
        for (phase, is_fixed) in fight.encounter.phases().iter().zip(is_fixed) {
            let hit = fight.duel().incoming_hit(&phase.boss, &mut Trace::off());
            let share = hit.over_ceiling.unwrap_or(hit.before_bonuses) / hit.player_health;
            let is_turned = match tuned_by {
                Multipliers::Files => !is_fixed,
                Multipliers::Server(mode) => phase.boss.mode == mode,
            };
            if is_turned && share > hardest.0 {
                hardest = (share, Some((fight, &phase.boss)));
            }
        }
    }
    hardest.1
}

pub fn tune_damage(
    targets: &[Target],
    hits: f64,
    search: Search,
) -> Result<TunedDamage, Unreachable> {
    let (fight, boss) =
        hardest_hitter(targets, search.tuned_by).ok_or(Unreachable::NoDamageFits)?;
    let hits_at = |scale: Scale| {
        let (mut duel, mut rules, mut boss) = (fight.duel(), fight.rules, boss.clone());
        let multiplier = match search.tuned_by {
            Multipliers::Files => &mut boss.damage_multiplier,
            Multipliers::Server(mode) => &mut rules.to_player[mode as usize],
        };
        *multiplier = scale.apply(*multiplier);
        duel.rules = &rules;
        duel.survival(&boss, search.budget).hits
    };
    let at = |factor: f64| hits_at(Scale::exact(factor));
    let fewest = at(MOST_FACTOR);
    if !fewest.is_finite() {
        return Err(Unreachable::NoDamageFits);
    }
    let reachable = hits.max(fewest);
    let scale = if fight.duel().guards_with_state().next().is_some() {
        // A mean just over the target would read as one hit more.
        let aim = reachable * (1.0 - PLAYED_TOLERANCE / 2.0);
        let accepted = reachable * (1.0 - PLAYED_TOLERANCE)..=reachable;
        let factor = seek(1.0 / aim, search.tries, |factor| {
            let hits = hits_at(Scale::exact(factor).roughly());
            1.0 / if accepted.contains(&hits) { aim } else { hits }
        });
        Scale::exact(factor.ok_or(Unreachable::NoDamageFits)?).roughly()
    } else {
        let factor = solve::least(LEAST_FACTOR, MOST_FACTOR, |factor| at(factor) <= reachable);
        let factor = factor.ok_or(Unreachable::NoDamageFits)?;
        let accepted = at(factor) * (1.0 - TOLERANCE)..=reachable * (1.0 + 1e-12);
        let holds = |scale: Scale| accepted.contains(&hits_at(scale));
        Scale::exact(factor).shortest(search.fewest_digits(targets), holds)
    };
    Ok(TunedDamage { scale, is_at_ceiling: fewest > hits })
}
