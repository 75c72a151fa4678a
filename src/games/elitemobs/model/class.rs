//! A class against the skills that the player gave.

use super::skills::given_skill;
use crate::answer::Problem;
use crate::calc::elitemobs::class::Requirement;
use crate::games::elitemobs::options::player::{CLASS, CLASS_LEVEL, option_of_skill};
use crate::i18n::{Arg, say};
use crate::question::options::Args;

/// Refuses a class that a given skill rules out. A skill that was not given rules out nothing.
pub fn check_class(args: &Args) -> Result<(), Problem> {
    let Some(wanted) = args.get(&CLASS) else {
        return Ok(());
    };
    for Requirement { class, skill, level } in wanted.requirements() {
        let Some(now) = given_skill(args, skill).filter(|now| *now < level) else {
            continue;
        };
        let key = if class == wanted { "bad-class-skill" } else { "bad-class-earlier" };
        let message = say!(
            key,
            class = Arg::label(wanted),
            earlier = Arg::label(class),
            skill = Arg::Name(option_of_skill(skill).name),
            level = level,
            now = now
        );
        return Err(Problem::input(&CLASS, message));
    }
    Ok(())
}

/// The class level that was given. For a class of two weapons whose skills were both named, it is
/// otherwise the lower of them. `None` leaves it to follow the held weapon's skill and the armor's.
pub fn class_level(args: &Args) -> Option<u32> {
    let of_two_weapons = || {
        let [first, second] = args.get(&CLASS)?.skills();
        let named = |family| args.get(option_of_skill(Some(family)));
        Some(named(first?)?.min(named(second?)?))
    };
    args.get(&CLASS_LEVEL).or_else(of_two_weapons)
}
