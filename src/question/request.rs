//! What someone typed, and reading it into a question.

use std::sync::Arc;

use super::common_options::{COMMON, LANGUAGE, LOADOUT, LanguageChoice};
use super::disclosure::names_server_content;
use super::names::{Typed, find_option, owned_pairs, read_options, unpack_more};
use super::{Access, Disclosure, NO_LOADOUT, Question, Setup, Spec};
use crate::answer::Problem;
use crate::calc::keyed::Keyed;
use crate::i18n::{Language, say};
use crate::question::options::parse::{self, Reader, pairs};
use crate::question::options::{Args, Choices, Layer};
use crate::store::{Extent, GuildData, Scope, Store};

#[derive(Clone, Debug)]
pub struct Caller {
    pub scope: Scope,
    /// Whose loadouts the question uses.
    pub user: u64,
    /// Who is acting: someone else, when they click on the asker's message.
    pub actor: u64,
    pub name: String,
    pub can_manage: bool,
    pub language: Language,
    pub in_terminal: bool,
    /// Whether a loadout's bare name can only mean the user's own. This is set for a question from
    /// a footer, which gives the owner of any other.
    pub bare_names_are_own: bool,
    /// Set for a click or a form, whose reply is private or public whatever its options say.
    pub reply_is_private: Option<bool>,
}

impl Caller {
    pub fn terminal(scope: Scope, language: Language) -> Self {
        Self {
            scope,
            user: 0,
            actor: 0,
            name: "terminal".to_owned(),
            can_manage: true,
            language,
            in_terminal: true,
            bare_names_are_own: false,
            reply_is_private: None,
        }
    }

    /// Whether they ask in Discord about a server's file, and not about a file of their own.
    pub fn is_in_a_server(&self) -> bool {
        matches!(self.scope, Scope::Guild(_)) && !self.in_terminal
    }
}

#[derive(Clone, Debug)]
pub struct Request {
    pub spec: &'static Spec,
    pub typed: Typed,
    pub caller: Caller,
    /// The language that the text was first read in, when it comes back from a message.
    pub typed_in: Option<Language>,
}

/// A problem, with the language to say it in.
pub type Refusal = (Problem, Language);

impl Request {
    /// How much of the caller's file the question needs.
    pub fn extent(&self) -> Extent {
        let names_some = |typed| names_server_content(self.spec, &typed);
        if self.spec.needs_server || unpack_more(self.typed.clone()).is_ok_and(names_some) {
            Extent::Whole
        } else {
            Extent::WithoutServer
        }
    }

    /// `guild_data` is the caller's file, to at least [`Self::extent`], which the front end reads
    /// in whichever way suits it.
    pub fn read(
        self,
        store: &Arc<Store>,
        guild_data: Result<Arc<GuildData>, Problem>,
    ) -> Result<Question, Refusal> {
        let is_new_in_chat = self.typed_in.is_none() && !self.caller.in_terminal;
        let asked = self.read_as_typed(store, guild_data)?;
        let is_bare = asked.args().iter().all(|(opt, _, layer)| {
            layer != Layer::Typed || COMMON.iter().any(|common| common.name == opt.name)
        });
        if !(is_new_in_chat && is_bare && (asked.spec.is_blank)(asked.args())) {
            return Ok(asked);
        }
        let mut typed =
            owned_pairs(pairs::split(asked.spec.example_with(asked.args()).options).pairs);
        if asked.setup.loadout.is_some() {
            typed.push((LOADOUT.name.to_owned(), NO_LOADOUT.to_owned()));
        }
        let example = Self {
            spec: asked.spec,
            typed,
            caller: asked.caller,
            typed_in: Some(Language::FALLBACK),
        };
        Ok(Question {
            language: asked.language,
            is_example: true,
            ..example.read_as_typed(store, Ok(asked.guild_data))?
        })
    }

