//! From what someone typed to a command's answer, the same for every front end and every game.

mod game;
mod loadouts;
pub mod options;
mod question;
mod request;
mod setup;
mod spec;

pub use self::game::Game;
pub use self::loadouts::{FoundLoadout, NO_LOADOUT, ambiguous, find_loadout};
pub use self::question::Question;
pub use self::request::{
    Caller, Refusal, Request, Typed, language_for, option_named, owned_pairs, read_options,
    unpack_more,
};
pub use self::setup::{NamedBoss, Setup};
pub use self::spec::{Access, Layers, Spec};
