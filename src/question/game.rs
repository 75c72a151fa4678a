//! What a game must provide for loadouts and comparisons to work with it.

use std::borrow::Cow;
use std::fmt::Debug;

use super::{Comparison, Question, Setup, Standing, Typed};
use crate::answer::{Answer, Problem, Warning};
use crate::i18n::{Arg, Formatter, Phrase};
use crate::question::options::{AnyOpt, Args, Value, Values};
use crate::store::GuildData;

/// The prefix of the messages that name the games.
pub const GAME_LABELS: &str = "loadout_kind";

pub trait Game: Debug + Sync {
    /// The game's key. It is stored with each loadout, so it can never change.
    fn key(&self) -> &'static str;

    /// What a loadout can hold.
    fn loadout_options(&self) -> &'static [&'static AnyOpt];

    /// Whether each member of a party has their own value of this option.
    fn describes_player(&self, name: &str) -> bool {
        self.loadout_options().iter().any(|opt| opt.name == name)
    }

    /// What else a comparison takes: the target, and the server's rules.
    fn other_options(&self) -> &'static [&'static [&'static AnyOpt]];

    /// Scores one loadout. `all` are those being compared, so that each can face the same opponent.
    fn standing(&self, setup: &Setup, all: &[&Setup]) -> Result<Standing, Problem>;

    /// Adds the points at which the ranking would change, and any other lines that are particular
    /// to this game.
    fn add_turning_points(
        &self,
        comparison: &Comparison,
        answer: &mut Answer,
    ) -> Result<(), Problem>;

    /// Rewrites, before they are parsed, the options that this game's players type their own way.
    fn reword(&self, _typed: &mut Typed) {}

    /// What a lone word means where a loadout is expected, such as `axe`.
    fn bare_choice(&self, _word: &str) -> Option<(&'static AnyOpt, Value)> {
        None
    }

    /// The current value of a percentage, to which a slot's `+10%` adds. A game overrides this when
    /// another option can imply the value.
    fn percentage(&self, opt: &AnyOpt, args: &Args) -> Option<f64> {
        args.value(opt)?.number()
    }

    /// Narrows the keys of a set of choices to those worth suggesting to this player.
    fn narrow(&self, _set: &str, _keys: &mut Vec<&'static str>, _typed: &Args, _saved: &Values) {}

    /// When the typed options name another weapon that the loadout keeps, the loadout with that
    /// weapon in hand.
    fn switched(&self, _typed: &mut Args, _saved: &Values, _is_saving: bool) -> Option<Values> {
        None
    }

    /// The saved options that describe gear which the typed ones have replaced.
    fn displaced(&self, _typed: &Args, _saved: &Values) -> Vec<&'static AnyOpt> {
        Vec::new()
    }

    /// Warnings about what may surprise the user when `typed` is laid over `saved`.
    fn notes(&self, _typed: &Args, _saved: &Values) -> Vec<Warning> {
        Vec::new()
    }

    /// Finds the saved opponent that the options name, and lays its options under the typed ones.
    fn add_opponent(&self, _setup: &mut Setup, _guild_data: &GuildData) -> Result<(), Problem> {
        Ok(())
    }

    /// Checks a loadout that is about to be saved, and drops from it what `typed` replaces for good.
    fn settle(
        &self,
        _typed: &Args,
        _before: &Values,
        _after: &mut Values,
    ) -> Result<Vec<Warning>, Problem> {
        Ok(Vec::new())
    }

    /// Adds the buttons that any answer about a loadout of this game has.
    fn add_offers(&self, _question: &Question, _answer: &mut Answer) {}

    /// What a change to a loadout is worth, such as "+20 % damage".
    fn gain(&self, _before: &Setup, _after: &Setup) -> Option<Phrase> {
        None
    }
}

impl dyn Game {
    pub fn label(&self) -> Arg {
        Arg::Label(GAME_LABELS, self.key())
    }

    /// An option's description. Games share some option names, and each may word them its own way.
    pub fn describe(&self, opt: &AnyOpt, formatter: Formatter) -> Cow<'static, str> {
        let own = formatter.maybe_text(&format!("opt-{}-{}", self.key(), opt.name));
        own.unwrap_or_else(|| formatter.text(&format!("opt-{}", opt.name)))
    }

    pub fn holds(&self, opt: &AnyOpt) -> bool {
        self.loadout_options().iter().any(|own| own.name == opt.name)
    }

    pub fn options(&self) -> impl Iterator<Item = &'static AnyOpt> + Clone + use<> {
        let others = self.other_options().iter().copied().flatten();
        self.loadout_options().iter().chain(others).copied()
    }
}
