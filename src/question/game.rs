//! All that the engine needs to know of a game: what makes a loadout, and how two of them rank.

use std::borrow::Cow;
use std::fmt::Debug;

use super::{Comparison, Question, Setup, Standing};
use crate::answer::{Answer, Problem, Warning};
use crate::i18n::{Arg, Formatter, Phrase};
use crate::question::options::{AnyOpt, Args, Value, Values};
use crate::store::GuildData;

/// The set of the games' labels.
pub const GAME_LABELS: &str = "loadout_kind";

pub trait Game: Debug + Sync {
    /// Stored with each loadout, so it can never change.
    fn key(&self) -> &'static str;

    /// What a loadout can hold.
    fn loadout_options(&self) -> &'static [&'static AnyOpt];

    /// Whether each member of a party has their own value of this option.
    fn describes_player(&self, name: &str) -> bool {
        self.loadout_options().iter().any(|opt| opt.name == name)
    }

    /// What else a comparison takes: the target, and the server's rules.
    fn other_options(&self) -> &'static [&'static [&'static AnyOpt]];

    /// How a loadout does. `all` are the ones compared, for what they must face alike.
    fn standing(&self, setup: &Setup, all: &[&Setup]) -> Result<Standing, Problem>;

    /// Adds where the ranking turns, and whatever else is this game's own.
    fn add_turning_points(
        &self,
        comparison: &Comparison,
        answer: &mut Answer,
    ) -> Result<(), Problem>;

    /// What a lone word means where a loadout is expected, such as `axe`.
    fn bare_choice(&self, _word: &str) -> Option<(&'static AnyOpt, Value)> {
        None
    }

    /// The percentage that a slot's `+10%` adds to, where another option can stand for this one.
    fn percentage(&self, opt: &AnyOpt, args: &Args) -> Option<f64> {
        args.value(opt)?.number()
    }

    /// Narrows the keys of a set of choices to those worth suggesting to this player.
    fn narrow(&self, _set: &str, _keys: &mut Vec<&'static str>, _typed: &Args, _saved: &Values) {}

    /// The loadout with other gear in hand, when the typed options name gear that it keeps apart.
    fn switched(&self, _typed: &mut Args, _saved: &Values, _is_saving: bool) -> Option<Values> {
        None
    }

    /// The saved options that describe gear which the typed ones have replaced.
    fn displaced(&self, _typed: &Args, _saved: &Values) -> Vec<&'static AnyOpt> {
        Vec::new()
    }

    /// What is likely to be misread when `typed` is laid over `saved`.
    fn notes(&self, _typed: &Args, _saved: &Values) -> Vec<Warning> {
        Vec::new()
    }

    /// Lays the saved opponent that the options name under them.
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

    /// Games share some names, and each may word them its own way.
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
