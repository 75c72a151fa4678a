//! Dungeons and arenas: where bosses are fought, and how many of each.

use std::collections::{BTreeMap, HashMap};

use super::boss_file::NoSpawn;
use super::budget::{Budget, text_bytes};
use super::fields::Fields;
use super::links::Linked;
use super::node::Node;
use super::packages::{self, Package, whole};
use super::references::{self, field, is_true};
use super::title::title;
use super::upload::file_name;
use crate::i18n::Phrase;
use crate::server::{Entrance, PlaceKind, Route};

/// For one boss in one dungeon or wave, with what an audit makes of it.
const SPAWN_BYTES: usize = 600;
pub const PLACE_BYTES: usize = 4000;

#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    /// An index into [`super::ServerFiles::bosses`].
    pub boss: usize,
    pub count: u32,
}

#[derive(Debug)]
pub struct Dungeon {
    /// Its package's, or else its world's.
    pub name: String,
    /// Its own world, then its wormhole's.
    pub worlds: Vec<String>,
    /// Its package's.
    pub path: Option<String>,
    /// `Place` when players can go and farm it, or else why they cannot.
    pub route: Route,
    pub kind: PlaceKind,
    pub entrance: Entrance,
    /// Each one's id and name, in the package's order.
    pub difficulties: Vec<(String, String)>,
    /// The files of the bosses that must die.
    pub objectives: Vec<String>,
    pub spawns: Vec<Spawn>,
}

#[derive(Debug)]
pub struct Arena {
    pub name: String,
    pub path: String,
    pub entrance: Entrance,
    pub wave_count: u32,
    pub delay_seconds: u32,
    /// By number. A wave with no known boss is not among them.
    pub waves: BTreeMap<u32, Vec<Spawn>>,
    /// Spawns of MythicMobs' mobs, and of files that the upload lacks.
    pub unknown_spawns: u32,
}

/// A dungeon for each package or other world that bosses spawn in. Packages alone make none, since
/// the plugin writes one for every dungeon that could be installed.
pub fn dungeons(
    bosses: &mut [Linked],
    mut packages: Vec<Package>,
    has_package_folder: bool,
    budget: &mut Budget,
) -> Result<Vec<Dungeon>, Phrase> {
    if !packages.iter().all(Package::is_in_old_folder) {
        packages.retain(|package| !package.is_in_old_folder());
    }
    // The last for a world is the one that stays.
    packages.sort_by_key(|package| package.route != Route::NotInstalled);
    let by_world: HashMap<&String, &Package> = (packages.iter())
        .flat_map(|package| package.worlds.iter().map(move |world| (world, package)))
        .collect();
    let has_instances = |world: &String| match by_world.get(world) {
        Some(package) => package.kind != Some(PlaceKind::Open),
        None => !has_package_folder,
    };
    let mut found = BTreeMap::<String, (Option<&Package>, Vec<Spawn>)>::new();
    for (boss, linked) in bosses.iter_mut().enumerate() {
        if !linked.is_loaded() {
            continue;
        }
        let file = &mut linked.file;
        if file.instanced
            && let Some(world) = file.spawns.keys().find(|it| !has_instances(it)).cloned()
        {
            file.no_spawn = Some(NoSpawn::NoInstance { world });
            file.spawns.retain(|world, _| has_instances(world));
        }
        for (world, &count) in &file.spawns {
            budget.spend(SPAWN_BYTES)?;
            let package = by_world.get(world).copied();
            if package.is_some_and(|package| package.route == Route::Hub) {
                linked.route = Route::Hub;
                continue;
            }
            let world = package.map_or(world, |package| &package.worlds[0]);
            let (_, spawns) = found.entry(world.clone()).or_insert((package, Vec::new()));
            match spawns.last_mut().filter(|last| last.boss == boss) {
                Some(in_other_world) => in_other_world.count += count,
                None => spawns.push(Spawn { boss, count }),
            }
        }
    }
    budget.spend(found.len() * PLACE_BYTES)?;
    let found = found.into_iter();
    Ok(found
        .map(|(world, (package, spawns))| Dungeon::new(world, package, spawns, bosses))
        .collect())
}

impl Dungeon {
    pub fn difficulty_names(&self) -> Vec<String> {
        self.difficulties.iter().map(|(_, name)| name.clone()).collect()
    }

