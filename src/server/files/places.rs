//! Dungeons and arenas: where bosses are fought, and how many of each.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::boss_file::{BossFile, NoSpawn};
use super::budget::{Budget, text_bytes};
use super::fields::Fields;
use super::links::LinkedBoss;
use super::node::Node;
use super::packages::{self, Package, whole};
use super::references::{self, field, is_true};
use super::title::title;
use super::upload::file_name;
use crate::answer::warning;
use crate::i18n::{Arg, Phrase};
use crate::server::difficulty::{USUAL_DIFFICULTIES, usual_id};
use crate::server::{Entrance, PlaceKind, Route};
use crate::store::same_name;

/// The memory that one boss takes in one dungeon or wave, with its audit.
const SPAWN_BYTES: usize = 600;
pub const PLACE_BYTES: usize = 4000;
/// How many of an arena's unknown spawn points get a warning.
const POINTS_TOLD: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    /// An index into [`super::ServerFiles::bosses`].
    pub boss: usize,
    pub count: u32,
}

#[derive(Debug)]
pub struct Dungeon {
    /// The name of its package, or else of its world.
    pub name: String,
    /// Its own world, then its wormhole's. A pasted schematic has none of its own.
    pub worlds: Vec<String>,
    /// The path of its package.
    pub path: Option<String>,
    /// `Place` when players can go and farm it, or else why they cannot.
    pub route: Route,
    pub kind: PlaceKind,
    pub skills_excluded: bool,
    pub entrance: Entrance,
    /// Each difficulty's id and name, in the package's order.
    pub difficulties: Vec<(String, String)>,
    /// The files of the bosses that must die.
    pub objectives: Vec<String>,
    pub spawns: Vec<Spawn>,
}

#[derive(Debug)]
pub struct Arena {
    pub name: String,
    pub path: String,
    /// `Place`, or else `Disabled` by its own file, or `NotInstalled` with the package of its world.
    pub route: Route,
    pub skills_excluded: bool,
    pub entrance: Entrance,
    pub wave_count: u32,
    pub delay_seconds: u32,
    /// The waves by number. A wave with no known boss is not among them.
    pub waves: BTreeMap<u32, Vec<Spawn>>,
    /// Spawns of MythicMobs' mobs, and of files that the upload lacks.
    pub unknown_spawns: u32,
}

/// Each difficulty's id and name.
pub struct Difficulties(pub Vec<(String, String)>);

impl Difficulties {
    /// The difficulties of a boss's dungeon, or the usual ones where its package does not say.
    pub fn of(home: Option<&Dungeon>) -> Self {
        let usual =
            || (0..).zip(USUAL_DIFFICULTIES).map(|(id, name)| (id.to_string(), name.into()));
        let own = home.map(|home| home.difficulties.clone()).filter(|own| !own.is_empty());
        Self(own.unwrap_or_else(|| usual().collect()))
    }

    /// The name of the difficulty that a `difficultyID` means. Since 10.9, that may also be a name.
    pub fn name(&self, id: &str) -> String {
        let by =
            |id: &str| self.0.iter().find(|(own, name)| same_name(own, id) || same_name(name, id));
        let known = by(id).or_else(|| by(&usual_id(id)?.to_string()));
        known.map_or(id, |(_, name)| name).to_owned()
    }
}

/// The worlds of a server, and what its packages and `skills.yml` say of them.
pub struct Worlds<'p> {
    packages: HashMap<&'p String, &'p Package>,
    /// The packages of the schematics, by the folder of their bosses.
    pasted: HashMap<&'p str, &'p Package>,
    has_package_folder: bool,
    without_skills: &'p [String],
}

