//! The boss that gear and bonuses are measured against when a question names none.
//!
//! It is the `boss` preset, since bonuses need a long fight to show. Its level is that of the skill
//! being measured. At the combat level, most players would kill it in two hits. At the weapon's
//! level, its hits would all reach the one-shot cap, whatever the armor.

use super::skills::{best_weapon_skill, is_held_skill_unknown, skills, weapon};
use super::{bonuses, fight_at, met_level, no_level};
use crate::answer::{Problem, Warning, WarningCode};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::boss;
use crate::games::elitemobs::options::player::{self, ARMOR_SKILL, COMBAT_LEVEL, SECOND_SKILL};
use crate::question::Setup;
use crate::question::options::{AnyOpt, Args, Part};

/// The key of the preset that stands for a typical boss.
pub const PRESET: &str = "boss";

pub fn names_a_boss(args: &Args) -> bool {
    args.has_any(&[
        &boss::BOSS,
        &boss::BOSS_LEVEL,
        &boss::HEALTH_MULTIPLIER,
        &boss::DAMAGE_MULTIPLIER,
    ])
}

/// The level of the skill that this half of a fight tests. Bare hands and an unknown skill go by
/// the player's best weapon, and a player with no skill at all by `boss_level`.
pub fn level_for(args: &Args, half: Half) -> Option<i32> {
    let Some(skills) = skills(args) else {
        return met_level(args);
    };
    let has_no_skill = is_held_skill_unknown(args) || weapon(args).family == Family::Unarmed;
    Some(match half {
        Half::Attack if has_no_skill => best_weapon_skill(args)?,
        Half::Attack => skills.weapon,
        Half::Defence => skills.armor,
    } as i32)
}

/// Against a typical boss of `level`, in place of any that the options name.
pub fn typical_fight(setup: &Setup, level: i32) -> Result<Fight, Problem> {
    let setup = Setup { boss: None, ..bonuses::with_bonuses_picked(setup)? };
    let mut fight = fight_at(&setup, level)?.against_level(level).without_health_cap();
    let preset = <&Preset>::from_key(PRESET).expect("presets.yml has it");
    fight.encounter.first_mut().health_multiplier = preset.health_multiplier;
    fight.encounter.first_mut().damage_multiplier = preset.damage_multiplier;
    fight.encounter.follows_players = false;
    Ok(fight)
}

/// Against the boss that is named, or else against a typical one that tests this half.
pub fn fight(setup: &Setup, half: Half) -> Result<Fight, Problem> {
    if names_a_boss(&setup.args) {
        return super::fight(setup);
    }
    typical_fight(setup, level_for(&setup.args, half).ok_or_else(no_level)?)
}

/// One of `all` in a comparison. They fight the same boss, which takes any level that it lacks from
/// the first of them that has one.
pub fn shared_fight(setup: &Setup, all: &[&Setup]) -> Result<Fight, Problem> {
    let first = |level: fn(&Args) -> Option<i32>| {
        all.iter().find_map(|setup| level(&setup.args)).ok_or_else(no_level)
    };
    if all.iter().any(|setup| names_a_boss(&setup.args)) {
        return fight_at(setup, first(met_level)?);
    }
    let level = if differ_only_in_armor(all) {
        first(|args| level_for(args, Half::Defence))?
    } else {
        first(|args| Some(best_weapon_skill(args)? as i32))?
    };
    typical_fight(setup, level)
}

/// Moves behind Explain the warnings that only describe the typical boss, which nobody will fight.
pub fn quieten(warnings: &mut [Warning]) {
    for warning in warnings {
        warning.is_detail |=
            matches!(warning.code, WarningCode::OneShotCap | WarningCode::InvulnerabilityWindow);
    }
}

fn differ_only_in_armor(all: &[&Setup]) -> bool {
    let is_of_armor = |opt: &AnyOpt| {
        opt.part == Some(Part::Defence)
            || [ARMOR_SKILL.name, COMBAT_LEVEL.name, SECOND_SKILL.name].contains(&opt.name)
    };
    let is_shared =
        |opt: &AnyOpt| all.iter().all(|it| it.args.value(opt) == all[0].args.value(opt));
    player::GROUP.iter().all(|opt| is_of_armor(opt) || is_shared(opt))
}
