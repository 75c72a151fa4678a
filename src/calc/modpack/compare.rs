//! What sets two weapons or two armor sets apart, and where that turns.

use super::{Attack, Defence, Penetration};
use crate::calc::solve::{self, Lead};
use crate::calc::trace::Trace;

/// Turning points are sought up to this much armor or damage, or twice the question's.
const USUAL_RANGE: f64 = 1000.0;

/// The DPS split into its causes, which multiply to give it.
#[derive(Clone, Copy, Debug)]
pub struct AttackFactors {
    pub hit: f64,
    pub criticals: f64,
    pub speed: f64,
    pub through_armor: f64,
}

impl Attack {
    pub fn factors(&self) -> AttackFactors {
        let dealt = self.dealt(&mut Trace::off());
        AttackFactors {
            hit: dealt.hit,
            criticals: dealt.criticals.average_multiplier,
            speed: dealt.hits_per_second,
            through_armor: dealt.average_taken / dealt.average_hit,
        }
    }

    pub fn dps_against(&self, armor: f64) -> f64 {
        let mut attack = *self;
        attack.target.points = armor;
        attack.dps()
    }

    /// Against how much armor this deals more than `other`.
    pub fn leads_over(&self, other: &Self) -> Vec<Lead> {
        let now = other.target.points;
        let armors = solve::samples(0.0, USUAL_RANGE.max(2.0 * now));
        solve::leads(&armors, |armor| self.dps_against(armor), |armor| other.dps_against(armor))
    }
}

/// A set of armor, and the hit that it takes.
#[derive(Clone, Copy, Debug)]
pub struct DefenceTrial {
    pub defence: Defence,
    pub damage: f64,
}

/// The effective health split into its causes, which multiply to give it.
#[derive(Clone, Copy, Debug)]
pub struct DefenceFactors {
    pub health: f64,
    pub armor: f64,
    /// Protection, Resistance and the origin.
    pub reductions: f64,
    pub avoidance: f64,
}

impl DefenceTrial {
    pub fn factors(&self) -> DefenceFactors {
        let defended = self.defence.against(self.damage, Penetration::default(), &mut Trace::off());
        DefenceFactors {
            health: self.defence.health,
            armor: defended.before_armor / defended.after_armor,
            reductions: self.damage / defended.before_armor * defended.after_armor
                / defended.damage_taken,
            avoidance: (1.0 - defended.avoid_chance).recip(),
        }
    }

    /// Against which hits this lasts longer than `other`.
    pub fn leads_over(&self, other: &Self) -> Vec<Lead> {
        let now = other.damage;
        solve::leads(
            &solve::samples(now.min(1.0), USUAL_RANGE.max(2.0 * now)),
            |damage| self.defence.effective_health(damage),
            |damage| other.defence.effective_health(damage),
        )
    }
}

impl Defence {
    /// Against an attacker with no pierce or shred.
    pub fn effective_health(&self, damage: f64) -> f64 {
        self.against(damage, Penetration::default(), &mut Trace::off()).effective_health
    }
}
