//! Suggestions among saved bosses and loadouts.

use super::{MAX_CHOICES, Suggestion, Typing};
use crate::calc::elitemobs::boss::Preset;
use crate::engine::loadout_name_from;
use crate::options::parse::{self, fold};
use crate::options::{AnyOpt, Choices, Kind, Saved};
use crate::store::Member;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Neither presets nor other members' loadouts.
    Changeable,
    All,
}

/// Whether `opt` could save something under this name.
pub fn is_new_name(opt: &AnyOpt, text: &str) -> bool {
    match opt.kind {
        Kind::Name(Saved::Loadout) => loadout_name_from(opt, text).is_ok(),
        Kind::Name(_) => parse::is_name(text),
        _ => false,
    }
}

impl Typing<'_> {
    pub(super) fn bosses(&self, text: &str, reach: Reach) -> Vec<Suggestion> {
        let (wanted, bosses) = (fold(text.trim_end_matches(".yml")), &self.guild_data.bosses);
        let mut presets = self.choices(&Choices::of::<&Preset>(), text);
        presets.retain(|preset| reach == Reach::All && !bosses.contains_key(&preset.value));
        let matching = bosses.iter().filter(|(key, boss)| {
            let mut names = boss.title.iter().chain([*key]);
            names.any(|name| fold(name).contains(&wanted))
        });
        let saved = matching.map(|(key, boss)| match &boss.title {
            Some(title) => Suggestion::new(&format!("{title} ({key})"), key),
            None => Suggestion::as_typed(key),
        });
        saved
            .take(MAX_CHOICES - presets.len())
            .chain(presets)
            .collect()
    }

    /// Of the command's game, with the caller's own first.
    pub(super) fn loadouts(&self, text: &str, reach: Reach) -> Vec<Suggestion> {
        let (wanted, user) = (fold(text), self.caller.user);
        let game = self.game().map(|game| game.key());
        let members = &self.guild_data.members;
        let own = members.get(&user).into_iter();
        let own = own
            .flat_map(|own| names(own, game))
            .map(Suggestion::as_typed);
        let others = members
            .iter()
            .filter(|(id, _)| reach == Reach::All && **id != user);
        let others = others.flat_map(|(id, member)| {
            names(member, game).map(move |name| {
                Suggestion::new(&format!("{}/{name}", member.name), format!("{id}/{name}"))
            })
        });
        own.chain(others)
            .filter(|suggestion| fold(&suggestion.name).contains(&wanted))
            .take(MAX_CHOICES)
            .collect()
    }
}

fn names<'m>(member: &'m Member, game: Option<&'m str>) -> impl Iterator<Item = &'m str> {
    let loadouts = member.loadouts.iter();
    loadouts
        .filter(move |(_, loadout)| game.is_none_or(|game| loadout.game == game))
        .map(|(name, _)| name.as_str())
}
