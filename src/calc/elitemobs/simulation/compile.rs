//! The model of a fight as a plan: every formula is run once, and every bonus that cannot change
//! during the fight is folded into a number.

use std::array;

use super::dice::stream_of;
use super::plan::{
    Action, Blow, EarlySwing, Mark, Member, PACES, Plan, Pulses, Rule, Span, Stack, Steady, Window,
};
use crate::calc::elitemobs::bonuses::table::{
    Basis, Counter, Effect, Factor, Gives, Holder, Save, Side,
};
use crate::calc::elitemobs::bonuses::{Bonus, Half};
use crate::calc::elitemobs::kill::Stage;
use crate::calc::elitemobs::pace::swing_ticks;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::weapon::Attack;
use crate::calc::elitemobs::{Duel, Fight};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::calc::vanilla::TICKS_PER_SECOND;

const RIPOSTE_ARMED_TICKS: f64 = 60.0;
/// Bonuses fire their arrows at 2 blocks a tick, where a full draw is 3.
const EXTRA_ARROW_CHARGE: f64 = 2.0 / 3.0;

/// The kinds of mark and of bleed in this fight. The boss carries one of each, whoever put it there.
#[derive(Default)]
struct KindsOnBoss {
    marks: Vec<&'static Bonus>,
    bleeds: Vec<&'static Bonus>,
}

/// The position of `bonus` in `known`, to which it is added if it is new.
fn kind_of(bonus: &'static Bonus, known: &mut Vec<&'static Bonus>) -> usize {
    let kind = known.iter().position(|other| *other == bonus);
    kind.unwrap_or_else(|| {
        known.push(bonus);
        known.len() - 1
    })
}

impl Fight {
    pub fn plan(&self) -> Plan {
        self.plan_from(&self.stages(self.duel(), &mut Trace::off()))
    }

    /// The plan, from the stages that were already worked out for the party's first member.
    pub(in crate::calc::elitemobs) fn plan_from(&self, stages: &[Stage]) -> Plan {
        let mut kinds = KindsOnBoss::default();
        let mut members = Vec::new();
        for member in self.party.members() {
            let duel = self.duel_of(&member.player);
            members.push(if members.is_empty() {
                self.member(duel, member.count, stages, &mut kinds)
            } else {
                let stages = self.stages(duel, &mut Trace::off());
                self.member(duel, member.count, &stages, &mut kinds)
            });
        }
        let span = |stage: &Stage| Span { bar: stage.bar, from: stage.from, to: stage.to };
        Plan {
            spans: stages.iter().map(span).collect(),
            members,
            window: if self.rules.invulnerability_window { Window::On } else { Window::Off },
            marks: kinds.marks.len(),
            bleeds: kinds.bleeds.len(),
            boss_interval: self.scene.interval_of(self.boss()) * TICKS_PER_SECOND,
        }
    }

    fn member(&self, duel: Duel, count: u32, stages: &[Stage], kinds: &mut KindsOnBoss) -> Member {
        let (mut steady_bonuses, mut rules) = (Vec::new(), Vec::new());
        for bonus in duel.counted(Half::Attack) {
            match steady_value(bonus, &duel) {
                Some(value) => steady_bonuses.push(Steady { bonus, value }),
                None => rules.push(rule(bonus, &duel, &stages[0], kinds)),
            }
        }
        let given = &duel.attacker.bonus_damage;
        let given = given.iter().filter(|_| duel.attacker.raw_hit.is_none());
        let terms = given.chain(steady_bonuses.iter().map(|each| &each.value));
        let counterattacks = rules.iter().any(|rule| matches!(rule.action, Action::Counterattack));
        let blows = stages.iter().zip(self.encounter.phases());
        let blows = blows.map(|(stage, phase)| Blow {
            damage: stage.hit.plain,
            offered: duel.offered_damage(stage.hit.plain / stage.hit.factors.class),
            class: stage.hit.factors.class,
            taken: if counterattacks {
                let incoming = duel.incoming_hit(&phase.boss, &mut Trace::off());
                incoming.before_bonuses
            } else {
                0.0
            },
        });
        let speeds = speeds(&duel, &rules);
        Member {
            count,
            waits: waits(&duel, speeds),
            early: early_swing(&duel, speeds),
            crit_chance: stages[0].hit.crit_chance,
            steady: terms.fold(1.0, |sum, term| sum + term),
            steady_bonuses,
            blows: blows.collect(),
            rules,
        }
    }
}

/// What a bonus adds to every hit, if nothing in the fight can change that.
fn steady_value(bonus: &Bonus, duel: &Duel) -> Option<f64> {
    let (skill, gate) = (bonus.skill(duel), bonus.gate(duel));
    let is_gated = bonus.chance(skill) < 1.0
        || bonus.cooldown_ticks(skill) > 0.0
        || gate.needs_critical
        || gate.boss_health != (0.0..=1.0);
    match bonus.effect {
        Effect::Factor(Factor::Add) if !is_gated => Some(bonus.value_in(duel)),
        Effect::Counter(counter) if counter.holder == Holder::Kills => {
            Some(bonus.value_in(duel) * f64::from(counter.stacks))
        }
        _ => None,
    }
}

