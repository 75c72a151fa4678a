//! One run of a player under a boss's attacks, with their defensive bonuses in the plugin's order.

use super::FLOAT_NOISE;
use super::dice::{Dice, stream_of};
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::bonuses::table::{Effect, Factor, Gives, Save};
use crate::calc::elitemobs::boss::Boss;
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::pace::WINDOW_RATE;
use crate::calc::elitemobs::{Duel, Ruleset};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::calc::vanilla::TICKS_PER_SECOND;

/// The most that one proc of Soul Drain heals, as a share of the player's health.
const MAX_DRAIN: f64 = 0.1;
/// Past so many hits between two attacks, Soul Drain's luck is taken at its mean.
const MAX_DRAIN_ROLLS: u32 = 16;
/// The most defensive bonuses that a player has: three of the armor's, and three of the weapon's.
const MAX_GUARDS: usize = 6;

/// A defensive bonus in plain numbers, with its state.
#[derive(Clone, Copy)]
struct Guard {
    bonus: &'static Bonus,
    value: f64,
    hit_at_least: f64,
    leaves_at_most: f64,
    chance: f64,
    stream: u64,
    cooldown: f64,
    outlasts: f64,
    ready_at: f64,
    raised_at: f64,
    stacks: u32,
}

#[derive(Clone, Copy)]
pub struct Victim {
    ruleset: &'static Ruleset,
    guards: [Option<Guard>; MAX_GUARDS],
    max_health: f64,
    health: f64,
    absorption: f64,
    /// The boss's hit, after the shield.
    incoming: f64,
    /// The boss's hit while a bonus has given it Weakness.
    weakened: f64,
    /// The share of a hit that is left by the reductions typed as percentages.
    unnamed: f64,
    class: f64,
    interval: f64,
    /// The player's own hits between two attacks, and what one deals.
    own_hits: f64,
    own_damage: f64,
    now: f64,
    safe_until: f64,
    /// A heal that waits for the hit to land.
    heal_due: f64,
    pub was_healed: bool,
}

impl Guard {
    fn new(bonus: &'static Bonus, duel: &Duel) -> Self {
        let (skill, gate) = (bonus.skill(duel), bonus.gate(duel));
        Self {
            bonus,
            value: bonus.value_in(duel),
            hit_at_least: gate.hit_at_least,
            leaves_at_most: match bonus.effect {
                Effect::Save(Save::Rescue | Save::RescueToShare) => 0.0,
                _ => gate.leaves_at_most,
            },
            chance: bonus.chance(skill),
            stream: stream_of(bonus.key()),
            cooldown: bonus.cooldown_ticks(skill),
            outlasts: match bonus.effect {
                Effect::Counter(counter) => counter.outlasts(skill),
                _ => 0.0,
            },
            ready_at: 0.0,
            raised_at: f64::NEG_INFINITY,
            stacks: 0,
        }
    }

    fn weakens(&self) -> bool {
        matches!(self.bonus.effect, Effect::Counter(counter) if counter.gives == Gives::Weakness)
    }
}

impl Victim {
    pub fn has_luck(&self) -> bool {
        self.guards.iter().flatten().any(|it| it.chance < 1.0)
    }

    pub fn new(duel: &Duel, boss: &Boss, incoming: &IncomingHit) -> Self {
        let mut guards = [None; MAX_GUARDS];
        for (slot, bonus) in guards.iter_mut().zip(duel.guards()) {
            *slot = Some(Guard::new(bonus, duel));
        }
        let off = &mut Trace::off();
        let mut rate = duel.hits_per_second(off);
        if duel.rules.invulnerability_window {
            rate = rate.min(WINDOW_RATE / f64::from(duel.players));
        }
        // A boss with no ordinary attack can still hit, through its powers, at a rate that is not known.
        let interval =
            Some(duel.scene.interval_of(boss)).filter(|it| it.is_finite()).unwrap_or(1.0);
        let bar = boss.health(duel.players, duel.rules.max_health_cap, off);
        let (ruleset, unnamed) = (duel.rules.ruleset, duel.defender.bonus_reduction.iter());
        Self {
            ruleset,
            guards,
            max_health: incoming.player_health,
            health: incoming.player_health,
            absorption: duel.defender.absorption,
            incoming: incoming.before_bonuses,
            weakened: duel.with_everything_up().incoming_hit(boss, off).before_bonuses,
            unnamed: unnamed.map(|it| 1.0 - it.min(ruleset.max_reduction_each)).product(),
            class: incoming.class,
            interval: interval * TICKS_PER_SECOND,
            own_hits: interval * rate,
            own_damage: duel.hit(boss, bar, off).average,
            now: 0.0,
            safe_until: 0.0,
            heal_due: 0.0,
            was_healed: false,
        }
    }

    /// Estimates the attacks to kill from a run that was cut short, by the pace at which the player
    /// lost health. A player who healed has no such pace, and counts for the attacks that they lasted.
    pub fn extrapolate(&self, after: &Self, attacks: u32) -> f64 {
        let pool = self.health + self.absorption;
        let lost = pool - after.health - after.absorption;
        let whole = if after.was_healed { 1.0 } else { pool / lost };
        f64::from(attacks) * whole.min(1e12)
    }

