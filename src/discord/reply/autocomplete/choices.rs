//! Suggestions among an option's fixed choices.

use super::{PartialCommand, Suggestion};
use crate::i18n;
use crate::question::common_options::LOADOUT;
use crate::question::common_options::LOADOUT_NAME;
use crate::question::options::parse::{self, fold};
use crate::question::options::{Choices, Values};
use crate::question::{FoundLoadout, Game, Layers, default_loadout, find_loadout};

impl PartialCommand<'_> {
    pub(super) fn choices(&self, choices: &Choices, text: &str) -> Vec<Suggestion> {
        let (wanted, set) = (fold(text), choices.set);
        let matches = |key: &&str| {
            let is_alias = || i18n::aliases(set, key).iter().any(|it| fold(it).contains(&wanted));
            fold(key).contains(&wanted) || is_alias()
        };
        let mut keys: Vec<&str> = (choices.keys)().iter().copied().filter(matches).collect();
        let usual = || self.spec.games?.all.first().copied();
        if let Some(game) = self.game().or_else(usual) {
            let nothing = Values::new();
            let saved = self.loadout(game).map_or(&nothing, |it| &it.loadout.options);
            game.narrow(set, &mut keys, &self.args, saved);
        }
        let suggestion = |key| Suggestion::new(&self.label(set, key), key);
        keys.into_iter().map(suggestion).collect()
    }

    fn label(&self, set: &str, key: &str) -> String {
        let label = self.formatter.maybe_text(&format!("{set}-{key}"));
        label.as_deref().unwrap_or(key).to_owned()
    }

    /// Suggestions for a list: its complete items are kept, and the last one is completed.
    pub(super) fn last_of_list(&self, choices: &Choices, text: &str) -> Vec<Suggestion> {
        let mut done: Vec<&str> = Vec::new();
        let mut rest = text;
        while let Some((key, after)) = rest
            .match_indices([',', ';', ' '])
            .rev()
            .find_map(|(at, _)| Some((parse::choice(choices, &rest[..at])?, &rest[at + 1..])))
        {
            done.push(key);
            rest = after;
        }
        let labels: String = done.iter().map(|key| self.label(choices.set, key) + ", ").collect();
        let keys: String = done.iter().map(|key| format!("{key} ")).collect();
        let mut endings = self.choices(choices, rest);
        endings.retain(|ending| !done.contains(&ending.value.as_str()));
        let whole = |ending: Suggestion| {
            Suggestion::new(&format!("{labels}{}", ending.name), format!("{keys}{}", ending.value))
        };
        endings.into_iter().map(whole).collect()
    }

    /// The loadout that the command will use.
    fn loadout(&self, game: &dyn Game) -> Option<FoundLoadout<'_>> {
        match self.args.text(&LOADOUT).or(self.args.text(&LOADOUT_NAME)) {
            Some(name) => find_loadout(self.guild_data, self.caller, name, &LOADOUT).ok(),
            None => default_loadout(self.guild_data, self.caller.user, game.key())
                .filter(|_| self.spec.layers == Layers::Personal),
        }
    }
}
