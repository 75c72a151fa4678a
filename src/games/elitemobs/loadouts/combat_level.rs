//! Keeps a saved combat level true as the loadout's skills rise.
//!
//! The level is the mean of three skills, and players usually give only two of them. So a loadout
//! also stores the third, `second_skill`, and every later save works the level out again from it.

use super::saved_args;
use crate::answer::{Problem, Warning, warning};
use crate::calc::elitemobs::MAX_LEVEL;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::player::{ARMOR_SKILL, COMBAT_LEVEL, SECOND_SKILL};
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::{Args, Value, Values};

/// Brings `combat_level` and `second_skill` into agreement in `after`, which is about to be saved.
pub fn settle(
    typed: &Args,
    before: &Values,
    after: &mut Values,
) -> Result<Option<Warning>, Problem> {
    let args = saved_args(after);
    let Some(level) = args.get(&COMBAT_LEVEL) else {
        if before.contains_key(COMBAT_LEVEL.name) && !typed.is_typed(&SECOND_SKILL) {
            after.remove(SECOND_SKILL.name);
        }
        return Ok(None);
    };
    let Some(known) = Known::of(after) else {
        return Ok(None);
    };
    let is_typed = typed.is_typed(&COMBAT_LEVEL);
    // A skill that is given for the first time was already part of the saved level.
    let stands = is_typed
        || !args.has(&SECOND_SKILL)
        || !typed.is_typed(&SECOND_SKILL) && names_a_new_skill(&saved_args(before), &args);
    let mut second = args.get(&SECOND_SKILL).unwrap_or(1);
    if stands {
        match known.second_skill_for(level, second) {
            Some(fitting) => second = fitting,
            None if is_typed => return Err(Problem::input(&COMBAT_LEVEL, known.why_not(level))),
            // Only the guess at the armor skill contradicts the level, so the level stays.
            None if !known.has_armor => {
                after.remove(SECOND_SKILL.name);
                return Ok(None);
            }
            None => second = 1,
        }
    }
    after.insert(SECOND_SKILL.name.to_owned(), Value::Number(second.into()));
    after.insert(COMBAT_LEVEL.name.to_owned(), Value::Number(known.level_with(second).into()));
    let is_surprising = is_typed && second > known.weapon;
    Ok(is_surprising
        .then(|| warning!(ReadAs, "warn-read_as-combat-level", level = level, second = second)))
}

fn names_a_new_skill(before: &Args, after: &Args) -> bool {
    Family::all().map(Some).chain([None]).any(|skill| {
        model::given_skill(before, skill).is_none() && model::given_skill(after, skill).is_some()
    })
}

/// What a loadout says of its skills, apart from its combat level.
struct Known {
    values: Values,
    /// The best weapon skill.
    weapon: u32,
    armor: u32,
    /// Whether `armor` was given, rather than taken to be as high as the weapon.
    has_armor: bool,
}

impl Known {
    /// `None` for a loadout that gives no skill.
    fn of(saved: &Values) -> Option<Self> {
        let mut values = saved.clone();
        values.remove(COMBAT_LEVEL.name);
        let args = saved_args(&values);
        Some(Self {
            weapon: model::best_weapon_skill(&args)?,
            armor: model::skills(&args)?.armor,
            has_armor: model::given_skill(&args, None).is_some(),
            values,
        })
    }

    fn level_with(&self, second_skill: u32) -> u32 {
        let mut values = self.values.clone();
        values.insert(SECOND_SKILL.name.to_owned(), Value::Number(second_skill.into()));
        model::own_level(&saved_args(&values)).unwrap_or(1)
    }

    /// A second skill that gives `level`: the `saved` one if it still does, or else the lowest.
    fn second_skill_for(&self, level: u32, saved: u32) -> Option<u32> {
        let lowest = (3 * level).saturating_sub(self.weapon + self.armor).clamp(1, MAX_LEVEL);
        [saved, 1, lowest].into_iter().find(|second| self.level_with(*second) == level)
    }

    fn why_not(&self, level: u32) -> Phrase {
        let least = self.level_with(1);
        if level < least && !self.has_armor {
            return say!(
                "bad-combat-level-armor",
                level = level,
                option = Arg::Flag(ARMOR_SKILL.name)
            );
        }
        let key = if level < least { "bad-combat-level-low" } else { "bad-combat-level-high" };
        say!(key, level = level, bound = least, weapon = self.weapon, armor = self.armor)
    }
}