    fn new(
        world: String,
        package: Option<&Package>,
        spawns: Vec<Spawn>,
        bosses: &[Linked],
    ) -> Self {
        let files = || spawns.iter().map(|spawn| &bosses[spawn.boss].file);
        let kind = match package.and_then(|package| package.kind) {
            Some(kind) => kind,
            None if files().any(|file| file.instanced) => PlaceKind::Instanced,
            None => PlaceKind::Open,
        };
        let mut entrance = package.map(|it| it.entrance.clone()).unwrap_or_default();
        if kind == PlaceKind::Open {
            (entrance.min_players, entrance.max_players, entrance.lockout_minutes) =
                (None, None, 0);
        } else if package.is_none() {
            entrance.lockout_minutes = packages::DEFAULT_LOCKOUT_MINUTES;
        }
        Self {
            name: package.map_or(&world, |package| &package.name).clone(),
            worlds: package.map_or_else(|| vec![world.clone()], |it| it.worlds.clone()),
            path: package.map(|package| package.path.clone()),
            route: match package.map_or(Route::Place, |package| package.route) {
                Route::Place if files().all(|file| file.is_one_off) => Route::Shrine,
                route => route,
            },
            kind,
            entrance,
            difficulties: package.map(|it| it.difficulties.clone()).unwrap_or_default(),
            objectives: package.map(|it| it.objectives.clone()).unwrap_or_default(),
            spawns,
        }
    }
}

/// A file of `customarenas`, before its bosses are looked up.
pub struct ArenaFile {
    pub path: String,
    name: String,
    entrance: Entrance,
    wave_count: u32,
    delay_seconds: u32,
    /// How many there are of each file in each wave.
    entries: BTreeMap<(u32, String), u32>,
    mythic_spawns: u32,
}

impl ArenaFile {
    pub fn is_one(root: &Node) -> bool {
        root.get("bossList").is_some()
    }

    pub fn read(
        root: &Node,
        path: &str,
        fields: &mut Fields,
        budget: &mut Budget,
    ) -> Result<Self, Phrase> {
        let stated = whole(fields, "waveCount");
        let (mut entries, mut mythic_spawns, mut last_wave) = (BTreeMap::new(), 0, 0);
        for entry in root.get("bossList").into_iter().flat_map(Node::texts) {
            let wave = field(entry, "wave").and_then(|wave| wave.parse::<u32>().ok());
            let wave = wave.filter(|wave| (1..=stated.unwrap_or(u32::MAX)).contains(wave));
            let (Some(wave), Some(boss)) = (wave, field(entry, "boss")) else {
                continue;
            };
            last_wave = last_wave.max(wave);
            if field(entry, "mythicMob").is_some_and(is_true) {
                mythic_spawns += 1;
            } else {
                *entries.entry((wave, references::name(boss))).or_default() += 1;
            }
        }
        let names = text_bytes(entries.keys().map(|(_, boss)| boss));
        budget.spend(PLACE_BYTES + entries.len() * SPAWN_BYTES + names)?;
        let name = root.get("arenaName").and_then(Node::text).and_then(title);
        Ok(Self {
            path: path.to_owned(),
            name: name.unwrap_or_else(|| references::name(file_name(path))),
            entrance: Entrance {
                min_players: whole(fields, "minimumPlayerCount").or(Some(1)),
                max_players: whole(fields, "maximumPlayerCount").filter(|most| *most > 0),
                ..packages::entrance(root, path)
            },
            wave_count: stated.unwrap_or(last_wave),
            delay_seconds: whole(fields, "delayBetweenWaves").unwrap_or(0),
            entries,
            mythic_spawns,
        })
    }

    pub fn bosses(&self) -> impl Iterator<Item = &String> {
        self.entries.keys().map(|(_, boss)| boss)
    }

    /// `None` when none of its bosses is in the upload.
    pub fn link(&self, by_name: &HashMap<String, usize>, bosses: &[Linked]) -> Option<Arena> {
        let mut arena = Arena {
            name: self.name.clone(),
            path: self.path.clone(),
            entrance: self.entrance.clone(),
            wave_count: self.wave_count,
            delay_seconds: self.delay_seconds,
            waves: BTreeMap::new(),
            unknown_spawns: self.mythic_spawns,
        };
        for (&(wave, ref name), &count) in &self.entries {
            match by_name.get(name) {
                Some(&boss) if !bosses[boss].is_loaded() => {}
                Some(&boss) => (arena.waves.entry(wave).or_default()).push(Spawn { boss, count }),
                None => arena.unknown_spawns += count,
            }
        }
        (!arena.waves.is_empty()).then_some(arena)
    }
}

impl Arena {
    pub fn spawns(&self) -> impl Iterator<Item = Spawn> {
        self.waves.values().flatten().copied()
    }
}
