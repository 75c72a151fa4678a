//! Suggestions among an option's fixed choices.

use super::{Suggestion, Typing};
use crate::calc::elitemobs::bonuses::Bonus;
use crate::calc::elitemobs::weapon::{Family, Weapon};
use crate::calc::keyed::Keyed;
use crate::commands::shared::elite::EliteMobs;
use crate::commands::shared::options::LOADOUT_NAME;
use crate::commands::shared::options::player::WEAPON;
use crate::engine::options::LOADOUT;
use crate::engine::{Game, Layers, default_loadout, find_loadout};
use crate::i18n;
use crate::options::Choices;
use crate::options::parse::{self, fold};

impl Typing<'_> {
    pub(super) fn choices(&self, choices: &Choices, text: &str) -> Vec<Suggestion> {
        let (wanted, set) = (fold(text), choices.set);
        let matches = |key: &&str| {
            let is_alias = || {
                i18n::aliases(set, key)
                    .iter()
                    .any(|it| fold(it).contains(&wanted))
            };
            fold(key).contains(&wanted) || is_alias()
        };
        let mut keys: Vec<&str> = (choices.keys)().iter().copied().filter(matches).collect();
        if set == <&Bonus>::SET {
            self.keep_usable_bonuses(&mut keys);
        }
        let suggestion = |key| Suggestion::new(&self.label(set, key), key);
        keys.into_iter().map(suggestion).collect()
    }

    fn label(&self, set: &str, key: &str) -> String {
        let label = self.formatter.maybe_text(&format!("{set}-{key}"));
        label.as_deref().unwrap_or(key).to_owned()
    }

    /// Keeps the items that are complete, and offers endings for the rest.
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
        let labels: String = done
            .iter()
            .map(|key| self.label(choices.set, key) + ", ")
            .collect();
        let keys: String = done.iter().map(|key| format!("{key} ")).collect();
        let mut endings = self.choices(choices, rest);
        endings.retain(|ending| !done.contains(&ending.value.as_str()));
        let whole = |ending: Suggestion| {
            Suggestion::new(
                &format!("{labels}{}", ending.name),
                format!("{keys}{}", ending.value),
            )
        };
        endings.into_iter().map(whole).collect()
    }

    /// The held weapon's, then the armor's. Text that matches neither still finds another weapon's.
    fn keep_usable_bonuses(&self, keys: &mut Vec<&str>) {
        let Some(family) = self.held_family() else {
            return;
        };
        let of_skill = |skill: Option<Family>| {
            let is_its =
                move |key: &&str| <&Bonus>::from_key(key).is_some_and(|it| it.family == skill);
            keys.iter().copied().filter(is_its)
        };
        let usable: Vec<&str> = of_skill(Some(family)).chain(of_skill(None)).collect();
        if !usable.is_empty() {
            *keys = usable;
        }
    }

    /// The typed weapon's, or else that of the loadout which the command will use.
    fn held_family(&self) -> Option<Family> {
        if let Some(weapon) = self.args.given(&WEAPON) {
            return Some(weapon.family);
        }
        let named = self.args.text(&LOADOUT).or(self.args.text(&LOADOUT_NAME));
        let found = match named {
            Some(name) => find_loadout(self.guild_data, self.caller, name, &LOADOUT).ok()?,
            None if self.spec.layers == Layers::Personal => {
                default_loadout(self.guild_data, self.caller.user, EliteMobs.key())?
            }
            None => return None,
        };
        let saved = found.loadout.options.get(WEAPON.name).cloned();
        let weapon = saved.or(WEAPON.default())?;
        Some(<&Weapon>::from_key(weapon.text()?)?.family)
    }
}