    /// The attacks that it takes to kill the player. `None` if they outlast this many.
    pub fn run(&mut self, dice: Dice, attacks: u32) -> Option<f64> {
        // The attacks up to the last that landed.
        let mut counted = 0.0;
        for attack in 0..attacks {
            self.now = f64::from(attack) * self.interval;
            let dice = dice.nth(attack.into());
            let (so_far, taken) = (f64::from(attack + 1), self.take(dice));
            if let Ok(damage) = taken {
                let pool = self.health + self.absorption;
                if damage >= pool - self.max_health * FLOAT_NOISE {
                    return Some(counted + (so_far - counted) * (pool / damage).min(1.0));
                }
                let absorbed = damage.min(self.absorption);
                self.absorption -= absorbed;
                self.health -= damage - absorbed;
            }
            if self.heal_due > 0.0 {
                self.set_health(self.health + self.heal_due);
                self.heal_due = 0.0;
            }
            if taken != Err(Save::Evade) {
                counted = so_far;
            }
            self.drain(attack, dice);
        }
        None
    }

    /// Whether one of the player's hits is recent enough, and lucky enough, to have weakened the boss.
    fn is_weakened(&self, dice: Dice) -> bool {
        let mut weakening = self.guards.iter().flatten().filter(|it| it.weakens());
        weakening.any(|guard| {
            // The boss does not attack in step with the player, so a fraction of a hit counts too.
            let hits = self.now.min(guard.outlasts) * self.own_hits / self.interval;
            let none =
                (1.0 - guard.chance).powf(hits.floor()) * (1.0 - guard.chance * hits.fract());
            dice.rolls(guard.stream, 1.0 - none)
        })
    }

    /// The damage that lands, or the save that cancelled the hit.
    fn take(&mut self, dice: Dice) -> Result<f64, Save> {
        if self.now < self.safe_until {
            return Err(Save::Rescue);
        }
        let incoming = if self.is_weakened(dice) { self.weakened } else { self.incoming };
        let mut damage = incoming * self.unnamed;
        for index in 0..MAX_GUARDS {
            let Some(mut guard) = self.guards[index] else {
                break;
            };
            let left = self.guard(&mut guard, damage, dice);
            self.guards[index] = Some(guard);
            damage = left?;
        }
        Ok(damage.max(incoming * self.ruleset.min_share_taken) * self.class)
    }

    /// What is left of `damage` after one bonus. The plugin's conditions ignore absorption.
    fn guard(&mut self, guard: &mut Guard, damage: f64, dice: Dice) -> Result<f64, Save> {
        let leaves = (self.health - damage) / self.max_health;
        let holds = damage / self.max_health >= guard.hit_at_least - FLOAT_NOISE
            && leaves <= guard.leaves_at_most + FLOAT_NOISE
            && guard.bonus.effect != Effect::Save(Save::Drain);
        let fires = holds && self.now >= guard.ready_at && dice.rolls(guard.stream, guard.chance);
        if fires {
            guard.ready_at = self.now + guard.cooldown;
        }
        let reduction = match guard.bonus.effect {
            Effect::Factor(Factor::ReduceWhenLow) => {
                guard.value * (1.0 - 2.0 * leaves).clamp(0.0, 1.0)
            }
            Effect::Counter(_) if guard.weakens() => 0.0,
            Effect::Counter(counter) => {
                if self.now - guard.raised_at > guard.outlasts {
                    guard.stacks = 0;
                }
                let held = guard.stacks;
                if fires {
                    (guard.stacks, guard.raised_at) = (counter.stacks.min(held + 1), self.now);
                }
                let is_at_once = counter.gives == Gives::Shield;
                guard.value * f64::from(if is_at_once { guard.stacks } else { held })
            }
            Effect::Save(save) if fires => return self.save(save, guard, damage),
            Effect::Save(_) => 0.0,
            _ => guard.value,
        };
        Ok(damage * (1.0 - reduction.min(self.ruleset.max_reduction_each)))
    }

    fn save(&mut self, save: Save, guard: &Guard, damage: f64) -> Result<f64, Save> {
        self.safe_until = self.now + guard.bonus.invulnerable;
        match save {
            Save::Evade | Save::Reflect | Save::Drain => {}
            Save::Rescue => self.set_health(guard.value),
            Save::RescueToShare => self.set_health(guard.value * self.max_health),
            Save::HealAfter => {
                self.heal_due = guard.value * self.max_health;
                return Ok(damage);
            }
            Save::Heal => {
                self.set_health(self.health + guard.value * self.max_health);
                return Ok(damage);
            }
        }
        Err(save)
    }

    fn set_health(&mut self, health: f64) {
        (self.health, self.was_healed) = (health.min(self.max_health), true);
    }

    /// Heals by Soul Drain, for the player's own hits between this attack and the next.
    fn drain(&mut self, attack: u32, dice: Dice) {
        let mut guards = self.guards.iter().flatten();
        let Some(guard) = guards.find(|it| it.bonus.effect == Effect::Save(Save::Drain)) else {
            return;
        };
        let by = |attack: u32| (f64::from(attack) * self.own_hits).floor();
        let hits = by(attack + 1) - by(attack);
        let procs = if hits > f64::from(MAX_DRAIN_ROLLS) {
            hits * guard.chance
        } else {
            let rolls = (0..hits as u64).map(|hit| dice.nth(hit));
            let procs = rolls.filter(|dice| dice.rolls(guard.stream, guard.chance));
            procs.count() as f64
        };
        let each = (guard.value * self.own_damage).min(MAX_DRAIN * self.max_health);
        if procs * each > 0.0 {
            self.set_health(self.health + procs * each);
        }
    }
}
