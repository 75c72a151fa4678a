//! A server's settings: those of each game, and how the bot replies.

use crate::calc::apotheosis::Stacking;
use crate::calc::keyed::keyed_enum;
use crate::calc::mace::Formula;
use crate::calc::modpack::ArmorFormula;
use crate::games::elitemobs::options::rules::ELITEMOBS;
use crate::question::common_options::{LANGUAGE, PRIVATE_REPLIES};
use crate::question::options::{AnyOpt, Opt};

keyed_enum!(Game in "game" { EliteMobs = "elitemobs", Apotheosis = "apotheosis", Origin = "origin" });

pub const GAME: Opt<Game> = Opt::choice("game").or_key("elitemobs");
pub const MACE_FORMULA: Opt<Formula> = Opt::choice("mace_formula").or_key("game");
pub const CRIT_STACKING: Opt<Stacking> = Opt::choice("crit_stacking").or_key("multiplicative");
pub const ARMOR_FORMULA: Opt<ArmorFormula> = Opt::choice("armor_formula").or_key("vanilla");
pub const SOFT_CAP_KNEE: Opt<f64> = Opt::decimal("soft_cap_knee", 1.0, 1.99).or(1.75);

pub const OTHERS: &[&AnyOpt] = &[
    &GAME,
    &MACE_FORMULA,
    &CRIT_STACKING,
    &ARMOR_FORMULA,
    &SOFT_CAP_KNEE,
    &LANGUAGE,
    &PRIVATE_REPLIES,
];

pub fn all() -> impl Iterator<Item = &'static AnyOpt> + Clone {
    ELITEMOBS.iter().chain(OTHERS).copied()
}
