//! Joining each boss to its phases, reinforcements, mount and powers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Deserialize;

use super::boss_file::BossFile;
use super::budget::Budget;
use super::layout::Role;
use super::missing::{FileNames, Use};
use super::places::{Arena, Difficulties, Dungeon};
use super::references::{PowerEntry, PowerKind, distinct};
use super::scripts::Scripts;
use super::upload::has_extension;
use crate::calc::elitemobs::analysis::powers::{BuiltIn, Effect, Power, PowerSet};
use crate::calc::keyed::{Keyed, keyed_table};
use crate::i18n::Phrase;
use crate::server::Route;

/// A boss's file, joined to the files that it names. Indexes are into
/// [`super::ServerFiles::bosses`].
#[derive(Debug)]
pub struct LinkedBoss {
    pub file: BossFile,
    /// An earlier file has its name, and is the one that others are linked to.
    pub is_duplicate: bool,
    pub phases: Vec<LinkedPhase>,
    pub reinforcements: Vec<Reinforcement>,
    pub mount: Option<usize>,
    pub powers: Vec<Power>,
    /// The boss that this file is a later phase of.
    pub first_phase: Option<usize>,
    /// The first boss that summons or rides it.
    pub summoner: Option<usize>,
    /// An index into [`super::ServerFiles::dungeons`]: the first that it is met in.
    pub dungeon: Option<usize>,
    /// An index into [`super::ServerFiles::arenas`]: the first that it is met in.
    pub arena: Option<usize>,
    /// Some wave of an arena spawns it.
    pub is_in_arena: bool,
    pub route: Route,
    /// It is another's mount, or a summon of any but a built-in power.
    has_owner: bool,
    /// Whether it uses normalized combat: by its own file, or through its first phase, its summoner
    /// or an arena.
    pub normalized: bool,
    /// Whether it counts as regional, and so is normalized while `normalizeRegionalBosses` is on.
    /// This is inherited in the same way.
    pub regional: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct LinkedPhase {
    pub boss: usize,
    pub threshold: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reinforcement {
    pub boss: usize,
    pub inherits_level: bool,
    pub is_built_in: bool,
}

/// What one built-in power summons.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct OwnSummons {
    key: &'static str,
    files: Vec<String>,
    inherits_level: bool,
}

keyed_table!(OwnSummons in "power" from "own_summons.yml");

impl LinkedBoss {
    pub fn alone(file: BossFile) -> Self {
        Self {
            normalized: file.normalized == Some(true),
            regional: file.regional || file.instanced,
            file,
            is_duplicate: false,
            phases: Vec::new(),
            reinforcements: Vec::new(),
            mount: None,
            powers: Vec::new(),
            first_phase: None,
            summoner: None,
            dungeon: None,
            arena: None,
            is_in_arena: false,
            route: Route::Nowhere,
            has_owner: false,
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.file.is_enabled && !self.is_duplicate
    }

    pub(super) fn add_route(&mut self, route: Route) {
        self.route = self.route.min(route);
    }

    /// Nothing in the upload spawns it, but as a reinforcement or a mount that has an owner.
    pub fn is_only_summoned(&self) -> bool {
        self.has_owner && matches!(self.route, Route::Summon | Route::Mount)
    }

    /// Its later phases and its own reinforcements, which are normalized when it is.
    fn heirs(&self) -> impl Iterator<Item = usize> {
        let phases = self.phases.iter().map(|phase| phase.boss);
        let own = self.reinforcements.iter().filter(|other| !other.is_built_in);
        phases.chain(own.map(|other| other.boss))
    }

    /// Every other file that a fight with it may bring in.
    pub fn company(&self) -> impl Iterator<Item = usize> {
        let phases = self.phases.iter().map(|phase| phase.boss);
        let reinforcements = self.reinforcements.iter().map(|other| other.boss);
        phases.chain(reinforcements).chain(self.mount)
    }
}

/// What a name in `powers` stands for.
enum PowerDefinition<'l> {
    BuiltIn(&'static BuiltIn),
    Scripts(&'l Scripts),
    /// In Lua, or in a folder that the upload lacks.
    Unread,
    Absent,
}

pub struct Linker<'l> {
    /// The plugin finds a file by its name alone, whatever the folder.
    pub bosses: &'l HashMap<String, usize>,
    pub powers: &'l BTreeMap<String, Scripts>,
    /// The power files that an enabled boss has.
    pub used_powers: BTreeSet<String>,
    pub names: &'l mut FileNames,
    pub budget: &'l mut Budget,
}

impl<'l> Linker<'l> {
    pub fn link(&mut self, index: usize, boss: &mut LinkedBoss) -> Result<(), Phrase> {
        let file = &mut boss.file;
        for (name, threshold) in &file.phases {
            match self.enabled(name) {
                Some(phase) => boss.phases.push(LinkedPhase { boss: phase, threshold: *threshold }),
                None if !file.is_enabled => {}
                None => {
                    let warning = self.names.missing_phase(&file.name, name);
                    self.budget.warn(&mut file.warnings, warning)?;
                }
            }
        }
        boss.mount = file.mount.as_ref().and_then(|name| self.enabled(name));
        boss.reinforcements = self.reinforcements(index, file)?;
        if file.is_enabled && !boss.is_duplicate {
            self.check_names(file)?;
        }
        Ok(())
    }

