//! From a question's options to a smash and its target.

use super::options::*;
use crate::answer::Problem;
use crate::calc::keyed::Keyed;
use crate::calc::mace::{Critical, Enchantment, Landing, Smash, Target};
use crate::i18n::{Arg, say};
use crate::question::options::parse::{self, Word};
use crate::question::options::{Args, Choices};
use crate::question::{Typed, typed_for};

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

/// Duellists name a target as `full netherite prot 4`. On a set of armor, a Protection of 1 to 4 is
/// the level of each piece, since nobody wears so few points.
pub fn reword_target(typed: &mut Typed) {
    let Some((_, text)) = typed_for(typed, &TARGET) else { return };
    let (name, protection) = without_protection(parse::unquoted(text.trim()));
    let find = |name: &str| <&Target>::from_key(parse::choice(&Choices::of::<&Target>(), name)?);
    let bare_name =
        Vec::from_iter(name.split(' ').filter(|word| !Word::FullSet.is(word))).join(" ");
    let Some(target) = find(&name).or_else(|| find(&bare_name)) else { return };
    target.key.clone_into(text);
    if let Some((_, level)) = typed_for(typed, &TARGET_PROTECTION)
        && target.is_armor_set
        && matches!(level.trim(), "1" | "2" | "3" | "4")
    {
        *level = format!("Protection {}", level.trim());
    }
    typed.extend(protection.map(|level| (TARGET_PROTECTION.name.to_owned(), level)));
}

/// The text without the one or two words that give a level of Protection, and those words.
fn without_protection(text: &str) -> (String, Option<String>) {
    let mut words = Vec::from_iter(text.split_whitespace());
    let spans = (0..words.len()).flat_map(|start| [start..start + 2, start..start + 1]);
    let mut spans = spans.filter(|span| span.end <= words.len());
    let found = spans.find(|span| parse::names_protection(&words[span.clone()].join(" ")));
    let protection = found.map(|span| Vec::from_iter(words.drain(span)).join(" "));
    (words.join(" "), protection)
}
