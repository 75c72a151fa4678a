//! Which of a player's bonuses an answer leaves out, and why.

use crate::answer::{Warning, warning};
use crate::calc::elitemobs::bonuses::table::Idle;
use crate::calc::elitemobs::bonuses::{Bonus, Half, Uncounted};
use crate::calc::elitemobs::{Duel, Fight};
use crate::games::elitemobs::bonus_words::words;
use crate::games::elitemobs::options::player::BONUSES;
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::Args;

/// One warning for each reason, naming every bonus that it leaves out. `half` is the half of the
/// fight that the answer is about, if only one.
pub fn uncounted_bonuses(args: &Args, fight: &Fight, half: Option<Half>) -> Vec<Warning> {
    let duel = fight.duel();
    let mut groups: Vec<(Uncounted, Vec<&'static Bonus>)> = Vec::new();
    for bonus in duel.bonuses {
        let Some(reason) = left_out(bonus, &duel, half) else {
            continue;
        };
        // A saved loadout always has bonuses for other weapons and for the other half of the
        // fight, so those are pointed out only when they were typed.
        let is_elsewhere = matches!(reason, Uncounted::OtherWeapon(_))
            || half.is_some_and(|half| !bonus.serves(half));
        if is_elsewhere && !args.is_typed(&BONUSES) {
            continue;
        }
        match groups.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, bonuses)) => bonuses.push(bonus),
            None => groups.push((reason, vec![bonus])),
        }
    }
    let warn = |(reason, bonuses): (Uncounted, Vec<&'static Bonus>)| {
        warning!(
            BonusNotCounted,
            "warn-bonus_not_counted",
            reason = why_uncounted(reason, half),
            names = Arg::list(bonuses.into_iter().map(|bonus| name(bonus, reason)))
        )
        .behind_explain()
    };
    groups.into_iter().map(warn).collect()
}

fn left_out(bonus: &Bonus, duel: &Duel, half: Option<Half>) -> Option<Uncounted> {
    if let Some(half) = half {
        return bonus.uncounted(duel, half);
    }
    let attack = bonus.uncounted(duel, Half::Attack)?;
    let defence = bonus.uncounted(duel, Half::Defence)?;
    Some(if bonus.serves(Half::Attack) { attack } else { defence })
}

fn name(bonus: &'static Bonus, reason: Uncounted) -> Arg {
    let name = Arg::label(bonus);
    match reason {
        Uncounted::Locked => say!("bonus-needing", name = name, level = bonus.unlock).into(),
        Uncounted::OtherWeapon(family) => {
            say!("bonus-of", name = name, weapon = Arg::label(family)).into()
        }
        _ => name,
    }
}

pub fn why_uncounted(reason: Uncounted, half: Option<Half>) -> Phrase {
    match reason {
        Uncounted::SkillsOff => say!("uncounted-skills-off"),
        Uncounted::OtherWeapon(_) => say!("uncounted-weapon"),
        Uncounted::Locked => say!("uncounted-locked"),
        Uncounted::OtherHalf if half == Some(Half::Defence) => say!("uncounted-offensive"),
        Uncounted::OtherHalf => say!("uncounted-defensive"),
        Uncounted::Needs(condition) => {
            words(condition).unmet.expect("only a condition that can fail is unmet")
        }
        Uncounted::NeedsFireball => say!("uncounted-fireball"),
        Uncounted::NeedsMeleeBoss => say!("uncounted-melee-boss"),
        Uncounted::RawHit => say!("uncounted-raw"),
        Uncounted::Idle(Idle::Splash) => say!("uncounted-splash"),
        Uncounted::Idle(Idle::Movement) => say!("uncounted-utility"),
        Uncounted::Weakness => say!("uncounted-weaken"),
    }
}
