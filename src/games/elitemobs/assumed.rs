//! What an answer took for granted, because nobody said.

use super::bonus_words::words;
use crate::calc::elitemobs::bonuses::{Condition, Half};
use crate::calc::elitemobs::weapon::Attack;
use crate::calc::elitemobs::{Fight, Mode};
use crate::games::elitemobs::options::behaviour::{BOSS_INTERVAL, SITUATION};
use crate::games::elitemobs::options::boss::{BOSS_LEVEL, IN_DUNGEON, MODE};
use crate::games::elitemobs::options::player::{
    ARMOR_LEVEL, ARMOR_MATERIAL, ARMOR_SKILL, BASE_POWER, BONUSES, COMBAT_LEVEL, GEAR_SCORE,
    HITS_PER_SECOND, LEVEL, PIECES, TICKS, VANILLA_WEAPON, WEAPON_LEVEL,
};
use crate::games::elitemobs::options::rules::PLUGIN_VERSION;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Setup;
use crate::question::common_options::{LANGUAGE, PRIVATE_REPLIES};
use crate::question::options::{AnyOpt, Layer};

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

/// Where the untyped values came from, and what was taken for granted about the boss.
pub fn boss(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    [sources(setup), level_and_mode(setup, fight), version(setup, fight)].concat()
}

/// The same without the loadout, for a party or a comparison, which names each loadout itself.
pub fn boss_alone(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let settings = settings(setup).into_iter();
    let version = version(setup, fight);
    settings.chain(level_and_mode(setup, fight)).chain(version).collect()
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
        assumed.push(say!("assumed-base-power", power = Arg::Precise(attacker.base_power())));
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

/// What the bonuses that were counted take for granted about the fight, and about how the player
/// plays.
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
            let time = Arg::Seconds(fight.scene.interval_of(fight.boss()));
            add(say!("assumed-interval", time = time));
        }
    }
    assumed
}

/// What a verdict rests on that the asker did not give: gear, and the boss's attack rate.
pub fn verdict(fight: &Fight) -> Vec<Phrase> {
    let seconds = fight.scene.interval_of(fight.boss());
    let interval =
        seconds.is_finite().then(|| say!("assumed-interval", time = Arg::Seconds(seconds)));
    matching_gear(fight).into_iter().chain(interval).collect()
}

/// Says that any gear which was not described is at the level of its skill.
pub fn matching_gear(fight: &Fight) -> Option<Phrase> {
    let mut gear = fight.party.members().iter().map(|member| member.player.tracked_gear);
    gear.any(|gear| gear.weapon || gear.pieces.contains(&true))
        .then(|| say!("assumed-gear-matches"))
}

/// The combat level that we took, until the player gives theirs. It is for an answer that rests on
/// it: one about a dynamic boss, or about XP.
pub fn combat_level(setup: &Setup) -> Option<Phrase> {
    let level = super::model::own_level(&setup.args)?;
    super::model::is_combat_level_guessed(&setup.args)
        .then(|| say!("assumed-combat-level", level = level, option = Arg::Flag(COMBAT_LEVEL.name)))
}

/// Whom the answer is about, where the asker did not type it: a saved loadout, or a player that we
/// made up. With it goes the combat level, where the boss takes its own level from that.
pub fn who(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let who = match &setup.loadout {
        Some(name) => Some(say!("assumed-loadout", name = Arg::typed(name))),
        None if super::model::own_level(&setup.args).is_some() => None,
        None => Some(say!("assumed-matched", level = fight.player().attacker.skill)),
    };
    let follows = fight.encounter.follows_players && fight.boss().mode != Mode::Scaled;
    let picks = Arg::list(fight.player().bonuses.iter().copied().map(Arg::label));
    let is_picked =
        super::model::wants_best_bonuses(&setup.args) && !fight.player().bonuses.is_empty();
    who.into_iter()
        .chain(is_picked.then(|| say!("assumed-best-bonuses", names = picks)))
        .chain(combat_level(setup).filter(|_| follows))
        .collect()
}

/// Says that no bonus was counted. `plain` is the option that would give them as percentages.
pub fn no_bonuses(setup: &Setup, plain: &AnyOpt) -> Option<Phrase> {
    (!setup.args.has(&BONUSES) && !setup.args.has(plain)).then(|| say!("assumed-no-bonuses"))
}

/// The version, unless it was set, and what Advanced Combat makes of the place and of any class.
pub fn version(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let (args, rules, boss) = (&setup.args, &fight.rules, fight.boss());
    let mut assumed = Vec::new();
    if !args.has(&PLUGIN_VERSION) {
        assumed.push(say!("assumed-version", version = Arg::label(rules.ruleset)));
    }
    if rules.has_advanced_combat()
        && rules.ruleset.advanced_combat.follows_the_place
        && !args.is_typed(&IN_DUNGEON)
    {
        assumed.push(if boss.in_dungeon {
            say!("assumed-inside")
        } else {
            say!("assumed-outside")
        });
    }
    let duels = fight.party.members().iter().map(|it| fight.duel_of(&it.player));
    let classes: Vec<Phrase> = duels
        .filter_map(|duel| {
            let (class, _) = duel.active_class(boss, Half::Attack)?;
            Some(say!(
                "assumed-class-level",
                class = Arg::label(class),
                level = duel.class_level(class)
            ))
        })
        .collect();
    if !classes.is_empty() {
        assumed.push(say!("assumed-class", classes = Arg::list(classes)));
    }
    assumed
}
