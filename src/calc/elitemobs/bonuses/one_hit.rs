//! What bonuses make of one hit, apart from any fight: passives in full, procs by their chance,
//! and the rest only in the upper bound that has every bonus at its most (`everything_up`).

use super::table::{Curve, Effect, Factor, Gives, Save, Timing};
use super::{Bonus, Half};
use crate::calc::elitemobs::Duel;
use crate::calc::elitemobs::boss::Boss;
use crate::calc::elitemobs::steps::Step;
use crate::calc::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Normal,
    Critical,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Procs {
    Without,
    /// Each hit gets a proc's value times its chance.
    Spread,
}

/// The attacks that bonuses cancel. Neither cap on damage reduction limits them.
#[derive(Clone, Copy, Debug)]
pub struct Negation {
    /// The share of attacks that are not evaded.
    pub lands: f64,
    /// How many are cancelled outright.
    pub cancelled: f64,
}

/// Where a bonus enters the formula of one hit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Add,
    Multiply,
    Speed,
    Weaken,
    Reduce,
    Negate,
}

impl Bonus {
    fn term(&self) -> Option<Term> {
        Some(match self.effect {
            Effect::Factor(Factor::Add) => Term::Add,
            Effect::Factor(Factor::MultiplyAfterBlock | Factor::MultiplyLast) => Term::Multiply,
            Effect::Factor(Factor::Reduce | Factor::ReduceWhenLow) => Term::Reduce,
            Effect::Counter(counter) => match counter.gives {
                Gives::Damage => Term::Add,
                Gives::Speed => Term::Speed,
                Gives::Reduction | Gives::Shield | Gives::Surge => Term::Reduce,
                Gives::Weakness => Term::Weaken,
            },
            Effect::Save(Save::Heal | Save::HealAfter | Save::Drain)
            | Effect::Side(_)
            | Effect::Nothing(_) => {
                return None;
            }
            Effect::Save(_) => Term::Negate,
        })
    }

    /// Whether this kind of hit can never get the bonus, even in the best case.
    fn is_ruled_out(&self, duel: &Duel) -> bool {
        self.unusable(duel).is_some()
            || self.gate(duel).most_times == 0.0
            || duel.attacker.strikes_with_staff() && self.term() == Some(Term::Add)
    }

    /// The share of hits that get the bonus.
    fn share(&self, duel: &Duel, procs: Procs) -> f64 {
        let is_mark = matches!(self.effect, Effect::Counter(_));
        match self.timing {
            Timing::Passive => 1.0,
            Timing::Proc if duel.everything_up && is_mark => 1.0,
            Timing::Proc if procs == Procs::Spread => self.chance(self.skill(duel)),
            Timing::Proc => 0.0,
            _ => f64::from(duel.everything_up),
        }
    }

    /// How many times its value applies at best.
    fn most_times(&self, duel: &Duel) -> f64 {
        match self.effect {
            Effect::Counter(counter) => f64::from(counter.stacks),
            _ => self.gate(duel).most_times,
        }
    }

    fn worth(&'static self, duel: &Duel, procs: Procs, trace: &mut Trace) -> f64 {
        let (share, skill) = (self.share(duel, procs), self.skill(duel));
        let Some(curve) = self.curve().filter(|_| share > 0.0) else {
            return 0.0;
        };
        let (value, times) = (self.value(skill), share * self.most_times(duel));
        match curve {
            _ if times != 1.0 => trace.step(self, "{} × {}", &[value, times], value * times),
            Curve(base, growth, Some(cap)) if value == cap => {
                trace.step(self, "min({} + {} × {}, {})", &[base, growth, skill.into(), cap], value)
            }
            Curve(base, growth, _) => {
                trace.step(self, "{} + {} × {}", &[base, growth, skill.into()], value)
            }
        }
    }
}

impl Duel<'_> {
    fn terms(&self, term: Term) -> impl Iterator<Item = &'static Bonus> {
        let bonuses = self.rows(match term {
            Term::Add | Term::Multiply | Term::Speed => Half::Attack,
            Term::Weaken | Term::Reduce | Term::Negate => Half::Defence,
        });
        bonuses.filter(move |bonus| bonus.term() == Some(term) && !bonus.is_ruled_out(self))
    }

    /// Offensive bonuses add up; the few that multiply do so apart from the sum.
    pub fn bonus_factor(&self, roll: Roll, procs: Procs, trace: &mut Trace) -> f64 {
        let applies = |bonus: &&Bonus| roll == Roll::Critical || !bonus.gate(self).needs_critical;
        let mut terms = self.attacker.bonus_damage.clone();
        let added = self.terms(Term::Add).filter(applies);
        terms.extend(added.map(|bonus| bonus.worth(self, procs, trace)));
        let sum = trace.sum(Step::BonusSum, 1.0, &terms).max(0.0);
        let apart = self.terms(Term::Multiply).filter(applies);
        apart.fold(sum, |factor, bonus| factor * bonus.worth(self, procs, trace).max(1.0))
    }

    pub fn has_procs(&self) -> bool {
        self.terms(Term::Add).any(|bonus| bonus.timing == Timing::Proc)
    }

    /// The attack speed that sets how long a full swing takes.
    pub fn recharge_speed(&self, trace: &mut Trace) -> f64 {
        let added: Vec<f64> =
            self.terms(Term::Speed).map(|bonus| bonus.worth(self, Procs::Spread, trace)).collect();
        let speed = trace.sum(Step::RechargeSpeed, self.attack_speed(), &added);
        let factors: Vec<f64> =
            self.counted(Half::Attack).map(|bonus| bonus.recharge(bonus.skill(self))).collect();
        trace.product(Step::RechargeSpeed, speed, &factors)
    }

    /// The boss's level of Weakness. One that a bonus gives counts only with everything up.
    pub fn weakness_of(&self, boss: &Boss) -> u32 {
        if !self.everything_up {
            return boss.weakness;
        }
        let levels = self.terms(Term::Weaken).map(|bonus| bonus.value_in(self) as u32);
        levels.fold(boss.weakness, u32::max)
    }

    /// Defensive bonuses multiply, each up to 80 % and together up to 85 %.
    pub fn after_reductions(&self, damage: f64, trace: &mut Trace) -> f64 {
        let ruleset = self.rules.ruleset;
        let mut reductions = self.defender.bonus_reduction.clone();
        let bonuses = self.terms(Term::Reduce);
        reductions.extend(bonuses.map(|bonus| bonus.worth(self, Procs::Spread, trace)));
        let factors: Vec<f64> = reductions
            .iter()
            .map(|each| 1.0 - trace.cap(Step::ReductionCap, *each, ruleset.max_reduction_each))
            .collect();
        let reduced = trace.product(Step::AfterBonuses, damage, &factors);
        trace.floor(Step::TotalReductionCap, reduced, damage * ruleset.min_share_taken)
    }

    pub fn negation(&self) -> Negation {
        let (mut lands, mut cancelled) = (1.0, 0.0);
        for bonus in self.terms(Term::Negate) {
            let share = bonus.share(self, Procs::Spread);
            if bonus.timing == Timing::Proc {
                lands *= 1.0 - share;
            } else {
                cancelled += share;
            }
        }
        Negation { lands, cancelled }
    }
}
