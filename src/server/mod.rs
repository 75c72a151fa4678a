//! An EliteMobs server: its bosses and places, and the files and logs that they come from.

mod boss;
pub mod debug_log;
pub mod files;
mod place;
pub mod uploaded;

use std::collections::BTreeMap;

pub use self::boss::*;
pub use self::place::*;

pub const MAX_BOSSES: usize = 5000;

/// A server's content. Its rules are options, since any question may type over them.
#[derive(Clone, Debug, Default)]
pub struct Server {
    /// By saved name.
    pub bosses: BTreeMap<String, ServerBoss>,
    pub places: ServerPlaces,
}

impl Server {
    pub fn is_empty(&self) -> bool {
        self.bosses.is_empty() && self.places.is_empty()
    }

    /// The dungeons and arenas that a player can choose to go to, by name.
    pub fn open_places(&self) -> impl Iterator<Item = (&String, &ServerPlace)> + Clone {
        self.places.iter()
    }

    /// What members may see, or `None` when that is all of it.
    pub fn for_members(&self) -> Option<Self> {
        let mut shown = self.clone();
        shown.places.retain(|_, place| place.entrance.permission.is_none());
        shown.bosses.retain(|_, boss| {
            !matches!(boss.route, Some(Route::Disabled | Route::NotInstalled))
                && boss.place.as_ref().is_none_or(|name| shown.places.contains_key(name))
        });
        shown.tidy_places();
        (shown.bosses.len() < self.bosses.len() || shown.places.len() < self.places.len())
            .then_some(shown)
    }

    /// `None` when all of its bosses are dynamic.
    pub fn lowest_level(&self, place: &ServerPlace) -> Option<i32> {
        let levels = place.spawns.iter().filter_map(|spawn| self.bosses.get(&spawn.boss)?.level());
        levels.map(|level| level as i32).min()
    }

    /// Makes the places and the bosses agree, after either have changed.
    pub fn tidy_places(&mut self) {
        for (name, place) in &mut self.places {
            let is_gone = |spawn: &mut PlaceSpawn| {
                let boss = self.bosses.get(&spawn.boss);
                boss.is_none_or(|boss| {
                    boss.source != SavedBy::Hand && boss.route == Some(Route::Disabled)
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
                    .filter(|boss| boss.source != SavedBy::Hand || boss.route.is_some())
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

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
