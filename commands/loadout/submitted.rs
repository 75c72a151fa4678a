//! From the fields of a submitted form to the options of a save.

use super::EDIT;
use super::forms::{ARMOR_BONUSES, Current, WEAPON_BONUSES};
use crate::answer::Problem;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{
    BONUSES, CRIT_CHANCE, CRITICAL_STRIKES, GROUP, WEAPON,
};
use crate::question::common_options::UNSET;
use crate::question::options::{AnyOpt, Args, Layer, Value};
use crate::question::saving;

/// A form shows saved Critical Strikes as a critical chance, so emptying that field empties both.
const CRITICALS: [&AnyOpt; 2] = [&CRIT_CHANCE, &CRITICAL_STRIKES];

/// The options to save. Fields that came back as they were shown are left out: saving a score again
/// would replace its pieces, and saving a combat level again would stop it rising with the skills.
pub fn changes(typed: &Args, current: &Current) -> Result<Args, Problem> {
    let mut args = Args::default();
    for (opt, value, layer) in typed.iter().filter(|(opt, ..)| is_among(GROUP, opt)) {
        if current.value(opt).as_ref() != Some(value) || current.is_saved_unchanged(opt) {
            args.set(opt, value.clone(), layer);
        }
    }
    if typed.has(&WEAPON) {
        args.set(&WEAPON, current.weapon.key().into(), Layer::Typed);
    }
    let mut emptied = saving::named_options(typed, &UNSET, EDIT.options())?;
    match merged_bonuses(typed, &emptied, current)? {
        Some(keys) if keys.is_empty() => emptied.push(&BONUSES),
        Some(keys) => args.set(&BONUSES, Value::List(keys), Layer::Typed),
        None => {}
    }
    let was_cleared = |opt: &&AnyOpt| is_among(&emptied, opt) && current.value(opt).is_some();
    if CRITICALS.iter().any(was_cleared) {
        emptied.extend(CRITICALS);
    }
    emptied.retain(|opt| is_among(GROUP, opt));
    let names: Vec<&str> = emptied.iter().map(|opt| opt.name).collect();
    args.set(&UNSET, Value::Text(names.join(" ")), Layer::Typed);
    Ok(args)
}

/// The whole of `bonuses`, when the weapon's or the armor's part of it was given.
fn merged_bonuses(
    typed: &Args,
    emptied: &[&AnyOpt],
    current: &Current,
) -> Result<Option<Vec<Value>>, Problem> {
    let mut replaced = Vec::new();
    let mut given: Vec<&Bonus> = Vec::new();
    // An old menu may be that of a weapon which has since been put away.
    let family = typed.get(&WEAPON_BONUSES).iter().find_map(|it| it.family);
    for (opt, skill) in
        [(&WEAPON_BONUSES, family.or(Some(current.weapon.family))), (&ARMOR_BONUSES, None)]
    {
        typed.exclusive(&BONUSES, opt)?;
        if typed.has(opt) || is_among(emptied, opt) {
            replaced.push(skill);
            given.extend(typed.get(opt));
        }
    }
    if replaced.is_empty() {
        return Ok(None);
    }
    let mut bonuses = current.bonuses().to_vec();
    // Armor bonuses take the order given. A menu gives a weapon's in no order, so those that are
    // still picked keep their places.
    bonuses
        .retain(|it| !replaced.contains(&it.family) || it.family.is_some() && given.contains(it));
    for bonus in given {
        if !bonuses.contains(&bonus) {
            bonuses.push(bonus);
        }
    }
    Ok(Some(bonuses.iter().map(|it| it.key().into()).collect()))
}

fn is_among(options: &[&AnyOpt], opt: &AnyOpt) -> bool {
    options.iter().any(|it| it.name == opt.name)
}
