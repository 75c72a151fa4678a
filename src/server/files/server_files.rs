//! Everything in an upload that bears on a fight.

use super::config::{ADVANCED_COMBAT_FILE, COMBAT_FILE, SKILLS_FILE, SettingsFile};
use super::links::Linked;
use super::places::{Arena, Dungeon};
use crate::answer::Warning;
use crate::server::Route;

#[derive(Debug, Default)]
pub struct ServerFiles {
    /// By path.
    pub bosses: Vec<Linked>,
    pub dungeons: Vec<Dungeon>,
    pub arenas: Vec<Arena>,
    pub settings: Vec<SettingsFile>,
    /// The path of a file written by `/settings export`.
    pub export: Option<String>,
    /// A warning for each file that could not be used.
    pub unusable: Vec<Warning>,
    /// The names of those that are not YAML that the plugin can read.
    pub broken: Vec<String>,
    /// What is wrong in arenas, packages, chests and power files.
    pub warnings: Vec<Warning>,
    /// The names of sound files that are of no known kind.
    pub passed_over: Vec<String>,
    /// Boss files in a copy of the plugin's folder.
    pub backups: usize,
    /// It has a whole `custombosses`, and not only some files out of one.
    pub has_boss_folder: bool,
}

impl ServerFiles {
    /// Version 10 writes a `skills.yml`, and keys of its own in the combat settings.
    pub fn is_before_version_10(&self) -> bool {
        let file = |name: &str| self.settings.iter().find(|file| file.name == name);
        file(COMBAT_FILE).is_some_and(|file| !file.has_version_10_keys)
            && file(SKILLS_FILE).or(file(ADVANCED_COMBAT_FILE)).is_none()
    }

    /// The level that the files give a boss. A later phase with none keeps the fight's.
    pub fn level(&self, index: usize) -> Option<i32> {
        let own_level = |boss: &Linked| {
            let is_chosen = boss.dungeon.is_some_and(|home| self.dungeons[home].is_dynamic);
            let takes_it = boss.file.instanced && !boss.file.spawns.is_empty();
            boss.file.level.filter(|_| !(is_chosen && takes_it))
        };
        let boss = &self.bosses[index];
        own_level(boss).or_else(|| own_level(&self.bosses[boss.first_phase?]))
    }

    /// Whether a boss is met in an arena, or in a world that a package loads.
    pub fn is_in_plugins_world(&self, index: usize) -> bool {
        let boss = &self.bosses[index];
        let in_package = boss.dungeon.is_some_and(|home| self.dungeons[home].path.is_some());
        in_package || boss.arena.is_some() || boss.route == Route::Hub
    }

    /// The file of each phase of a fight, from the boss's own.
    pub fn phase_files(&self, index: usize) -> impl Iterator<Item = usize> {
        let later = self.bosses[index].phases.iter().map(|phase| phase.boss);
        [index].into_iter().chain(later)
    }

    /// These bosses, and every file that a fight with one of them may bring in.
    pub fn with_company(&self, bosses: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut is_reached = vec![false; self.bosses.len()];
        let mut pending = Vec::from_iter(bosses);
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut is_reached[index], true) {
                pending.extend(self.bosses[index].company());
            }
        }
        (0..self.bosses.len()).filter(|index| is_reached[*index]).collect()
    }
}
