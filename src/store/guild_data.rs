//! What one guild, user or terminal has saved. This is the stored format.

mod saved_place;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::saved_place::*;
use super::{Route, SavedBoss, Source};
use crate::question::options::Values;

pub const VERSION: u32 = 3;
pub const MAX_BOSSES: usize = 5000;
pub const MAX_LOADOUTS_EACH: usize = 50;
pub const MAX_LOADOUTS: usize = 20_000;

/// Unknown keys are refused, since writing the file back would drop them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuildData {
    pub version: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub settings: Values,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub bosses: BTreeMap<String, SavedBoss>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub places: SavedPlaces,
    /// By Discord user id; the terminal is member 0.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub members: BTreeMap<u64, Member>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Their username when they last saved, so that others can find their loadouts.
    pub name: String,
    /// The name of their default loadout, by game.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub defaults: BTreeMap<String, String>,
    pub loadouts: BTreeMap<String, Loadout>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub game: String,
    #[serde(default)]
    pub options: Values,
}

impl Member {
    pub fn default_for(&self, game: &str) -> Option<&str> {
        self.defaults.get(game).map(String::as_str)
    }

    pub fn is_default(&self, name: &str) -> bool {
        self.defaults.values().any(|default| default == name)
    }

    /// Removes it as a default too.
    pub fn remove(&mut self, name: &str) -> Option<Loadout> {
        self.defaults.retain(|_, default| default != name);
        self.loadouts.remove(name)
    }
}

impl GuildData {
    /// Adds the entries of another piece of the same file.
    pub(super) fn append(&mut self, piece: Self) {
        let Self { version: _, settings, bosses, places, members } = piece;
        self.settings.extend(settings);
        self.bosses.extend(bosses);
        self.places.extend(places);
        self.members.extend(members);
    }

    /// `None` when all of its bosses are dynamic.
    pub fn lowest_level(&self, place: &SavedPlace) -> Option<i32> {
        let levels = place.spawns.iter().filter_map(|spawn| self.bosses.get(&spawn.boss)?.level());
        levels.map(|level| level as i32).min()
    }

    /// Makes the places and the bosses agree, after either have changed.
    pub fn tidy_places(&mut self) {
        for (name, place) in &mut self.places {
            let is_gone = |spawn: &mut SavedSpawn| {
                let boss = self.bosses.get(&spawn.boss);
                boss.is_none_or(|boss| {
                    boss.source != Source::Hand && boss.route == Some(Route::Disabled)
                })
            };
            for gone in place.spawns.extract_if(.., is_gone) {
                if place.kind == PlaceKind::Arena {
                    place.unknown_spawns = place.unknown_spawns.saturating_add(gone.count);
                }
            }
            // An upload of some bosses does not show the arena that has them.
            for spawn in &place.spawns {
                if let Some(boss) = self
                    .bosses
                    .get_mut(&spawn.boss)
                    .filter(|boss| boss.source != Source::Hand || boss.route.is_some())
                {
                    boss.route = Some(Route::Place);
                    boss.place.get_or_insert_with(|| name.clone());
                }
            }
        }
        self.places.retain(|_, place| !place.spawns.is_empty());
        for boss in self.bosses.values_mut() {
            boss.place.take_if(|name| !self.places.contains_key(name));
        }
    }
}

impl Default for GuildData {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Values::new(),
            bosses: BTreeMap::new(),
            places: BTreeMap::new(),
            members: BTreeMap::new(),
        }
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
