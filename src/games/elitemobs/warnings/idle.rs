//! Options that do nothing here, for a reason that is worth telling.

use crate::answer::{Warning, warning};
use crate::calc::elitemobs::offence::{VANILLA_SLAYER_LEVEL, VANILLA_THORNS_LEVEL};
use crate::calc::elitemobs::{Fight, Mode};
use crate::games::elitemobs::options::boss::{BOSS_KIND, LEGACY_HEALTH};
use crate::games::elitemobs::options::player::{
    ARMOR_LEVEL, BANE, DAMAGE_TYPE, LEVEL, SMITE, THORNS, TYPE_PROTECTION,
};
use crate::i18n::Arg;
use crate::question::options::{AnyOpt, Args, Layer, Opt};

pub(super) fn enchantments_and_health(fight: &Fight) -> Vec<Warning> {
    let (attacker, boss) = (&fight.player().attacker, fight.boss());
    let elite = fight.rules.elite_enchantments;
    let mut warnings = Vec::new();
    let is_too_low = attacker.slayer_level(boss.kind) <= VANILLA_SLAYER_LEVEL;
    if attacker.smite + attacker.bane > 0
        && (elite || is_too_low || attacker.weapon.family.is_magic())
    {
        warnings.push(warning!(
            NoEffect,
            "warn-no_effect-slayer",
            smite = Arg::Name(SMITE.name),
            bane = Arg::Name(BANE.name),
            kind = Arg::Flag(BOSS_KIND.name)
        ));
    }
    if attacker.thorns > 0 && (!elite || attacker.thorns <= VANILLA_THORNS_LEVEL) {
        let thorns = Arg::Name(THORNS.name);
        warnings.push(warning!(NoEffect, "warn-no_effect-thorns", thorns = thorns));
    }
    if boss.legacy_health && !boss.has_legacy_health() {
        warnings.push(warning!(
            IgnoredSetting,
            "warn-ignored_setting",
            option = Arg::Flag(LEGACY_HEALTH.name),
            mode = Arg::label(boss.mode)
        ));
    }
    warnings
}

pub(super) fn armor(args: &Args, fight: &Fight) -> Vec<Warning> {
    let (defender, mut warnings) = (&fight.player().defender, Vec::new());
    if args.is_typed(&TYPE_PROTECTION)
        && args.get(&TYPE_PROTECTION) > 0
        && defender.type_protection[fight.duel().damage_type() as usize] == 0
    {
        warnings.push(warning!(
            NoEffect,
            "warn-no_effect-type",
            option = Arg::Flag(TYPE_PROTECTION.name),
            kind = Arg::Flag(DAMAGE_TYPE.name)
        ));
    }
    let level = args.get(&ARMOR_LEVEL).unwrap_or_default();
    if args.is_typed(&ARMOR_LEVEL) && !defender.pieces.contains(&level) {
        let option = Arg::Flag(ARMOR_LEVEL.name);
        warnings.push(warning!(NoEffect, "warn-no_effect-armor", option = option));
    }
    warnings
}

/// Another mode's multiplier was changed while this mode's was not: most likely the wrong key.
pub(super) fn ignored_multipliers(
    args: &Args,
    by_mode: &[&'static Opt<f64>; 3],
    mode: Mode,
) -> Option<Warning> {
    let changed = |opt: &Opt<f64>| args.get(opt) != 1.0;
    let own = by_mode[mode as usize];
    let others = by_mode.iter().filter(|opt| opt.name != own.name);
    let other =
        others.filter(|opt| changed(opt)).find(|opt| !changed(own) || args.is_typed(opt.any()))?;
    let warning = warning!(
        IgnoredSetting,
        "warn-ignored_setting-multiplier",
        option = Arg::Flag(other.name),
        mode = Arg::label(mode),
        own = Arg::Flag(own.name)
    );
    // A server's own settings are nothing that a player can act on, and `/audit` tells its staff.
    Some(Warning { is_detail: !args.is_typed(other.any()), ..warning })
}

pub(super) fn level_overridden(args: &Args, skill: &AnyOpt) -> Option<Warning> {
    (args.is_typed(&LEVEL) && args.layer(skill) == Layer::Loadout).then(|| {
        warning!(
            NoEffect,
            "warn-no_effect-level",
            level = Arg::Flag(LEVEL.name),
            skill = Arg::Name(skill.name)
        )
    })
}
