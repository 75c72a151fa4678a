//! Skill bonuses, driven by the few kinds of effect in `skill_bonuses.yml`.

use serde::Deserialize;

use super::Duel;
use super::defence::DamageType;
use super::weapon::{Attack, Family};
use crate::calc::elitemobs::steps::Step;
use crate::calc::keyed::keyed_table;
use crate::calc::trace::Trace;

pub const MAX_PER_SKILL: usize = 3;
const MAX_REDUCTION_EACH: f64 = 0.8;
const MIN_SHARE_TAKEN: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Timing {
    Passive,
    Proc,
    Conditional,
    Stacking,
    Cooldown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Add,
    /// Adds to later hits for a while.
    Mark,
    /// Riposte and Vorpal Strike, which stand outside the sum.
    Multiply,
    Speed,
    Reduce,
    Negate,
    Extra,
    Splash,
    Heal,
    Weaken,
    Utility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Only {
    Critical,
    Thrown,
    Blocking,
    ProjectileTaken,
}

/// Base, growth per skill level, and an optional cap.
#[derive(Clone, Copy, Debug, Deserialize)]
struct Curve(f64, f64, #[serde(default)] Option<f64>);

impl Curve {
    fn at(self, level: u32) -> f64 {
        (self.0 + self.1 * f64::from(level)).min(self.2.unwrap_or(f64::MAX))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    key: &'static str,
    /// `None` for the armor skill.
    pub family: Option<Family>,
    pub unlock: u32,
    timing: Timing,
    effect: Effect,
    value: Option<Curve>,
    chance: Option<Curve>,
    stacks: Option<f64>,
    only: Option<Only>,
    recharge: Option<Curve>,
}

keyed_table!(Bonus in "bonus" from "skill_bonuses.yml");

/// Why a bonus is left out of the figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    SkillsOff,
    OtherWeapon(Family),
    Locked,
    Needs(Only),
    NotModelled(Effect),
}

impl Bonus {
    pub fn is_defensive(&self) -> bool {
        self.family.is_none()
            || matches!(
                self.effect,
                Effect::Reduce | Effect::Negate | Effect::Heal | Effect::Weaken
            )
    }

    fn skill(&self, duel: &Duel) -> u32 {
        if self.family.is_some() {
            duel.attacker.skill
        } else {
            duel.defender.skill
        }
    }

    pub fn uncounted(&self, duel: &Duel) -> Option<Uncounted> {
        let holds = |only: &Only| match only {
            Only::Critical => duel.attacker.crit_chance.min(duel.rules.crit_cap) > 0.0,
            Only::Thrown => duel.attacker.attack == Attack::Projectile,
            Only::Blocking => duel.defender.blocking,
            Only::ProjectileTaken => duel.defender.damage_type == DamageType::Projectile,
        };
        let wielded = duel.attacker.weapon.family;
        let modelled = !matches!(
            self.effect,
            Effect::Extra | Effect::Splash | Effect::Heal | Effect::Weaken | Effect::Utility
        );
        if !duel.rules.skills_work() {
            Some(Uncounted::SkillsOff)
        } else if let Some(family) = self
            .family
            .filter(|family| *family != wielded || duel.attacker.is_bare_handed())
        {
            Some(Uncounted::OtherWeapon(family))
        } else if self.skill(duel) < self.unlock {
            Some(Uncounted::Locked)
        } else if !modelled {
            Some(Uncounted::NotModelled(self.effect))
        } else {
            self.only.filter(|only| !holds(only)).map(Uncounted::Needs)
        }
    }

    /// The share of hits that get the bonus. Without `procs`, only what every hit is sure of.
    fn share(&self, duel: &Duel, procs: bool) -> f64 {
        match (self.timing, self.chance) {
            (Timing::Passive, _) => 1.0,
            _ if duel.everything_up && self.effect == Effect::Mark => 1.0,
            (Timing::Proc, Some(chance)) if procs => chance.at(self.skill(duel)),
            (Timing::Proc, _) => 0.0,
            _ => f64::from(duel.everything_up),
        }
    }

    fn worth(&'static self, duel: &Duel, procs: bool, trace: &mut Trace) -> f64 {
        let (share, skill) = (self.share(duel, procs), self.skill(duel));
        let Some(curve) = self.value.filter(|_| share > 0.0) else {
            return 0.0;
        };
        let (value, times) = (curve.at(skill), share * self.stacks.unwrap_or(1.0));
        match curve {
            _ if times != 1.0 => trace.step(self, "{} × {}", &[value, times], value * times),
            Curve(base, growth, Some(cap)) if value == cap => trace.step(
                self,
                "min({} + {} × {}, {})",
                &[base, growth, skill.into(), cap],
                value,
            ),
            Curve(base, growth, _) => {
                trace.step(self, "{} + {} × {}", &[base, growth, skill.into()], value)
            }
        }
    }
}

impl Duel<'_> {
    fn counted(&self, effects: &'static [Effect]) -> impl Iterator<Item = &'static Bonus> {
        self.bonuses
            .iter()
            .copied()
            .filter(|bonus| effects.contains(&bonus.effect) && bonus.uncounted(self).is_none())
    }

    /// Offensive bonuses add up; the few that multiply do so apart from the sum.
    pub(super) fn bonus_factor(&self, critical: bool, procs: bool, trace: &mut Trace) -> f64 {
        let applies = |bonus: &&Bonus| critical || bonus.only != Some(Only::Critical);
        let mut terms = self.attacker.bonus_damage.clone();
        terms.extend(
            self.counted(&[Effect::Add, Effect::Mark])
                .filter(applies)
                .map(|bonus| bonus.worth(self, procs, trace)),
        );
        let sum = trace.sum(Step::BonusSum, 1.0, &terms).max(0.0);
        let apart = self.counted(&[Effect::Multiply]).filter(applies);
        apart.fold(sum, |factor, bonus| {
            factor * bonus.worth(self, procs, trace).max(1.0)
        })
    }

    pub fn has_procs(&self) -> bool {
        self.counted(&[Effect::Add, Effect::Mark])
            .any(|bonus| bonus.timing == Timing::Proc)
    }

    /// The attack speed that sets how long a full swing takes.
    pub(super) fn recharge_speed(&self, trace: &mut Trace) -> f64 {
        let added: Vec<f64> = self
            .counted(&[Effect::Speed])
            .map(|bonus| bonus.worth(self, true, trace))
            .collect();
        let speed = trace.sum(Step::RechargeSpeed, self.attacker.speed(), &added);
        let factors = self
            .counted(&[Effect::Add])
            .filter_map(|bonus| Some(bonus.recharge?.at(bonus.skill(self))));
        trace.product(Step::RechargeSpeed, speed, &factors.collect::<Vec<_>>())
    }

    /// Defensive bonuses multiply, each up to 80 % and together up to 85 %.
    pub(super) fn after_reductions(&self, damage: f64, trace: &mut Trace) -> f64 {
        let mut reductions = self.defender.bonus_reduction.clone();
        reductions.extend(
            self.counted(&[Effect::Reduce])
                .map(|bonus| bonus.worth(self, true, trace)),
        );
        let factors: Vec<f64> = reductions
            .iter()
            .map(|each| 1.0 - trace.cap(Step::ReductionCap, *each, MAX_REDUCTION_EACH))
            .collect();
        let reduced = trace.product(Step::AfterBonuses, damage, &factors);
        trace.floor(Step::TotalReductionCap, reduced, damage * MIN_SHARE_TAKEN)
    }

    /// Negation stands outside both caps: the share of attacks that land, and how many are
    /// cancelled outright.
    pub(super) fn negation(&self) -> (f64, f64) {
        self.counted(&[Effect::Negate])
            .fold((1.0, 0.0), |(lands, cancelled), bonus| {
                let share = bonus.share(self, true);
                if bonus.timing == Timing::Proc {
                    (lands * (1.0 - share), cancelled)
                } else {
                    (lands, cancelled + share)
                }
            })
    }
}
