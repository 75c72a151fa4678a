//! From the fields of a submitted form to the options of a save.

use super::EDIT;
use super::forms::{ARMOR_BONUSES, Today, WEAPON_BONUSES};
use crate::answer::Problem;
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{
    BONUSES, CRIT_CHANCE, CRITICAL_STRIKES, GROUP, WEAPON,
};
use crate::question::common_options::UNSET;
use crate::question::options::{AnyOpt, Args, Layer, Value};
use crate::question::saving;

/// A form shows either of these as the other, so emptying one empties both.
const CRITICALS: [&AnyOpt; 2] = [&CRIT_CHANCE, &CRITICAL_STRIKES];

/// Leaves out what came back as it was shown, since saving a score again would replace its pieces.
pub fn changes(typed: &Args, today: &Today) -> Result<Args, Problem> {
    let mut args = Args::default();
    for (opt, value, layer) in typed.iter().filter(|(opt, ..)| is_among(GROUP, opt)) {
        if today.value(opt).as_ref() != Some(value) || today.is_saved_unchanged(opt) {
            args.set(opt, value.clone(), layer);
        }
    }
    if typed.has(&WEAPON) {
        args.set(&WEAPON, today.weapon.key().into(), Layer::Typed);
    }
    let mut emptied = saving::named_options(typed, &UNSET, EDIT.options())?;
    match merged_bonuses(typed, &emptied, today)? {
        Some(keys) if keys.is_empty() => emptied.push(&BONUSES),
        Some(keys) => args.set(&BONUSES, Value::List(keys), Layer::Typed),
        None => {}
    }
    let was_cleared = |opt: &&AnyOpt| is_among(&emptied, opt) && today.value(opt).is_some();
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
    today: &Today,
) -> Result<Option<Vec<Value>>, Problem> {
    let mut replaced = Vec::new();
    let mut given: Vec<&Bonus> = Vec::new();
    // An old menu may be that of a weapon which has since been put away.
    let family = typed.get(&WEAPON_BONUSES).iter().find_map(|it| it.family);
    for (opt, skill) in
        [(&WEAPON_BONUSES, family.or(Some(today.weapon.family))), (&ARMOR_BONUSES, None)]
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
    let mut bonuses = today.bonuses().to_vec();
    // The armor's take the order given. A menu gives the weapon's in none, so those stay in place.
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
