//! Where a player's class works against them, or not at all.

use crate::answer::{Warning, warning};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::behaviour::Habit;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::class::Inactive;
use crate::games::elitemobs::options::behaviour::SITUATION;
use crate::games::elitemobs::options::player::{CLASS, CLASS_LEVEL};
use crate::i18n::{Arg, say};
use crate::question::options::Args;

pub(super) fn weapon(fight: &Fight) -> Option<Warning> {
    let duel = fight.duel();
    let (class, factors) = duel.active_class(fight.boss(), Half::Attack)?;
    let (family, factor) = (duel.attacker.weapon.family, duel.class_weapon_factor(fight.boss()));
    if factor == factors.own_weapon {
        return None;
    }
    if class.weapons.contains(&family) {
        return Some(warning!(ClassWeapon, "warn-class_weapon-thrown").behind_explain());
    }
    Some(warning!(
        ClassWeapon,
        "warn-class_weapon",
        weapon = Arg::label(family),
        class = Arg::label(class),
        factor = Arg::Times(factor),
        own = Arg::Times(factors.own_weapon),
        weapons = Arg::list(class.weapons.iter().copied().map(Arg::label))
    ))
}

pub(super) fn inactive(args: &Args, fight: &Fight) -> Option<Warning> {
    let duel = fight.duel();
    let Some(class) = duel.situation.class else {
        let (level, class) = (Arg::Flag(CLASS_LEVEL.name), Arg::Flag(CLASS.name));
        let warning =
            warning!(NoEffect, "warn-no_effect-class_level", level = level, class = class);
        return args.is_typed(&CLASS_LEVEL).then_some(warning);
    };
    let reason = match duel.class_inactive(fight.boss(), Half::Attack)? {
        Inactive::OlderVersion => {
            say!("inactive-version", version = Arg::label(fight.rules.ruleset))
        }
        Inactive::AdvancedCombatOff => say!("inactive-advanced-combat"),
        Inactive::Outside => say!(
            "inactive-outside",
            option = Arg::Flag(SITUATION.name),
            habit = Arg::label(Habit::ClassControls)
        ),
    };
    let class = Arg::label(class);
    Some(warning!(NoEffect, "warn-no_effect-class", class = class, reason = reason))
}
