//! A skill bonus in a player's words, written from its row of data.

use crate::calc::elitemobs::Ruleset;
use crate::calc::elitemobs::behaviour::Habit;
use crate::calc::elitemobs::bonuses::table::{
    Basis, Counter, Effect, Factor, Gives, Holder, Idle, Save, Side,
};
use crate::calc::elitemobs::bonuses::{Bonus, Condition};
use crate::calc::keyed::Keyed;
use crate::calc::vanilla::TICKS_PER_SECOND;
use crate::games::elitemobs::options::behaviour::{OTHER_ELITES, SITUATION};
use crate::i18n::{Arg, Phrase, say};

/// All that a bonus does in one version.
pub fn describe_in(ruleset: &'static Ruleset, bonus: &Bonus, skill: u32) -> Phrase {
    let rows: Vec<Phrase> = ruleset.changes(bonus).map(|row| describe(row, skill)).collect();
    if rows.is_empty() {
        return describe(bonus, skill);
    }
    say!("does-all", parts = Arg::list(rows))
}

/// "+88% damage, with the boss at 40% health or less"
fn describe(bonus: &Bonus, skill: u32) -> Phrase {
    let mut parts = vec![effect(bonus, skill)];
    if let Effect::Nothing(_) = bonus.effect {
        return parts.remove(0);
    }
    if bonus.recharge(skill) > 1.0 {
        parts.push(say!("does-recharge", times = Arg::Times(bonus.recharge(skill))));
    }
    parts.extend(bonus.when.map(|when| words(when).when));
    if bonus.chance(skill) < 1.0 {
        parts.push(say!("does-chance", chance = percent(bonus.chance(skill))));
    }
    if bonus.cooldown_ticks(skill) > 0.0 {
        parts.push(say!("does-cooldown", time = time(bonus.cooldown_ticks(skill))));
    }
    say!("does-all", parts = Arg::list(parts))
}

/// Rounds a share to a whole percent, or to a tenth when it is under 10 %.
fn percent(share: f64) -> Arg {
    let steps = if share < 0.1 { 1000.0 } else { 100.0 };
    Arg::Percent((share * steps).round() / steps)
}

fn time(ticks: f64) -> Arg {
    Arg::Seconds(ticks / TICKS_PER_SECOND)
}

fn effect(bonus: &Bonus, skill: u32) -> Phrase {
    let value = bonus.value(skill);
    let share = percent(value);
    match bonus.effect {
        Effect::Factor(Factor::Add) => say!("does-add", share = share),
        Effect::Factor(Factor::MultiplyAfterBlock | Factor::MultiplyLast) => {
            say!("does-multiply", times = Arg::Times(value))
        }
        Effect::Factor(Factor::Reduce) => say!("does-reduce", share = share),
        Effect::Factor(Factor::ReduceWhenLow) => say!("does-reduce-low", share = share),
        Effect::Counter(counter) => count(counter, value, skill),
        Effect::Side(side) => side_damage(side, value, skill),
        Effect::Save(Save::Evade) => say!("does-evade"),
        Effect::Save(Save::Rescue | Save::RescueToShare) => say!("does-rescue"),
        Effect::Save(Save::Heal | Save::HealAfter) => say!("does-heal", share = share),
        Effect::Save(Save::Drain) => say!("does-drain"),
        Effect::Save(Save::Reflect) => say!("does-reflect", times = Arg::Times(value)),
        Effect::Nothing(Idle::Splash) => say!("uncounted-splash"),
        Effect::Nothing(Idle::Movement) => say!("uncounted-utility"),
    }
}

fn count(counter: Counter, value: f64, skill: u32) -> Phrase {
    let (share, stacks, time) = (percent(value), counter.stacks, time(counter.ticks(skill)));
    match (counter.gives, counter.holder) {
        (Gives::Damage, Holder::Everyone) => say!("does-mark-all", share = share, time = time),
        (Gives::Damage, _) if stacks == 1 => say!("does-mark", share = share, time = time),
        (Gives::Damage, _) => say!("does-stack", share = share, stacks = stacks),
        (Gives::Speed, _) => say!("does-speed", speed = Arg::Amount(value), stacks = stacks),
        (Gives::Reduction, _) => say!("does-stack-reduce", share = share, stacks = stacks),
        (Gives::Shield, _) => say!("does-shield", share = share, time = time),
        (Gives::Surge, _) => say!("does-surge", share = share, time = time),
        (Gives::Weakness, _) => say!("does-weaken", time = time),
    }
}

fn side_damage(side: Side, value: f64, skill: u32) -> Phrase {
    let (share, times) = (percent(value), side.times);
    match side.of {
        Basis::Hit | Basis::HitWithoutCrit => say!("does-pulses", share = share, times = times),
        Basis::Arrow => say!("does-arrows", arrows = times * side.together(skill)),
        Basis::HitTaken => say!("does-return", share = share),
        Basis::VanillaAttack | Basis::Flat => say!("does-flat"),
    }
}

/// All that an answer can say of a condition.
pub struct Words {
    /// The condition as the bonus's description words it.
    when: Phrase,
    /// Why the bonus is left out. `None` for a condition that any fight meets in its course.
    pub unmet: Option<Phrase>,
    /// What counting the bonus takes for granted.
    pub assumed: Option<Phrase>,
}

pub fn words(condition: Condition) -> Words {
    let at = |key, share| (say!(key, share = percent(share)), None, None);
    let needs =
        |when, unmet, assumed: Option<_>| (say!(when), Some(unmet), assumed.map(|key| say!(key)));
    let said = |habit: Habit| say!("uncounted-said", habit = Arg::label(habit));
    let unsaid = |habit: Habit| {
        let option = Arg::Flag(SITUATION.name);
        say!("uncounted-unsaid", option = option, habit = Arg::label(habit))
    };
    let (when, unmet, assumed) = match condition {
        Condition::BossAtMost(share) | Condition::BossUnder(share) => at("when-boss-low", share),
        Condition::BossAtLeast(share) => at("when-boss-full", share),
        Condition::HitAtLeast(share) => at("when-big-hit", share),
        Condition::LeavesAtMost(share) => at("when-low", share),
        Condition::Critical => needs("when-critical", say!("uncounted-critical"), None),
        Condition::Thrown => needs("when-thrown", say!("uncounted-thrown"), None),
        Condition::ProjectileTaken => needs("when-projectile", say!("uncounted-projectile"), None),
        Condition::Wet => needs("when-wet", unsaid(Habit::InWater), None),
        Condition::AllyNear => needs("when-ally", unsaid(Habit::AllyNear), Some("assumed-ally")),
        Condition::Facing => {
            needs("when-facing", said(Habit::HitFromBehind), Some("assumed-facing"))
        }
        Condition::Close => needs("when-close", said(Habit::AtRange), Some("assumed-close")),
        Condition::BossAlone => {
            needs("when-alone", say!("uncounted-not-alone"), Some("assumed-lone-boss"))
        }
        Condition::Wounded(health) => (
            say!("when-wounded"),
            Some(unsaid(Habit::LowHealth)),
            Some(say!("assumed-wounded", share = percent(health))),
        ),
        Condition::EachOtherElite(most) => {
            let unmet = say!("uncounted-alone", option = Arg::Flag(OTHER_ELITES.name));
            (say!("when-each-elite", most = most), Some(unmet), None)
        }
        Condition::Said(habit) => (
            say!("when-said", when = Arg::Label("when", habit.key())),
            Some(unsaid(habit)),
            Some(say!("assumed-habit", habit = Arg::label(habit))),
        ),
    };
    Words { when, unmet, assumed }
}
