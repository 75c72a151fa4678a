//! The games that have loadouts.

use std::sync::LazyLock;

use super::elitemobs::EliteMobs;
use super::mace::Mace;
use super::modpack::Modpack;
use super::origin::Origin;
use crate::question::options::{Choices, Opt, Text};
use crate::question::{GAME_LABELS, Games};

pub const KIND: Opt<Text> = Opt::one_of("kind", Choices { set: GAME_LABELS, keys });

pub static GAMES: Games = Games { option: &KIND, all: &[&EliteMobs, &Mace, &Modpack, &Origin] };

fn keys() -> &'static [&'static str] {
    static KEYS: LazyLock<Vec<&str>> =
        LazyLock::new(|| GAMES.all.iter().map(|game| game.key()).collect());
    &KEYS
}
