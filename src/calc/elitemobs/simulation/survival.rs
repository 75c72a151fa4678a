//! How many of a boss's attacks a player lasts, from full health, with every defensive bonus.

use super::budget::{Budget, LEAST_RUNS, PROMISED_ERROR};
use super::dice::Dice;
use super::outcome::{mean, standard_error};
use super::victim::Victim;
use crate::calc::elitemobs::Duel;
use crate::calc::elitemobs::bonuses::table::{Effect, Factor, Save, Timing};
use crate::calc::elitemobs::bonuses::{Bonus, Half};
use crate::calc::elitemobs::boss::Boss;
use crate::calc::round_up;
use crate::calc::trace::Trace;

/// A run stops after so many attacks, or sooner under a small budget.
const MAX_ATTACKS: u32 = 1_000;

#[derive(Clone, Copy, Debug)]
pub struct Survival {
    /// The mean number of attacks, the last counted by the part of it that was needed. Infinite for
    /// a player who cannot be hurt, or who heals through [`MAX_ATTACKS`] of them.
    pub hits: f64,
    /// Whether bonuses with state made it differ from the closed formula's.
    pub is_played: bool,
    /// Whether the bound on work cost precision.
    pub is_rough: bool,
    /// The standard error of `hits`, as a share of it.
    pub error: f64,
}

impl Survival {
    pub fn whole_hits(&self) -> f64 {
        round_up(self.hits)
    }
}

impl Duel<'_> {
    /// The attacks that it takes to kill this player, with every defensive bonus.
    pub fn survival(&self, boss: &Boss, budget: Budget) -> Survival {
        let incoming = self.incoming_hit(boss, &mut Trace::off());
        if self.guards_with_state().next().is_none() || incoming.before_bonuses <= 0.0 {
            return Survival { hits: incoming.hits, is_played: false, is_rough: false, error: 0.0 };
        }
        play(&Victim::new(self, boss, &incoming), budget)
    }

    /// The defensive bonuses that need a simulation. Passives and Evasion do not.
    pub fn guards_with_state(&self) -> impl Iterator<Item = &'static Bonus> {
        self.counted(Half::Defence).filter(|bonus| {
            bonus.timing != Timing::Passive && bonus.effect != Effect::Save(Save::Evade)
        })
    }

    /// The defensive bonuses in the plugin's order: the armor's as they were picked, then the
    /// weapon's reductions, then its saves from death.
    pub(super) fn guards(&self) -> Vec<&'static Bonus> {
        let mut guards: Vec<_> = self.counted(Half::Defence).collect();
        guards.sort_by_key(|bonus| match bonus.effect {
            _ if bonus.family.is_none() => 0,
            Effect::Save(Save::Rescue | Save::RescueToShare) => 3,
            Effect::Save(Save::Reflect) => 1,
            _ => 2,
        });
        guards
    }

    /// The armor's bonuses that meet a hit before `bonus` does.
    fn guards_before(&self, bonus: &Bonus) -> impl Iterator<Item = &'static Bonus> {
        let ahead = self.bonuses.iter().copied();
        let ahead = ahead.take_while(move |other| bonus.family.is_some() || *other != bonus);
        ahead.filter(|other| {
            other.family.is_none() && other.uncounted(self, Half::Defence).is_none()
        })
    }

    /// What the constant reductions ahead of `bonus` leave of a hit.
    pub(super) fn steady_share_before(&self, bonus: &Bonus) -> f64 {
        let guards = self.guards_before(bonus);
        let guards = guards.filter(|guard| guard.effect == Effect::Factor(Factor::Reduce));
        guards.map(|guard| 1.0 - guard.value_in(self)).product()
    }

    /// The share of the boss's attacks that reach `bonus`, since a dodge stops those after it.
    pub(super) fn share_reaching(&self, bonus: &Bonus) -> f64 {
        let guards = self.guards_before(bonus);
        let dodges = guards.filter(|guard| guard.effect == Effect::Save(Save::Evade));
        dodges.map(|dodge| 1.0 - dodge.chance(dodge.skill(self))).product()
    }
}

fn play(fresh: &Victim, budget: Budget) -> Survival {
    let most = MAX_ATTACKS.min(budget.events_a_run() as u32);
    let mut wanted = if fresh.has_luck() { LEAST_RUNS } else { 1 };
    let (mut counts, mut attacks) = (Vec::new(), 0.0);
    let (mut cut_short, mut outhealed) = (0, 0);
    for number in 0.. {
        let mut victim = *fresh;
        let hits = victim.run(Dice::of_run(number), most);
        attacks += hits.unwrap_or(f64::from(most)).ceil();
        cut_short += usize::from(hits.is_none());
        // Only a run of full length shows that the player heals faster than they are hurt.
        outhealed += usize::from(hits.is_none() && victim.was_healed && most == MAX_ATTACKS);
        counts.push(hits.unwrap_or_else(|| fresh.extrapolate(&victim, most)));
        if number + 1 == wanted {
            wanted = budget.runs_after(&counts);
        }
        if number + 1 == wanted || attacks >= budget.events() as f64 {
            break;
        }
    }
    let error = standard_error(&counts);
    Survival {
        hits: if outhealed == counts.len() { f64::INFINITY } else { mean(&counts) },
        is_played: true,
        is_rough: cut_short > 0 || error > PROMISED_ERROR,
        error,
    }
}
