//! The mace, the modpack and Origin. Each reads its model from its options in `mod.rs`, words
//! what its commands and comparisons share in `report.rs`, and meets the engine in `game.rs`.

pub mod mace;
pub mod modpack;
pub mod origin;
mod turning;

use crate::i18n::{Arg, Phrase, say};

/// What a change to a loadout is worth, if it shows.
fn damage_gain(before: f64, after: f64) -> Option<Phrase> {
    let gain = after / before - 1.0;
    (gain.is_finite() && gain.abs() >= 0.0005)
        .then(|| say!("gain-damage", damage = Arg::Gain(gain)))
}