fn rule(bonus: &'static Bonus, duel: &Duel, first: &Stage, kinds: &mut KindsOnBoss) -> Rule {
    let (skill, value) = (bonus.skill(duel), bonus.value_in(duel));
    let (action, value) = match bonus.effect {
        Effect::Factor(Factor::MultiplyAfterBlock) => (Action::Riposte(RIPOSTE_ARMED_TICKS), value),
        Effect::Factor(Factor::MultiplyLast) => (Action::MultiplyLast, value),
        Effect::Counter(counter) if counter.gives == Gives::Surge => {
            (Action::Surge(counter.ticks(skill)), surge(duel, skill))
        }
        Effect::Counter(counter) => (count(bonus, counter, skill, kinds), value),
        Effect::Side(Side { of: Basis::HitTaken, .. }) | Effect::Save(Save::Reflect) => {
            (Action::Counterattack, value * duel.steady_share_before(bonus))
        }
        Effect::Side(side) => {
            (Action::Side(pulses(bonus, side, duel, kinds)), value * side_scale(side, duel, first))
        }
        _ => (Action::Add, value),
    };
    let reached = match action {
        Action::Counterattack | Action::Surge(_) => duel.share_reaching(bonus),
        _ => 1.0,
    };
    Rule {
        bonus,
        action,
        value,
        gate: bonus.gate(duel),
        chance: bonus.chance(skill) * reached,
        stream: stream_of(bonus.key()),
        cooldown: bonus.cooldown_ticks(skill),
        pins: bonus.pins,
    }
}

fn count(bonus: &'static Bonus, counter: Counter, skill: u32, kinds: &mut KindsOnBoss) -> Action {
    if !matches!(counter.holder, Holder::OneOwner | Holder::Everyone) {
        return Action::Stack(Stack {
            most: counter.stacks,
            outlasts: counter.outlasts(skill),
            fades: counter.fades,
            gives_speed: counter.gives == Gives::Speed,
            on_target: counter.holder == Holder::Target,
        });
    }
    Action::Mark(Mark {
        kind: kind_of(bonus, &mut kinds.marks),
        ticks: counter.ticks(skill),
        for_everyone: counter.holder == Holder::Everyone,
    })
}

/// What Adrenaline Surge's Strength multiplies a hit by. It replaces a weaker potion.
fn surge(duel: &Duel, skill: u32) -> f64 {
    let attacker = duel.attacker;
    let with = |strength| {
        let (rules, weakness) = (duel.rules, attacker.weakness);
        rules.potion_factor(Step::Potions, strength, weakness, &mut Trace::off())
    };
    let without = with(attacker.strength);
    if attacker.weapon.family.is_magic() || without == 0.0 {
        return 1.0;
    }
    with(attacker.strength.max(2 + skill / 50)) / without
}

/// The schedule of a bonus's side damage. Pulses that take several elites in turn reach the boss
/// less often.
fn pulses(bonus: &'static Bonus, side: Side, duel: &Duel, kinds: &mut KindsOnBoss) -> Pulses {
    let targets = side.targets.min(1 + duel.scene.other_elites);
    Pulses {
        of: side.of,
        after: side.after,
        times: side.times.div_ceil(targets),
        every: side.every * f64::from(targets),
        together: side.together(bonus.skill(duel)),
        bleed_kind: side.replaces.then(|| kind_of(bonus, &mut kinds.bleeds)),
        before_window: side.before_window,
        shares_critical: side.shares_critical,
        is_timed: side.is_bleed(),
    }
}

/// The factor on a bonus's side damage that is the same on every hit, and so is applied once here.
fn side_scale(side: Side, duel: &Duel, first: &Stage) -> f64 {
    match side.of {
        Basis::Arrow if first.hit.factors.delivery > 0.0 => {
            EXTRA_ARROW_CHARGE / first.hit.factors.delivery
        }
        Basis::VanillaAttack => duel.attacker.weapon.vanilla_damage,
        _ => 1.0,
    }
}

/// The weapon's attacks a second, for each count of Flurry's stacks.
fn speeds(duel: &Duel, rules: &[Rule]) -> [f64; PACES] {
    let speed = duel.recharge_speed(&mut Trace::off());
    let each_stack = rules
        .iter()
        .find(|rule| matches!(rule.action, Action::Stack(stack) if stack.gives_speed))
        .map_or(0.0, |rule| rule.value);
    array::from_fn(|stacks| speed + each_stack * stacks as f64)
}

/// The ticks between two hits, for each count of Flurry's stacks.
fn waits(duel: &Duel, speeds: [f64; PACES]) -> [f64; PACES] {
    let attacker = duel.attacker;
    if attacker.swings() && attacker.ticks.is_none() && attacker.hits_per_second.is_none() {
        speeds.map(swing_ticks)
    } else {
        [duel.ticks_between_hits(&mut Trace::off()); PACES]
    }
}

fn early_swing(duel: &Duel, speeds: [f64; PACES]) -> Option<EarlySwing> {
    let attacker = duel.attacker;
    let early = EarlySwing {
        ticks: f64::from(attacker.ticks?),
        recharges: speeds.map(|speed| TICKS_PER_SECOND / speed),
    };
    let charges =
        attacker.swings() && attacker.attack == Attack::Melee && attacker.raw_hit.is_none();
    (charges && early.ticks < early.recharges[0]).then_some(early)
}
