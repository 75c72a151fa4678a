//! From a question's options to a smash and its target.

use super::options::*;
use crate::answer::Problem;
use crate::calc::mace::{Critical, Enchantment, Landing, Smash, Target};
use crate::i18n::{Arg, say};
use crate::question::options::Args;

pub fn smash(args: &Args) -> Result<Smash, Problem> {
    Ok(Smash {
        formula: args.get(&MACE_FORMULA),
        enchantment: enchantment(args)?,
        wind_burst: args.get(&WIND_BURST),
        strength: args.get(&STRENGTH),
        weakness: args.get(&WEAKNESS),
        critical: match args.given(&CRITICAL) {
            None => Critical::WhenFalling,
            Some(true) => Critical::Always,
            Some(false) => Critical::Never,
        },
        ticks: args.get(&TICKS),
        target: target(args),
    })
}

pub fn enchantment(args: &Args) -> Result<Enchantment, Problem> {
    let all = [
        (&DENSITY, Enchantment::Density(args.get(&DENSITY))),
        (&BREACH, Enchantment::Breach(args.get(&BREACH))),
        (&SMITE, Enchantment::Smite(args.get(&SMITE))),
        (&BANE, Enchantment::Bane(args.get(&BANE))),
    ];
    let mut given = all.into_iter().filter(|(opt, _)| args.get(opt) > 0);
    match (given.next(), given.next()) {
        (None, _) => Ok(Enchantment::None),
        (Some((_, only)), None) => Ok(only),
        (Some((first, _)), Some((second, _))) => {
            let message = say!(
                "bad-mace-enchantments",
                first = Arg::Flag(first.name),
                second = Arg::Flag(second.name)
            );
            Err(Problem::input(second, message))
        }
    }
}

fn target(args: &Args) -> Target {
    let preset: &Target = args.get(&TARGET);
    Target {
        health: args.get(&TARGET_HEALTH).unwrap_or(preset.health) + args.get(&ABSORPTION),
        armor: args.get(&TARGET_ARMOR).unwrap_or(preset.armor),
        toughness: args.get(&TARGET_TOUGHNESS).unwrap_or(preset.toughness),
        protection_points: args.get(&TARGET_PROTECTION),
        resistance: args.get(&TARGET_RESISTANCE),
        kind: args.get(&TARGET_KIND).or(preset.kind),
        ..*preset
    }
}

pub fn landing(args: &Args) -> Landing {
    Landing {
        feather_falling: args.get(&FEATHER_FALLING),
        protection_points: args.get(&PROTECTION_POINTS),
        resistance: args.get(&RESISTANCE),
    }
}
