//! Suggestions among saved bosses, places, items and loadouts.

use std::collections::BTreeSet;

use super::{MAX_CHOICES, PartialCommand, Suggestion};
use crate::calc::elitemobs::analysis::items::ItemKind;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::keyed::Keyed;
use crate::discord::reply::limits::MAX_MENU_TEXT;
use crate::i18n::{Arg, clip, say};
use crate::question::loadout_name_from;
use crate::question::options::parse::{self, fold};
use crate::question::options::{AnyOpt, Choices, Kind, Saved};
use crate::server::ServerBoss;
use crate::store::Member;

const MIN_LABEL_CHARS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Candidates {
    /// Only what the caller can change, which excludes presets and other members' loadouts.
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

impl PartialCommand<'_> {
    pub(super) fn bosses(&self, text: &str, candidates: Candidates) -> Vec<Suggestion> {
        let (wanted, bosses) =
            (fold(text.trim_end_matches(".yml")), &self.guild_data.server.bosses);
        let mut presets = self.choices(&Choices::of::<&Preset>(), text);
        presets
            .retain(|preset| candidates == Candidates::All && !bosses.contains_key(&preset.value));
        let mut matching: Vec<_> = (bosses.iter())
            .filter_map(|(key, boss)| {
                let names = [boss.title.as_ref(), Some(key), boss.place.as_ref()];
                let matched = names
                    .iter()
                    .position(|name| name.is_some_and(|name| fold(name).contains(&wanted)))?;
                Some((
                    (boss.is_secondary(), matched, boss.place.is_none() && boss.route.is_some()),
                    key,
                    boss,
                ))
            })
            .collect();
        matching.sort_by_key(|(order, ..)| *order);
        let saved = matching.into_iter().take(MAX_CHOICES - presets.len());
        saved.map(|(_, key, boss)| self.boss(key, boss)).chain(presets).collect()
    }

    /// The saved name comes last and whole, since Discord may send back the label.
    fn boss(&self, key: &str, boss: &ServerBoss) -> Suggestion {
        let level =
            boss.level().map(|level| say!("suggest-level", level = Arg::Count(level)).into());
        let place = boss.place.as_deref().map(Arg::typed);
        let role =
            boss.route.filter(|_| boss.is_secondary()).map(|route| Arg::Label("role", route.key()));
        let facts = [Some(Arg::typed(boss.name(key))), level, place, role];
        let facts = self.formatter.show(&Arg::list(facts.into_iter().flatten()));
        match MAX_MENU_TEXT.saturating_sub(key.chars().count() + " ()".len()) {
            room if room >= MIN_LABEL_CHARS && facts != key => {
                Suggestion::new(&format!("{} ({key})", clip(&facts, room)), key)
            }
            _ => Suggestion::as_typed(key),
        }
    }

    /// Suggests kinds of item, and then the server's own items once some text is typed.
    pub(super) fn items(&self, text: &str) -> Vec<Suggestion> {
        let wanted = fold(text);
        let drops = self.guild_data.server.drops().map(|(_, loot)| (&loot.name, &loot.key));
        let matches = |name: &str| !wanted.is_empty() && fold(name).contains(&wanted);
        let items: BTreeSet<_> =
            drops.filter(|(name, key)| matches(name) || matches(key)).collect();
        let mut found = self.choices(&Choices::of::<ItemKind>(), text);
        if !items.is_empty() {
            found.truncate(MAX_CHOICES / 2);
        }
        found.extend(items.into_iter().take(MAX_CHOICES).map(|(name, key)| {
            let room = MAX_MENU_TEXT.saturating_sub(key.chars().count() + " ()".len());
            Suggestion::new(&format!("{} ({key})", clip(name, room.max(MIN_LABEL_CHARS))), key)
        }));
        found
    }

    /// Suggests places, from the lowest level up.
    pub(super) fn places(&self, text: &str) -> Vec<Suggestion> {
        let (wanted, guild_data) = (fold(text), self.guild_data);
        let matching =
            guild_data.server.open_places().filter(|(name, _)| fold(name).contains(&wanted));
        let mut places: Vec<_> =
            matching.map(|(name, place)| (guild_data.server.lowest_level(place), name)).collect();
        places.sort();
        let names = places.into_iter().take(MAX_CHOICES);
        names.map(|(_, name)| Suggestion::as_typed(name)).collect()
    }

    /// Suggests the loadouts of the command's game, with the caller's own first.
    pub(super) fn loadouts(&self, text: &str, candidates: Candidates) -> Vec<Suggestion> {
        let (wanted, user) = (fold(text), self.caller.user);
        let game = self.game().map(|game| game.key());
        let members = &self.guild_data.members;
        let own = members.get(&user).into_iter();
        let own = own.flat_map(|own| names(own, game)).map(Suggestion::as_typed);
        let others = members.iter().filter(|(id, _)| candidates == Candidates::All && **id != user);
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
