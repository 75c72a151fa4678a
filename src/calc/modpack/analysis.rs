//! What the next bonus is worth, and what has stopped paying.

use super::{Attack, Attribute, Caster, Defence, Penetration, Spell, SpellFigures};
use crate::calc::over;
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
        let worth =
            |defence: Self| defence.against(damage, attacker, &mut Trace::off()).effective_health;
        let now = Some(worth(self)).filter(|now| now.is_finite())?;
        let gain = move |stat, points| {
            let mut better = self;
            *better.points_mut(stat) += points;
            worth(better) / now - 1.0
        };
        // A stat is capped when even an endless amount adds nothing. A small step would not
        // tell, since the attacker's pierce can swallow it.
        let mut capped = vec![DefenceStat::Armor, DefenceStat::Toughness, DefenceStat::Protection];
        capped.retain(|stat| *self.points_mut(*stat) > 0.0 && gain(*stat, ENDLESS) <= 1e-12);
        if !self.armor.uses_toughness(attacker) {
            capped.retain(|stat| *stat != DefenceStat::Toughness);
        }
        Some(DefenceAdvice {
            health_gain: gain(DefenceStat::Health, DEFENCE_STEP),
            armor_gain: gain(DefenceStat::Armor, DEFENCE_STEP),
            evasion_gain: gain(DefenceStat::Evasion, DEFENCE_STEP),
            capped,
        })
    }
}

/// What each change adds, as a share of the DPS on an armored target.
#[derive(Clone, Copy, Debug)]
pub struct ArmorAdvice {
    /// What the attacker's pierce, shred and Breach add already.
    pub penetration_gain: f64,
    /// What five more points of Armor Pierce add.
    pub pierce_gain: f64,
    /// What 10 % more Armor Shred adds.
    pub shred_gain: f64,
    /// What one more point of weapon damage adds.
    pub damage_gain: f64,
}

impl Attack {
    pub fn dps(&self) -> f64 {
        self.dealt(&mut Trace::off()).dps
    }

    /// `None` when armor takes no part.
    pub fn armor_advice(&self) -> Option<ArmorAdvice> {
        let now = self.dps();
        let changed = |change: fn(&mut Self)| {
            let mut attack = *self;
            change(&mut attack);
            attack.dps()
        };
        (self.target.has_points() && now > 0.0).then(|| ArmorAdvice {
            penetration_gain: over(
                now,
                changed(|attack| attack.penetration = Penetration::default()),
            ) - 1.0,
            pierce_gain: changed(|attack| attack.penetration.armor.pierce += 5.0) / now - 1.0,
            shred_gain: changed(|attack| attack.penetration.armor.shred += 0.1) / now - 1.0,
            damage_gain: changed(|attack| attack.weapon_damage += 1.0) / now - 1.0,
        })
    }
}

impl SpellFigures {
    /// Whether mana, and not the cooldown, sets how often the spell can be cast.
    pub fn waits_for_mana(&self) -> bool {
        self.refill_seconds.is_some_and(|refill| refill > self.cooldown_seconds + self.cast_seconds)
    }
}

impl Caster {
    pub fn cooldown_is_soft_capped(&self, spell: &Spell) -> bool {
        spell.cooldown_seconds > 0.0 && self.cooldown_reduction > self.soft_cap_knee
    }

    pub fn cast_is_soft_capped(&self, spell: &Spell) -> bool {
        spell.cast_seconds > 0.0 && !spell.channelled && self.cast_speed > self.soft_cap_knee
    }
}
