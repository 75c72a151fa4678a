//! Turning an upload's linked files into a [`Server`].

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde::Deserialize;

use super::links::LinkedBoss;
use super::places::{Arena, Difficulties, Dungeon};
use super::reader::whole_path;
use super::server_files::ServerFiles;
use crate::answer::{Warning, warning};
use crate::calc::elitemobs::ModeClaims;
use crate::calc::elitemobs::analysis::places::Loot;
use crate::calc::elitemobs::analysis::powers::Power;
use crate::calc::elitemobs::xp::pays_xp;
use crate::calc::keyed::{Keyed, keyed_table};
use crate::calc::vanilla::MobKind;
use crate::i18n::clip;
use crate::server::{
    BossPhase, BossStats, MAX_PLACE_NAME_CHARS, PlaceKind, PlaceSpawn, Route, SavedBy, Server,
    ServerBoss, ServerPlace, Summon, boss_key,
};

impl ServerFiles {
    /// The server with a boss for every file, as an audit wants it.
    pub fn to_server(&self) -> Server {
        Converter::new(self, &Server::default()).server()
    }

    /// The server under the keys and names that `saved` knows its content by. A file whose key an
    /// earlier one has taken is left out, and gets a warning.
    pub fn to_server_for(&self, saved: &Server) -> (Server, Vec<Warning>) {
        let converter = Converter::new(self, saved);
        let (mut server, mut warnings) = (converter.server(), Vec::new());
        for &(index, first) in &converter.clashes {
            server.bosses.remove(&converter.keys[index]);
            // Two files of the very same name have a warning already.
            if !self.bosses[index].is_duplicate {
                let [path, first] = [index, first].map(|it| whole_path(&self.bosses[it].file.path));
                let clash = warning!(DuplicateFile, "warn-duplicate_file-saved", first = first);
                warnings.push(clash.in_file(path));
            }
        }
        (server, warnings)
    }
}

/// `keys`, `dungeon_names` and `arena_names` go with the upload's lists, index for index.
struct Converter<'f> {
    files: &'f ServerFiles,
    keys: Vec<String>,
    /// Each file whose key is taken, with the file that took it.
    clashes: Vec<(usize, usize)>,
    dungeon_names: Vec<String>,
    arena_names: Vec<String>,
    /// The items saved before, by key. They stand in for the item files that the upload lacks or
    /// cannot read.
    saved_items: HashMap<&'f str, &'f Loot>,
}

impl<'f> Converter<'f> {
    fn new(files: &'f ServerFiles, saved: &'f Server) -> Self {
        let saved_keys: HashMap<_, _> =
            saved.bosses.keys().map(|key| (key.to_lowercase(), key)).collect();
        let (mut keys, mut clashes, mut taken) = (Vec::new(), Vec::new(), HashMap::new());
        for (index, boss) in files.bosses.iter().enumerate() {
            let key = boss_key(&boss.file.name);
            match taken.entry(key.to_lowercase()) {
                Entry::Occupied(first) => {
                    clashes.push((index, *first.get()));
                    keys.push(format!("{key} ({index})"));
                }
                Entry::Vacant(free) => {
                    keys.push(saved_keys.get(free.key()).map_or(key, |saved| (*saved).clone()));
                    free.insert(index);
                }
            }
        }
        let saved_names: HashMap<&String, &String> = (saved.places.iter())
            .flat_map(|(name, place)| place.worlds.iter().map(move |world| (world, name)))
            .collect();
        let mut names = PlaceNames::default();
        let mut dungeon_names = vec![String::new(); files.dungeons.len()];
        // The places that players can go to have the first choice of names.
        let mut dungeons = Vec::from_iter(files.dungeons.iter().enumerate());
        dungeons.sort_by_key(|(_, dungeon)| dungeon.route);
        for (index, dungeon) in dungeons {
            // Without its package, a dungeon that is saved already is known only by its world.
            let known = dungeon.worlds.first().and_then(|world| saved_names.get(world));
            dungeon_names[index] = match known.filter(|_| dungeon.path.is_none()) {
                Some(name) => (*name).clone(),
                None => names.unique(&dungeon.name),
            };
        }
        let arena_names = files.arenas.iter().map(|arena| names.unique(&arena.name)).collect();
        let saved_items = saved.drops().map(|(_, loot)| (loot.key.as_str(), loot)).collect();
        Self { files, keys, clashes, dungeon_names, arena_names, saved_items }
    }

