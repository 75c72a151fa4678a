//! An EliteMobs server as one typed [`Server`], and the files and logs that it is read from.

mod boss;
pub mod debug_log;
mod difficulty;
pub mod files;
pub mod findings;
mod members;
mod place;
mod saving;
mod stats;
pub mod sync;
pub mod uploads;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::boss::*;
pub use self::difficulty::difficulty_called;
pub use self::place::*;
pub use self::saving::Room;
pub use self::stats::BossStats;
use crate::calc::elitemobs::analysis::places::Loot;

/// A server's content, whether it comes from an upload or from the store. Its rules are kept as
/// options instead, since any question may type over them, and most need nothing else of it.
#[derive(Clone, Debug, Default)]
pub struct Server {
    /// By key, which is the file's name without its extension, or the name given to `/boss save`.
    pub bosses: BTreeMap<String, Arc<ServerBoss>>,
    /// By the name that players see. Some cannot be visited: see [`Self::open_places`].
    pub places: ServerPlaces,
    /// `None` until the first sync, and for a server that an earlier release synced.
    pub last_sync: Option<LastSync>,
}

/// What a sync remembers of its upload, apart from the bosses and places.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LastSync {
    #[serde(skip_serializing_if = "is_default")]
    pub is_before_version_10: bool,
    /// A checksum of each warning about its files, so that the next sync shows only new ones.
    #[serde(skip_serializing_if = "is_default")]
    pub warnings: BTreeSet<u32>,
}

impl Server {
    pub fn is_empty(&self) -> bool {
        self.bosses.is_empty() && self.places.is_empty()
    }

    /// The dungeons and arenas that a player can choose to go to.
    pub fn open_places(&self) -> impl Iterator<Item = NamedPlace<'_>> + Clone {
        self.places.iter().filter(|(_, place)| place.is_open())
    }

    /// Whether it was last synced by a release that kept less of the files than this one does.
    pub fn needs_a_new_sync(&self) -> bool {
        let is_old = |boss: &Arc<ServerBoss>| boss.source != SavedBy::Hand && boss.path.is_none();
        self.last_sync.is_none() && self.bosses.values().any(is_old)
    }

    /// Whether the last sync's files were from EliteMobs 9 or earlier.
    pub fn is_before_version_10(&self) -> bool {
        self.last_sync.as_ref().is_some_and(|sync| sync.is_before_version_10)
    }

    /// The names of a place's difficulties, the default first.
    pub fn difficulties_of<'s>(&'s self, place: &'s ServerPlace) -> Vec<&'s str> {
        if !place.difficulties.is_empty() {
            return place.difficulties.iter().map(String::as_str).collect();
        }
        let bosses = place.bosses().filter_map(|key| self.bosses.get(key));
        bosses.map(|boss| boss.difficulty_names()).find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// Every item that is dropped, with the boss that drops it. An item may come from several.
    pub fn drops(&self) -> impl Iterator<Item = ((&String, &ServerBoss), &Loot)> + Clone {
        let bosses = self.bosses.iter().map(|(key, boss)| (key, &**boss));
        bosses.flat_map(|named| named.1.loot.iter().map(move |loot| (named, loot)))
    }

    /// The open place in which a boss is met.
    pub fn home_of<'b>(&self, boss: &'b ServerBoss) -> Option<&'b String> {
        let is_open = |name: &&String| self.places.get(*name).is_some_and(ServerPlace::is_open);
        boss.place.as_ref().filter(is_open).filter(|_| boss.route != Some(Route::Shrine))
    }

    /// `None` when all of the place's bosses are dynamic.
    pub fn lowest_level(&self, place: &ServerPlace) -> Option<i32> {
        place.fought().filter_map(|spawn| self.bosses.get(&spawn.boss)?.stats.level).min()
    }

    /// The lowest and the highest level that these bosses have of their own, in any phase.
    pub fn fixed_levels<'k>(&self, keys: impl IntoIterator<Item = &'k str>) -> Option<(i32, i32)> {
        let bosses = keys.into_iter().filter_map(|key| self.bosses.get(key));
        let levels = Vec::from_iter(bosses.flat_map(|it| it.all_stats()).filter_map(|it| it.level));
        Some((*levels.iter().min()?, *levels.iter().max()?))
    }

    /// These bosses, and every other that a fight with one of them may bring in.
    pub fn with_company<'k>(&self, keys: impl IntoIterator<Item = &'k str>) -> BTreeSet<&str> {
        let find = |key: &str| self.bosses.get_key_value(key);
        let mut pending = Vec::from_iter(keys.into_iter().filter_map(find));
        let mut reached = BTreeSet::new();
        while let Some((key, boss)) = pending.pop() {
            if reached.insert(key.as_str()) {
                pending.extend(boss.company().filter_map(find));
            }
        }
        reached
    }

    /// For each boss that is a later phase, the boss whose fight it continues. A boss with phases
    /// of its own starts a fight, even where another lists it too.
    pub fn first_phases(&self) -> HashMap<&str, &str> {
        let mut found = self.callers(|boss| boss.phases.iter().filter_map(|it| it.boss.as_deref()));
        found.retain(|key, _| self.bosses.get(*key).is_some_and(|it| it.phases.is_empty()));
        found
    }

    /// For each summon or mount, the first boss that brings it in.
    pub fn summoners(&self) -> HashMap<&str, &str> {
        self.callers(|boss| boss.summons.iter().map(|it| &*it.boss).chain(boss.mount.as_deref()))
    }

    fn callers<'s, Keys: Iterator<Item = &'s str>>(
        &'s self,
        called_by: impl Fn(&'s ServerBoss) -> Keys,
    ) -> HashMap<&'s str, &'s str> {
        let mut callers = HashMap::new();
        for (key, boss) in self.bosses.iter().filter(|(_, boss)| boss.is_loaded()) {
            for other in called_by(boss).filter(|other| other != key) {
                callers.entry(other).or_insert(key.as_str());
            }
        }
        callers
    }

    /// Changes the stats of these bosses, and the copies that others hold of them as later phases.
    pub fn change_stats(&mut self, keys: &BTreeSet<String>, change: impl Fn(&mut BossStats)) {
        let is_changed =
            |phase: &BossPhase| phase.boss.as_ref().is_some_and(|it| keys.contains(it));
        for (key, boss) in &mut self.bosses {
            if keys.contains(key) {
                change(&mut Arc::make_mut(boss).stats);
            }
            if boss.phases.iter().any(is_changed) {
                let phases = Arc::make_mut(boss).phases.iter_mut();
                phases.filter(|phase| is_changed(phase)).for_each(|phase| change(&mut phase.stats));
            }
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
