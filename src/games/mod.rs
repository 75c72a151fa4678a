//! One folder for each game. In each, `options` declares what can be typed, `model` turns that into
//! `calc`'s types, `game` plugs the game into loadouts and `/compare`, and `words` holds what its
//! commands say.

pub mod common;
pub mod elitemobs;
pub mod mace;
pub mod modpack;
pub mod origin;
pub mod settings;

use std::sync::LazyLock;

use self::elitemobs::EliteMobs;
use self::mace::Mace;
use self::modpack::Modpack;
use self::origin::Origin;
use crate::question::options::{Choices, Opt, Text};
use crate::question::{GAME_LABELS, Games};

pub const KIND: Opt<Text> = Opt::one_of("kind", Choices { set: GAME_LABELS, keys });

/// The games that have loadouts.
pub static GAMES: Games = Games { option: &KIND, all: &[&EliteMobs, &Mace, &Modpack, &Origin] };

fn keys() -> &'static [&'static str] {
    static KEYS: LazyLock<Vec<&str>> =
        LazyLock::new(|| GAMES.all.iter().map(|game| game.key()).collect());
    &KEYS
}
