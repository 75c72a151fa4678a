//! Adding bosses and places to a saved server, within the limits on what one server keeps.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{
    BossPhase, Modifiers, PlaceSpawn, Route, SavedBy, Server, ServerBoss, ServerPlace,
    ServerPlaces, Summon,
};
use crate::calc::elitemobs::analysis::places::Loot;
use crate::calc::elitemobs::analysis::powers::Power;
use crate::i18n::{Arg, Phrase, say};
use crate::store::same_name;

const MAX_BOSSES: usize = 5000;
/// How many different items a server may save. The largest real server that we know has 635.
const MAX_ITEMS: usize = 5000;
const MAX_PLACES: usize = 1000;
/// The limit over all of a server's places. One boss in one dungeon or wave is one entry, whatever
/// its count. An export with more would be too large to read back.
const MAX_SPAWN_ENTRIES: usize = 10_000;
/// The limit on the mobs that spawn in one place.
const MAX_SPAWNS: u64 = 100_000;
/// What one server's bosses may take in memory.
const ROOM_BYTES: usize = 64 << 20;

impl Server {
    /// Replaces bosses of the same key, whatever its case. Returns how many it replaced.
    pub fn put_bosses(
        &mut self,
        bosses: impl IntoIterator<Item = (String, Arc<ServerBoss>)>,
    ) -> Result<usize, Phrase> {
        let lowered = |key: &String| (key.to_lowercase(), key.clone());
        let mut keys: HashMap<String, String> = self.bosses.keys().map(lowered).collect();
        let mut replaced = 0;
        for (key, boss) in bosses {
            let key = keys.entry(key.to_lowercase()).or_insert(key);
            replaced += usize::from(self.bosses.insert(key.clone(), boss).is_some());
        }
        let mut room = Room::default();
        self.bosses.iter().try_for_each(|(key, boss)| room.take(key, boss))?;
        if HashSet::<&String>::from_iter(self.drops().map(|(_, loot)| &loot.key)).len() > MAX_ITEMS
        {
            return Err(say!("bad-item-limit", most = MAX_ITEMS));
        }
        Ok(replaced)
    }

    /// Adds an upload that may be only a part of the server. Its bosses leave the dungeons that
    /// they were in, and join those that they are in now. Returns how many bosses it replaced.
    pub fn import(&mut self, uploaded: Self) -> Result<usize, Phrase> {
        for place in self.places.values_mut().filter(|place| !place.is_arena()) {
            place.spawns.retain(|spawn| !uploaded.bosses.contains_key(&spawn.boss));
        }
        for (name, place) in uploaded.places {
            let place = self.merged(place);
            self.places.insert(name, place);
        }
        let replaced = self.put_bosses(uploaded.bosses)?;
        self.tidy_places();
        check_places(&self.places)?;
        Ok(replaced)
    }

    /// Adds an export, whose bosses and places replace those of the same names.
    pub fn restore(&mut self, exported: Self) -> Result<(), Phrase> {
        check_places(&exported.places)?;
        self.put_bosses(exported.bosses)?;
        for (name, place) in exported.places {
            self.places.retain(|old, _| !same_name(old, &name));
            self.places.insert(name, place);
        }
        self.last_sync = exported.last_sync.or(self.last_sync.take());
        self.tidy_places();
        check_places(&self.places)
    }

    /// Removes and returns the places that are `place` in another upload.
    pub(super) fn take_places_like(&mut self, place: &ServerPlace) -> Vec<ServerPlace> {
        let same = self.places.iter().filter(|(_, own)| own.is_same_place(place));
        let names = Vec::from_iter(same.map(|(name, _)| name.clone()));
        names.iter().filter_map(|name| self.places.remove(name)).collect()
    }

    /// Takes out what is saved of `new`, and returns the two as one place.
    fn merged(&mut self, mut new: ServerPlace) -> ServerPlace {
        for mut old in self.take_places_like(&new) {
            new.shown = new.shown.or(old.shown);
            if new.is_arena() {
                continue;
            }
            new.spawns.append(&mut old.spawns);
            // An upload without the dungeon's package says nothing of the dungeon itself.
            if new.entrance.file.is_none() && old.entrance.file.is_some() {
                new = ServerPlace { spawns: new.spawns, ..old };
            }
        }
        new.sort_spawns();
        new
    }