    fn server(&self) -> Server {
        let bosses = (0..self.keys.len()).map(|index| Arc::new(self.boss(index)));
        let mut server =
            Server { bosses: self.keys.iter().cloned().zip(bosses).collect(), ..Server::default() };
        let dungeons = self.files.dungeons.iter().map(|dungeon| self.dungeon(dungeon));
        let arenas = self.files.arenas.iter().map(|arena| self.arena(arena));
        let names = self.dungeon_names.iter().chain(&self.arena_names);
        for (name, mut place) in names.zip(dungeons.chain(arenas)) {
            // A saved dungeon's two worlds come one after the other when its package is missing.
            if let Some(other_world) = server.places.remove(name) {
                place.spawns.extend(other_world.spawns);
            }
            place.sort_spawns();
            server.places.insert(name.clone(), place);
        }
        server
    }

    fn boss(&self, index: usize) -> ServerBoss {
        let (files, boss) = (self.files, &self.files.bosses[index]);
        let key = |other: usize| self.keys[other].clone();
        let dungeon = boss.dungeon.map(|home| (&self.dungeon_names[home], &files.dungeons[home]));
        let in_dungeon = dungeon.map(|(name, it)| (it.route, name, it.skills_excluded));
        let in_arena = boss.arena.map(|home| {
            let arena = &files.arenas[home];
            (arena.route, &self.arena_names[home], arena.skills_excluded)
        });
        let is_only_in_waves = boss.is_in_arena && boss.file.spawns.is_empty();
        let homes = if is_only_in_waves { [in_arena, in_dungeon] } else { [in_dungeon, in_arena] };
        let home = homes.into_iter().flatten().min_by_key(|(route, ..)| *route);
        let first = &files.bosses[boss.first_phase.unwrap_or(index)];
        let phases = boss.phases.iter().map(|phase| {
            let later = &files.bosses[phase.boss];
            BossPhase {
                threshold: phase.threshold,
                stats: stats(later, boss),
                modifiers: later.file.modifiers.clone(),
                mob: Some(later.file.mob),
                powers: later.powers.clone(),
                boss: Some(key(phase.boss)),
            }
        });
        let summons = boss.reinforcements.iter().map(|other| Summon {
            boss: key(other.boss),
            inherits_level: other.inherits_level,
            is_built_in: other.is_built_in,
        });
        ServerBoss {
            title: boss.file.title.clone(),
            source: SavedBy::Import,
            path: Some(boss.file.path.clone()),
            // A file that came alone may well be named by one that did not.
            route: Some(boss.route).filter(|it| *it != Route::Nowhere || files.has_boss_folder),
            place: home.map(|(_, name, _)| name.clone()),
            locations: boss.file.spawn_count(),
            stats: BossStats {
                level: files.level(index),
                instanced: first.file.instanced.then_some(true),
                in_dungeon: files.is_in_plugins_world(index).then_some(true),
                skills_excluded: home.and_then(|(.., is_excluded)| is_excluded.then_some(true)),
                ..stats(boss, boss)
            },
            modifiers: boss.file.modifiers.clone(),
            mob: Some(boss.file.mob),
            phases: phases.collect(),
            powers: boss.powers.clone(),
            summons: summons.collect(),
            mount: boss.mount.map(key),
            loot: self.loot(boss),
            difficulties: dungeon.map(|(_, it)| it.difficulty_names()).unwrap_or_default(),
            is_duplicate: boss.is_duplicate,
        }
    }

