//! Damage apart from the players' own hits: bleeds, echoes, extra arrows and counterattacks.

use std::cmp::Ordering;

use super::dice::Dice;
use super::plan::{Action, Member, Pulses, Window};
use super::run::Runner;
use super::strike::Strike;
use crate::calc::elitemobs::CRIT_MULTIPLIER;
use crate::calc::elitemobs::bonuses::table::Basis;
use crate::calc::elitemobs::offence::to_hundredths;

/// The vanilla damage of an arrow that a bonus fires: 2, times its speed of 2 blocks a tick.
const EXTRA_ARROW_OFFERS: f64 = 4.0;

/// Pulses still to come, from one firing of a rule.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pending {
    pub at: f64,
    /// Each pulse's damage, before the factor of the player's class.
    damage: f64,
    pulses: Pulses,
    done: u32,
    member: usize,
    rule: usize,
    /// Which firing it is, in this run.
    number: u64,
    dice: Dice,
}

/// The order is reversed, so that a `BinaryHeap` gives the earliest pulse first.
impl Ord for Pending {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_firing = other.number.cmp(&self.number);
        other.at.total_cmp(&self.at).then(by_firing)
    }
}

impl PartialOrd for Pending {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Pending {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Pending {}

impl Runner<'_> {
    /// Starts the side damage that a hit has fired.
    pub(super) fn launch(&mut self, member: &Member, strike: &Strike) {
        let who = self.seats[strike.seat].member;
        for (index, (rule, last)) in member.rules.iter().zip(strike.fired).enumerate() {
            let (Action::Side(pulses), true) = (rule.action, last > 0.0) else {
                continue;
            };
            let class = strike.blow.class;
            let basis = match pulses.of {
                Basis::Hit => strike.summed() * last / class,
                Basis::HitWithoutCrit => strike.summed() * last / strike.critical / class,
                Basis::Arrow => strike.blow.damage / class,
                Basis::HitTaken => strike.blow.taken,
                Basis::VanillaAttack | Basis::Flat => 1.0,
            };
            self.firings += 1;
            if let Some(kind) = pulses.bleed_kind {
                self.bleeds[kind] = self.firings;
            }
            self.pending.push(Pending {
                at: self.now + pulses.after,
                damage: to_hundredths(basis * rule.value),
                pulses,
                done: 0,
                member: who,
                rule: index,
                number: self.firings,
                dice: strike.dice,
            });
        }
    }

    pub(super) fn pulse(&mut self) {
        let due = self.pending.pop().expect("a pulse is due");
        let Pending { pulses, done, .. } = due;
        self.now = due.at;
        let is_replaced = |kind: usize| self.bleeds[kind] != due.number;
        if pulses.bleed_kind.is_some_and(is_replaced) {
            return;
        }
        if done + 1 < pulses.times {
            self.pending.push(Pending { at: due.at + pulses.every, done: done + 1, ..due });
        }
        // Even at the best timing, a pulse on the tick of its own hit falls in that hit's window.
        let is_spared = self.plan.window == Window::SparesBleeds
            && pulses.is_timed
            && (done > 0 || pulses.after > 0.0);
        if pulses.before_window || is_spared {
            self.deal(due.member, due.rule, due.damage);
        } else if pulses.of == Basis::Arrow {
            self.land_arrows(&due);
        } else {
            self.offer(due.member, due.rule, due.damage, due.damage);
        }
    }

    fn land_arrows(&mut self, due: &Pending) {
        let (crit_chance, phase) = (self.plan.members[due.member].crit_chance, self.boss.phase);
        for arrow in 0..due.pulses.together {
            let dice = if due.pulses.shares_critical {
                due.dice
            } else {
                due.dice.nth(u64::from(due.done * due.pulses.together + arrow))
            };
            let damage = if dice.is_critical(crit_chance) {
                due.damage * CRIT_MULTIPLIER
            } else {
                due.damage
            };
            if self.boss.phase == phase && self.boss.health > 0.0 {
                self.offer(due.member, due.rule, EXTRA_ARROW_OFFERS, damage);
            }
        }
    }

    /// Plays the boss's attack number `attack`, for the bonuses that react to being hit.
    pub(super) fn answer_attack(&mut self, attack: u64, dice: Dice) {
        let (plan, now) = (self.plan, self.now);
        let seat = (attack % self.seats.len() as u64) as usize;
        let who = self.seats[seat].member;
        let (member, dice) = (&plan.members[who], dice.nth(!attack));
        let taken = member.blows[self.boss.phase].taken;
        for (index, rule) in member.rules.iter().enumerate() {
            let slot = &mut self.seats[seat].slots[index];
            if now < slot.ready_at || !dice.rolls(rule.stream, rule.chance) {
                continue;
            }
            match rule.action {
                // A later block extends Riposte only in a version where it `rearms`. Its cooldown
                // starts when a hit spends it.
                Action::Riposte(armed)
                    if slot.stacks == 0 || rule.bonus.rearms || now - slot.raised_at >= armed =>
                {
                    (slot.stacks, slot.raised_at) = (1, now);
                }
                Action::Surge(_) => (slot.raised_at, slot.ready_at) = (now, now + rule.cooldown),
                Action::Counterattack if self.boss.health > 0.0 => {
                    slot.ready_at = now + rule.cooldown;
                    let damage = to_hundredths(taken * rule.value);
                    self.offer(who, index, damage, damage);
                }
                _ => {}
            }
        }
    }

    /// Deals side damage if the window lets it in. Unlike a player, it cannot wait, and is then lost.
    fn offer(&mut self, member: usize, rule: usize, offered: f64, damage: f64) {
        if damage > 0.0 && self.admits(offered) {
            self.open_window(damage * self.class_of(member));
            self.deal(member, rule, damage);
        }
    }

    fn class_of(&self, member: usize) -> f64 {
        self.plan.members[member].blows[self.boss.phase].class
    }

    fn deal(&mut self, member: usize, rule: usize, damage: f64) {
        let damage = damage * self.class_of(member);
        self.tallies[member].by_rule[rule] += damage;
        self.hurt(member, damage);
    }
}