    /// Makes the places and the bosses agree, after either have changed.
    pub fn tidy_places(&mut self) {
        for place in self.places.values_mut() {
            let is_gone = |spawn: &mut PlaceSpawn| {
                let boss = self.bosses.get(&spawn.boss);
                boss.is_none_or(|boss| boss.source != SavedBy::Hand && !boss.is_loaded())
            };
            let gone: Vec<_> = place.spawns.extract_if(.., is_gone).collect();
            if place.is_arena() {
                let counts = gone.iter().map(|spawn| spawn.count);
                place.unknown_spawns = counts.fold(place.unknown_spawns, u32::saturating_add);
            }
        }
        self.places.retain(|_, place| place.fought().next().is_some());
        for boss in self.bosses.values_mut() {
            if boss.place.as_ref().is_some_and(|name| !self.places.contains_key(name)) {
                Arc::make_mut(boss).place = None;
            }
        }
        // An upload of some bosses does not show the arena that has them.
        let mut settled = HashSet::new();
        for (name, place) in self.places.iter().filter(|(_, place)| place.is_open()) {
            for spawn in place.fought().filter(|spawn| settled.insert(&spawn.boss)) {
                let boss = self.bosses.get_mut(&spawn.boss).expect("the others are gone");
                let is_from_a_file = boss.source != SavedBy::Hand || boss.route.is_some();
                if is_from_a_file && (boss.route != Some(Route::Place) || boss.place.is_none()) {
                    let boss = Arc::make_mut(boss);
                    boss.route = Some(Route::Place);
                    boss.place.get_or_insert_with(|| name.clone());
                }
            }
        }
    }
}

impl ServerPlace {
    /// Puts the spawns in order, with one entry for each boss of a dungeon or of a wave.
    pub fn sort_spawns(&mut self) {
        self.spawns.sort_by(|a, b| (a.wave, &a.boss).cmp(&(b.wave, &b.boss)));
        self.spawns.dedup_by(|again, first| {
            let is_same = (again.wave, &again.boss) == (first.wave, &first.boss);
            if is_same {
                first.count = first.count.saturating_add(again.count);
            }
            is_same
        });
    }
}

/// The error names the limit that the places pass.
fn check_places(places: &ServerPlaces) -> Result<(), Phrase> {
    let entries: usize = places.values().map(|place| place.spawns.len()).sum();
    let is_crowded = |place: &ServerPlace| {
        let counts = place.spawns.iter().map(|spawn| spawn.count).chain([place.unknown_spawns]);
        counts.map(u64::from).sum::<u64>() > MAX_SPAWNS
    };
    if places.len() > MAX_PLACES {
        Err(say!("bad-place-limit", most = MAX_PLACES))
    } else if entries > MAX_SPAWN_ENTRIES {
        Err(say!("bad-spawn-entry-limit", most = MAX_SPAWN_ENTRIES))
    } else if let Some((name, _)) = places.iter().find(|(_, place)| is_crowded(place)) {
        Err(say!("bad-spawn-limit", name = Arg::typed(name), most = MAX_SPAWNS as usize))
    } else {
        Ok(())
    }
}

/// Counts a server's bosses, and the memory that they take, against the limits on both.
#[derive(Default)]
pub struct Room {
    bosses: usize,
    bytes: usize,
}

impl Room {
    pub fn take(&mut self, key: &str, boss: &ServerBoss) -> Result<(), Phrase> {
        self.bosses += 1;
        self.bytes += key.len() + footprint(boss);
        if self.bosses > MAX_BOSSES {
            Err(say!("bad-boss-limit", most = MAX_BOSSES))
        } else if self.bytes > ROOM_BYTES {
            Err(say!("bad-boss-room"))
        } else {
            Ok(())
        }
    }
}

/// About how many bytes a boss takes in memory.
fn footprint(boss: &ServerBoss) -> usize {
    let phase = |phase: &BossPhase| size_of::<BossPhase>() + map_footprint(&phase.modifiers);
    let loot = |loot: &Loot| {
        let texts = [&loot.key, &loot.name].into_iter().chain(&loot.only_on).chain(&loot.on_hit);
        size_of::<Loot>() + texts.map(|text| size_of::<String>() + text.len()).sum::<usize>()
    };
    let names = [&boss.title, &boss.path, &boss.place].into_iter().flatten();
    let texts = names.chain(&boss.difficulties).map(String::as_str).chain(boss.company());
    size_of::<ServerBoss>()
        + texts.map(|text| size_of::<Summon>() + text.len()).sum::<usize>()
        + map_footprint(&boss.modifiers)
        + boss.phases.iter().map(phase).sum::<usize>()
        + boss.loot.iter().map(loot).sum::<usize>()
        + boss.all_powers().map(Power::footprint).sum::<usize>()
}

/// A `BTreeMap` allocates eleven entries at a time.
fn map_footprint(map: &Modifiers) -> usize {
    let keys: usize = map.keys().map(|key| key.len() + 8).sum();
    map.len().next_multiple_of(11) * size_of::<(String, f64)>() + keys
}
