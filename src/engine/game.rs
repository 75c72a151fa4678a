//! All that the engine needs to know of a game.

use std::fmt::Debug;

use super::Setup;
use crate::answer::Problem;
use crate::options::{AnyOpt, Args, Values};
use crate::store::GuildData;

pub trait Game: Debug + Sync {
    /// Stored with each loadout, so it can never change.
    fn key(&self) -> &'static str;

    /// What a loadout can hold.
    fn loadout_options(&self) -> &'static [&'static AnyOpt];

    /// The saved options that describe gear which the typed ones have replaced.
    fn displaced(&self, _typed: &Args, _saved: &Values) -> Vec<&'static AnyOpt> {
        Vec::new()
    }

    /// Lays the saved opponent that the options name under them.
    fn add_opponent(&self, _setup: &mut Setup, _guild_data: &GuildData) -> Result<(), Problem> {
        Ok(())
    }
}
