//! A skill bonus in a player's words, written from its row of data.

use crate::calc::elitemobs::behaviour::Habit;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::bonuses::table::{
    Basis, Condition, Counter, Effect, Factor, Gives, Holder, Idle, Save, Side,
};
use crate::calc::vanilla::TICKS_PER_SECOND;
use crate::i18n::{Arg, Phrase, say};

/// "+88% damage, with the boss at 40% health or less"
pub fn describe(bonus: &Bonus, skill: u32) -> Phrase {
    let mut parts = vec![effect(bonus, skill)];
    if let Effect::Nothing(_) = bonus.effect {
        return parts.remove(0);
    }
    if bonus.recharge(skill) > 1.0 {
        parts.push(say!(
            "does-recharge",
            times = Arg::Times(bonus.recharge(skill))
        ));
    }
    parts.extend(bonus.when.and_then(condition));
    if bonus.chance(skill) < 1.0 {
        parts.push(say!("does-chance", chance = percent(bonus.chance(skill))));
    }
    if bonus.cooldown_ticks(skill) > 0.0 {
        parts.push(say!(
            "does-cooldown",
            time = time(bonus.cooldown_ticks(skill))
        ));
    }
    say!("does-all", parts = Arg::list(parts))
}

/// To the percent, but for a share too small for that.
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
        Effect::Save(Save::Heal) => say!("does-heal", share = share),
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

fn condition(condition: Condition) -> Option<Phrase> {
    Some(match condition {
        Condition::BossAtMost(share) | Condition::BossUnder(share) => {
            say!("when-boss-low", share = percent(share))
        }
        Condition::BossAtLeast(_) => say!("when-boss-full"),
        Condition::Critical => say!("when-critical"),
        Condition::Thrown => say!("when-thrown"),
        Condition::ProjectileTaken => say!("when-projectile"),
        Condition::HitAtLeast(share) => say!("when-big-hit", share = percent(share)),
        Condition::LeavesAtMost(share) => say!("when-low", share = percent(share)),
        Condition::Wet => say!("when-wet"),
        Condition::AllyNear => say!("when-ally"),
        Condition::BossAlone => say!("when-alone"),
        Condition::EachOtherElite(most) => say!("when-each-elite", most = most),
        Condition::Said(Habit::Blocking) => say!("when-blocking"),
        Condition::Said(Habit::StandingStill) => say!("when-still"),
        Condition::Said(Habit::LongDraws) => say!("when-long-draw"),
        Condition::Said(Habit::LowHealth) => say!("when-low", share = percent(0.5)),
        Condition::Said(Habit::BossInWater) => say!("when-boss-wet"),
        Condition::Said(Habit::ChainKills) => say!("when-kills"),
        Condition::Unless(Habit::HitFromBehind) => say!("when-facing"),
        Condition::Unless(Habit::AtRange) => say!("when-close"),
        Condition::Said(_) | Condition::Unless(_) => return None,
    })
}
