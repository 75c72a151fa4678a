//! Which game a command is about, when it serves several.

use super::loadouts::{NO_LOADOUT, find_loadout};
use super::names::{Typed, bare_option, find_option};
use super::slots::loadout_name;
use super::{Caller, Game, Spec};
use crate::answer::Problem;
use crate::i18n::{Arg, Language, say};
use crate::question::options::parse::{Reader, pairs};
use crate::question::options::{AnyOpt, Kind, Opt, Saved, Text};
use crate::store::GuildData;

#[derive(Debug)]
pub struct Games {
    /// The option that names a game by its key.
    pub option: &'static Opt<Text>,
    /// The games on offer. The first is meant unless something points to another.
    pub all: &'static [&'static dyn Game],
}

/// What the question says that may belong to one game only.
#[derive(Default)]
struct Clues<'t> {
    options: Vec<String>,
    /// The games of the loadouts that it names.
    games: Vec<&'t str>,
    bare_words: Vec<&'t str>,
}

impl Games {
    pub fn with_key(&self, key: &str) -> Option<&'static dyn Game> {
        self.all.iter().copied().find(|game| game.key() == key)
    }

    pub(super) fn infer(
        &self,
        spec: &Spec,
        typed: &Typed,
        guild_data: &GuildData,
        caller: &Caller,
    ) -> Result<&'static dyn Game, Problem> {
        if let Some((_, text)) = typed.iter().find(|(name, _)| name == self.option.name) {
            let key = Reader::new(Language::FALLBACK).read(self.option, text)?;
            return key
                .text()
                .and_then(|key| self.with_key(key))
                .ok_or_else(|| Problem::invalid(self.option, text));
        }
        let clues = Clues::gather(spec, typed, guild_data, caller);
        let fits: Vec<_> = self.all.iter().map(|game| (*game, clues.fit(*game))).collect();
        let best = fits.iter().map(|(_, fit)| fit).max();
        let likeliest: Vec<_> =
            fits.iter().filter(|(_, fit)| Some(fit) == best).map(|(game, _)| *game).collect();
        if likeliest.len() == 1 || likeliest[0].key() == self.all[0].key() {
            return Ok(likeliest[0]);
        }
        let games = Arg::list(likeliest.iter().map(|game| game.label()));
        Err(Problem::input(
            self.option,
            say!("bad-which-game", option = Arg::Flag(self.option.name), games = games),
        ))
    }
}

impl<'t> Clues<'t> {
    fn gather(spec: &Spec, typed: &'t Typed, guild_data: &'t GuildData, caller: &Caller) -> Self {
        let mut clues = Self::default();
        for (name, text) in typed {
            let Some(opt) = spec.option(name) else {
                continue;
            };
            let loadout = match opt.kind {
                Kind::Saved(Saved::Contender) => {
                    clues
                        .options
                        .extend(pairs::split(text).pairs.into_iter().map(|(name, _)| name));
                    loadout_name(text)
                }
                Kind::Saved(Saved::Loadout) | Kind::Name(Saved::Loadout) => text,
                _ => {
                    clues.options.push(name.clone());
                    continue;
                }
            };
            // The name to save under is a clue only if the caller already has a loadout of that
            // name.
            let is_new = matches!(opt.kind, Kind::Name(_));
            match find_loadout(guild_data, caller, loadout, opt) {
                Ok(found) if !is_new || found.owner == caller.user => {
                    clues.games.push(&found.loadout.game)
                }
                Err(_) if !is_new && !loadout.is_empty() && loadout != NO_LOADOUT => {
                    clues.bare_words.push(loadout)
                }
                _ => {}
            }
        }
        clues
    }

    /// How well a game fits, to be compared in order: the clues that it explains, the bare words
    /// that are its own choices, and the options that its loadouts can hold. The second breaks ties
    /// such as `smite 5`, which two games have, and which alone is the mace's.
    fn fit(&self, game: &'static dyn Game) -> (usize, usize, usize) {
        let known: Vec<&AnyOpt> =
            self.options.iter().filter_map(|name| find_option(name, game.options())).collect();
        let loadouts = self.games.iter().filter(|key| **key == game.key()).count();
        let words = || self.bare_words.iter();
        let bare = words().filter_map(|word| bare_option(game, word)).count();
        let choices = words().filter_map(|word| game.bare_choice(word)).count();
        let held = known.iter().filter(|opt| game.holds(opt)).count();
        (known.len() + loadouts + bare, choices, held)
    }
}
