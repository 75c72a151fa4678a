//! The Seven Deadly Sins: Origin. The server computes damage, so this is the community's model.

pub mod analysis;

use serde::Deserialize;

use super::keyed::keyed_table;
use super::odds::Roll;
use super::steps::Step;
use super::trace::Trace;
use super::{Criticals, over};

/// The client's tables hint that the server may cap the effective rate here.
pub const SUSPECTED_RATE_CAP: f64 = 0.9;
pub const FULL_DAMAGE_RANGE: f64 = 500.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Target {
    key: &'static str,
    pub crit_resistance: f64,
    #[serde(default)]
    pub crit_damage_resistance: f64,
    #[serde(default)]
    pub defense_bonus: f64,
}

keyed_table!(Target in "origin_target" from "origin_targets.yml");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Debuff {
    key: &'static str,
    #[serde(default)]
    pub damage_taken: f64,
    #[serde(default)]
    pub crit_resistance_removed: f64,
}

keyed_table!(Debuff in "debuff" from "origin_debuffs.yml");

#[derive(Clone, Debug)]
pub struct CritStats {
    pub chance: f64,
    pub damage: f64,
    pub resistance: f64,
    pub damage_resistance: f64,
    pub debuffs: Vec<&'static Debuff>,
}

impl CritStats {
    pub fn resistance_left(&self, trace: &mut Trace) -> f64 {
        let mut resistance = self.resistance;
        for debuff in self.debuffs.iter().filter(|debuff| debuff.crit_resistance_removed > 0.0) {
            let removed = debuff.crit_resistance_removed;
            resistance = trace.step(
                *debuff,
                "max(0, {} − {})",
                &[resistance, removed],
                (resistance - removed).max(0.0),
            );
        }
        resistance
    }

    pub fn criticals(&self, trace: &mut Trace) -> Criticals {
        let resistance = self.resistance_left(trace);
        let rate = (self.chance - resistance).max(0.0);
        trace.step(Step::CritRate, "max(0, {} − {})", &[self.chance, resistance], rate);
        let rate = trace.cap(Step::CritChanceCap, rate, 1.0);
        let multiplier = 1.0 + self.damage - self.damage_resistance;
        trace.step(
            Step::CritMultiplier,
            "1 + {} − {}",
            &[self.damage, self.damage_resistance],
            multiplier,
        );
        let multiplier = trace.floor(Step::CritFloor, multiplier, 1.0);
        Criticals::one_roll(rate, multiplier, trace)
    }
}

#[derive(Clone, Debug)]
pub struct Attack {
    pub atk: f64,
    pub elemental_atk: f64,
    /// ATK %, which multiplies both the attack and the elemental attack.
    pub atk_bonus: f64,
    /// The potential tier's bonus, which multiplies apart from every other.
    pub potential: f64,
    pub skill: f64,
    pub damage_bonus: f64,
    pub damage_taken: f64,
    pub weakness_points: i32,
    pub elemental_resistance: f64,
    pub defense: f64,
    pub defense_bonus: f64,
    pub defense_constant: f64,
    pub distance: f64,
    pub crit: CritStats,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub normal: f64,
    pub critical: f64,
    pub average: f64,
    pub criticals: Criticals,
    pub distance_factor: f64,
    pub bonus_factor: f64,
    /// The "damage taken" effects at face value, and what they really add to this hit.
    pub debuff_sum: f64,
    pub debuff_gain: f64,
}

impl Hit {
    pub fn roll(&self) -> Roll {
        Roll { usual: self.normal, lucky: self.critical, chance: self.criticals.chance }
    }
}

impl Attack {
    pub fn hit(&self, trace: &mut Trace) -> Hit {
        let atk = trace.sum(Step::TotalAtk, self.atk, &[self.elemental_atk]);
        let atk = trace.product(Step::AtkBonus, atk, &[1.0 + self.atk_bonus]);
        let debuff_sum = self.debuff_sum(trace);
        // Debuffs share one sum with the player's own bonus, which is why they fade as it grows.
        let bucket = trace.sum(Step::BonusSum, 1.0, &[self.damage_bonus, debuff_sum]).max(0.0);
        let distance_factor = self.distance_factor(trace);
        let factors = [
            self.skill,
            trace.sum(Step::Potential, 1.0, &[self.potential]),
            bucket,
            self.defense_factor(trace),
            trace.sum(Step::ElementalResistance, 1.0, &[-self.elemental_resistance]),
            trace.sum(Step::WeaknessPoints, 1.0, &[f64::from(self.weakness_points) / 10_000.0]),
            distance_factor,
        ];
        let normal = trace.product(Step::Hit, atk, &factors);
        let criticals = self.crit.criticals(trace);
        Hit {
            normal,
            critical: trace.product(Step::CriticalDamage, normal, &[criticals.max_multiplier]),
            average: trace.product(Step::AverageDamage, normal, &[criticals.average_multiplier]),
            criticals,
            distance_factor,
            bonus_factor: bucket,
            debuff_sum,
            debuff_gain: if debuff_sum == 0.0 {
                0.0
            } else {
                over(bucket, 1.0 + self.damage_bonus) - 1.0
            },
        }
    }

    fn debuff_sum(&self, trace: &mut Trace) -> f64 {
        let mut named = 0.0;
        for debuff in &self.crit.debuffs {
            if debuff.damage_taken > 0.0 {
                named += trace.step(*debuff, "{}", &[debuff.damage_taken], debuff.damage_taken);
            }
        }
        self.damage_taken + named
    }

    fn distance_factor(&self, trace: &mut Trace) -> f64 {
        match self.distance {
            ..=FULL_DAMAGE_RANGE => 1.0,
            ..=1000.0 => trace.step(Step::Distance, "0.5", &[], 0.5),
            _ => trace.step(Step::Distance, "0.1", &[], 0.1),
        }
    }

    fn defense_factor(&self, trace: &mut Trace) -> f64 {
        if self.defense == 0.0 {
            return 1.0;
        }
        let defense = trace.product(Step::BuffedDefense, self.defense, &[1.0 + self.defense_bonus]);
        let constant = self.defense_constant;
        trace.step(
            Step::Defense,
            "{} ÷ ({} + {})",
            &[constant, constant, defense],
            constant / (constant + defense),
        )
    }
}
