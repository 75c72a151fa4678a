//! Options that do nothing here, for a reason that is worth telling.

use crate::answer::{Warning, warning};
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Fight, Mode};
use crate::games::elitemobs::options::boss::{BOSS_KIND, LEGACY_HEALTH};
use crate::games::elitemobs::options::player::{
    ARMOR_LEVEL, BANE, DAMAGE_TYPE, LEVEL, MULTICAST, QUICK_CHARGE, SMITE, THORNS, TYPE_PROTECTION,
};
use crate::i18n::Arg;
use crate::question::options::{AnyOpt, Args, Layer, Opt};

pub(super) fn enchantments_and_health(args: &Args, fight: &Fight) -> Vec<Warning> {
    let (attacker, boss) = (&fight.player().attacker, fight.boss());
    let mut warnings = Vec::new();
    if attacker.smite + attacker.bane > 0 && fight.duel().slayer_levels(boss) == 0 {
        let key = if fight.rules.ruleset.counts_every_enchantment_level {
            "warn-no_effect-slayer"
        } else {
            "warn-no_effect-slayer-old"
        };
        let (smite, bane) = (Arg::Name(SMITE.name), Arg::Name(BANE.name));
        let warning =
            warning!(NoEffect, key, smite = smite, bane = bane, kind = Arg::Flag(BOSS_KIND.name));
        // A saved weapon's Smite is idle against most bosses, which is no news to its owner.
        let is_typed = args.is_typed(&SMITE) || args.is_typed(&BANE);
        warnings.push(Warning { is_detail: !is_typed, ..warning });
    }
    if attacker.thorns > 0 && fight.rules.thorns_levels(attacker.thorns) == 0 {
        let thorns = Arg::Name(THORNS.name);
        warnings.push(warning!(NoEffect, "warn-no_effect-thorns", thorns = thorns));
    }
    for (opt, family) in [(&QUICK_CHARGE, Family::Crossbow), (&MULTICAST, Family::Wand)] {
        if args.is_typed(opt) && args.get(opt) > 0 && attacker.weapon.family != family {
            let (name, weapon) = (Arg::Name(opt.name), Arg::label(family));
            warnings.push(warning!(
                NoEffect,
                "warn-no_effect-weapon",
                name = name,
                weapon = weapon
            ));
        }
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
