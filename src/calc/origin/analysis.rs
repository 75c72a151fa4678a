//! Where criticals stop paying in Origin, and what sets two builds apart.

use super::{Attack, CritStats, SUSPECTED_RATE_CAP};
use crate::calc::crit;
use crate::calc::solve::{self, Lead};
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

    /// The crit resistance that leaves no criticals at all.
    pub fn nullifying_resistance(&self) -> f64 {
        self.chance + self.resistance_removed()
    }

    pub fn resistance_removed(&self) -> f64 {
        self.debuffs.iter().map(|debuff| debuff.crit_resistance_removed).sum()
    }

    pub fn passes_suspected_cap(&self) -> bool {
        self.criticals(&mut Trace::off()).chance > SUSPECTED_RATE_CAP + 1e-12
    }
}

/// The average hit split into its causes, which multiply to give it.
#[derive(Clone, Copy, Debug)]
pub struct Factors {
    pub atk: f64,
    pub elemental: f64,
    pub atk_bonus: f64,
    pub potential: f64,
    pub skill: f64,
    pub bonuses: f64,
    pub criticals: f64,
    /// Defence, elements and distance.
    pub target: f64,
}

impl Attack {
    pub fn average(&self) -> f64 {
        self.hit(&mut Trace::off()).average
    }

    /// The share that ten more points of ATK % add, to set beside ten points of each crit stat.
    pub fn atk_bonus_gain(&self) -> f64 {
        let mut more = self.clone();
        more.atk_bonus += crit::STEP;
        more.average() / self.average() - 1.0
    }

    pub fn factors(&self) -> Factors {
        let hit = self.hit(&mut Trace::off());
        let total_atk = self.atk + self.elemental_atk;
        let (atk_bonus, potential) = (1.0 + self.atk_bonus, 1.0 + self.potential);
        let own = total_atk * atk_bonus * potential * self.skill * hit.bonus_factor;
        Factors {
            atk: self.atk,
            elemental: total_atk / self.atk,
            atk_bonus,
            potential,
            skill: self.skill,
            bonuses: hit.bonus_factor,
            criticals: hit.criticals.average_multiplier,
            target: hit.normal / own,
        }
    }

    pub fn average_against(&self, crit_resistance: f64) -> f64 {
        let mut attack = self.clone();
        attack.crit.resistance = crit_resistance;
        attack.average()
    }

    /// At which crit resistances this hits harder than `other`.
    pub fn leads_over(&self, other: &Self) -> Vec<Lead> {
        let most = self.crit.nullifying_resistance().max(other.crit.nullifying_resistance());
        solve::leads(
            &solve::samples(0.0, most),
            |resistance| self.average_against(resistance),
            |resistance| other.average_against(resistance),
        )
    }
}
