//! What the next bonus is worth, and what has stopped paying.

use super::{Attribute, Cast, Caster, Defence, Penetration, Spell};
use crate::calc::trace::Trace;

/// More of a stat than any option accepts.
const ENDLESS: f64 = 1e13;
/// Defences are compared for this many more points of each.
const DEFENCE_STEP: f64 = 5.0;

/// What one more bonus of each kind adds: +1, or +10 %.
#[derive(Clone, Copy, Debug)]
pub struct NextBonus {
    pub flat: f64,
    pub of_base: f64,
    pub of_total: f64,
}

impl Attribute {
    pub fn next_bonus(&self) -> NextBonus {
        let gain = |change: fn(&mut Self)| {
            let mut more = self.clone();
            change(&mut more);
            more.value(&mut Trace::off()) - self.value(&mut Trace::off())
        };
        NextBonus {
            flat: gain(|attribute| attribute.added.push(1.0)),
            of_base: gain(|attribute| attribute.of_base.push(0.1)),
            of_total: gain(|attribute| attribute.of_total.push(0.1)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefenceStat {
    Health,
    Armor,
    Toughness,
    Protection,
    Evasion,
}

/// Gains are shares of effective health, for five more points.
#[derive(Clone, Debug)]
pub struct DefenceAdvice {
    pub health_gain: f64,
    pub armor_gain: f64,
    pub evasion_gain: f64,
    /// Stats that the player has, and of which no amount more would help against this hit.
    pub capped: Vec<DefenceStat>,
}

impl Defence {
    fn points_mut(&mut self, stat: DefenceStat) -> &mut f64 {
        match stat {
            DefenceStat::Health => &mut self.health,
            DefenceStat::Armor => &mut self.armor.points,
            DefenceStat::Toughness => &mut self.armor.toughness,
            DefenceStat::Protection => &mut self.armor.protection_points,
            DefenceStat::Evasion => &mut self.evasion_points,
        }
    }

    /// `None` when this hit can never kill.
    pub fn advice(mut self, damage: f64, attacker: Penetration) -> Option<DefenceAdvice> {
        let worth = |defence: Self| {
            defence
                .against(damage, attacker, &mut Trace::off())
                .effective_health
        };
        let now = Some(worth(self)).filter(|now| now.is_finite())?;
        let gain = move |stat, points| {
            let mut better = self;
            *better.points_mut(stat) += points;
            worth(better) / now - 1.0
        };
        // However much more: a small step can also be lost to pierce, which is no cap.
        let mut capped = vec![
            DefenceStat::Armor,
            DefenceStat::Toughness,
            DefenceStat::Protection,
        ];
        capped.retain(|stat| *self.points_mut(*stat) > 0.0 && gain(*stat, ENDLESS) <= 1e-12);
        Some(DefenceAdvice {
            health_gain: gain(DefenceStat::Health, DEFENCE_STEP),
            armor_gain: gain(DefenceStat::Armor, DEFENCE_STEP),
            evasion_gain: gain(DefenceStat::Evasion, DEFENCE_STEP),
            capped,
        })
    }
}

impl Cast {
    /// Whether mana, and not the cooldown, sets how often the spell can be cast.
    pub fn waits_for_mana(&self) -> bool {
        self.refill_seconds
            .is_some_and(|refill| refill > self.cooldown_seconds + self.cast_seconds)
    }
}

impl Caster {
    pub fn cooldown_is_soft_capped(&self) -> bool {
        self.cooldown_reduction > self.soft_cap_knee
    }

    pub fn cast_is_soft_capped(&self, spell: &Spell) -> bool {
        !spell.channelled && self.cast_speed > self.soft_cap_knee
    }
}
