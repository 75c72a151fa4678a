//! Putting an upload's bosses and places among those that a guild has saved.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::saved_boss;
use crate::answer::{Problem, Warning, warning};
use crate::games::elitemobs::bosses::save_name;
use crate::i18n::clip;
use crate::question::options::AnyOpt;
use crate::server::files::{Arena, Dungeon, ServerFiles, whole_path};
use crate::server::{
    MAX_BOSSES, MAX_PLACE_NAME_CHARS, PlaceKind, PlaceSpawn, Room, Route, ServerBoss, ServerPlace,
    ServerPlaces, check_limits,
};
use crate::store::GuildData;

/// Replaces bosses of the same name, whatever its case. Returns how many it replaced.
/// They are taken one at a time, so that too many are refused before they fill the memory.
pub fn put_all(
    guild_data: &mut GuildData,
    bosses: impl IntoIterator<Item = (String, ServerBoss)>,
    within: &AnyOpt,
) -> Result<usize, Problem> {
    let saved = &mut guild_data.server.bosses;
    let lowered = |key: &String| (key.to_lowercase(), key.clone());
    let mut keys: HashMap<String, String> = saved.keys().map(lowered).collect();
    let mut room = Room::beside(saved);
    let mut replaced = 0;
    for (name, boss) in bosses {
        let key = keys.entry(name.to_lowercase()).or_insert(name);
        if let Some(old) = saved.remove(key) {
            room.give_back(key, &old);
            replaced += 1;
        }
        room.take(key, &boss).map_err(|message| Problem::input(within, message))?;
        saved.insert(key.clone(), boss);
        if saved.len() > MAX_BOSSES {
            return Err(Problem::input(within, Room::too_many()));
        }
    }
    Ok(replaced)
}

/// An upload under the names that one guild will know its bosses and places by.
pub struct Import<'f> {
    files: &'f ServerFiles,
    /// For each of `files.bosses`; `None` when an earlier file has taken its name.
    keys: Vec<Option<String>>,
    /// For each of `files.dungeons`; `None` when it is no place for players.
    dungeons: Vec<Option<String>>,
    arenas: Vec<String>,
    /// For each file that finds its name taken.
    pub clashes: Vec<Warning>,
}

