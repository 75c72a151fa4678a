//! Dungeons and arenas: where bosses are fought, and how many of each.

use std::collections::{BTreeMap, HashMap};

use super::budget::{Budget, text_bytes};
use super::links::Linked;
use super::node::Node;
use super::references::{self, MAX_DIFFICULTIES, difficulty, field, is_true};
use super::scalar::Scalar;
use super::title::title;
use crate::i18n::Phrase;

/// For one boss in one dungeon or wave, with what an audit makes of it.
const SPAWN_BYTES: usize = 600;
const PLACE_BYTES: usize = 4000;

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
    pub world: String,
    /// Players choose a level, which every instanced boss takes.
    pub is_dynamic: bool,
    /// Names by id.
    pub difficulties: BTreeMap<String, String>,
    pub spawns: Vec<Spawn>,
}

#[derive(Debug)]
pub struct Arena {
    pub name: String,
    pub wave_count: u32,
    /// By number. A wave with no known boss is not among them.
    pub waves: BTreeMap<u32, Vec<Spawn>>,
    /// Spawns of MythicMobs' mobs, and of files that the upload lacks.
    pub unknown_spawns: u32,
}

/// A file of `content_packages`.
pub struct Package {
    dungeon: Dungeon,
    is_enabled: bool,
    is_hub: bool,
}

impl Package {
    pub fn is_one(root: &Node) -> bool {
        ["worldName", "dungeonSizeCategory"]
            .iter()
            .any(|key| root.get(key).is_some())
    }

    pub fn read(root: &Node, budget: &mut Budget) -> Result<Option<Self>, Phrase> {
        let text = |key: &str| root.get(key).and_then(Node::text);
        let Some(world) = text("worldName").map(references::name) else {
            return Ok(None);
        };
        let is = |kind: &str| text("contentType").is_some_and(|it| it.eq_ignore_ascii_case(kind));
        let named = |entry: &Node| {
            let name = title(entry.text_of("name")?)?;
            Some((difficulty(entry.text_of("id")?), difficulty(&name)))
        };
        let listed = root.get("difficulties").map_or(&[][..], Node::items).iter();
        let dungeon = Dungeon {
            name: (text("name").and_then(title))
                .map_or_else(|| world.clone(), |name| without_level(&name)),
            is_dynamic: is("DYNAMIC_DUNGEON"),
            difficulties: (listed.take(MAX_DIFFICULTIES))
                .filter_map(|entry| named(entry))
                .collect(),
            spawns: Vec::new(),
            world,
        };
        budget.spend(PLACE_BYTES)?;
        Ok(Some(Self {
            dungeon,
            is_enabled: root.is_enabled(),
            is_hub: is("HUB"),
        }))
    }
}

/// `[lvl 020-035] The Sewers` is `The Sewers`.
fn without_level(name: &str) -> String {
    let rest = name.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let rest = rest.map(|(_, rest)| rest.trim());
    rest.filter(|rest| !rest.is_empty()).unwrap_or(name).into()
}

/// A dungeon for each world that bosses spawn in. Packages alone make none, since the plugin
/// writes one for every dungeon that could be installed.
pub fn dungeons(
    bosses: &[Linked],
    mut packages: Vec<Package>,
    budget: &mut Budget,
) -> Result<Vec<Dungeon>, Phrase> {
    let mut spawns = BTreeMap::<&str, Vec<Spawn>>::new();
    for (boss, linked) in bosses.iter().enumerate() {
        if linked.is_duplicate || !linked.file.is_enabled {
            continue;
        }
        for (world, count) in &linked.file.spawns {
            budget.spend(SPAWN_BYTES)?;
            let count = *count;
            spawns.entry(world).or_default().push(Spawn { boss, count });
        }
    }
    // The last for a world is the one that stays.
    packages.sort_by_key(|package| package.is_enabled);
    let mut packages: HashMap<String, Package> = packages
        .into_iter()
        .map(|package| (package.dungeon.world.clone(), package))
        .collect();
    let mut dungeons = Vec::new();
    for (world, spawns) in spawns {
        budget.spend(PLACE_BYTES)?;
        match packages.remove(world) {
            Some(package) if package.is_hub => {}
            Some(package) => dungeons.push(Dungeon {
                spawns,
                ..package.dungeon
            }),
            None => dungeons.push(Dungeon {
                name: world.to_owned(),
                world: world.to_owned(),
                is_dynamic: false,
                difficulties: BTreeMap::new(),
                spawns,
            }),
        }
    }
    Ok(dungeons)
}

/// A file of `customarenas`, before its bosses are looked up.
pub struct ArenaFile {
    pub file: String,
    name: String,
    wave_count: u32,
    /// How many there are of each file in each wave.
    entries: BTreeMap<(u32, String), u32>,
    mythic_spawns: u32,
}

impl ArenaFile {
    pub fn is_one(root: &Node) -> bool {
        root.get("bossList").is_some()
    }

    pub fn read(root: &Node, file: &str, budget: &mut Budget) -> Result<Self, Phrase> {
        let stated = match root.get("waveCount").map(Node::scalar) {
            Some(Scalar::Integer(count)) => Some(count as u32),
            _ => None,
        };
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
            file: file.to_owned(),
            name: name.unwrap_or_else(|| file.to_owned()),
            wave_count: stated.unwrap_or(last_wave),
            entries,
            mythic_spawns,
        })
    }

    pub fn bosses(&self) -> impl Iterator<Item = &String> {
        self.entries.keys().map(|(_, boss)| boss)
    }

    /// `None` when none of its bosses is in the upload.
    pub fn link(self, by_name: &HashMap<String, usize>) -> Option<Arena> {
        let mut arena = Arena {
            name: self.name,
            wave_count: self.wave_count,
            waves: BTreeMap::new(),
            unknown_spawns: self.mythic_spawns,
        };
        for ((wave, name), count) in self.entries {
            match by_name.get(&name) {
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
