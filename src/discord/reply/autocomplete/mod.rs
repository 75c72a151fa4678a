//! Suggestions for the option that is being typed.

mod choices;
mod saved;
mod slots;

use serde::Serialize;
use serenity::all::AutocompleteChoice;

use super::limits::MAX_MENU_TEXT;
use crate::i18n::{Formatter, Language, Style, clip, printable};
use crate::question::options::parse::Reader;
use crate::question::options::{AnyOpt, Args, Kind, Layer, Saved};
use crate::question::{Access, Caller, Game, Spec, Typed};
use crate::store::GuildData;

pub const MAX_CHOICES: usize = 25;

#[derive(Debug, Serialize)]
pub struct Suggestion {
    name: String,
    value: String,
}

impl Suggestion {
    /// Discord shows a suggestion as plain text, and may send its name back in place of its value.
    fn new(name: &str, value: impl Into<String>) -> Self {
        Self {
            name: clip(&printable(name).collect::<String>(), MAX_MENU_TEXT).into_owned(),
            value: value.into(),
        }
    }

    fn as_typed(text: &str) -> Self {
        Self::new(text, text)
    }

    /// Puts the part of the text that is already complete back in front of the suggestion.
    fn after(self, head: &str) -> Self {
        Self::new(&[head, &self.name].concat(), [head, &self.value].concat())
    }
}

impl From<Suggestion> for AutocompleteChoice {
    fn from(Suggestion { name, value }: Suggestion) -> Self {
        Self::new(name, value)
    }
}

/// The command that is being typed.
struct PartialCommand<'t> {
    spec: &'t Spec,
    /// The other options that can be read yet, over the server's settings.
    args: Args,
    caller: &'t Caller,
    guild_data: &'t GuildData,
    formatter: Formatter,
}

pub fn suggestions(
    spec: &Spec,
    opt: &AnyOpt,
    typed: &Typed,
    caller: &Caller,
    guild_data: &GuildData,
    language: Language,
) -> Vec<Suggestion> {
    let text =
        typed.iter().find(|(name, _)| name == opt.name).map_or("", |(_, text)| text.trim_start());
    let typing = PartialCommand {
        spec,
        args: other_options(spec, opt, typed, guild_data, language),
        caller,
        guild_data,
        formatter: Formatter { language, style: Style::Literal },
    };
    let mut found = typing.suggest(opt, &clip(text, 2 * MAX_MENU_TEXT));
    found.retain(|suggestion| {
        suggestion.value.chars().count() <= MAX_MENU_TEXT && !suggestion.name.trim().is_empty()
    });
    found.truncate(MAX_CHOICES);
    found
}

fn other_options(
    spec: &Spec,
    focused: &AnyOpt,
    typed: &Typed,
    guild_data: &GuildData,
    language: Language,
) -> Args {
    let mut args = Args::default();
    // A bad setting is for the command itself to report.
    let _ = args.add_stored(&guild_data.settings, Layer::Settings, |name| spec.option(name));
    for (name, text) in typed.iter().filter(|(name, _)| name != focused.name) {
        if let Some(opt) = spec.option(name)
            && let Ok(value) = Reader::new(language).read(opt, text)
        {
            args.set(opt, value, Layer::Typed);
        }
    }
    args
}

impl PartialCommand<'_> {
    fn suggest(&self, opt: &AnyOpt, text: &str) -> Vec<Suggestion> {
        // What a command changes must be saved here, and the caller's own.
        let candidates = if self.spec.access != Access::Reads && opt.name == "name" {
            saved::Candidates::Changeable
        } else {
            saved::Candidates::All
        };
        let mut found = match opt.kind {
            Kind::NumberOrChoice(..) if text.starts_with(|c: char| c.is_ascii_digit()) => {
                vec![Suggestion::as_typed(text)]
            }
            Kind::Choice(choices) | Kind::NumberOrChoice(_, choices) => {
                self.choices(&choices, text)
            }
            Kind::List(Kind::Choice(choices)) => self.last_of_list(choices, text),
            Kind::Saved(Saved::Contender) => self.slot(text),
            Kind::Saved(Saved::Boss) | Kind::Name(Saved::Boss) => self.bosses(text, candidates),
            Kind::Saved(Saved::Item) => self.items(text),
            Kind::Saved(Saved::Place) => self.places(text),
            Kind::Saved(_) | Kind::Name(_) => self.loadouts(text, candidates),
            _ => Vec::new(),
        };
        let name = text.trim_end();
        if saved::is_new_name(opt, name) && found.iter().all(|known| known.value != name) {
            found.insert(0, Suggestion::as_typed(name));
        }
        found
    }

    /// The command's game, or `None` while it could still be about any.
    fn game(&self) -> Option<&'static dyn Game> {
        match self.spec.games {
            Some(games) => games.with_key(self.args.text(games.option)?),
            None => (self.spec.game)(&self.args),
        }
    }
}
