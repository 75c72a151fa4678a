//! A mace, its wielder and its target.

mod game;
pub mod report;

pub use self::game::Mace;
use crate::answer::Problem;
use crate::calc::mace::{
    Critical, Enchantment, Landing, MAX_BREACH, MAX_DENSITY, MAX_HEIGHT, MAX_WIND_BURST, Smash,
    Target,
};
use crate::calc::vanilla::MobKind;
use crate::games::TARGET_HEALTH;
use crate::games::elitemobs::options::player::{ABSORPTION, RESISTANCE, STRENGTH, TICKS, WEAKNESS};
use crate::games::settings::MACE_FORMULA;
use crate::i18n::{Arg, say};
use crate::question::options::{AnyOpt, Args, Notation, Opt};

pub const HEIGHT: Opt<Option<f64>> = Opt::written("height", Notation::BLOCKS, 0.0, MAX_HEIGHT);
pub const DENSITY: Opt<u32> = Opt::whole("density", 0, MAX_DENSITY).or(0);
pub const BREACH: Opt<u32> = Opt::whole("breach", 0, MAX_BREACH).or(0);
pub const SMITE: Opt<u32> = Opt::whole("smite", 0, 5).or(0);
pub const BANE: Opt<u32> = Opt::whole("bane", 0, 5).or(0);
pub const WIND_BURST: Opt<u32> = Opt::whole("wind_burst", 0, MAX_WIND_BURST).or(0);
pub const CRITICAL: Opt<bool> = Opt::flag("critical", true);
pub const FEATHER_FALLING: Opt<u32> = Opt::whole("feather_falling", 0, 4).or(0);
pub const PROTECTION_POINTS: Opt<f64> =
    Opt::written("protection_points", Notation::Protection, 0.0, 16.0).or(0.0);

pub const TARGET: Opt<&Target> = Opt::choice("target").or_key("player");
pub const TARGET_ARMOR: Opt<Option<f64>> = Opt::decimal("target_armor", 0.0, 1e6);
pub const TARGET_TOUGHNESS: Opt<Option<f64>> = Opt::decimal("target_toughness", 0.0, 1e6);
pub const TARGET_PROTECTION: Opt<f64> =
    Opt::written("target_protection", Notation::Protection, 0.0, 1020.0).or(0.0);
pub const TARGET_RESISTANCE: Opt<u32> = Opt::whole("target_resistance", 0, 255).or(0);
pub const TARGET_KIND: Opt<Option<MobKind>> = Opt::choice("target_kind");

pub const OF_THE_TARGET: &[&AnyOpt] = &[
    &TARGET,
    &TARGET_HEALTH,
    &TARGET_ARMOR,
    &TARGET_TOUGHNESS,
    &TARGET_PROTECTION,
    &TARGET_RESISTANCE,
    &TARGET_KIND,
    &ABSORPTION,
];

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

fn enchantment(args: &Args) -> Result<Enchantment, Problem> {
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
