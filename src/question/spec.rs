//! The declaration of a command.

use std::borrow::Cow;

use super::common_options::{COMMON, MORE, PRIVATE};
use super::{Game, Games, Question, Typed, owned_pairs};
use crate::answer::action::{Call, Field, Form};
use crate::answer::{Answer, Problem};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::options::parse::{Reader, pairs};
use crate::question::options::{AnyOpt, Args, Kind};
use crate::store::GuildData;

#[derive(Debug)]
pub struct Spec {
    /// `hits`, or `modpack defense`.
    pub name: &'static str,
    pub run: fn(&Question) -> Result<Answer, Problem>,
    /// The options that Discord lists, required ones first.
    pub shown: &'static [&'static AnyOpt],
    /// Every other option, which Discord takes through `more`. May repeat those shown.
    pub groups: &'static [&'static [&'static AnyOpt]],
    pub required: &'static [&'static AnyOpt],
    pub access: Access,
    /// Whether it reads the server's bosses, places or items even when no option names one. A
    /// command that says no is quicker, and may find `guild_data.server` empty.
    pub needs_server: bool,
    pub layers: Layers,
    /// The game whose loadouts and opponents it takes, given the typed options and the settings.
    pub game: fn(&Args) -> Option<&'static dyn Game>,
    /// In place of `game`, for a command that serves several and takes the options of each.
    pub games: Option<&'static Games>,
    /// Runs before anything is parsed, for options whose meaning depends on another or on a setting.
    pub prepare: fn(&mut Typed, &mut Reader, &GuildData),
    /// Runs before the opponent is looked for, to move a value that was typed in the wrong option.
    pub reads_first: fn(&mut Args, &GuildData),
    /// Whether answering may take over a millisecond, apart from any chart or file.
    pub is_costly: fn(&Question) -> bool,
    /// Its replies are for the asker alone, unless they say otherwise.
    pub is_private: bool,
    /// Options that make a reply private in the same way. Any uploaded file does so too.
    pub private_with: &'static [&'static AnyOpt],
    pub has_chart: bool,
    pub has_file: bool,
    /// The options of the command's example, as they would be typed after its name.
    pub example: &'static str,
    /// Whether the question has nothing to be about, even with the saved options. When such a
    /// command is sent bare in Discord, it gives its example.
    pub is_blank: fn(&Args) -> bool,
    /// The options that the example's form asks for: five at the most.
    pub form: &'static [&'static AnyOpt],
    /// Replaces `example` and `form`, for a command whose example depends on the server's settings.
    pub example_for: fn(&Args) -> Option<Example>,
}

#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub options: &'static str,
    pub form: &'static [&'static AnyOpt],
}

/// What a command does with the caller's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Nothing,
    Reads,
    /// Reads the whole file, which takes a while for a large one.
    Lists,
    SavesOwn,
    /// Saves, and runs even when the file cannot be read.
    Erases,
    Manages,
}

impl Access {
    pub fn saves(self) -> bool {
        matches!(self, Self::SavesOwn | Self::Erases | Self::Manages)
    }
}

/// Which saved options fill in for those that were not typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layers {
    /// None of them, since the typed options are what to save.
    None,
    /// Settings, and the boss and loadout that are named.
    Named,
    /// The same, with the caller's default loadout when none is named.
    Personal,
}

impl Spec {
    pub const fn new(name: &'static str, run: fn(&Question) -> Result<Answer, Problem>) -> Self {
        Self {
            name,
            run,
            shown: &[],
            groups: &[],
            required: &[],
            access: Access::Reads,
            needs_server: true,
            layers: Layers::Named,
            game: |_| None,
            games: None,
            prepare: |_, _, _| {},
            reads_first: |_, _| {},
            is_costly: |_| false,
            is_private: false,
            private_with: &[],
            has_chart: false,
            has_file: false,
            example: "",
            is_blank: |_| false,
            form: &[],
            example_for: |_| None,
        }
    }

