//! Laying settings, an opponent and a loadout under what was typed.

use std::sync::Arc;

use super::common_options::LOADOUT;
use super::loadouts::{FoundLoadout, NO_LOADOUT, default_loadout, find_in_game};
use super::{Caller, Game, Layers, Spec};
use crate::answer::{Problem, Warning, warning};
use crate::i18n::Arg;
use crate::question::options::{Args, Layer, Values};
use crate::server::ServerBoss;
use crate::store::{GuildData, same_name};

/// A question's options with everything laid under them, and where those layers came from.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub args: Args,
    pub boss: Option<NamedBoss>,
    pub loadout: Option<String>,
    /// Whose loadout it is.
    pub owner: Option<u64>,
    pub game: Option<&'static dyn Game>,
    /// Whether advice that only staff can act on is of use to the asker.
    pub can_manage: bool,
    /// Warnings that arose while the layers were put together.
    pub notes: Vec<Warning>,
    /// Why the loadout that was named is left out.
    pub left_out: Option<Warning>,
}

#[derive(Clone, Debug)]
pub struct NamedBoss {
    pub key: String,
    pub name: Arg,
    pub saved: Arc<ServerBoss>,
}

impl NamedBoss {
    pub fn new(key: &str, saved: impl Into<Arc<ServerBoss>>) -> Self {
        let saved = saved.into();
        Self { key: key.to_owned(), name: Arg::typed(saved.title.as_deref().unwrap_or(key)), saved }
    }
}

impl Setup {
    pub(super) fn layered(
        spec: &Spec,
        inferred: Option<&'static dyn Game>,
        args: Args,
        guild_data: &GuildData,
        caller: &Caller,
    ) -> Result<Self, Problem> {
        let mut setup = Self { args, can_manage: caller.can_manage, ..Self::default() };
        // A command that saves reads no setting, so that a bad one cannot block it.
        if spec.layers != Layers::None {
            let declared = |name: &str| spec.options_in(inferred).find(|opt| opt.name == name);
            setup.args.add_stored(&guild_data.settings, Layer::Settings, declared)?;
        }
        setup.game = inferred.or_else(|| (spec.game)(&setup.args));
        let Some(game) = setup.game.filter(|_| spec.layers != Layers::None) else {
            return Ok(setup);
        };
        (spec.reads_first)(&mut setup.args, guild_data);
        game.add_opponent(&mut setup, guild_data)?;
        let mut loadout = match setup.args.text(&LOADOUT) {
            Some(text) if same_name(text, NO_LOADOUT) => None,
            Some(text) => Some(find_in_game(guild_data, caller, text, game)?),
            None if spec.layers == Layers::Personal => {
                default_loadout(guild_data, caller.user, game.key())
            }
            None => None,
        };
        if let Some(other) = loadout.take_if(|found| found.loadout.game != game.key()) {
            setup.left_out = Some(warning!(
                NoEffect,
                "warn-loadout-game",
                option = Arg::Flag(LOADOUT.name),
                name = Arg::typed(other.name),
                game = game.label()
            ));
        }
        setup.add_loadout(game, loadout)?;
        Ok(setup)
    }

    pub fn add_loadout(
        &mut self,
        game: &dyn Game,
        found: Option<FoundLoadout>,
    ) -> Result<(), Problem> {
        let nothing = Values::new();
        let values = found.map_or(&nothing, |found| &found.loadout.options);
        self.loadout = found.map(|found| found.name.to_owned());
        self.owner = found.map(|found| found.owner);
        self.notes.extend(game.notes(&self.args, values));
        self.add_loadout_values(game, values)
    }

    /// Lays a loadout's values under the options, but for those that describe gear which the typed
    /// options have replaced.
    pub fn add_loadout_values(&mut self, game: &dyn Game, values: &Values) -> Result<(), Problem> {
        let switched = game.switched(&mut self.args, values, false);
        let values = switched.as_ref().unwrap_or(values);
        let displaced = game.displaced(&self.args, values);
        self.args.add_stored(values, Layer::Loadout, |name| {
            let mut options = game.loadout_options().iter().copied();
            let opt = options.find(|opt| opt.name == name)?;
            displaced.iter().all(|gone| gone.name != name).then_some(opt)
        })
    }
}
