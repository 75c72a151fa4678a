//! A loadout keeps one weapon of each family. The plain keys are the one in hand, and the others
//! wait under their family's name, as `axe.weapon_level`. The plain `sharpness` includes the
//! armor's, and that of a weapon which waits does not.

use super::saved_args;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::player::{
    self, ARMOR_SHARPNESS, OF_THE_WEAPON, SHARPNESS, WEAPON, WEAPON_LEVEL, WEAPON_SKILL,
    family_skill,
};
use crate::question::options::{AnyOpt, Args, FromValue, Layer, Value, Values};

/// What is put away with a weapon. Critical chance is summed over six slots, but the Gear page shows it with the weapon in hand.
const OF_THE_ITEM: &[&AnyOpt] = &[
    &WEAPON,
    &WEAPON_LEVEL,
    &player::VANILLA_WEAPON,
    &SHARPNESS,
    &player::SMITE,
    &player::BANE,
    &player::QUICK_CHARGE,
    &player::MULTICAST,
    &player::CRIT_CHANCE,
    &player::CRITICAL_STRIKES,
    &player::BASE_POWER,
    &player::RAW_HIT,
];

fn own_options() -> impl Iterator<Item = &'static AnyOpt> {
    OF_THE_ITEM.iter().chain(OF_THE_WEAPON).copied()
}

fn kept_key(family: Family, opt: &AnyOpt) -> String {
    format!("{}.{}", family.key(), opt.name)
}

pub fn held(saved: &Values) -> &'static Weapon {
    model::weapon(&saved_args(saved))
}

/// The loadout's weapon of this family, in hand or not.
fn owned(saved: &Values, family: Family) -> Option<&'static Weapon> {
    let in_hand = Some(held(saved)).filter(|weapon| weapon.family == family);
    in_hand.or_else(|| FromValue::from_value(saved.get(&kept_key(family, &WEAPON))?))
}

/// A family's name stands for the loadout's own weapon of that family, such as an iron axe.
pub fn meant(saved: &Values, named: &'static Weapon) -> &'static Weapon {
    let is_family = named.key() == named.family.key();
    owned(saved, named.family).filter(|_| is_family).unwrap_or(named)
}

/// The weapons that are not in hand, each with its own values under their plain keys.
pub fn kept(saved: &Values) -> Vec<(&'static Weapon, Values)> {
    let of_family = |family| {
        let value = |opt: &AnyOpt| {
            let value = saved.get(&kept_key(family, opt))?;
            Some((opt.name.to_owned(), value.clone()))
        };
        let values: Values = own_options().filter_map(value).collect();
        Some((FromValue::from_value(values.get(WEAPON.name)?)?, values))
    };
    Family::all().filter_map(of_family).collect()
}

/// The loadout once it has put its weapon away, and taken up what it kept of `family`.
pub fn holding(saved: &Values, family: Family) -> Values {
    let old = held(saved);
    if old.family == family {
        return saved.clone();
    }
    let mut values = with_skill_under_its_family(saved);
    let on_armor = saved_args(saved).get(&ARMOR_SHARPNESS);
    add_sharpness(&mut values, -f64::from(on_armor));
    for opt in own_options() {
        if let Some(value) = values.remove(opt.name) {
            values.insert(kept_key(old.family, &WEAPON), old.key().into());
            values.insert(kept_key(old.family, opt), value);
        }
        if let Some(value) = values.remove(&kept_key(family, opt)) {
            values.insert(opt.name.to_owned(), value);
        }
    }
    add_sharpness(&mut values, on_armor.into());
    values.entry(WEAPON.name.to_owned()).or_insert_with(|| family.key().into());
    values
}

fn add_sharpness(values: &mut Values, levels: f64) {
    if let Some(Value::Number(sharpness)) = values.get_mut(SHARPNESS.name) {
        *sharpness = (*sharpness + levels).max(0.0);
    }
}

/// A saved `weapon_skill` is the skill of the saved weapon. This files it under that weapon's
/// family, so that no other family borrows it.
pub fn with_skill_under_its_family(saved: &Values) -> Values {
    let mut values = saved.clone();
    if let Some(own) = family_skill(held(saved).family)
        && let Some(skill) = values.remove(WEAPON_SKILL.name)
    {
        values.insert(own.name.to_owned(), skill);
    }
    values
}

/// The loadout as it stands when `typed` names a weapon of another family.
///
/// A question about a family that was never saved, such as "what if I took an axe?", means an item
/// as good as the one in hand. A save starts that family from nothing.
pub fn switched(typed: &mut Args, saved: &Values, is_saving: bool) -> Option<Values> {
    let named = typed.given(&WEAPON).filter(|_| typed.is_typed(&WEAPON))?;
    let family = named.family;
    if family == held(saved).family {
        return None;
    }
    if !is_saving && owned(saved, family).is_none() {
        return Some(with_skill_under_its_family(saved));
    }
    // A weapon that is typed with a level is a new item, which may be of another material.
    if !typed.is_typed(&WEAPON_LEVEL) {
        typed.set(&WEAPON, meant(saved, named).key().into(), Layer::Typed);
    }
    // Sharpness that is only now said to be the armor's must not be put away with the old weapon.
    let mut saved = saved.clone();
    if let Some(on_armor) = typed.value(&ARMOR_SHARPNESS) {
        saved.entry(ARMOR_SHARPNESS.name.to_owned()).or_insert_with(|| on_armor.clone());
    }
    Some(holding(&saved, family))
}
