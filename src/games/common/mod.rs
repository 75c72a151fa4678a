//! What the mace, the modpack and Origin share: a target's health, the hits to kill it, and the
//! point at which one build overtakes another.

mod kill;
pub mod turning;

pub use self::kill::Kill;
use crate::answer::Answer;
use crate::games::elitemobs::assumed;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Setup;
use crate::question::common_options::HUGE;
use crate::question::options::{Notation, Opt};

pub const TARGET_HEALTH: Opt<Option<f64>> =
    Opt::written("target_health", Notation::HEALTH, 0.01, HUGE);

/// What a change to a loadout is worth, unless that rounds to nothing.
pub fn damage_gain(before: f64, after: f64) -> Option<Phrase> {
    let gain = after / before - 1.0;
    (gain.is_finite() && gain.abs() >= 0.0005)
        .then(|| say!("gain-damage", damage = Arg::Gain(gain)))
}

/// Adds what an answer took for granted. `shown` could change what the reader does, as could a
/// saved loadout. The `others` wait behind Explain.
pub fn add_assumptions(
    answer: &mut Answer,
    setup: &Setup,
    shown: Vec<Phrase>,
    others: Vec<Phrase>,
) {
    let loadout = setup.loadout.as_deref().map(Arg::typed);
    answer.caveats.extend(loadout.map(|name| say!("assumed-loadout", name = name)));
    answer.caveats.extend(shown);
    answer.assumed.extend(assumed::sources(setup).into_iter().chain(others));
    answer.assumed.retain(|phrase| !answer.caveats.contains(phrase));
}
