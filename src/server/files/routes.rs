//! How each boss gets into the world, and where it is met.

use std::collections::{HashMap, VecDeque};

use super::boss_file::NoSpawn;
use super::budget::{Budget, text_bytes};
use super::links::LinkedBoss;
use super::node::Node;
use super::references::{self, distinct};
use super::server_files::ServerFiles;
use crate::answer::warning;
use crate::i18n::{Arg, Phrase};
use crate::server::Route;

/// An event or a treasure chest, which bring in bosses that are in no place.
pub struct Spawner {
    pub file: String,
    pub route: Route,
    pub bosses: Vec<String>,
    pub loot: Vec<String>,
}

impl Spawner {
    pub fn event(root: &Node, file: &str) -> Self {
        Self::read(root, file, Route::Event, "bossFilenames")
    }

    pub fn chest(root: &Node, file: &str) -> Self {
        let loot = root.get("lootList").map_or(&[][..], Node::items);
        Self {
            loot: distinct(loot.iter().filter_map(|entry| references::loot(entry))),
            ..Self::read(root, file, Route::Mimic, "mimicCustomBossesList")
        }
    }

    fn read(root: &Node, file: &str, route: Route, key: &str) -> Self {
        let entries = root.get(key).into_iter().flat_map(Node::texts);
        Self {
            file: file.to_owned(),
            route,
            bosses: distinct(entries.filter_map(references::boss)),
            loot: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + text_bytes(self.bosses.iter().chain(&self.loot).chain([&self.file]))
    }
}

/// Gives each boss its dungeon, its arena and its route. One that spawns in a hub has that route
/// already.
pub fn settle(files: &mut ServerFiles, spawners: &[Spawner], by_name: &HashMap<String, usize>) {
    let ServerFiles { bosses, dungeons, arenas, .. } = files;
    let in_dungeons = dungeons
        .iter()
        .enumerate()
        .flat_map(|(home, dungeon)| dungeon.spawns.iter().map(move |spawn| (spawn.boss, home)));
    let in_arenas = arenas
        .iter()
        .enumerate()
        .flat_map(|(home, arena)| arena.spawns().map(move |spawn| (spawn.boss, home)));
    // A boss that is in several belongs to one that players can go to.
    let mut in_dungeons = Vec::from_iter(in_dungeons);
    in_dungeons.sort_by_key(|(_, home)| dungeons[*home].route);
    spread(bosses, in_dungeons.iter().copied().collect(), |boss| &mut boss.dungeon);
    let mut in_arenas = Vec::from_iter(in_arenas);
    in_arenas.sort_by_key(|(_, home)| arenas[*home].route);
    spread(bosses, in_arenas.iter().copied().collect(), |boss| &mut boss.arena);

    for (index, home) in in_dungeons {
        let boss = &mut bosses[index];
        boss.add_route(match dungeons[home].route {
            Route::Place if boss.file.is_one_off => Route::Shrine,
            route => route,
        });
    }
    for (index, home) in in_arenas {
        bosses[index].add_route(arenas[home].route);
    }
    for spawner in spawners {
        for index in spawner.bosses.iter().filter_map(|name| by_name.get(name)) {
            bosses[*index].add_route(spawner.route);
        }
    }
    for boss in bosses {
        if !boss.file.is_enabled {
            boss.route = Route::Disabled;
        }
    }
}

/// A file belongs to the place that it spawns in, or else to that of a boss which brings it in.
fn spread(
    bosses: &mut [LinkedBoss],
    mut pending: VecDeque<(usize, usize)>,
    home_of: fn(&mut LinkedBoss) -> &mut Option<usize>,
) {
    while let Some((index, home)) = pending.pop_front() {
        let boss = &mut bosses[index];
        if home_of(boss).is_none() {
            *home_of(boss) = Some(home);
            pending.extend(boss.company().map(|other| (other, home)));
        }
    }
}

/// Warns of a boss whose locations spawn nothing, unless something else brings it in.
pub fn warn_if_never_spawned(boss: &mut LinkedBoss, budget: &mut Budget) -> Result<(), Phrase> {
    let warning = match &boss.file.no_spawn {
        _ if boss.route != Route::Nowhere || boss.is_duplicate => return Ok(()),
        None => return Ok(()),
        Some(NoSpawn::NotRegional) => warning!(NeverSpawns, "warn-never_spawns-regional"),
        Some(NoSpawn::Reinforcement) => warning!(NeverSpawns, "warn-never_spawns-reinforcement"),
        Some(NoSpawn::NotInstanced { world }) => {
            warning!(NeverSpawns, "warn-never_spawns-not-instanced", world = Arg::typed(world))
        }
        Some(NoSpawn::NoInstance { world }) => {
            warning!(NeverSpawns, "warn-never_spawns-instance", world = Arg::typed(world))
        }
    };
    let warning = warning.in_file(Arg::typed(&boss.file.name));
    budget.warn(&mut boss.file.warnings, warning)
}
