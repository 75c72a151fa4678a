//! What one more point of each thing that a player can improve is worth.

use crate::calc::elitemobs::defence::Material;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::{CRIT_CHANCE_PER_LEVEL, Fight};
use crate::calc::keyed::{Keyed, keyed_enum};
use crate::calc::trace::Trace;

keyed_enum!(Increment in "upgrade" {
    WeaponSkill = "weapon_skill", WeaponLevel = "weapon_level", Sharpness = "sharpness", Crit = "crit",
    ArmorSkill = "armor_skill", WeakestPiece = "weakest_piece", Protection = "protection",
});

#[derive(Clone, Copy, Debug)]
pub struct Marginal {
    pub step: Increment,
    /// Seconds saved for an attack, and extra hits survived for a defence.
    pub gain: f64,

    /// A cap leaves nothing to gain.
    pub capped: bool,
    /// The skill level cannot equip it yet.
    pub needs_skill: bool,
}

impl Increment {
    fn apply(self, fight: &mut Fight) {
        let player = fight.party.lead_mut();
        let (attacker, defender) = (&mut player.attacker, &mut player.defender);
        match self {
            Self::WeaponSkill => attacker.skill += 1,
            Self::WeaponLevel => attacker.weapon_level += 1,
            Self::Sharpness => attacker.sharpness += 1,
            Self::Crit => attacker.crit_chance += CRIT_CHANCE_PER_LEVEL,
            Self::ArmorSkill => defender.skill += 1,
            Self::Protection => defender.protection += 1,
            Self::WeakestPiece => {
                if let Some(piece) = defender.pieces.iter_mut().min() {
                    // Among vanilla's levels, the next material may be more than one away.
                    let next_material = Material::all()
                        .filter_map(Material::level)
                        .find(|level| *level > *piece);
                    *piece = next_material.unwrap_or(*piece + 1);
                }
            }
        }
    }

    /// Read from the formula's own record, so that rounding is never mistaken for a cap.
    fn is_capped(self, before: &Fight, trace: &Trace) -> bool {
        match self {
            Self::WeaponLevel => trace.has(Step::GearCap),
            Self::Crit => before.player().attacker.crit_chance >= before.rules.crit_cap,
            Self::WeakestPiece | Self::Protection => {
                [Step::GearCap, Step::OneShotCeiling, Step::DamageFloor]
                    .iter()
                    .any(|cap| trace.has(*cap))
            }
            Self::ArmorSkill => trace.has(Step::OneShotCeiling),
            Self::WeaponSkill | Self::Sharpness => false,
        }
    }

    fn needs_skill(self, before: &Fight, after: &Fight) -> bool {
        match self {
            Self::WeaponLevel => !before.rules.can_equip(
                after.player().attacker.weapon_level,
                after.player().attacker.skill,
            ),
            Self::WeakestPiece => {
                let weakest = before
                    .player()
                    .defender
                    .pieces
                    .into_iter()
                    .fold(u32::MAX, u32::min);
                !before
                    .rules
                    .can_equip(weakest + 1, after.player().defender.skill)
            }
            _ => false,
        }
    }
}

/// The best first.
pub fn attack(fight: &Fight) -> Vec<Marginal> {
    let steps = [
        Increment::WeaponSkill,
        Increment::WeaponLevel,
        Increment::Sharpness,
        Increment::Crit,
    ];
    ranked(fight, &steps, -1.0, |fight, trace| {
        fight.kill(trace).smooth_seconds
    })
}

pub fn defence(fight: &Fight) -> Vec<Marginal> {
    let steps = [
        Increment::ArmorSkill,
        Increment::WeakestPiece,
        Increment::Protection,
    ];
    ranked(fight, &steps, 1.0, |fight, trace| {
        fight.duel().incoming_hit(fight.boss(), trace).hits
    })
}

/// `better` is the sign of a change for the better. Empty when the fight never ends.
fn ranked(
    fight: &Fight,
    steps: &[Increment],
    better: f64,
    measure: fn(&Fight, &mut Trace) -> f64,
) -> Vec<Marginal> {
    let now = measure(fight, &mut Trace::off());
    let upgrade = |step: &Increment| {
        let (mut improved, mut trace) = (fight.clone(), Trace::default());
        step.apply(&mut improved);
        let gain = (measure(&improved, &mut trace) - now) * better + 0.0;
        let capped = gain <= now * 1e-12 && step.is_capped(fight, &trace);
        Marginal {
            step: *step,
            gain,

            capped,
            needs_skill: step.needs_skill(fight, &improved),
        }
    };
    let mut upgrades: Vec<Marginal> = steps
        .iter()
        .map(upgrade)
        .filter(|upgrade| upgrade.gain.is_finite())
        .collect();
    upgrades.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    upgrades
}