impl<'f> Import<'f> {
    pub fn new(files: &'f ServerFiles, guild_data: &GuildData) -> Self {
        let saved = guild_data.server.bosses.keys();
        let saved: HashMap<_, _> = saved.map(|key| (key.to_lowercase(), key)).collect();
        let (mut keys, mut clashes, mut taken) = (Vec::new(), Vec::new(), HashMap::new());
        for (index, boss) in files.bosses.iter().enumerate() {
            let name = save_name(&boss.file.name);
            let lowered = name.to_lowercase();
            let key = saved.get(&lowered).map_or(name, |key| (*key).clone());
            let first = *taken.entry(lowered).or_insert(index);
            keys.push((first == index).then_some(key));
            if first != index && !boss.is_duplicate {
                clashes.push(
                    warning!(
                        DuplicateFile,
                        "warn-duplicate_file-saved",
                        first = whole_path(&files.bosses[first].file.path)
                    )
                    .in_file(whole_path(&boss.file.path)),
                );
            }
        }
        let mut names = PlaceNames::default();
        let by_world: HashMap<&String, &String> = (guild_data.server.places.iter())
            .flat_map(|(name, place)| place.worlds.iter().map(move |world| (world, name)))
            .collect();
        let dungeons = files.dungeons.iter().map(|dungeon| {
            // Without its package, a dungeon that is saved already is known only by its world.
            let known = by_world.get(&dungeon.world).filter(|_| dungeon.path.is_none());
            (dungeon.route == Route::Place).then(|| match known {
                Some(name) => (*name).clone(),
                None => names.unique(&dungeon.name),
            })
        });
        Self {
            files,
            keys,
            dungeons: dungeons.collect(),
            arenas: files.arenas.iter().map(|arena| names.unique(&arena.name)).collect(),
            clashes,
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.keys.iter().flatten()
    }

    /// Made one at a time, since each holds a copy of its phases.
    pub fn bosses(&self) -> impl Iterator<Item = (String, ServerBoss)> {
        self.keys.iter().enumerate().filter_map(|(index, key)| {
            let (key, boss) = (key.clone()?, &self.files.bosses[index]);
            let dungeon = boss.dungeon.and_then(|home| self.dungeons[home].as_ref());
            let arena = boss.arena.map(|home| &self.arenas[home]);
            let place = if boss.is_in_arena && boss.file.spawns.is_empty() {
                arena
            } else {
                dungeon.or(arena)
            };
            let saved = ServerBoss {
                place: place.filter(|_| boss.route != Route::Shrine).cloned(),
                ..saved_boss(self.files, index)
            };
            Some((key, saved))
        })
    }

    /// The uploaded bosses leave the dungeons that they were in, and join those that they are in.
    /// Returns how many places the upload has.
    pub fn put_places(
        &self,
        guild_data: &mut GuildData,
        within: &AnyOpt,
    ) -> Result<usize, Problem> {
        let (places, keys) =
            (&mut guild_data.server.places, HashSet::<&String>::from_iter(self.keys()));
        for place in places.values_mut().filter(|place| place.kind != PlaceKind::Arena) {
            place.spawns.retain(|spawn| !keys.contains(&spawn.boss));
        }
        for (dungeon, name) in self.files.dungeons.iter().zip(&self.dungeons) {
            if let Some(name) = name {
                self.put_dungeon(places, name, dungeon);
            }
        }
        for (arena, name) in self.files.arenas.iter().zip(&self.arenas) {
            places.insert(name.clone(), self.arena(arena));
        }
        guild_data.server.tidy_places();
        check_limits(&guild_data.server.places)
            .map_err(|message| Problem::input(within, message))?;
        Ok(self.dungeons.iter().flatten().count() + self.arenas.len())
    }

    fn put_dungeon(&self, places: &mut ServerPlaces, name: &str, dungeon: &Dungeon) {
        let mut place = ServerPlace {
            kind: dungeon.kind,
            worlds: dungeon.worlds.clone(),
            entrance: dungeon.entrance.clone(),
            ..ServerPlace::default()
        };
        let is_it =
            |old: &&mut ServerPlace| old.worlds.iter().any(|world| dungeon.worlds.contains(world));
        // What is taken leaves a place with no spawns, which is then tidied away.
        for mut old in places.values_mut().filter(is_it).map(std::mem::take) {
            place.spawns.append(&mut old.spawns);
            if dungeon.path.is_none() && old.entrance.file.is_some() {
                (place.kind, place.worlds, place.entrance) = (old.kind, old.worlds, old.entrance);
            }
        }
        for spawn in &dungeon.spawns {
            let file = &self.files.bosses[spawn.boss].file;
            if let Some(key) = self.keys[spawn.boss].as_ref().filter(|_| !file.is_one_off) {
                place.spawns.push(PlaceSpawn {
                    boss: key.clone(),
                    count: spawn.count,
                    wave: 0,
                    respawn_minutes: file.respawn_minutes.filter(|_| !file.instanced),
                    instanced: file.instanced,
                });
            }
        }
        place.spawns.sort_by(|a, b| a.boss.cmp(&b.boss));
        // Without its package, a dungeon's two worlds come one after the other.
        place.spawns.dedup_by(|again, first| {
            let is_same = again.boss == first.boss;
            if is_same {
                first.count = first.count.saturating_add(again.count);
            }
            is_same
        });
        places.insert(name.to_owned(), place);
    }

    fn arena(&self, arena: &Arena) -> ServerPlace {
        let mut place = ServerPlace {
            kind: PlaceKind::Arena,
            entrance: arena.entrance.clone(),
            wave_count: arena.wave_count,
            unknown_spawns: arena.unknown_spawns,
            ..ServerPlace::default()
        };
        for (wave, spawns) in &arena.waves {
            for spawn in spawns {
                match &self.keys[spawn.boss] {
                    Some(key) => place.spawns.push(PlaceSpawn {
                        boss: key.clone(),
                        count: spawn.count,
                        wave: *wave,
                        ..PlaceSpawn::default()
                    }),
                    None => place.unknown_spawns += spawn.count,
                }
            }
        }
        place
    }
}

/// How many places have asked for each name, in lower case.
#[derive(Default)]
struct PlaceNames(HashMap<String, u32>);

impl PlaceNames {
    /// The second `Pit` is `Pit (2)`.
    fn unique(&mut self, name: &str) -> String {
        let name = clip(name, MAX_PLACE_NAME_CHARS - 10);
        loop {
            let count = self.0.entry(name.to_lowercase()).or_default();
            *count += 1;
            if *count == 1 {
                return name.into_owned();
            }
            let numbered = format!("{name} ({count})");
            if let Entry::Vacant(free) = self.0.entry(numbered.to_lowercase()) {
                free.insert(1);
                return numbered;
            }
        }
    }
}
