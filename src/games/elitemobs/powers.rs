//! A boss's powers in words: its hardest hit, and one line on what else matters.

use crate::answer::Answer;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::powers::{
    self, ENDLESS, Effect, HardestHit, Power, PowerSet, RAW_IN_A_DUNGEON,
};
use crate::calc::round_up;
use crate::i18n::Arg::{self, Amount, Count, Times};
use crate::i18n::{Phrase, say};
use crate::question::Setup;

/// The most powers that are listed in an answer about something else.
const MAX_NOTES: usize = 6;

/// Adds the figure `hardest_hit`, a line for it when a power deals it, and the powers' line.
pub fn add(answer: &mut Answer, setup: &Setup, fight: &Fight) {
    let hit = hardest_hit(setup, fight);
    answer.add_figures([("hardest_hit", hit.damage)]);
    if hit.power.is_some() {
        let hit = hit_in_words(&hit, fight);
        answer.lines.push(say!("powers-hardest-hit", hit = hit));
    }
    if let Some(boss) = &setup.boss {
        answer.lines.extend(line(boss.saved.all_powers(), MAX_NOTES));
    }
}

pub fn hardest_hit<'s>(setup: &'s Setup, fight: &Fight) -> HardestHit<'s> {
    let by_phase = setup.boss.iter().flat_map(|boss| boss.saved.powers_by_phase());
    powers::hardest_hit(fight.duel(), &fight.encounter, by_phase)
}

/// "34.8 (Smash, phase 2, on mythic), 2 of which kill"
pub fn hit_in_words(hit: &HardestHit, fight: &Fight) -> Phrase {
    let mut source: Vec<Arg> = vec![match hit.power {
        Some(power) => on_its_difficulties(name(power), power),
        None => say!("powers-ordinary-hit").into(),
    }];
    if fight.encounter.phases().len() > 1 {
        source.push(say!("powers-phase", number = Count(hit.phase as f64 + 1.0)).into());
    }
    if hit.is_capped && hit.power.is_some() {
        source.push(say!("powers-at-cap").into());
    }
    let key = if hit.hits_to_die.is_finite() { "powers-hit" } else { "powers-hit-harmless" };
    let hits = Count(round_up(hit.hits_to_die).max(1.0));
    say!(key, damage = Amount(hit.damage), source = Arg::List(source), hits = hits)
}

pub fn line<'p>(powers: impl Iterator<Item = &'p Power>, most: usize) -> Option<Phrase> {
    let mut notes = notes(powers, None);
    let hidden = notes.len().saturating_sub(most);
    notes.truncate(most);
    let list = match (notes.len(), hidden) {
        (0, _) => return None,
        (_, 0) => Arg::List(notes),
        _ => say!("and-more", list = Arg::List(notes), count = Count(hidden as f64)).into(),
    };
    Some(say!("powers-line", list = list))
}

/// A few words on each power, the most important first. A weaker power of the same effect is left
/// out, unless it has a name of its own or a harder single hit. `capped` is the power that the
/// one-shot cap holds back in a given fight.
pub fn notes<'p>(powers: impl Iterator<Item = &'p Power>, capped: Option<&Power>) -> Vec<Arg> {
    let mut set = PowerSet::new(Vec::new());
    for power in powers {
        set.add(power.clone());
    }
    let mut powers = set.into_sorted();
    powers.dedup_by(|weaker, kept| {
        weaker.effect == kept.effect
            && weaker.amount <= kept.amount
            && !kept.effect.is_told_by_name()
    });
    let note = |power: &Power| {
        let mut note = note(power);
        if capped.is_some_and(|it| (it.effect, it.amount) == (power.effect, power.amount)) {
            note = say!("power-capped", power = note);
        }
        on_its_difficulties(note.into(), power)
    };
    powers.iter().map(note).collect()
}

pub fn name(power: &Power) -> Arg {
    if power.effect == Effect::Unread {
        Arg::typed(&power.name)
    } else {
        Arg::typed(&power.name.replace('_', " "))
    }
}

pub fn on_its_difficulties(what: Arg, power: &Power) -> Arg {
    if power.only_on.is_empty() {
        return what;
    }
    let names = Arg::typed(&power.only_on.join("/"));
    say!("powers-only-on", what = what, difficulties = names).into()
}

fn note(power: &Power) -> Phrase {
    let (name, amount) = (name(power), power.amount.unwrap_or(1.0));
    match power.effect {
        Effect::ArrowImmune => say!("power-arrow_immune"),
        Effect::Amplifies => say!("power-amplifies", factor = Times(amount)),
        Effect::Strikes => match power.times {
            Some(ENDLESS) => say!("power-strikes-endless", name = name, factor = Times(amount)),
            Some(times) => {
                say!("power-strikes-times", name = name, factor = Times(amount), times = times)
            }
            None if amount == 1.0 => say!("power-strikes-again", name = name),
            None => say!("power-strikes", name = name, factor = Times(amount)),
        },
        Effect::Raw => {
            let key = if power.total.is_some() { "power-raw-total" } else { "power-raw" };
            let raw = power.total.unwrap_or(amount);
            say!(key, name = name, raw = Amount(raw), inside = Amount(raw * RAW_IN_A_DUNGEON))
        }
        Effect::Harms => say!("power-harms", amount = Amount(amount)),
        Effect::Weakens => say!("power-weakens"),
        Effect::Takes => say!("power-takes", factor = Times(amount)),
        Effect::Heals => say!("power-heals", amount = Amount(amount)),
        Effect::Invulnerable => say!("power-invulnerable"),
        Effect::Shields => say!("power-shields"),
        Effect::Unread => say!("power-unread", name = name),
        Effect::Summons => say!("power-summons"),
        Effect::HealsOthers => say!("power-heals_others"),
        Effect::Blasts => say!("power-blasts"),
        Effect::Shoots => say!("power-shoots"),
        Effect::Lava => say!("power-lava"),
        Effect::Lightning => say!("power-lightning"),
        Effect::Withers => say!("power-withers"),
        Effect::Poisons => say!("power-poisons"),
        Effect::Burns => say!("power-burns"),
        Effect::Vanilla => say!("power-vanilla", name = name),
    }
}
