//! What an answer took for granted, because nobody said.

use super::bonus_words::words;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::bonuses::{Condition, Half};
use crate::calc::elitemobs::weapon::Attack;
use crate::commands::shared::options::behaviour::{BOSS_INTERVAL, SITUATION};
use crate::commands::shared::options::boss::{BOSS_LEVEL, MODE};
use crate::commands::shared::options::player::{
    ARMOR_LEVEL, ARMOR_MATERIAL, ARMOR_SKILL, BASE_POWER, BONUSES, GEAR_SCORE, HITS_PER_SECOND,
    LEVEL, PIECES, TICKS, VANILLA_WEAPON, WEAPON_LEVEL,
};
use crate::engine::Setup;
use crate::engine::options::{LANGUAGE, PRIVATE_REPLIES};
use crate::i18n::{Arg, Phrase, say};
use crate::options::{AnyOpt, Layer};

/// Where values came from that the asker did not type.
pub fn sources(setup: &Setup) -> Vec<Phrase> {
    let name = setup.loadout.as_deref().map(Arg::typed);
    let loadout = name.map(|name| say!("assumed-loadout", name = name));
    loadout.into_iter().chain(settings(setup)).collect()
}

fn settings(setup: &Setup) -> Option<Phrase> {
    let is_rule = |opt: &AnyOpt| opt.name != LANGUAGE.name && opt.name != PRIVATE_REPLIES.name;
    let mut given = setup.args.iter();
    given
        .any(|(opt, _, layer)| layer == Layer::Settings && is_rule(opt))
        .then(|| say!("assumed-settings"))
}

/// The sources, and what was taken for granted about the boss.
pub fn boss(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    [sources(setup), level_and_mode(setup, fight)].concat()
}

/// For a party or a comparison, which name their own loadouts.
pub fn boss_alone(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let settings = settings(setup).into_iter();
    settings.chain(level_and_mode(setup, fight)).collect()
}

fn level_and_mode(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let mut assumed = Vec::new();
    if !setup.args.has(&BOSS_LEVEL) {
        assumed.push(say!("assumed-boss-level"));
    }
    if !setup.args.is_typed(&MODE) {
        assumed.push(say!("assumed-mode", mode = Arg::label(fight.boss().mode)));
    }
    assumed
}

pub fn attack(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let (args, attacker) = (&setup.args, &fight.player().attacker);
    let mut assumed = Vec::new();
    if !attacker.is_bare_handed() {
        if !args.has(&LEVEL) && !args.has(super::model::skill_option(args)) {
            assumed.push(say!("assumed-skill", level = attacker.skill));
        }
        if !args.has(&WEAPON_LEVEL) || args.get(&VANILLA_WEAPON) {
            assumed.push(say!(
                "assumed-weapon",
                weapon = Arg::label(attacker.weapon),
                level = attacker.weapon_level
            ));
        }
    }
    if !args.has(&TICKS) && !args.has(&HITS_PER_SECOND) {
        assumed.push(match attacker.attack {
            _ if attacker.swings() => say!("assumed-full-swings"),
            Attack::Projectile if attacker.weapon.family.shoots_arrows() => {
                say!("assumed-full-draws")
            }
            _ if attacker.weapon.family.is_magic() => say!("assumed-casts"),
            _ => say!("assumed-one-a-second"),
        });
    }
    if attacker.weapon.family.is_magic() && !args.has(&BASE_POWER) {
        assumed.push(say!(
            "assumed-base-power",
            power = Arg::Precise(attacker.base_power())
        ));
    }
    assumed
}

pub fn defence(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let (args, defender) = (&setup.args, &fight.player().defender);
    let mut assumed = Vec::new();
    if !args.has(&LEVEL) && !args.has(&ARMOR_SKILL) {
        assumed.push(say!("assumed-armor-skill", level = defender.skill));
    }
    if !args.has_any(&[&ARMOR_LEVEL, &ARMOR_MATERIAL, &GEAR_SCORE])
        && PIECES.iter().any(|piece| !args.has(piece.any()))
    {
        assumed.push(say!("assumed-armor", level = defender.skill));
    }
    assumed
}

/// The defaults that some counted bonus rests on, and what a loadout says of its player.
pub fn behaviour(setup: &Setup, fight: &Fight, halves: &[Half]) -> Vec<Phrase> {
    let mut assumed: Vec<Phrase> = Vec::new();
    let mut add = |phrase: Phrase| {
        if !assumed.contains(&phrase) {
            assumed.push(phrase);
        }
    };
    let members = fight.party.members().iter();
    for (member, &half) in members.flat_map(|it| halves.iter().map(move |half| (it, half))) {
        let duel = fight.duel_of(&member.player);
        for condition in duel.counted(half).filter_map(|bonus| bonus.when) {
            // What the asker has just typed is no assumption.
            if !matches!(condition, Condition::Said(_)) || !setup.args.is_typed(&SITUATION) {
                words(condition).assumed.into_iter().for_each(&mut add);
            }
        }
        if duel.depends_on_boss_pace(half) && !setup.args.has(&BOSS_INTERVAL) {
            let time = Arg::Seconds(fight.scene.boss_interval);
            add(say!("assumed-interval", time = time));
        }
    }
    assumed
}

/// `plain` is the option that gives this side's bonuses as percentages.
pub fn no_bonuses(setup: &Setup, plain: &AnyOpt) -> Option<Phrase> {
    (!setup.args.has(&BONUSES) && !setup.args.has(plain)).then(|| say!("assumed-no-bonuses"))
}
