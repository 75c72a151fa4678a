//! A question that is ready to be answered, and to be written back as text.

use std::sync::Arc;

use super::common_options::{MORE, PRIVATE};
use super::loadouts::{FoundLoadout, owned_by};
use super::{Access, Caller, Disclosure, Game, Setup, Spec};
use crate::answer::{Answer, Problem, Tone, Warning, warning};
use crate::i18n::{Arg, Language, say};
use crate::question::options::parse::pairs;
use crate::question::options::{AnyOpt, Args, Kind, Layer, Part, Saved, Value};
use crate::server::files::Upload;
use crate::store::{Extent, GuildData, Store};

/// A request whose options have been read, checked and layered.
#[derive(Clone, Debug)]
pub struct Question {
    pub spec: &'static Spec,
    pub setup: Setup,
    pub caller: Caller,
    pub store: Arc<Store>,
    /// The caller's file, without what the reply's readers may not see.
    pub guild_data: Arc<GuildData>,
    pub extent: Extent,
    pub disclosure: Disclosure,
    pub language: Language,
    pub typed_in: Language,
    /// The uploaded files, by the name of their option. The front end fetches them.
    pub uploads: Vec<(&'static str, Upload)>,
    pub wants_chart: bool,
    /// The address of the bot's privacy policy, which the front end fills in if there is one.
    pub privacy_policy: Option<Arc<str>>,
    /// It is one of our examples: from `/help`, or in place of a question that said nothing.
    pub is_example: bool,
    pub notes: Vec<Warning>,
}

impl Question {
    pub fn args(&self) -> &Args {
        &self.setup.args
    }

    /// The question's game. This panics for a command that declares none.
    pub fn game(&self) -> &'static dyn Game {
        self.setup.game.expect("the command's spec has a game")
    }

    /// The saved loadout that `setup` was built on.
    pub fn loadout_of(&self, setup: &Setup) -> Option<FoundLoadout<'_>> {
        owned_by(&self.guild_data, setup.owner?, setup.loadout.as_deref()?)
    }

    pub fn upload(&self, opt: &AnyOpt) -> Option<&Upload> {
        let found = self.uploads.iter().find(|(name, _)| *name == opt.name);
        found.map(|(_, upload)| upload)
    }

    pub fn is_private(&self) -> bool {
        self.disclosure.is_private || self.is_example && !self.args().has(&PRIVATE)
    }

    /// Reads the saved data again, after a wait in the queue.
    pub fn reload(&mut self) -> Result<(), Problem> {
        let read = self.store.read_part(self.caller.scope, self.extent);
        let guild_data = match self.spec.access {
            Access::Nothing | Access::Erases => read.unwrap_or_default(),
            _ => read?,
        };
        self.guild_data = self.disclosure.filter(&self.store, &self.caller, guild_data);
        Ok(())
    }

    /// Runs the command. This may wait for the disk if [`Spec::access`] says that it saves, and
    /// take long if [`Spec::is_costly`] says so.
    pub fn answer(&self) -> Result<Answer, Problem> {
        let mut answer = (self.spec.run)(self)
            .map_err(|problem| self.disclosure.explain(self.spec, self.with_its_cause(problem)))?;
        let notes = self.notes.iter().chain(&self.setup.left_out);
        let notes = notes.chain(&self.setup.notes).cloned();
        answer.warnings.splice(0..0, notes);
        let unread = self.unread_options(answer.reads);
        if !unread.is_empty() {
            let options = Arg::list(unread.iter().map(|opt| Arg::Flag(opt.name)));
            answer.warnings.push(warning!(NoEffect, "warn-unused", options = options));
        }
        if let Some(game) = self.setup.game {
            game.add_offers(self, &mut answer);
        }
        if self.is_example {
            answer.title = say!("example-title", title = answer.title);
            answer.tone = Tone::Neutral;
            let intro = match self.spec.form {
                [] => say!("example-intro-no-form", command = self.spec.name),
                _ => say!("example-intro"),
            };
            answer.lines.insert(0, intro);
        }
        Ok(answer)
    }

    /// The typed options that had no effect: those of another game, and those of a part that the
    /// answer does not read.
    pub fn unread_options(&self, reads: &[Part]) -> Vec<&'static AnyOpt> {
        let is_unread = |opt: &AnyOpt| {
            opt.part.is_some_and(|part| !reads.contains(&part)) || self.is_of_another_game(opt)
        };
        self.args()
            .iter()
            .filter(|(opt, _, layer)| *layer == Layer::Typed && is_unread(opt))
            .map(|(opt, ..)| opt)
            .collect()
    }

    /// Adds to a refusal that the named loadout was left out, which may be why an option is
    /// missing.
    fn with_its_cause(&self, problem: Problem) -> Problem {
        let Some(note) = &self.setup.left_out else {
            return problem;
        };
        Problem {
            message: say!("bad-with-cause", cause = note.clone(), problem = problem.message),
            ..problem
        }
    }

    pub fn is_of_another_game(&self, opt: &AnyOpt) -> bool {
        let (Some(games), Some(game)) = (self.spec.games, self.setup.game) else {
            return false;
        };
        let has = |game: &'static dyn Game| game.options().any(|own| own.name == opt.name);
        !has(game) && games.all.iter().copied().any(has)
    }

    /// The question as it would be typed in Discord, which [`Spec::find_in`] reads back.
    pub fn as_typed(&self) -> String {
        let typed = || self.args().iter().filter(|(_, _, layer)| *layer == Layer::Typed);
        let write = |(opt, value, _): (&AnyOpt, &Value, Layer)| {
            let text = opt.kind.write(value);
            match opt.kind {
                Kind::Saved(Saved::Loadout | Saved::Contender) => {
                    pairs::write(opt.name, &self.with_owners(&text))
                }
                _ => pairs::write(opt.name, &text),
            }
        };
        let shown = typed().filter(|(opt, ..)| self.spec.shows(opt)).map(write);
        let hidden: Vec<String> =
            typed().filter(|(opt, ..)| !self.spec.shows(opt)).map(write).collect();
        let more = (!hidden.is_empty()).then(|| format!("{}:{}", MORE.name, hidden.join(" ")));
        [format!("/{}", self.spec.name)]
            .into_iter()
            .chain(shown)
            .chain(more)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
