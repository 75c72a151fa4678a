//! Everything in an upload, with each boss linked to its phases and reinforcements.

use std::collections::HashMap;
use std::rc::Rc;

use super::boss_file::BossFile;
use super::config::Config;
use super::export::{self, Export};
use super::node::Node;
use super::upload::{Entry, Upload, file_name, has_extension};
use super::yaml::{self, Broken};
use crate::answer::{Warning, warning};
use crate::i18n::{Arg, Phrase};

#[derive(Debug, Default)]
pub struct ServerFiles {
    pub bosses: Vec<Linked>,
    pub configs: Vec<(&'static Config, Rc<Node>)>,
    /// The path of a file written by `/settings export`.
    pub export: Option<String>,
    /// A warning for each file that could not be used.
    pub unusable: Vec<Warning>,
    /// The names of sound files that are neither bosses nor settings.
    pub passed_over: Vec<String>,
}

/// Indexes are into [`ServerFiles::bosses`].
#[derive(Debug)]
pub struct Linked {
    pub file: BossFile,
    pub phases: Vec<(usize, f64)>,
    /// Each with whether it takes this boss's level.
    pub reinforcements: Vec<(usize, bool)>,
    /// The boss that this file is a later phase of.
    pub first_phase: Option<usize>,
    pub summoner: Option<usize>,
    /// Its own file's word, or its first phase's, or its summoner's.
    pub normalized: bool,
    /// Likewise: normalized for as long as `normalizeRegionalBosses` is on.
    pub regional: bool,
}

impl ServerFiles {
    pub fn read(upload: &Upload) -> Result<Self, Phrase> {
        let mut contents = upload.open()?;
        let mut entries = contents.entries.clone();
        entries.retain(|entry| !has_extension(&entry.path, &["lua"]));
        let in_boss_folder = |entry: &Entry| {
            entry
                .path
                .split('/')
                .any(|folder| folder.eq_ignore_ascii_case("custombosses"))
        };
        // In a whole plugin folder, the plugin itself takes bosses from that one place.
        let has_boss_folder = entries.iter().any(in_boss_folder);
        let mut dungeon = Self::default();
        for entry in &entries {
            let is_boss = in_boss_folder(entry);
            let config = Config::named(file_name(&entry.path)).filter(|_| !is_boss);
            if has_boss_folder && !is_boss && config.is_none() {
                continue;
            }
            let most = yaml::MAX_BYTES;
            let parsed = match contents.read(entry, export::MAX_BYTES)? {
                Ok(bytes) if Export::is_one(&bytes) => {
                    dungeon.export = Some(entry.path.clone());
                    continue;
                }
                Ok(bytes) if bytes.len() as u64 <= most => yaml::parse(&yaml::decode(&bytes)),
                Ok(_) | Err(Broken::TooLarge { .. }) => Err(Broken::TooLarge { most }),
                Err(broken) => Err(broken),
            };
            match parsed {
                Err(broken) => dungeon
                    .unusable
                    .push(broken.warning(file_name(&entry.path))),
                Ok(root) if is_boss || BossFile::is_one(&root) => dungeon.bosses.push(
                    Linked::alone(BossFile::read(&root, &entry.path, file_name(&entry.path))),
                ),
                // Among many files, a copy under another name is not the one that the server reads.
                Ok(root) => dungeon.add_config(
                    config.or_else(|| Config::holding(&root).filter(|_| entries.len() == 1)),
                    root,
                    entry,
                ),
            }
        }
        dungeon.link();
        dungeon.inherit_modes();
        Ok(dungeon)
    }

    fn add_config(&mut self, config: Option<&'static Config>, root: Rc<Node>, entry: &Entry) {
        let Some(config) = config else {
            return self.passed_over.push(file_name(&entry.path).to_owned());
        };
        if root.entries().is_empty() {
            // The plugin fills in its files, so an empty one is a failed copy rather than "all defaults".
            self.unusable.push(warning!(
                BrokenFile,
                "warn-broken_file-empty",
                file = config.file
            ));
        } else if config.is_too_old(&root) {
            self.unusable
                .push(warning!(TooOld, "warn-too_old", file = config.file));
        } else if self
            .configs
            .iter()
            .any(|(known, _)| known.file == config.file)
        {
            self.unusable.push(warning!(
                DuplicateFile,
                "warn-duplicate_file",
                file = Arg::typed(&entry.path)
            ));
        } else {
            self.configs.push((config, root));
        }
    }

    /// The plugin finds a boss by its file's name alone, whatever the folder.
    fn link(&mut self) {
        let mut by_name = HashMap::new();
        for (index, boss) in self.bosses.iter_mut().enumerate() {
            if *by_name.entry(boss.file.name.clone()).or_insert(index) != index {
                boss.file.warnings.push(warning!(
                    DuplicateFile,
                    "warn-duplicate_file",
                    file = Arg::typed(&boss.file.path)
                ));
            }
        }
        for index in 0..self.bosses.len() {
            let Linked {
                file,
                phases,
                reinforcements,
                ..
            } = &mut self.bosses[index];
            for (name, threshold) in &file.phases {
                match by_name.get(name) {
                    Some(phase) => phases.push((*phase, *threshold)),
                    None => file.warnings.push(warning!(
                        MissingPhase,
                        "warn-missing_phase",
                        file = Arg::typed(&file.name),
                        phase = Arg::typed(name)
                    )),
                }
            }
            reinforcements.extend(
                file.mentions
                    .iter()
                    .filter_map(|(name, inherits)| Some((*by_name.get(name)?, *inherits)))
                    .filter(|(other, _)| *other != index),
            );
            reinforcements.sort_unstable();
            reinforcements.dedup_by_key(|(other, _)| *other);
            let (phases, reinforcements) = (phases.clone(), reinforcements.clone());
            for (phase, _) in phases.into_iter().filter(|(phase, _)| *phase != index) {
                self.bosses[phase].first_phase.get_or_insert(index);
            }
            for (reinforcement, _) in reinforcements {
                self.bosses[reinforcement].summoner.get_or_insert(index);
            }
        }
    }

    /// A later phase is normalized as its first one is, and so is whatever either summons.
    fn inherit_modes(&mut self) {
        // A file with phases of its own starts a fight, even where another lists it too.
        for boss in self
            .bosses
            .iter_mut()
            .filter(|boss| !boss.phases.is_empty())
        {
            boss.first_phase = None;
        }
        for boss in self
            .bosses
            .iter_mut()
            .filter(|boss| boss.first_phase.is_some())
        {
            (boss.normalized, boss.regional) = (false, false);
        }
        let mut pending: Vec<usize> = (0..self.bosses.len()).collect();
        while let Some(index) = pending.pop() {
            let Linked {
                phases,
                reinforcements,
                normalized,
                regional,
                ..
            } = &self.bosses[index];
            let (normalized, regional) = (*normalized, *regional);
            let heirs: Vec<usize> = phases
                .iter()
                .map(|(phase, _)| *phase)
                .chain(reinforcements.iter().map(|(other, _)| *other))
                .collect();
            for heir in heirs {
                let boss = &mut self.bosses[heir];
                if normalized && !boss.normalized || regional && !boss.regional {
                    boss.normalized |= normalized;
                    boss.regional |= regional;
                    pending.push(heir);
                }
            }
        }
    }
}

impl Linked {
    fn alone(file: BossFile) -> Self {
        Self {
            normalized: file.normalized == Some(true),
            regional: file.regional || file.instanced,
            file,
            phases: Vec::new(),
            reinforcements: Vec::new(),
            first_phase: None,
            summoner: None,
        }
    }
}
