//! Everything in an upload that bears on a fight.

use std::collections::BTreeMap;

use super::config::{ADVANCED_COMBAT_FILE, COMBAT_FILE, SKILLS_FILE, SettingsFile};
use super::links::LinkedBoss;
use super::places::{Arena, Dungeon};
use super::upload::file_name;
use crate::answer::Warning;
use crate::calc::elitemobs::analysis::places::Loot;
use crate::server::{PlaceKind, Route, ServerBoss, ServerPlace};

#[derive(Debug, Default)]
pub struct ServerFiles {
    /// By path.
    pub bosses: Vec<LinkedBoss>,
    pub dungeons: Vec<Dungeon>,
    pub arenas: Vec<Arena>,
    /// The files that bosses drop and that could be read, by name. `None` is no gear.
    pub items: BTreeMap<String, Option<Loot>>,
    pub settings: Vec<SettingsFile>,
    /// The path of a file written by `/settings export`.
    pub export: Option<String>,
    /// A warning for each file that could not be used.
    pub unusable: Vec<Warning>,
    /// The names of the files that are empty, or are not YAML that the plugin can read.
    pub broken: Vec<String>,
    /// What is wrong in arenas, packages, chests and power files.
    pub warnings: Vec<Warning>,
    /// The names of sound files that are of no known kind.
    pub passed_over: Vec<String>,
    /// Boss files in a copy of the plugin's folder.
    pub backups: usize,
    /// It has a whole `custombosses`, and not only some files out of one.
    pub has_boss_folder: bool,
    pub has_package_folder: bool,
    pub has_arena_folder: bool,
}

impl ServerFiles {
    /// Version 10 writes a `skills.yml`, and keys of its own in the combat settings.
    pub fn is_before_version_10(&self) -> bool {
        let file = |name: &str| self.settings.iter().find(|file| file.name == name);
        file(COMBAT_FILE).is_some_and(|file| !file.has_version_10_keys)
            && file(SKILLS_FILE).or(file(ADVANCED_COMBAT_FILE)).is_none()
    }

    /// Whether it is a server's folder, as opposed to some files or one dungeon out of it.
    pub fn is_whole_folder(&self) -> bool {
        self.has_boss_folder && self.settings.iter().any(|file| file.name == COMBAT_FILE)
    }

    /// The level that the files give a boss. A later phase with none keeps the fight's.
    pub fn level(&self, index: usize) -> Option<i32> {
        let own_level = |boss: &LinkedBoss| {
            // In a dynamic dungeon, every instanced boss takes the level that the players choose.
            let is_chosen =
                boss.dungeon.is_some_and(|home| self.dungeons[home].kind == PlaceKind::Dynamic);
            let takes_it = boss.file.instanced && !boss.file.spawns.is_empty();
            boss.file.level.filter(|_| !(is_chosen && takes_it))
        };
        let boss = &self.bosses[index];
        own_level(boss).or_else(|| own_level(&self.bosses[boss.first_phase?]))
    }

    /// Whether a boss is met in an arena, or in a world that a package loads.
    pub fn is_in_plugins_world(&self, index: usize) -> bool {
        let boss = &self.bosses[index];
        let in_package = boss.dungeon.is_some_and(|home| {
            self.dungeons[home].entrance.coordinates.is_none() && self.dungeons[home].path.is_some()
        });
        in_package || boss.arena.is_some() || boss.route == Route::Hub
    }

    /// The file that a boss was read from, if it is in this upload.
    pub fn file_of(&self, boss: &ServerBoss) -> Option<&LinkedBoss> {
        let path = boss.path.as_ref()?;
        let index = self.bosses.binary_search_by(|linked| linked.file.path.cmp(path));
        Some(&self.bosses[index.ok()?])
    }

    /// The path of a place's package or arena file, if it is in this upload.
    pub fn path_of(&self, place: &ServerPlace) -> Option<&str> {
        let is_its = |path: &&str| Some(file_name(path)) == place.entrance.file.as_deref();
        if place.is_arena() {
            self.arenas.iter().map(|arena| &*arena.path).find(is_its)
        } else {
            self.dungeons.iter().filter_map(|dungeon| dungeon.path.as_deref()).find(is_its)
        }
    }

    /// What is wrong in the settings files.
    pub fn settings_warnings(&self) -> impl Iterator<Item = &Warning> {
        self.settings.iter().flat_map(|file| file.warnings.iter().chain(&file.old_keys))
    }

    /// The files that were skipped, and what is wrong in those of bosses and places.
    pub fn content_warnings(&self) -> impl Iterator<Item = &Warning> {
        let in_bosses = self.bosses.iter().flat_map(|boss| &boss.file.warnings);
        self.unusable.iter().chain(&self.warnings).chain(in_bosses)
    }
}
