//! A player's hit, with its bonuses in the plugin's order (guide, "Où s'exécute la couche offensive").
//!
//! A first pass adds bonuses and marks into one sum, which Riposte multiplies. A second pass applies
//! Vorpal Strike, places marks and starts side damage.

use super::dice::Dice;
use super::plan::{Action, Blow, EarlySwing, MAX_RULES, Member, Rule, Stack};
use super::run::{Placed, Runner, Slot};
use crate::calc::elitemobs::CRIT_MULTIPLIER;

/// A hit as its bonuses build it.
pub(super) struct Strike {
    pub seat: usize,
    pub dice: Dice,
    pub blow: Blow,
    pub critical: f64,
    /// The damage with the critical, before any bonus.
    base: f64,
    sum: f64,
    times: f64,
    /// The factor that comes in the second pass.
    last: f64,
    /// For each rule whose side damage has fired, `last` as it stood then. Otherwise 0.
    pub fired: [f64; MAX_RULES],
}

impl Strike {
    /// The damage after the first pass.
    pub fn summed(&self) -> f64 {
        self.base * self.sum.max(0.0) * self.times
    }
}

impl Slot {
    /// The stacks held before a hit at `now`.
    fn held(&self, stack: Stack, now: f64) -> u32 {
        let wait = now - self.raised_at;
        if stack.fades {
            self.stacks.saturating_sub((wait / stack.outlasts) as u32)
        } else if wait > stack.outlasts {
            0
        } else {
            self.stacks
        }
    }
}

impl EarlySwing {
    /// How much more than its usual damage a swing deals after a wait.
    fn gain(&self, waited: f64, speed_stacks: usize) -> f64 {
        let charge = |ticks: f64, recharge: f64| (ticks / recharge).min(1.0);
        charge(self.ticks + waited, self.recharges[speed_stacks])
            / charge(self.ticks, self.recharges[0])
    }
}

impl Runner<'_> {
    pub(super) fn strike(&mut self, seat: usize, waited: f64) {
        let (plan, who) = (self.plan, self.seats[seat].member);
        let member = &plan.members[who];
        // An immune boss cancels the hit, which then runs no bonus and opens no window.
        if member.blows[self.boss.phase].damage <= 0.0 {
            return;
        }
        let mut strike = self.wind_up(seat, member, waited);
        self.read_marks(&mut strike);
        let health = self.boss.health / self.boss.bar;
        for (index, rule) in member.rules.iter().enumerate() {
            self.apply(rule, index, health, &mut strike);
        }
        self.credit_factors(member, &strike);
        let damage = strike.summed() * strike.last;
        self.open_window(damage);
        match self.hurt(who, damage) {
            Some(overflow) => self.wasted_hits += overflow / damage,
            None if strike.fired != [0.0; MAX_RULES] => self.launch(member, &strike),
            None => {}
        }
    }

    fn wind_up(&mut self, seat: usize, member: &Member, waited: f64) -> Strike {
        let state = &mut self.seats[seat];
        let dice = state.dice.nth(state.hits);
        state.hits += 1;
        let mut blow = member.blows[self.boss.phase];
        if let Some(early) = &member.early {
            blow.damage *= early.gain(waited, state.speed_stacks);
        }
        let critical = if dice.is_critical(member.crit_chance) { CRIT_MULTIPLIER } else { 1.0 };
        let base = blow.damage * critical;
        let tally = &mut self.tallies[state.member];
        tally.plain += blow.damage;
        tally.criticals += base - blow.damage;
        Strike {
            seat,
            dice,
            blow,
            critical,
            base,
            sum: member.steady,
            times: 1.0,
            last: 1.0,
            fired: [0.0; MAX_RULES],
        }
    }

    /// Adds the marks on the boss to the hit. Their damage is credited to whoever placed them.
    fn read_marks(&mut self, strike: &mut Strike) {
        for mark in &self.marks {
            if self.now < mark.until && (mark.for_everyone || mark.seat == strike.seat) {
                strike.sum += mark.value;
                let owner = self.seats[mark.seat].member;
                self.tallies[owner].by_rule[mark.rule] += strike.base * mark.value;
            }
        }
    }

    /// Applies one bonus to the hit. Stacks count as they stood before it, and only then go up.
    fn apply(&mut self, rule: &Rule, index: usize, health: f64, strike: &mut Strike) {
        let (now, seat) = (self.now, &mut self.seats[strike.seat]);
        let slot = &mut seat.slots[index];
        let fires = now >= slot.ready_at
            && rule.gate.boss_health.contains(&health)
            && (!rule.gate.needs_critical || strike.critical > 1.0)
            && (rule.pins == 0.0 || now >= self.boss.pinned_until)
            && strike.dice.rolls(rule.stream, rule.chance);
        let mut added = 0.0;
        match rule.action {
            Action::Riposte(armed) if slot.stacks > 0 && now - slot.raised_at < armed => {
                (slot.stacks, slot.ready_at) = (0, now + rule.cooldown);
                strike.times *= rule.value;
                return;
            }
            Action::Surge(ticks) if now - slot.raised_at < ticks => {
                strike.times *= rule.value;
                return;
            }
            Action::Riposte(_) | Action::Surge(_) | Action::Counterattack => return,
            Action::Stack(stack) => {
                let held = slot.held(stack, now);
                if fires {
                    (slot.stacks, slot.raised_at) = (stack.most.min(held + 1), now);
                }
                if stack.gives_speed {
                    seat.speed_stacks = slot.stacks as usize;
                } else {
                    added = rule.value * f64::from(held);
                }
            }
            _ if !fires => return,
            Action::Add => added = rule.value,
            Action::MultiplyLast => strike.last *= rule.value,
            Action::Side(_) => strike.fired[index] = strike.last,
            Action::Mark(mark) => {
                self.marks[mark.kind] = Placed {
                    until: now + mark.ticks,
                    value: rule.value,
                    for_everyone: mark.for_everyone,
                    seat: strike.seat,
                    rule: index,
                }
            }
        }
        if fires {
            slot.ready_at = now + rule.cooldown;
            self.boss.pinned_until = self.boss.pinned_until.max(now + rule.pins);
        }
        strike.sum += added;
        self.tallies[seat.member].by_rule[index] += strike.base * added;
    }

    /// Each bonus that multiplies is credited with what it added to the hit so far.
    fn credit_factors(&mut self, member: &Member, strike: &Strike) {
        if strike.times == 1.0 && strike.last == 1.0 {
            return;
        }
        let seat = &self.seats[strike.seat];
        let mut damage = strike.base * strike.sum.max(0.0);
        for (index, (rule, slot)) in member.rules.iter().zip(&seat.slots).enumerate() {
            let counted = match rule.action {
                Action::Surge(ticks) => self.now - slot.raised_at < ticks,
                Action::Riposte(_) | Action::MultiplyLast => {
                    slot.ready_at == self.now + rule.cooldown
                }
                _ => false,
            };
            if counted {
                self.tallies[seat.member].by_rule[index] += damage * (rule.value - 1.0);
                damage *= rule.value;
            }
        }
    }

    /// Drops the stacks that were tied to the boss, since each phase spawns a new creature.
    pub(super) fn forget_target(&mut self) {
        for seat in &mut self.seats {
            for (rule, slot) in self.plan.members[seat.member].rules.iter().zip(&mut seat.slots) {
                if matches!(rule.action, Action::Stack(stack) if stack.on_target) {
                    slot.stacks = 0;
                }
            }
        }
    }
}