    fn enabled(&self, name: &str) -> Option<usize> {
        let index = self.bosses.get(name).copied();
        index.filter(|_| !self.names.is_disabled(name))
    }

    fn source(&self, name: &str) -> PowerDefinition<'l> {
        let stem = name.rsplit_once('.').map_or("", |(stem, _)| stem);
        let is_power_file = has_extension(name, &["yml", "yaml", "lua"]);
        // A Lua power, as every built-in one is, supersedes a YAML file of its name.
        match (<&BuiltIn>::from_key(stem), self.powers.get(name)) {
            (Some(built_in), _) if is_power_file => PowerDefinition::BuiltIn(built_in),
            _ if self.names.has(Role::Power, &format!("{stem}.lua")) => PowerDefinition::Unread,
            (_, Some(scripts)) => PowerDefinition::Scripts(scripts),
            _ if self.names.is_absent(Role::Power, name) => PowerDefinition::Absent,
            _ => PowerDefinition::Unread,
        }
    }

    fn reinforcements(
        &mut self,
        index: usize,
        file: &BossFile,
    ) -> Result<Vec<Reinforcement>, Phrase> {
        let mut found = Vec::new();
        let mut add = |names: &[String], inherits_level: bool, is_built_in: bool| {
            let bosses = names.iter().filter_map(|name| self.enabled(name));
            found.extend(bosses.map(|boss| Reinforcement { boss, inherits_level, is_built_in }));
            names.len()
        };
        let mut shared = 0;
        add(&file.scripts.summons, false, false);
        for entry in &file.powers {
            match (entry.kind, self.source(&entry.file)) {
                (PowerKind::Summon { inherits_level }, _) => {
                    add(std::slice::from_ref(&entry.file), inherits_level, false);
                }
                (_, PowerDefinition::Scripts(scripts)) => {
                    shared += add(&scripts.summons, false, false)
                }
                (_, PowerDefinition::BuiltIn(power)) => {
                    if let Some(own) = <&OwnSummons>::from_key(power.key()) {
                        add(&own.files, own.inherits_level, true);
                    }
                }
                (_, PowerDefinition::Unread | PowerDefinition::Absent) => {}
            }
        }
        self.budget.spend(shared * size_of::<Reinforcement>())?;
        Ok(distinct(found.into_iter().filter(|other| other.boss != index)))
    }

