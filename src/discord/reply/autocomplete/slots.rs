//! Suggestions in a slot, or in a party's last member: a loadout or a bare choice, then options.

use super::saved::Candidates;
use super::{MAX_CHOICES, PartialCommand, Suggestion};
use crate::i18n::{self, OPTION_NAMES};
use crate::question::common_options::LOADOUT;
use crate::question::options::parse::{fold, pairs};
use crate::question::options::{AnyOpt, Kind};
use crate::question::{Game, find_loadout, option_named};

impl PartialCommand<'_> {
    pub(super) fn slot(&self, text: &str) -> Vec<Suggestion> {
        let member = text.rsplit([';', '\n']).next().unwrap_or_default().trim_start();
        let earlier = &text[..text.len() - member.len()];
        let split = pairs::split(member);
        let Some(game) = self.game_of_slot(split.lead) else {
            return Vec::new();
        };
        let word = member.rsplit(' ').next().unwrap_or_default();
        let mut found = self.mentions(game, word);
        if !found.is_empty() {
            let head = &text[..text.len() - word.len()];
            return found.into_iter().map(|it| it.after(head)).collect();
        }
        if split.pairs.is_empty() {
            found.extend(self.loadouts(member, Candidates::All));
            found.extend(self.bare_choices(game, member));
        }
        // Enter sends the first suggestion, which must not lose what is complete already.
        let has_number = member.contains(' ') && member.ends_with(|c: char| c.is_ascii_digit());
        if !split.pairs.is_empty() || member.contains('@') || has_number && found.is_empty() {
            found.insert(0, Suggestion::as_typed(member));
        }
        let head = &member[..member.len() - word.len()];
        for ending in self.endings(game, word, &split) {
            if ending != word {
                found.push(Suggestion::as_typed(&ending).after(head));
            }
        }
        found.into_iter().map(|it| it.after(earlier)).collect()
    }

    /// Discord shows our suggestions in place of its own, so an `@` needs a username from us. The
    /// shortest comes first, since Enter sends it.
    fn mentions(&self, game: &dyn Game, word: &str) -> Vec<Suggestion> {
        let Some(wanted) = word.strip_prefix('@').map(str::to_lowercase) else {
            return Vec::new();
        };
        let members = self.guild_data.members.values();
        let players = members.filter(|member| member.default_for(game.key()).is_some());
        let mut names: Vec<_> = players.map(|member| &member.name).collect();
        names.retain(|name| name.to_lowercase().contains(&wanted));
        names.sort_by_key(|name| name.len());
        let mention = |name| Suggestion::as_typed(&format!("@{name}"));
        names.into_iter().take(MAX_CHOICES).map(mention).collect()
    }

    /// The command's game, or else that of the slot's loadout, or else the default game.
    fn game_of_slot(&self, name: &str) -> Option<&'static dyn Game> {
        self.game().or_else(|| {
            let games = self.spec.games?;
            let found = find_loadout(self.guild_data, self.caller, name, &LOADOUT).ok();
            let of_loadout = found.and_then(|found| games.with_key(&found.loadout.game));
            of_loadout.or(games.all.first().copied())
        })
    }

    fn bare_choices(&self, game: &dyn Game, text: &str) -> Vec<Suggestion> {
        let mut found = Vec::new();
        for opt in game.loadout_options().iter().filter(|_| !text.is_empty()) {
            if let Kind::Choice(choices) | Kind::List(&Kind::Choice(choices)) = opt.kind {
                let is_list = matches!(opt.kind, Kind::List(_));
                let mut matching = self.choices(&choices, text);
                // The text may as well be the start of a loadout's name or of an option's.
                matching.retain(|it| starts_like(choices.set, &it.value, text));
                matching.retain(|it| is_list || game.bare_choice(&it.value).is_some());
                found.extend(matching);
            }
        }
        found
    }

    /// What the last word could become: an option's name, or after a name one of its values.
    fn endings(&self, game: &dyn Game, word: &str, given: &pairs::Pairs) -> Vec<String> {
        let options = game.loadout_options().iter().copied();
        let Some((name, value)) = word.split_once(':') else {
            let is_new = |opt: &&AnyOpt| given.pairs.iter().all(|(name, _)| name != opt.name);
            let matching =
                options.filter(is_new).filter(|opt| starts_like(OPTION_NAMES, opt.name, word));
            return matching.map(|opt| format!("{}:", opt.name)).collect();
        };
        let values = match option_named(name, options, &LOADOUT).map(|opt| opt.kind) {
            Ok(Kind::Choice(choices) | Kind::List(&Kind::Choice(choices))) => {
                self.choices(&choices, value)
            }
            _ => Vec::new(),
        };
        values.iter().map(|it| format!("{name}:{}", it.value)).collect()
    }
}

/// Whether `key`, or any translation of it, starts with `word`.
fn starts_like(set: &str, key: &str, word: &str) -> bool {
    let wanted = fold(word);
    let aliases = || i18n::aliases(set, key);
    fold(key).starts_with(&wanted) || aliases().iter().any(|it| fold(it).starts_with(&wanted))
}
