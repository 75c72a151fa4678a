//! Turns typed text into a question: it parses the options, and lays the settings, a boss and a
//! loadout under them. This is the same for every front end and every game.

pub mod common_options;
mod disclosure;
mod game;
mod inference;
mod loadouts;
mod names;
pub mod options;
mod ready;
mod request;
pub mod saving;
mod setup;
mod slots;
mod spec;
mod standing;

pub use self::disclosure::{Disclosure, for_suggestions, names_boss_or_place};
pub use self::game::{GAME_LABELS, Game};
pub use self::inference::Games;
pub use self::loadouts::{
    FoundLoadout, NO_LOADOUT, ambiguous, default_loadout, find_loadout, find_member,
    loadout_name_from,
};
pub use self::names::{Typed, option_named, owned_pairs, typed_for, unpack_more};
pub use self::ready::Question;
pub use self::request::{Caller, Refusal, Request, language_for};
pub use self::setup::{NamedBoss, Setup};
pub use self::slots::Slot;
pub use self::spec::{Access, Example, Layers, Spec};
pub use self::standing::{Comparison, Contender, Score, Standing};