impl<'p> Worlds<'p> {
    pub fn new(
        packages: &'p [Package],
        has_package_folder: bool,
        without_skills: &'p [String],
    ) -> Self {
        let pasted = packages.iter().filter_map(|it| Some((it.boss_folder.as_deref()?, it)));
        let has_new_folder = !packages.iter().all(Package::is_in_old_folder);
        let mut read =
            Vec::from_iter(packages.iter().filter(|it| !(has_new_folder && it.is_in_old_folder())));
        // Of several packages for one world, the last in this order wins.
        read.sort_by_key(|package| package.route != Route::NotInstalled);
        let by_world =
            read.into_iter().flat_map(|it| it.worlds.iter().map(move |world| (world, it)));
        Self {
            packages: by_world.collect(),
            pasted: pasted.collect(),
            has_package_folder,
            without_skills,
        }
    }

    /// Why a boss does not spawn in this world, where that depends on the world. Only instanced
    /// bosses appear in an instance, and they appear nowhere else (InstancedBossEntity).
    fn refusal(&self, file: &BossFile, world: &String) -> Option<NoSpawn> {
        let kind = self.packages.get(world).map(|package| package.kind);
        let world = world.clone();
        match (file.instanced, kind) {
            (true, Some(Some(PlaceKind::Open))) => Some(NoSpawn::NoInstance { world }),
            (true, None) if self.has_package_folder => Some(NoSpawn::NoInstance { world }),
            (false, Some(Some(PlaceKind::Instanced | PlaceKind::Dynamic))) => {
                Some(NoSpawn::NotInstanced { world })
            }
            _ => None,
        }
    }

    /// The package of the world, or else that of the schematic whose folder has the boss's file.
    fn package(&self, file: &BossFile, world: &String) -> Option<&'p Package> {
        let pasted = || file.path.split('/').find_map(|folder| self.pasted.get(folder));
        self.packages.get(world).or_else(pasted).copied()
    }

    /// A dungeon for each package or other world that bosses spawn in. Packages alone make none,
    /// since the plugin writes one for every dungeon that could be installed.
    pub fn dungeons(
        &self,
        bosses: &mut [LinkedBoss],
        budget: &mut Budget,
    ) -> Result<Vec<Dungeon>, Phrase> {
        let mut found =
            BTreeMap::<(String, Option<&String>), (Option<&Package>, Vec<Spawn>)>::new();
        for (boss, linked) in bosses.iter_mut().enumerate().filter(|(_, it)| it.is_loaded()) {
            for (world, count) in linked.file.spawns.clone() {
                if let Some(why) = self.refusal(&linked.file, &world) {
                    linked.file.no_spawn = Some(why);
                    linked.file.spawns.remove(&world);
                    continue;
                }
                budget.spend(SPAWN_BYTES)?;
                let package = self.package(&linked.file, &world);
                if package.is_some_and(|package| package.route == Route::Hub) {
                    linked.route = Route::Hub;
                    continue;
                }
                let world = package.and_then(|it| it.worlds.first().cloned()).unwrap_or(world);
                let key = (world, package.and_then(|it| it.boss_folder.as_ref()));
                let (_, spawns) = found.entry(key).or_insert((package, Vec::new()));
                match spawns.last_mut().filter(|last| last.boss == boss) {
                    Some(in_other_world) => in_other_world.count += count,
                    None => spawns.push(Spawn { boss, count }),
                }
            }
        }
        budget.spend(found.len() * PLACE_BYTES)?;
        let dungeon = |((world, _), (package, spawns))| Dungeon {
            skills_excluded: self.without_skills.contains(&world),
            ..Dungeon::new(world, package, spawns, bosses)
        };
        Ok(found.into_iter().map(dungeon).collect())
    }
}

impl Dungeon {
    pub fn difficulty_names(&self) -> Vec<String> {
        self.difficulties.iter().map(|(_, name)| name.clone()).collect()
    }