    /// Every option of the command. One may come twice, which [`Spec::distinct_options`] avoids.
    pub fn options(&self) -> impl Iterator<Item = &'static AnyOpt> + Clone + use<> {
        self.options_in(None)
    }

    /// Games may give one name to different options, so `game`'s come first.
    pub fn options_in(
        &self,
        game: Option<&'static dyn Game>,
    ) -> impl Iterator<Item = &'static AnyOpt> + Clone + use<> {
        let is_saving = self.layers == Layers::None;
        let of_game = move |game: &'static dyn Game| {
            game.options().filter(move |opt| !is_saving || game.holds(opt))
        };
        let games = self.games.map_or(&[][..], |games| games.all);
        let own = self.shown.iter().chain(self.groups.iter().copied().flatten()).chain(COMMON);
        let chosen = game.filter(|_| !games.is_empty()).into_iter().flat_map(of_game);
        chosen.chain(own.copied()).chain(games.iter().copied().flat_map(of_game))
    }

    pub fn distinct_options(&self) -> impl Iterator<Item = &'static AnyOpt> + use<> {
        let mut seen = std::collections::HashSet::new();
        self.options().filter(move |opt| seen.insert(opt.name))
    }

    pub fn option(&self, name: &str) -> Option<&'static AnyOpt> {
        self.options().find(|opt| opt.name == name)
    }

    pub fn shows(&self, opt: &AnyOpt) -> bool {
        opt.name == PRIVATE.name || self.shown.iter().any(|shown| shown.name == opt.name)
    }

    /// The options that Discord lists.
    pub fn registered(&self) -> impl Iterator<Item = &'static AnyOpt> + use<> {
        self.shown.iter().copied().chain([MORE.any(), PRIVATE.any()])
    }

    pub fn file_options(&self) -> impl Iterator<Item = &'static AnyOpt> + use<> {
        self.shown.iter().copied().filter(|opt| matches!(opt.kind, Kind::File))
    }

    pub fn file_option(&self) -> Option<&'static AnyOpt> {
        self.file_options().next()
    }

    /// The top-level command and the subcommand, as in `("modpack", Some("defense"))`.
    pub fn path(&self) -> (&'static str, Option<&'static str>) {
        self.name.split_once(' ').map_or((self.name, None), |(group, leaf)| (group, Some(leaf)))
    }

    pub fn description(&self, formatter: Formatter) -> Cow<'static, str> {
        formatter.text(&format!("about-{}", self.name.replace(' ', "-")))
    }

    /// A command may have its own wording for a name that means something else elsewhere.
    pub fn describe(&self, opt: &AnyOpt, formatter: Formatter) -> Cow<'static, str> {
        let worded = |owner: &str| {
            formatter.maybe_text(&format!("opt-{}-{}", owner.replace(' ', "-"), opt.name))
        };
        worded(self.name).or_else(|| worded(self.path().0)).unwrap_or_else(|| {
            match self.first_game_with(opt) {
                Some(game) => game.describe(opt, formatter),
                None => formatter.text(&format!("opt-{}", opt.name)),
            }
        })
    }

    fn first_game_with(&self, opt: &AnyOpt) -> Option<&'static dyn Game> {
        let mut games = self.games?.all.iter().copied();
        games.find(|game| game.options().any(|own| own.name == opt.name))
    }

    pub fn example_with(&self, args: &Args) -> Example {
        (self.example_for)(args).unwrap_or(Example { options: self.example, form: self.form })
    }

    /// An empty form that submits to this command.
    pub fn own_form(&self, args: &Args, formatter: Formatter) -> Option<Form> {
        let field = |&opt: &&'static AnyOpt| Field {
            opt,
            label: Arg::Name(opt.name),
            hint: Arg::Plain(self.describe(opt, formatter)),
            value: String::new(),
        };
        (!self.form.is_empty()).then(|| Form {
            title: say!("form-own-numbers", command = self.name),
            call: Call::to(self.name),
            fields: self.example_with(args).form.iter().map(field).collect(),
        })
    }

    /// Says what an option accepts, and its default.
    pub fn usage(opt: &AnyOpt) -> Phrase {
        match opt.default() {
            Some(default) => say!(
                "usage-default",
                accepted = opt.kind.accepted(),
                default = Arg::Plain(opt.kind.write(&default).into())
            ),
            None => say!("usage", accepted = opt.kind.accepted()),
        }
    }

    /// Reads `/hits boss_level:25 weapon:axe`.
    pub fn find_in(
        commands: &[&'static Self],
        text: &str,
    ) -> Result<(&'static Self, Typed), Problem> {
        let split = pairs::split(text.trim_start().trim_start_matches('/'));
        let unknown =
            || Problem::refused(say!("bad-unknown-command", name = Arg::typed(split.lead)));
        let spec = commands.iter().find(|spec| spec.name == split.lead).ok_or_else(unknown)?;
        Ok((spec, owned_pairs(split.pairs)))
    }
}
