//! A loadout keeps one weapon of each family. The plain keys are the one in hand, and the others
//! wait under their family's name, as `axe.weapon_level`.

use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{self, OF_THE_WEAPON, WEAPON, WEAPON_LEVEL};
use crate::question::options::{AnyOpt, Args, FromValue, Layer, Values};

/// Critical chance is summed over six slots, but the Gear page shows it with the weapon in hand.
const OF_THE_ITEM: &[&AnyOpt] = &[
    &WEAPON,
    &WEAPON_LEVEL,
    &player::VANILLA_WEAPON,
    &player::SHARPNESS,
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
    let named = saved.get(WEAPON.name).and_then(FromValue::from_value);
    named.unwrap_or_else(|| Args::default().get(&WEAPON))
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
    let (old, mut values) = (held(saved), saved.clone());
    if old.family == family {
        return values;
    }
    for opt in own_options() {
        if let Some(value) = values.remove(opt.name) {
            values.insert(kept_key(old.family, &WEAPON), old.key().into());
            values.insert(kept_key(old.family, opt), value);
        }
        if let Some(value) = values.remove(&kept_key(family, opt)) {
            values.insert(opt.name.to_owned(), value);
        }
    }
    values
}

/// A question about a family that was never saved, such as "what if I took an axe?", means one as
/// good as the weapon in hand. A save starts that family from nothing.
pub fn switched(typed: &mut Args, saved: &Values, is_saving: bool) -> Option<Values> {
    let named = typed.given(&WEAPON).filter(|_| typed.is_typed(&WEAPON))?;
    let family = named.family;
    if family == held(saved).family || !is_saving && owned(saved, family).is_none() {
        return None;
    }
    // With a level of its own it is a new item, which may be of another material.
    if !typed.is_typed(&WEAPON_LEVEL) {
        typed.set(&WEAPON, meant(saved, named).key().into(), Layer::Typed);
    }
    Some(holding(saved, family))
}