    fn new(
        world: String,
        package: Option<&Package>,
        spawns: Vec<Spawn>,
        bosses: &[LinkedBoss],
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
        // Version 10 reads no schematic's package, so its bosses spawn whatever that says.
        let teleports = package.filter(|package| package.boss_folder.is_none());
        if teleports.is_none() {
            let is_here = |at: &&String| at.rsplitn(4, ' ').last() == Some(&world);
            entrance.coordinates =
                files().find_map(|file| file.coordinates.as_ref().filter(is_here)).cloned();
        }
        Self {
            name: package.map_or(&world, |package| &package.name).clone(),
            worlds: package.map_or_else(|| vec![world.clone()], |it| it.worlds.clone()),
            path: package.map(|package| package.path.clone()),
            route: match teleports.map_or(Route::Place, |package| package.route) {
                Route::Place if files().all(|file| file.is_one_off) => Route::Shrine,
                route => route,
            },
            kind,
            skills_excluded: false,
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
    pub is_enabled: bool,
    name: String,
    world: Option<String>,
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
        let points = root.get("spawnPoints").into_iter().flat_map(Node::texts);
        let points: HashSet<&str> = points.filter_map(|point| field(point, "name")).collect();
        let mut missing_points = BTreeMap::new();
        for entry in root.get("bossList").into_iter().flat_map(Node::texts) {
            let wave = field(entry, "wave").and_then(|wave| wave.parse::<u32>().ok());
            let wave = wave.filter(|wave| (1..=stated.unwrap_or(u32::MAX)).contains(wave));
            let (Some(wave), Some(boss)) = (wave, field(entry, "boss")) else {
                continue;
            };
            last_wave = last_wave.max(wave);
            let point = field(entry, "spawnPoint").filter(|_| !points.is_empty());
            if let Some(point) = point.filter(|point| !points.contains(point)) {
                missing_points.entry(point).or_insert(wave);
            } else if field(entry, "mythicMob").is_some_and(is_true) {
                mythic_spawns += 1;
            } else {
                *entries.entry((wave, references::name(boss))).or_default() += 1;
            }
        }
        for (point, wave) in missing_points.into_iter().take(POINTS_TOLD) {
            fields.warn(warning!(
                NeverSpawns,
                "warn-never_spawns-point",
                wave = wave,
                point = Arg::typed(point)
            ));
        }
        let location = ["startLocation", "corner1"].iter().find_map(|key| root.get(key)?.text());
        let names = text_bytes(entries.keys().map(|(_, boss)| boss));
        budget.spend(PLACE_BYTES + entries.len() * SPAWN_BYTES + names)?;
        let name = root.get("arenaName").and_then(Node::text).and_then(title);
        Ok(Self {
            path: path.to_owned(),
            is_enabled: root.is_enabled(),
            world: location
                .and_then(|it| it.split_once(','))
                .map(|(world, _)| references::name(world)),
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

    /// How many of its waves name a boss.
    pub fn waves(&self) -> usize {
        HashSet::<u32>::from_iter(self.entries.keys().map(|(wave, _)| *wave)).len()
    }

    pub fn bosses(&self) -> impl Iterator<Item = &String> {
        self.entries.keys().map(|(_, boss)| boss)
    }

    /// `None` when none of its bosses is in the upload.
    pub fn link(
        &self,
        by_name: &HashMap<String, usize>,
        bosses: &[LinkedBoss],
        worlds: &Worlds,
    ) -> Option<Arena> {
        let package = self.world.as_ref().and_then(|world| worlds.packages.get(world));
        let mut arena = Arena {
            name: self.name.clone(),
            path: self.path.clone(),
            // An arena does not start without its world (ArenaInstance).
            route: match package.map(|package| package.route) {
                _ if !self.is_enabled => Route::Disabled,
                Some(Route::NotInstalled) => Route::NotInstalled,
                _ => Route::Place,
            },
            skills_excluded: self
                .world
                .as_ref()
                .is_some_and(|it| worlds.without_skills.contains(it)),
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
    /// An arena that its own file disables has no effect on the bosses that it names.
    pub fn spawns(&self) -> impl Iterator<Item = Spawn> {
        self.waves.values().flatten().copied().filter(|_| self.route != Route::Disabled)
    }
}
