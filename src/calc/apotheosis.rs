//! Apothic Attributes: chained criticals, and the mod's own armor and Protection.

use super::Criticals;
use super::keyed::keyed_enum;
use super::steps::Step;
use super::trace::Trace;

pub const BASE_CRIT_CHANCE: f64 = 0.05;
pub const BASE_CRIT_MULTIPLIER: f64 = 1.5;
pub const MAX_CRIT_CHANCE: f64 = 10.0;
/// Each critical after the first is this much of the one before.
const CRIT_DECAY: f64 = 0.85;
const MAX_PROTECTION: f64 = 0.85;

keyed_enum!(
    /// Criticals multiply through version 2.8.0, and add up from 2.8.1.
    Stacking in "crit_stacking" { Multiplicative = "multiplicative", Additive = "additive" }
);

/// Each critical's factor. The chain ends at the first that would not raise the hit.
fn crit_factors(multiplier: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(multiplier), |factor| Some(factor * CRIT_DECAY))
        .take_while(|factor| *factor > 1.0)
}

#[derive(Clone, Copy, Debug)]
pub struct CritStats {
    pub chance: f64,
    pub multiplier: f64,
    pub stacking: Stacking,
}

impl CritStats {
    pub fn criticals(&self, trace: &mut Trace) -> Criticals {
        let chance = trace.cap(Step::CritChanceCap, self.chance, MAX_CRIT_CHANCE);
        let (sure, extra) = (chance.floor() as usize, chance.fract());
        let least = self.chained(sure, Step::SureCriticals, trace);
        let most =
            if extra > 0.0 { self.chained(sure + 1, Step::LuckyCriticals, trace) } else { least };
        let average = trace.step(
            Step::AverageMultiplier,
            "{} × {} + {} × {}",
            &[1.0 - extra, least, extra, most],
            (1.0 - extra) * least + extra * most,
        );
        Criticals {
            chance,
            min_multiplier: least,
            max_multiplier: most,
            average_multiplier: average,
        }
    }

    /// The chance past which more of it adds nothing.
    pub fn useful_chance(&self) -> f64 {
        (crit_factors(self.multiplier).count() as f64).min(MAX_CRIT_CHANCE)
    }

    /// Whether a hit can get two criticals, so that how they stack matters.
    pub fn can_chain(&self) -> bool {
        self.chance.min(self.useful_chance()) > 1.0
    }

    fn chained(&self, count: usize, step: Step, trace: &mut Trace) -> f64 {
        let factors = crit_factors(self.multiplier).take(count);
        match self.stacking {
            Stacking::Multiplicative => trace.product(step, 1.0, &factors.collect::<Vec<_>>()),
            Stacking::Additive => {
                let bonuses: Vec<f64> = factors.map(|factor| factor - 1.0).collect();
                trace.sum(step, 1.0, &bonuses)
            }
        }
    }
}

/// What an attacker takes off a defence: first a share (shred), then points (pierce).
#[derive(Clone, Copy, Debug, Default)]
pub struct Bypass {
    pub shred: f64,
    pub pierce: f64,
}

impl Bypass {
    pub fn is_none(self) -> bool {
        self.shred == 0.0 && self.pierce == 0.0
    }

    /// Toughness resists both, by 2 % a point up to 60 %.
    pub fn armor_left(self, armor: f64, toughness: f64, trace: &mut Trace) -> f64 {
        if self.is_none() {
            return armor;
        }
        let resisted = trace.cap(Step::ToughnessCap, 0.02 * toughness, 0.6);
        let kept = 1.0 - resisted;
        Self { shred: self.shred * kept, pierce: self.pierce * kept }.left(
            Step::ArmorLeft,
            armor,
            trace,
        )
    }

    pub fn left(self, key: Step, points: f64, trace: &mut Trace) -> f64 {
        if self.is_none() {
            return points;
        }
        let left = (points * (1.0 - self.shred) - self.pierce).max(0.0);
        trace.step(key, "max(0, {} × (1 − {}) − {})", &[points, self.shred, self.pierce], left)
    }
}

/// The share of a hit that armor stops. Unlike vanilla's, it has no ceiling.
pub fn armor_share(damage: f64, armor: f64, trace: &mut Trace) -> f64 {
    if armor <= 0.0 {
        return 0.0;
    }
    let share = armor / ((damage / 2.0).max(10.0) + armor);
    trace.step(Step::ArmorShare, "{} ÷ (max(10, {} ÷ 2) + {})", &[armor, damage, armor], share)
}

pub fn protection_factor(points: f64, trace: &mut Trace) -> f64 {
    if points == 0.0 {
        return 1.0;
    }
    let points = trace.cap(Step::ProtectionCap, points, MAX_PROTECTION / 0.025);
    trace.step(Step::Protection, "1 − 0.025 × {}", &[points], 1.0 - 0.025 * points)
}
