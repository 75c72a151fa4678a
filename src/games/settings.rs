//! A server's settings: those of each game, and how the bot replies.

use crate::calc::keyed::keyed_enum;
use crate::games::elitemobs::options::rules::ELITEMOBS;
pub use crate::games::mace::options::MACE_FORMULA;
pub use crate::games::modpack::options::{ARMOR_FORMULA, CRIT_STACKING, SOFT_CAP_KNEE};
use crate::question::common_options::{LANGUAGE, PRIVATE_REPLIES};
use crate::question::options::{AnyOpt, Opt};

keyed_enum!(Game in "game" { EliteMobs = "elitemobs", Apotheosis = "apotheosis", Origin = "origin" });

pub const GAME: Opt<Game> = Opt::choice("game").or_key("elitemobs");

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
