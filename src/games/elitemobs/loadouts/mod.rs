//! What happens when typed options meet a saved EliteMobs loadout.

mod combat_level;
pub mod weapons;

use super::model::{self, yardstick};
use crate::answer::action::{Action, Call};
use crate::answer::{Problem, Warning, warning};
use crate::calc::elitemobs::CRIT_CHANCE_PER_LEVEL;
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::bonuses::{Bonus, Half};
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::player::{
    self as options, ARMOR_LEVEL, ARMOR_MATERIAL, CRIT_CHANCE, CRITICAL_STRIKES, GEAR_SCORE, LEVEL,
    OF_THE_WEAPON, PIECES, WEAPON, WEAPON_SKILL, family_skill,
};
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::LOADOUT_NAME;
use crate::question::options::{AnyOpt, Args, Layer, Value, Values};
use crate::question::{Question, Setup};

/// Critical Strikes IV reaches the usual cap, so a critical chance above 4 is surely a percentage.
const MAX_LEVELS_MISTAKEN: f64 = 4.0;

/// A loadout's values as options, without any that a file edited by hand has put out of range.
fn saved_args(values: &Values) -> Args {
    let mut args = Args::default();
    for opt in options::GROUP {
        if let Some(value) = values.get(opt.name).filter(|value| opt.kind.allows(value)) {
            args.set(opt, value.clone(), Layer::Loadout);
        }
    }
    args
}

/// The saved options that describe gear which the typed ones have replaced.
pub fn displaced(typed: &Args, saved: &Values) -> Vec<&'static AnyOpt> {
    let saved_weapon = saved.get(WEAPON.name).cloned().or_else(|| WEAPON.default());
    let mut displaced = Vec::new();
    if typed.is_typed(&WEAPON) && typed.value(&WEAPON) != saved_weapon.as_ref() {
        displaced.extend(OF_THE_WEAPON);
    }
    let replacements: [(&AnyOpt, &'static AnyOpt); 6] = [
        (&options::WEAPON_LEVEL, &options::VANILLA_WEAPON),
        (&ARMOR_LEVEL, &ARMOR_MATERIAL),
        (&ARMOR_LEVEL, &GEAR_SCORE),
        (&ARMOR_MATERIAL, &GEAR_SCORE),
        (&CRIT_CHANCE, &CRITICAL_STRIKES),
        (&CRITICAL_STRIKES, &CRIT_CHANCE),
    ];
    for (new, old) in replacements {
        if typed.is_typed(new) {
            displaced.push(old);
        }
    }
    displaced
}

/// Questions a critical chance that looks like a level of Critical Strikes.
pub fn notes(typed: &Args) -> Vec<Warning> {
    let mut notes = Vec::new();
    let percent = typed.get(&CRIT_CHANCE).map(|chance| (chance * 1e8).round() / 1e6);
    if let Some(percent) = percent
        .filter(|percent| percent.fract() == 0.0 && (1.0..=MAX_LEVELS_MISTAKEN).contains(percent))
    {
        notes.push(warning!(
            ReadAs,
            "warn-read_as-critical",
            chance = Arg::Percent(percent / 100.0),
            levels = Arg::Count(percent),
            meant = Arg::Percent(percent * CRIT_CHANCE_PER_LEVEL),
            option = Arg::Flag(CRITICAL_STRIKES.name)
        ));
    }
    notes
}

/// Checks a loadout that is about to be saved, and drops from it what `typed` replaces for good.
pub fn settle(typed: &Args, before: &Values, after: &mut Values) -> Result<Vec<Warning>, Problem> {
    let new_score =
        typed.is_typed(&GEAR_SCORE) && typed.value(&GEAR_SCORE) != before.get(GEAR_SCORE.name);
    if new_score || typed.has_any(&[&ARMOR_LEVEL, &ARMOR_MATERIAL]) {
        let set: [&AnyOpt; 2] = [&ARMOR_LEVEL, &ARMOR_MATERIAL];
        let of_the_old_set =
            PIECES.iter().map(|piece| piece.any()).chain(set.into_iter().filter(|_| new_score));
        for opt in of_the_old_set.filter(|opt| !typed.is_typed(opt)) {
            after.remove(opt.name);
        }
    } else if !typed.is_typed(&GEAR_SCORE) && PIECES.iter().all(|piece| typed.is_typed(piece.any()))
    {
        after.remove(GEAR_SCORE.name);
    }
    give_skill_its_family(typed, before, after);
    after.retain(|name, value| name != options::BONUSES.name || *value != Value::List(Vec::new()));
    keep_the_held_weapon(before, after);
    let surprise = combat_level::settle(typed, before, after)?;
    let saved = saved_args(after);
    model::player(&saved, 1)?;
    if typed.is_typed(&options::CLASS) {
        model::check_class(&saved)?;
    }
    Ok(outranked(typed, &saved).into_iter().chain(surprise).collect())
}

/// A loadout that names no weapon holds that of its best skill. Giving a second skill must not
/// move the saved item to another family.
fn keep_the_held_weapon(before: &Values, after: &mut Values) {
    let (saved, held) = (saved_args(before), weapons::held(before));
    if saved.has(model::skill_option(&saved)) && weapons::held(after).family != held.family {
        after.entry(WEAPON.name.to_owned()).or_insert_with(|| held.key().into());
    }
}

