//! What the verdict on a drop assumes, and leaves out.

use crate::answer::{Answer, WarningCode};
use crate::calc::elitemobs::analysis::items::{Item, ItemKind, Piece};
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Fight, Player};
use crate::calc::trace::Trace;
use crate::commands::shared::elite::loadouts::borrowed_skill;
use crate::commands::shared::elite::{model, unused, warnings};
use crate::commands::shared::options::{boss, player, rules};
use crate::engine::{Question, Setup};
use crate::i18n::Arg::{self, Percent};
use crate::i18n::say;
use crate::options::{AnyOpt, Args};

/// Of all that could be said of a fight, what a change of weapon can bring about.
const WEAPON_WARNINGS: [WarningCode; 5] = [
    WarningCode::NoEffect,
    WarningCode::IgnoredSetting,
    WarningCode::CritCap,
    WarningCode::ArrowImmune,
    WarningCode::BonusNotCounted,
];

pub fn add_weapon_notes(
    answer: &mut Answer,
    setup: &Setup,
    family: Family,
    had: &Player,
    after: &Fight,
) {
    let args = &setup.args;
    answer.warnings = warnings::attack(setup, after, &after.kill(&mut Trace::off()));
    answer
        .warnings
        .retain(|warning| WEAPON_WARNINGS.contains(&warning.code));
    let skill = model::skill_option_for(args, family);
    if skill.name == player::WEAPON_SKILL.name && !args.is_typed(skill) {
        answer.warnings.extend(borrowed_skill(family, args));
    }
    if !args.has_any(&[skill, &player::LEVEL]) {
        answer.assumed.push(say!(
            "next-weapon-skill",
            level = after.player().attacker.skill
        ));
    }
    let attacker = &had.attacker;
    let mut old = vec![say!(
        "assumed-old-item",
        item = Arg::label(attacker.weapon),
        level = attacker.weapon_level
    )];
    if attacker.sharpness > 0 {
        old.push(say!("next-sharpness", level = attacker.sharpness));
    }
    if attacker.crit_chance > 0.0 {
        old.push(say!(
            "drop-critical",
            chance = Percent(attacker.crit_chance)
        ));
    }
    answer
        .assumed
        .push(say!("assumed-replaces", old = Arg::list(old)));
}

pub fn add_armor_notes(answer: &mut Answer, args: &Args, piece: Piece, had: &Player) {
    let (level, protection) = (had.defender.pieces[piece as usize], had.defender.protection);
    let mut old = vec![say!(
        "assumed-old-item",
        item = Arg::label(piece),
        level = level
    )];
    if protection > 0 {
        old.push(say!("next-protection", level = protection));
    }
    if args.has(&player::GEAR_SCORE) && !args.has(player::PIECES[piece as usize]) {
        old.push(say!("assumed-from-score"));
    }
    answer
        .assumed
        .push(say!("assumed-replaces", old = Arg::list(old)));
}

/// A weapon is weighed on damage alone, and a piece of armor on survival.
pub fn unused_options(
    question: &Question,
    item: &Item,
    fights: [&Fight; 2],
) -> Vec<&'static AnyOpt> {
    let unused_in = |fight| match item.kind {
        ItemKind::Weapon(_) => unused::attack(&question.setup, fight),
        ItemKind::Armor(_) => unused::defence(&question.setup, fight),
    };
    let [mut before, after] = fights.map(unused_in);
    before.retain(|opt| after.iter().any(|other| other.name == opt.name));
    before.extend(rules::AUTOCLICKER);
    unused::adjust_for_the_usual_boss(question.args(), &mut before);
    if fights.into_iter().all(Fight::is_alike_in_every_mode) {
        before.push(&boss::MODE);
    }
    if let ItemKind::Weapon(weapon) = item.kind {
        let skill = model::skill_option_for(question.args(), weapon.family);
        let is_lent =
            |opt: &AnyOpt| opt.name == player::LEVEL.name && !question.args().is_typed(skill);
        before.retain(|opt| opt.name != skill.name && !is_lent(opt));
    }
    before
}