    fn check_names(&mut self, file: &mut BossFile) -> Result<(), Phrase> {
        let (mut summons, mut powers) = (Vec::from_iter(&file.scripts.summons), Vec::new());
        for entry in &file.powers {
            match (entry.kind, self.source(&entry.file)) {
                (PowerKind::Summon { .. }, _) => summons.push(&entry.file),
                (_, PowerDefinition::Absent) => powers.push(&entry.file),
                (_, PowerDefinition::Scripts(_)) => {
                    self.used_powers.insert(entry.file.clone());
                }
                _ => {}
            }
        }
        let summons = distinct(summons).into_iter().map(|name| (&file.name, name));
        for warning in self.names.check_summons(summons) {
            self.budget.warn(&mut file.warnings, warning)?;
        }
        for (used_as, names) in [
            (Use::Mount, file.mount.iter().collect()),
            (Use::Power, distinct(powers)),
            (Use::Loot, file.loot.iter().collect()),
        ] {
            for name in names {
                if let Some(warning) = self.names.check(&file.name, used_as, name) {
                    self.budget.warn(&mut file.warnings, warning)?;
                }
            }
        }
        Ok(())
    }

    pub fn powers(
        &mut self,
        file: &BossFile,
        home: Option<&Dungeon>,
    ) -> Result<Vec<Power>, Phrase> {
        let difficulties = Difficulties::of(home);
        let mut set = PowerSet::new(difficulties.0.iter().map(|(_, name)| name.clone()).collect());
        for power in &file.scripts.powers {
            set.add(power.clone());
        }
        for entry in &file.powers {
            for mut power in self.powers_of(entry) {
                power.only_on = entry.difficulties.iter().map(|id| difficulties.name(id)).collect();
                set.add(power);
            }
        }
        let powers = set.into_sorted();
        self.budget.spend(powers.iter().map(Power::footprint).sum())?;
        Ok(powers)
    }

    fn powers_of(&self, entry: &PowerEntry) -> Vec<Power> {
        match (entry.kind, self.source(&entry.file)) {
            (PowerKind::Summon { .. }, _) if self.names.is_disabled(&entry.file) => Vec::new(),
            (PowerKind::Summon { .. }, _) => vec![Power::new(Effect::Summons, "")],
            (_, PowerDefinition::BuiltIn(built_in)) => Vec::from_iter(built_in.power()),
            (_, PowerDefinition::Scripts(scripts)) => scripts.powers.clone(),
            (_, PowerDefinition::Absent) => Vec::new(),
            (_, PowerDefinition::Unread) => vec![Power::new(Effect::Unread, &entry.file)],
        }
    }
}

/// Tells each file whose phase, reinforcement or mount it is.
pub fn link_back(bosses: &mut [LinkedBoss]) {
    for index in 0..bosses.len() {
        if !bosses[index].is_loaded() {
            continue;
        }
        for phase in bosses[index].phases.clone() {
            // A file with phases of its own starts a fight, even where another lists it too.
            let later = &mut bosses[phase.boss];
            later.add_route(Route::Phase);
            if later.phases.is_empty() {
                later.first_phase.get_or_insert(index);
                (later.normalized, later.regional) = (false, false);
            }
        }
        let summons = bosses[index].reinforcements.iter();
        let summons = summons.map(|other| (other.boss, Route::Summon, !other.is_built_in));
        let mount = bosses[index].mount.map(|mount| (mount, Route::Mount, true));
        let called: Vec<_> = summons.chain(mount).collect();
        for (other, route, is_owned) in called.into_iter().filter(|(other, ..)| *other != index) {
            let other = &mut bosses[other];
            other.summoner.get_or_insert(index);
            other.add_route(route);
            other.has_owner |= is_owned;
        }
    }
}

/// An arena normalizes its bosses, and a normalized boss its phases and whatever they summon.
pub fn inherit_modes(bosses: &mut [LinkedBoss], arenas: &[Arena]) {
    for spawn in arenas.iter().flat_map(Arena::spawns) {
        bosses[spawn.boss].is_in_arena = true;
        bosses[spawn.boss].normalized = true;
    }
    let mut pending: Vec<usize> = (0..bosses.len()).collect();
    while let Some(index) = pending.pop() {
        let (normalized, regional) = (bosses[index].normalized, bosses[index].regional);
        for heir in bosses[index].heirs().collect::<Vec<_>>() {
            let boss = &mut bosses[heir];
            if normalized && !boss.normalized || regional && !boss.regional {
                boss.normalized |= normalized;
                boss.regional |= regional;
                pending.push(heir);
            }
        }
    }
}