/// A saved `weapon_skill` would outrank a family's own skill. So once the loadout has any of those,
/// it becomes the skill of the family that it was given with.
fn give_skill_its_family(typed: &Args, before: &Values, after: &mut Values) {
    let has_own = Family::all().filter_map(family_skill).any(|opt| after.contains_key(opt.name));
    let is_new = typed.is_typed(&WEAPON_SKILL);
    let held = saved_args(if is_new { after } else { before }).get(&WEAPON).family;
    let Some(own) = family_skill(held).filter(|_| has_own) else {
        return;
    };
    let skill: Option<Value> = after.remove(WEAPON_SKILL.name);
    if let Some(skill) = skill.filter(|_| is_new || !typed.is_typed(own)) {
        after.insert(own.name.to_owned(), skill);
    }
}

/// Warns of each typed value that is saved, but that another saved value outranks.
fn outranked(typed: &Args, saved: &Args) -> Vec<Warning> {
    let mut pairs: Vec<(&AnyOpt, &AnyOpt)> = vec![
        (&LEVEL, model::skill_option(saved)),
        (&LEVEL, &options::ARMOR_SKILL),
        (&options::PROTECTION, &GEAR_SCORE),
        (&options::HAND_PROTECTION, &GEAR_SCORE),
        (&options::TYPE_PROTECTION, &options::PROJECTILE_PROTECTION),
        (&options::TYPE_PROTECTION, &options::BLAST_PROTECTION),
        (&options::TYPE_PROTECTION, &options::FIRE_PROTECTION),
        (&options::TICKS, &options::HITS_PER_SECOND),
        (&options::ATTACK_SPEED, &options::HITS_PER_SECOND),
        (&options::WEAPON_LEVEL, &options::RAW_HIT),
        (&options::SHARPNESS, &options::RAW_HIT),
        (model::skill_option(typed), &options::RAW_HIT),
    ];
    pairs.extend(PIECES.map(|piece| (piece.any(), GEAR_SCORE.any())));
    pairs.retain(|(new, old)| typed.is_typed(new) && saved.has(old) && !typed.is_typed(old));
    let warn = |(new, old): (&AnyOpt, &AnyOpt)| {
        let value = old.kind.show(saved.value(old)?);
        if old.name == GEAR_SCORE.name {
            return Some(warning!(
                NoEffect,
                "warn-no_effect-score",
                option = Arg::Name(new.name),
                score = value
            ));
        }
        Some(warning!(
            NoEffect,
            "warn-no_effect-outranked",
            option = Arg::Name(new.name),
            saved = Arg::Name(old.name),
            value = value,
            unset = Arg::Plain(format!("unset:{}", old.name).into())
        ))
    };
    pairs.into_iter().filter_map(warn).collect()
}

/// What a change to a loadout is worth, against typical bosses of the levels that the player had.
pub fn gain(before: &Setup, after: &Setup) -> Option<Phrase> {
    let change_in = |half: Half| {
        let level = yardstick::level_for(&before.args, half)?;
        let fight = |setup: &Setup| yardstick::typical_fight(setup, level).ok();
        Some(Change::between(&fight(before)?, &fight(after)?))
    };
    let (attack, defence) = (change_in(Half::Attack)?, change_in(Half::Defence)?);
    let shown = |share: Option<f64>| share.filter(|share| share.abs() >= 0.0005).map(Arg::Gain);
    match (shown(attack.damage), shown(defence.hits_survived)) {
        (Some(damage), Some(survival)) => {
            Some(say!("gain-both", damage = damage, survival = survival))
        }
        (Some(damage), None) => Some(say!("gain-damage", damage = damage)),
        (None, Some(survival)) => Some(say!("gain-survival", survival = survival)),
        (None, None) => None,
    }
}

/// The bonuses that a loadout holds, for every skill.
pub fn saved_bonuses(saved: &Values) -> Vec<&'static Bonus> {
    model::named_bonuses(&saved_args(saved)).unwrap_or_default()
}

/// A loadout's `bonuses` as text, once `picks` have replaced those of the same skills. `None` if
/// that changes nothing.
pub fn bonuses_after(saved: &Values, picks: &[&'static Bonus]) -> Option<String> {
    let (saved, mut bonuses) = (saved_bonuses(saved), picks.to_vec());
    let of_the_same_skills =
        saved.iter().filter(|old| picks.iter().any(|it| it.family == old.family));
    if of_the_same_skills.eq(picks) {
        return None;
    }
    model::add_for_other_skills(&mut bonuses, saved);
    Some(bonuses.iter().map(|bonus| bonus.key()).collect::<Vec<_>>().join(" "))
}

/// The button that saves `picks`, if the question is about a loadout of the asker's that lacks them.
pub fn save_bonuses(question: &Question, picks: &[&'static Bonus]) -> Option<Action> {
    let found =
        question.loadout_of(&question.setup).filter(|it| it.owner == question.caller.user)?;
    let call = Call::to("loadout save")
        .with(&LOADOUT_NAME, found.name)
        .with(&options::BONUSES, bonuses_after(&found.loadout.options, picks)?);
    Some(Action::for_asker(say!("button-save-pick"), call))
}

/// Damage a second to one decimal, or to none once it is in the thousands.
pub fn shown_dps(dps: f64) -> Arg {
    Arg::Amount(if dps < 1000.0 { (dps * 10.0).round() / 10.0 } else { dps.round() })
}