    /// Moves what describes the asker into `party`, as its first member.
    pub fn start_party(&mut self, party: &str) {
        let game = (self.spec.game)(&Args::default());
        let mut member = Vec::new();
        self.typed.retain(|(name, text)| {
            if name == party {
                member.insert(0, text.clone());
            } else if game.is_some_and(|game| game.describes_player(name)) {
                member.push(pairs::write(name, text));
            } else {
                return name != LOADOUT.name;
            }
            false
        });
        self.typed.push((party.to_owned(), member.join(" ")));
    }

    fn read_as_typed(
        self,
        store: &Arc<Store>,
        guild_data: Result<Arc<GuildData>, Problem>,
    ) -> Result<Question, Refusal> {
        let extent = self.extent();
        let Self { spec, typed, caller, typed_in } = self;
        let typed = unpack_more(typed).map(|typed| with_own_names(spec, typed));
        let language =
            language_of(typed.as_deref().unwrap_or_default(), guild_data.as_deref().ok())
                .unwrap_or(caller.language);
        let typed_in = typed_in.unwrap_or(language);
        let mut reader = Reader::new(typed_in);
        let read = || {
            if spec.access == Access::Manages && !caller.can_manage {
                return Err(Problem::refused(say!("bad-permission")));
            }
            let guild_data = if matches!(spec.access, Access::Nothing | Access::Erases) {
                guild_data.unwrap_or_default()
            } else {
                guild_data?
            };
            let mut typed = typed?;
            (spec.prepare)(&mut typed, &mut reader, &guild_data);
            let game = spec
                .games
                .map(|games| games.infer(spec, &typed, &guild_data, &caller))
                .transpose()?;
            if let Some(game) = game.or_else(|| (spec.game)(&Args::default())) {
                game.reword(&mut typed);
            }
            let args = read_options(&typed, spec.options_in(game), &mut reader)?;
            if let Some(missing) = spec.required.iter().find(|opt| !args.has(opt)) {
                return Err(Problem::missing(missing));
            }
            let hides_some = store.for_members(caller.scope, &guild_data).is_some();
            let disclosure =
                Disclosure::decide(spec, (&typed, &args), &caller, &guild_data, hides_some);
            let guild_data = disclosure.filter(store, &caller, guild_data);
            let setup = Setup::layered(spec, game, args, &guild_data, &caller);
            Ok((
                setup.map_err(|problem| disclosure.explain(spec, problem))?,
                guild_data,
                disclosure,
            ))
        };
        let (setup, guild_data, disclosure) = read().map_err(|problem| (problem, language))?;
        let store = store.clone();
        Ok(Question {
            spec,
            setup,
            caller,
            store,
            guild_data,
            extent,
            disclosure,
            language,
            typed_in,
            uploads: Vec::new(),
            wants_chart: false,
            privacy_policy: None,
            is_example: false,
            notes: reader.notes,
        })
    }
}

fn with_own_names(spec: &Spec, mut typed: Typed) -> Typed {
    for (name, _) in &mut typed {
        if let Some(opt) = find_option(name, spec.options()).filter(|opt| opt.name != name) {
            opt.name.clone_into(name);
        }
    }
    typed
}

/// The language that was typed or set. It is settled before anything is parsed, since `250,000` and
/// every error depend on it.
fn language_of(typed: &[(String, String)], guild_data: Option<&GuildData>) -> Option<Language> {
    let typed = typed.iter().find(|(name, _)| name == LANGUAGE.name);
    let typed = typed.and_then(|(_, text)| parse::choice(&Choices::of::<LanguageChoice>(), text));
    LanguageChoice::from_key(typed.or_else(|| guild_data?.settings.get(LANGUAGE.name)?.text())?)?.0
}

/// The language of a reply that is not an answer to any question.
pub fn language_for(caller: &Caller, guild_data: Option<&GuildData>) -> Language {
    language_of(&[], guild_data).unwrap_or(caller.language)
}
