//! The skill options as a player's skills, and what stands for those that were not given.

use crate::calc::elitemobs::skills::OtherSkills;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{
    ARMOR_SKILL, COMBAT_LEVEL, LEVEL, SECOND_SKILL, WEAPON, WEAPON_SKILL, family_skill,
};
use crate::question::options::{Args, Opt};

#[derive(Clone, Copy, Debug)]
pub struct Skills {
    /// With the weapon in hand.
    pub weapon: u32,
    pub armor: u32,
    pub others: OtherSkills,
}

/// The families whose skill was given by its name.
fn named_skills(args: &Args) -> impl DoubleEndedIterator<Item = (Family, u32)> {
    let families = Family::keys().iter().filter_map(|key| Family::from_key(key));
    families.filter_map(|family| Some((family, args.get(family_skill(family)?)?)))
}

/// The weapon in hand. Someone who names none and gives only `axe_skill` holds an axe.
pub fn weapon(args: &Args) -> &'static Weapon {
    let usual = args.get(&WEAPON);
    if args.has_any(&[&WEAPON, &LEVEL]) || args.has(skill_option_for(args, usual.family)) {
        return usual;
    }
    let best = named_skills(args).rev().max_by_key(|(_, skill)| *skill);
    best.and_then(|(family, _)| Keyed::from_key(family.key())).unwrap_or(usual)
}

/// The option that gives the held weapon's skill: its family's, unless `weapon_skill` is given
/// in the same layer or a higher one.
pub fn skill_option(args: &Args) -> &'static Opt<Option<u32>> {
    skill_option_for(args, weapon(args).family)
}

fn skill_option_for(args: &Args, family: Family) -> &'static Opt<Option<u32>> {
    match family_skill(family) {
        Some(own) if args.layer(own) > args.layer(&WEAPON_SKILL) => own,
        _ => &WEAPON_SKILL,
    }
}

/// A family's skill, or the armor's for `None`, where the options give it rather than leave it to
/// be guessed. `weapon_skill` is only ever the held weapon's.
pub fn given_skill(args: &Args, skill: Option<Family>) -> Option<u32> {
    let is_held = skill == Some(weapon(args).family);
    let opt = match skill {
        Some(_) if is_held => skill_option(args),
        Some(family) => family_skill(family)?,
        None => &ARMOR_SKILL,
    };
    args.get(opt).or(args.get(&LEVEL))
}

/// The player's skills, or `None` when the options give no skill at all.
///
/// `level` stands for every skill that is not given. Without it, someone who gives a weapon's
/// skill has trained only the weapons that they name, and their armor is as high as the best.
pub fn skills(args: &Args) -> Option<Skills> {
    let (held, armor) = (args.get(skill_option(args)), args.get(&ARMOR_SKILL));
    let mut others = OtherSkills::default();
    let mut best = held;
    for (family, skill) in named_skills(args) {
        others.set(family, skill);
        best = best.max(Some(skill));
    }
    others.the_rest = match (args.get(&LEVEL), best) {
        (None, None) => Some(armor.or(args.get(&COMBAT_LEVEL))?),
        (level, _) => level,
    };
    let (family, weapon) = (weapon(args).family, held.or(others.the_rest).unwrap_or(1));
    let armor = armor.or(others.the_rest).or(best)?;
    if args.layer(&COMBAT_LEVEL) > args.layer(&SECOND_SKILL) {
        others.fit_to(args.get(&COMBAT_LEVEL)?, family, weapon, armor);
    } else if let Some(second) = args.get(&SECOND_SKILL) {
        // A weapon whose own skill was given may have overtaken it since.
        let mut named = others;
        named.the_rest = None;
        others.implied_second = Some(second.max(named.best_two(family, weapon)[1]) as i32);
    }
    Some(Skills { weapon, armor, others })
}

/// The highest of the player's weapon skills, if the options give any skill.
pub fn best_weapon_skill(args: &Args) -> Option<u32> {
    let Skills { weapon: skill, others, .. } = skills(args)?;
    Some(others.best_two(weapon(args).family, skill)[0])
}

/// The player's combat level, if the options give any skill. A dynamic boss takes it as its own.
pub fn own_level(args: &Args) -> Option<u32> {
    let Skills { weapon: skill, armor, others } = skills(args)?;
    Some(others.combat_level(weapon(args).family, skill, armor))
}

/// Whether the combat level rests on our guess that the player has trained no second weapon.
pub fn is_combat_level_guessed(args: &Args) -> bool {
    let weapons = named_skills(args).count() + usize::from(args.has(&WEAPON_SKILL));
    weapons == 1 && !args.has_any(&[&LEVEL, &COMBAT_LEVEL, &SECOND_SKILL])
}

/// Whether the player gave other weapons' skills, but not that of the one in hand.
pub fn is_held_skill_unknown(args: &Args) -> bool {
    !args.has(skill_option(args))
        && weapon(args).family != Family::Unarmed
        && skills(args).is_some_and(|skills| skills.others.the_rest.is_none())
}
