//! What an answer took for granted, because nobody said.

use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::weapon::Attack;
use crate::commands::shared::options::boss::{BOSS_LEVEL, MODE};
use crate::commands::shared::options::player::*;
use crate::engine::Setup;
use crate::engine::options::{LANGUAGE, PRIVATE_REPLIES};
use crate::i18n::{Arg, Phrase, say};
use crate::options::{AnyOpt, Layer};

/// Where values came from that the asker did not type.
pub fn sources(setup: &Setup) -> Vec<Phrase> {
    let mut assumed = Vec::new();
    assumed.extend(
        setup
            .loadout
            .iter()
            .map(|name| say!("assumed-loadout", name = Arg::typed(name))),
    );
    let is_rule = |opt: &AnyOpt| opt.name != LANGUAGE.name && opt.name != PRIVATE_REPLIES.name;
    if setup
        .args
        .iter()
        .any(|(opt, _, layer)| layer == Layer::Settings && is_rule(opt))
    {
        assumed.push(say!("assumed-settings"));
    }
    assumed
}

/// The sources, and what was taken for granted about the boss.
pub fn boss(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let mut assumed = sources(setup);
    if !setup.args.has(&BOSS_LEVEL) {
        assumed.push(say!("assumed-boss-level"));
    }
    if setup.args.layer(&MODE) != Layer::Typed {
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

/// `plain` is the option that gives this side's bonuses as percentages.
pub fn no_bonuses(setup: &Setup, plain: &AnyOpt) -> Option<Phrase> {
    (!setup.args.has(&BONUSES) && !setup.args.has(plain)).then(|| say!("assumed-no-bonuses"))
}
