//! What a comparison of EliteMobs characters supposes, so that weapons meet on equal terms.
//!
//! A slot that asks about a weapon gets a skill for it, an item that the skill can hold, and that
//! weapon's best bonuses. A saved character that is named alone is compared as it was saved.

use crate::answer::Problem;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::best_bonuses::Choice;
use crate::calc::elitemobs::bonuses::{Bonus, Half};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::model::{self, yardstick};
use crate::games::elitemobs::options::player::{
    BONUSES, CLASS, COMBAT_LEVEL, WEAPON, WEAPON_LEVEL, family_skill,
};
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::parse::pairs;
use crate::question::options::{Args, Layer, Value};
use crate::question::{Setup, Slot};

/// What was supposed, in words.
#[derive(Default)]
pub struct Supposed {
    pub lines: Vec<Phrase>,
    /// The bonuses that were picked for each slot, in the order of the slots.
    pub picks: Vec<Vec<&'static Bonus>>,
}

/// The weapon for a slot whose `text` starts with a class, if it would otherwise hold one that the
/// class weakens. Of the class's weapons, it is the one with the highest skill.
pub fn weapon_for_class(slot: &Slot, text: &str) -> Option<Family> {
    let args = &slot.setup.args;
    let names_a_loadout = slot.setup.loadout.is_some() && !slot.inherits;
    if pairs::split(text).lead.is_empty() || names_a_loadout || args.is_typed(&WEAPON) {
        return None;
    }
    let weapons = &slot.own.get(&CLASS)?.weapons;
    let best = weapons.iter().rev().max_by_key(|it| model::given_skill(args, Some(**it)));
    best.copied().filter(|_| !weapons.contains(&model::weapon(args).family))
}

pub fn suppose(slots: &mut [Slot], names: &[Arg]) -> Result<Supposed, Problem> {
    let mut supposed = Supposed::default();
    let mut skills: Vec<Phrase> = Vec::new();
    let mut options = Vec::new();
    for args in slots.iter_mut().map(|slot| &mut slot.setup.args) {
        if let Some((name, level)) = suppose_skill(args) {
            skills.push(say!("compare-skill", skill = Arg::Name(name), level = level));
            options.push(Arg::Flag(name));
        }
        lower_borrowed_item(args);
    }
    skills.dedup();
    if let Some(option) = options.into_iter().next() {
        supposed.lines.push(say!("compare-supposed", skills = Arg::list(skills), option = option));
    }

    let setups: Vec<&Setup> = slots.iter().map(|slot| &slot.setup).collect();
    let family = |setup: &Setup| model::weapon(&setup.args).family;
    let mut gives_best = setups.iter().any(|it| family(it) != family(setups[0]))
        && !setups.iter().any(|it| it.args.is_typed(&BONUSES))
        && !setups.iter().all(|it| is_as_saved(it));
    // Bonuses would decide the comparison against a character who has saved none.
    let bare = setups.iter().position(|it| is_as_saved(it) && !has_weapon_bonuses(&it.args));
    if let Some(bare) = bare.filter(|_| gives_best) {
        supposed.lines.push(say!("compare-no-bonuses", name = names[bare].clone()));
        gives_best = false;
    }
    for setup in &setups {
        // Picking the armor's costs the most, and slots with the same armor skill can share that.
        let armor = |setup: &Setup| model::skills(&setup.args).map(|skills| skills.armor);
        let alike = setups.iter().zip(&supposed.picks).filter(|(it, _)| armor(it) == armor(setup));
        let of_armor = |picks: &Vec<&'static Bonus>| -> Vec<_> {
            picks.iter().copied().filter(|bonus| bonus.family.is_none()).collect()
        };
        let shared = alike.map(|(_, picks)| of_armor(picks)).find(|picks| !picks.is_empty());
        supposed.picks.push(picks(setup, &setups, gives_best, shared)?);
    }
    for (slot, picks) in slots.iter_mut().zip(&supposed.picks) {
        let args = &mut slot.setup.args;
        if !picks.is_empty() || model::wants_best_bonuses(args) {
            let bonuses = [&model::named_bonuses(args)?[..], picks].concat();
            model::set_bonuses(args, &bonuses);
        }
    }
    Ok(supposed)
}

fn is_as_saved(setup: &Setup) -> bool {
    setup.loadout.is_some() && !setup.args.is_typed(&WEAPON)
}

fn has_weapon_bonuses(args: &Args) -> bool {
    let family = Some(model::weapon(args).family);
    model::named_bonuses(args).is_ok_and(|all| all.iter().any(|bonus| bonus.family == family))
}

/// Gives a weapon whose skill is unknown the player's best, and returns that option and level.
fn suppose_skill(args: &mut Args) -> Option<(&'static str, u32)> {
    if !args.is_typed(&WEAPON) || !model::is_held_skill_unknown(args) {
        return None;
    }
    let opt = family_skill(model::weapon(args).family)?;
    let (level, combat_level) = (model::best_weapon_skill(args)?, model::own_level(args)?);
    args.set(opt, Value::Number(level.into()), Layer::Loadout);
    // A dynamic boss must not rise with a skill that is only supposed.
    args.set(&COMBAT_LEVEL, Value::Number(combat_level.into()), Layer::Typed);
    Some((opt.name, level))
}

/// A weapon that the loadout lacks takes the level of the one in hand, which its skill may not allow.
fn lower_borrowed_item(args: &mut Args) {
    let skill = model::given_skill(args, Some(model::weapon(args).family));
    if let (Some(skill), Some(level)) = (skill, args.get(&WEAPON_LEVEL))
        && args.is_typed(&WEAPON)
        && !model::rules(args).can_equip(level, skill)
    {
        args.set(&WEAPON_LEVEL, Value::Number(skill.into()), Layer::Loadout);
    }
}

/// The bonuses that a slot gets beyond those that it names. `for_armor` are those that another slot
/// with the same armor skill was given.
fn picks(
    setup: &Setup,
    all: &[&Setup],
    gives_best: bool,
    for_armor: Option<Vec<&'static Bonus>>,
) -> Result<Vec<&'static Bonus>, Problem> {
    let (args, wants_best) = (&setup.args, model::wants_best_bonuses(&setup.args));
    if !wants_best && !gives_best {
        return Ok(Vec::new());
    }
    let named = model::named_bonuses(args)?;
    let mut unpicked = setup.clone();
    model::set_bonuses(&mut unpicked.args, &named);
    let best = |fight: Fight, half: Half| {
        Choice { fight: &fight, half, budget: Budget::QUESTION.split(all.len()) }.best_set()
    };
    let mut picks = Vec::new();
    if !has_weapon_bonuses(args) {
        picks = best(yardstick::shared_fight(&unpicked, all)?, Half::Attack);
    }
    if wants_best && named.iter().all(|bonus| bonus.family.is_some()) {
        picks.extend(match for_armor {
            Some(shared) => shared,
            None => {
                let own = yardstick::fight(&unpicked, Half::Defence);
                best(own.or_else(|_| yardstick::shared_fight(&unpicked, all))?, Half::Defence)
            }
        });
    }
    Ok(picks)
}

/// The slot's text with a weapon added.
pub fn holding(text: &str, family: Family) -> String {
    format!("{text} {}", pairs::write(WEAPON.name, family.key()))
}
