//! The adviser's steps in the game's words, for `/fight`, `/gear`, `/xp` and `/audit`.

pub mod plan;
pub mod route;

use crate::calc::elitemobs::Player;
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::analysis::items::Piece;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{WEAPON_SKILL, family_skill};
use crate::i18n::{Arg, Phrase, say};

/// "a, b and c"
pub fn all_of(items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
    joined("list-and", items)
}

/// "a, b or c"
pub fn one_of(items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
    joined("list-or", items)
}

fn joined(key: &'static str, items: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
    let mut items: Vec<Arg> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => say!(key, list = Arg::List(items), last = last).into(),
        only => Arg::list(only),
    }
}

/// Numbers the steps, unless there is only one.
pub fn numbered(steps: Vec<Phrase>) -> Vec<Phrase> {
    if steps.len() == 1 {
        return steps;
    }
    (1u32..)
        .zip(steps)
        .map(|(number, step)| say!("advice-numbered", number = number, step = step))
        .collect()
}

/// "Swords", for the weapon in hand.
pub fn skill_name(player: &Player) -> Arg {
    Arg::Name(family_skill(player.attacker.weapon.family).unwrap_or(&WEAPON_SKILL).name)
}

/// The whole new set of each skill whose bonuses change, since the order in which they are picked
/// can matter.
pub fn new_bonuses(before: &Player, after: &Player) -> Vec<&'static Bonus> {
    let of_skill = |player: &Player, bonus: &Bonus| {
        Vec::from_iter(player.bonuses.iter().copied().filter(|it| it.family == bonus.family))
    };
    let is_changed = |bonus: &&Bonus| of_skill(before, bonus) != of_skill(after, bonus);
    after.bonuses.iter().copied().filter(is_changed).collect()
}

/// "**Flurry, Duelist** for Swords and **Evasion** for Armor"
pub fn bonus_names(before: &Player, after: &Player) -> Arg {
    let picks = new_bonuses(before, after);
    let of_skill = |(skill, is_weapon): (Arg, bool)| {
        let own = picks.iter().copied().filter(|bonus| bonus.family.is_some() == is_weapon);
        let names = Vec::from_iter(own.map(Arg::label));
        (!names.is_empty()).then(|| say!("picks-of-skill", names = Arg::List(names), skill = skill))
    };
    let skills = [(skill_name(after), true), (say!("skill-armor").into(), false)];
    all_of(skills.into_iter().filter_map(of_skill))
}

/// "a level 35 sword and level 27 armor"
pub fn purchases(before: &Player, after: &Player) -> Arg {
    let (weapon, level) = (after.attacker.weapon.family, after.attacker.weapon_level);
    let mut items = Vec::new();
    if level != before.attacker.weapon_level {
        items.push(say!("buy-weapon", level = level, weapon = Arg::label(weapon)));
    }
    match bought_pieces(before, after)[..] {
        [] => {}
        [(_, level), _, _, _] => items.push(say!("buy-armor", level = level)),
        ref some @ [(_, level), ..] => {
            let pieces = all_of(some.iter().map(|(piece, _)| Arg::label(*piece)));
            items.push(say!("buy-pieces", level = level, pieces = pieces));
        }
    }
    all_of(items)
}

/// Each piece of armor that differs, with its new level.
pub fn bought_pieces(before: &Player, after: &Player) -> Vec<(Piece, u32)> {
    let levels = before.defender.pieces.into_iter().zip(after.defender.pieces);
    let changed = Piece::all().zip(levels).filter(|(_, (old, new))| old != new);
    changed.map(|(piece, (_, new))| (piece, new)).collect()
}

/// "+20% damage, +67% hits survived", without a half that does not move.
pub fn gain(change: Change) -> Phrase {
    let shown = |share: Option<f64>| {
        let percent = (share? * 100.0).round();
        (percent != 0.0).then(|| Arg::Gain(percent / 100.0))
    };
    match (shown(change.damage), shown(change.hits_survived)) {
        (Some(damage), Some(survival)) => say!("gain-both", damage = damage, survival = survival),
        (None, Some(survival)) => say!("gain-survival", survival = survival),
        (damage, None) => say!("gain-damage", damage = damage.unwrap_or(Arg::Gain(0.0))),
    }
}

/// A time that is only a best case: to five minutes under an hour, and to the hour from there.
pub fn rough_hours(hours: f64) -> Arg {
    let minutes =
        if hours < 1.0 { (hours * 12.0).round().max(1.0) * 5.0 } else { hours.round() * 60.0 };
    Arg::Seconds(minutes * 60.0)
}