    /// A fight drops what the file of its last phase lists, so a later phase has no loot of its own.
    fn loot(&self, boss: &LinkedBoss) -> Vec<Loot> {
        let last = boss.phases.last().map_or(boss, |phase| &self.files.bosses[phase.boss]);
        let home = boss.dungeon.map(|home| &self.files.dungeons[home]);
        // Outside an instance, the plugin ignores a `difficultyID`.
        let is_instanced = boss.file.instanced || home.is_some_and(|it| it.kind != PlaceKind::Open);
        let difficulties = Difficulties::of(home);
        let mut drops = BTreeMap::<_, Loot>::new();
        for entry in last.file.drops.iter().filter(|_| boss.first_phase.is_none()) {
            let saved = || self.saved_items.get(boss_key(&entry.file).as_str()).copied();
            let Some(item) = self.files.items.get(&entry.file).map_or_else(saved, Option::as_ref)
            else {
                continue;
            };
            let only_on =
                entry.difficulty.as_ref().filter(|_| is_instanced).map(|id| difficulties.name(id));
            // Each entry is rolled apart, and an item is often listed several times.
            drops
                .entry((&item.key, only_on.clone()))
                .and_modify(|loot| loot.chance = 1.0 - (1.0 - loot.chance) * (1.0 - entry.chance))
                .or_insert_with(|| Loot { chance: entry.chance, only_on, ..item.clone() });
        }
        drops.into_values().collect()
    }

    fn dungeon(&self, dungeon: &Dungeon) -> ServerPlace {
        let file = |boss: usize| &self.files.bosses[boss].file;
        let spawns = dungeon.spawns.iter().map(|spawn| PlaceSpawn {
            boss: self.keys[spawn.boss].clone(),
            count: spawn.count,
            wave: 0,
            respawn_minutes: file(spawn.boss)
                .respawn_minutes
                .filter(|_| !file(spawn.boss).instanced),
            instanced: file(spawn.boss).instanced,
            is_one_off: file(spawn.boss).is_one_off,
        });
        let named: HashSet<&String> = dungeon.objectives.iter().collect();
        let objectives = dungeon.spawns.iter().filter(|it| named.contains(&file(it.boss).name));
        ServerPlace {
            kind: dungeon.kind,
            closed: closed(dungeon.route),
            worlds: dungeon.worlds.clone(),
            skills_excluded: dungeon.skills_excluded,
            entrance: dungeon.entrance.clone(),
            difficulties: dungeon.difficulty_names(),
            objectives: objectives.map(|spawn| self.keys[spawn.boss].clone()).collect(),
            spawns: spawns.collect(),
            ..ServerPlace::default()
        }
    }

    fn arena(&self, arena: &Arena) -> ServerPlace {
        let spawns = arena.waves.iter().flat_map(|(&wave, spawns)| {
            spawns.iter().map(move |spawn| PlaceSpawn {
                boss: self.keys[spawn.boss].clone(),
                count: spawn.count,
                wave,
                ..PlaceSpawn::default()
            })
        });
        ServerPlace {
            kind: PlaceKind::Arena,
            closed: closed(arena.route),
            skills_excluded: arena.skills_excluded,
            entrance: arena.entrance.clone(),
            wave_count: arena.wave_count,
            wave_delay_seconds: Some(arena.delay_seconds),
            unknown_spawns: arena.unknown_spawns,
            spawns: spawns.collect(),
            ..ServerPlace::default()
        }
    }
}

fn closed(route: Route) -> Option<Route> {
    (route != Route::Place).then_some(route)
}

/// The stats of the file `own` in a fight that starts with `first`, which decides whether the
/// fight is normalized. What is at its default is left unsaid.
fn stats(own: &LinkedBoss, first: &LinkedBoss) -> BossStats {
    let file = &own.file;
    let claims =
        ModeClaims { scaled: file.scaled, normalized: first.normalized, regional: first.regional };
    let pays = pays_xp(&boss_key(&file.name), file.drops_xp, first.is_only_summoned());
    BossStats {
        level: file.level,
        health_multiplier: Some(file.health_multiplier).filter(|it| *it != 1.0),
        damage_multiplier: Some(file.damage_multiplier).filter(|it| *it != 1.0),
        // Whether the server normalizes a regional boss is decided at each question.
        mode: Some(claims.decide(false)),
        regional: first.regional.then_some(true),
        arrow_immune: own.powers.iter().any(Power::always_stops_arrows).then_some(true),
        drops_xp: (!pays).then_some(false),
        kind: <&SlainMob>::from_key(&file.entity_type).map(|mob| mob.kind),
        ..BossStats::default()
    }
}

/// The mobs that Smite or Bane of Arthropods works on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SlainMob {
    key: &'static str,
    kind: MobKind,
}

keyed_table!(SlainMob in "mob" from "undead_and_arthropods.yml");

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
