//! The mace, the modpack and Origin. Each reads its model from its options in `mod.rs`, words
//! what its commands and comparisons share in `report.rs`, and meets the engine in `game.rs`.

pub mod elitemobs;
pub mod kinds;
pub mod mace;
pub mod modpack;
pub mod origin;
pub mod settings;
mod turning;

use crate::calc::steps::whole_hits;
use crate::calc::trace::Trace;
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::HUGE;
use crate::question::options::{Args, Notation, Opt};

pub const TARGET_HEALTH: Opt<Option<f64>> =
    Opt::written("target_health", Notation::HEALTH, 0.01, HUGE);

/// A kill, in a game whose criticals are rolled.
pub struct Kill {
    health: f64,
    /// Of the average hit.
    pub hits: f64,
    hits_without_criticals: f64,
}

impl Kill {
    /// `None` when the target's health is not given.
    pub fn read(args: &Args, normal: f64, average: f64, trace: &mut Trace) -> Option<Self> {
        let health = args.get(&TARGET_HEALTH)?;
        Some(Self {
            health,
            hits: whole_hits(health, average, trace),
            hits_without_criticals: whole_hits(health, normal, &mut Trace::off()),
        })
    }

    /// `seconds` is for a game that has an attack speed.
    pub fn line(&self, seconds: Option<f64>) -> Phrase {
        let health = Arg::Amount(self.health);
        if self.hits.is_infinite() {
            return say!("kill-never", health = health);
        }
        let mut hits = say!("kill-hits", hits = Arg::Count(self.hits));
        if let Some(seconds) = seconds {
            hits = say!("kill-in", hits = hits, time = Arg::Seconds(seconds));
        }
        if self.hits_without_criticals == self.hits {
            return say!("kill-takes", health = health, hits = hits);
        }
        let most = Arg::Count(self.hits_without_criticals);
        say!("kill-takes-about", health = health, hits = hits, most = most)
    }
}

/// What a change to a loadout is worth, if it shows.
fn damage_gain(before: f64, after: f64) -> Option<Phrase> {
    let gain = after / before - 1.0;
    (gain.is_finite() && gain.abs() >= 0.0005)
        .then(|| say!("gain-damage", damage = Arg::Gain(gain)))
}
