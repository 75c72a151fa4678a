//! Laying settings, an opponent and a loadout under what was typed.

use std::sync::Arc;

use super::loadouts::{FoundLoadout, NO_LOADOUT, default_loadout, find_loadout};
use super::options::{LOADOUT, PRIVATE_REPLIES};
use super::{Caller, Game, Layers, Spec};
use crate::answer::Problem;
use crate::i18n::Arg;
use crate::options::{Args, Layer, Values};
use crate::store::{GuildData, SavedBoss, same_name};

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub args: Args,
    pub boss: Option<NamedBoss>,
    pub loadout: Option<String>,
}

#[derive(Clone, Debug)]
pub struct NamedBoss {
    pub key: String,
    pub name: Arg,
    pub saved: Arc<SavedBoss>,
}

impl NamedBoss {
    pub fn new(key: &str, saved: SavedBoss) -> Self {
        Self {
            key: key.to_owned(),
            name: Arg::typed(saved.title.as_deref().unwrap_or(key)),
            saved: Arc::new(saved),
        }
    }
}

impl Setup {
    pub(super) fn layered(
        spec: &Spec,
        args: Args,
        guild_data: &GuildData,
        caller: &Caller,
    ) -> Result<Self, Problem> {
        let mut setup = Self {
            args,
            ..Self::default()
        };
        // A command that saves takes from the settings only how its reply is shown.
        let applies = |name: &str| spec.layers != Layers::None || name == PRIVATE_REPLIES.name;
        let declared = |name: &str| spec.option(name).filter(|_| applies(name));
        setup
            .args
            .add_stored(&guild_data.settings, Layer::Settings, declared)?;
        let Some(game) = (spec.game)(&setup.args) else {
            return Ok(setup);
        };
        game.add_opponent(&mut setup, guild_data)?;
        let loadout = match setup.args.text(&LOADOUT) {
            Some(text) if same_name(text, NO_LOADOUT) => None,
            Some(text) => Some(find_loadout(guild_data, caller, text, &LOADOUT)?),
            None if spec.layers == Layers::Personal => {
                default_loadout(guild_data, caller.user, game.key())
            }
            None => None,
        };
        if let Some(found) = loadout {
            setup.add_loadout(game, found)?;
        }
        Ok(setup)
    }

    pub fn add_loadout(&mut self, game: &dyn Game, found: FoundLoadout) -> Result<(), Problem> {
        self.loadout = Some(found.name.to_owned());
        self.add_loadout_values(game, &found.loadout.options)
    }

    /// Leaves out what describes gear that the typed options have replaced.
    pub fn add_loadout_values(&mut self, game: &dyn Game, values: &Values) -> Result<(), Problem> {
        let displaced = game.displaced(&self.args, values);
        self.args.add_stored(values, Layer::Loadout, |name| {
            let mut options = game.loadout_options().iter().copied();
            let opt = options.find(|opt| opt.name == name)?;
            displaced
                .iter()
                .all(|gone| gone.name != name)
                .then_some(opt)
        })
    }
}
