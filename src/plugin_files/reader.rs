//! Going through an upload, one file at a time.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::boss_file::BossFile;
use super::budget::{Budget, WARNING_BYTES};
use super::config::Config;
use super::export::{self, Export};
use super::layout::{Layout, Rank, Role};
use super::links::{self, Linked, Linker};
use super::missing::{Names, Use};
use super::node::Node;
use super::places::{self, ArenaFile, Package};
use super::references::distinct;
use super::scripts::Scripts;
use super::server_files::ServerFiles;
use super::upload::{Contents, Entry, file_name, has_extension, too_many};
use super::yaml::{self, Broken};
use crate::answer::{Warning, warning};
use crate::i18n::{Arg, Phrase, clip};
use crate::options::AnyOpt;

const MAX_BOSS_FILES: usize = 20_000;

impl ServerFiles {
    /// `rules` are the options that settings files decide. The error refuses the whole upload.
    pub fn read(contents: Contents, rules: &[&'static AnyOpt]) -> Result<Self, Phrase> {
        let layout = Layout::of(&contents);
        let mut reader = Reader {
            names: Names::new(layout.has_boss_folder()),
            layout,
            contents,
            rules,
            budget: Budget::new(),
            files: Self::default(),
            powers: BTreeMap::new(),
            packages: Vec::new(),
            arenas: Vec::new(),
            rivals: BTreeMap::new(),
        };
        for index in 0..reader.contents.entries.len() {
            reader.add(&reader.contents.entries[index].clone())?;
        }
        for rivals in std::mem::take(&mut reader.rivals).into_values() {
            reader.choose_settings(rivals)?;
        }
        reader.link()
    }
}

/// A file with the name of one of the server's settings files.
struct Rival {
    config: &'static Config,
    rank: Rank,
    entry: Entry,
}

struct Reader<'r> {
    contents: Contents<'r>,
    layout: Layout,
    rules: &'r [&'static AnyOpt],
    budget: Budget,
    names: Names,
    files: ServerFiles,
    powers: BTreeMap<String, Scripts>,
    packages: Vec<Package>,
    arenas: Vec<ArenaFile>,
    rivals: BTreeMap<&'static str, Vec<Rival>>,
}

impl Reader<'_> {
    fn add(&mut self, entry: &Entry) -> Result<(), Phrase> {
        let (role, name) = (self.layout.role(&entry.path), file_name(&entry.path));
        self.budget.spend(entry.path.len() + name.len())?;
        self.names.add_folder(role);
        if has_extension(name, &["lua"]) {
            if matches!(role, Role::Power | Role::Unknown) {
                self.names.add(Role::Power, name);
            }
            return Ok(());
        }
        self.names.add(role, name);
        match (role, Config::named(name)) {
            (Role::Other, Some(config)) => self.add_rival(config, entry),
            (Role::Backup, _) => self.files.backups += 1,
            (Role::Item | Role::Other, _) => {}
            _ => {
                if let Some(root) = self.parse(entry, role)? {
                    self.add_parsed(entry, role, &root)?;
                }
            }
        }
        Ok(())
    }

    /// `None` for a file that is broken, or is an export.
    fn parse(&mut self, entry: &Entry, role: Role) -> Result<Option<Rc<Node>>, Phrase> {
        let (may_be_export, most) = (role == Role::Unknown, yaml::MAX_BYTES);
        let readable = if may_be_export {
            export::MAX_BYTES
        } else {
            most
        };
        let parsed = match self.contents.read(entry, readable)? {
            Ok(bytes) if may_be_export && Export::is_one(&bytes) => {
                self.files.export = Some(entry.path.clone());
                return Ok(None);
            }
            Ok(bytes) if bytes.len() as u64 <= most => yaml::parse(&yaml::decode(&bytes)),
            Ok(_) | Err(Broken::TooLarge { .. }) => Err(Broken::TooLarge { most }),
            Err(broken) => Err(broken),
        };
        if let Err(broken) = parsed {
            self.skip(broken.warning(file_name(&entry.path)))?;
        }
        Ok(parsed.ok())
    }

    fn skip(&mut self, warning: Warning) -> Result<(), Phrase> {
        self.budget.warn(&mut self.files.unusable, warning)
    }

    fn add_parsed(&mut self, entry: &Entry, role: Role, root: &Node) -> Result<(), Phrase> {
        let name = file_name(&entry.path);
        let role = if role == Role::Unknown {
            role_by_keys(root)
        } else {
            role
        };
        self.names.add(role, name);
        match role {
            Role::Boss if self.files.bosses.len() == MAX_BOSS_FILES => {
                return Err(too_many(MAX_BOSS_FILES));
            }
            Role::Boss => {
                let file = BossFile::read(root, &entry.path, name);
                self.budget.spend(size_of::<Linked>() + file.bytes())?;
                self.files.bosses.push(Linked::alone(file));
            }
            Role::Power => {
                let scripts = Scripts::read(root);
                self.budget.spend(size_of::<Scripts>() + scripts.bytes())?;
                self.powers.entry(name.to_owned()).or_insert(scripts);
            }
            Role::Package => self.packages.extend(Package::read(root, &mut self.budget)?),
            Role::Arena if root.is_enabled() => {
                self.arenas
                    .push(ArenaFile::read(root, name, &mut self.budget)?);
            }
            Role::Arena => {}
            _ => {
                // Among many files, a copy under another name is not the one that the server reads.
                let is_alone = self.contents.entries.len() == 1;
                match Config::named(name).or_else(|| Config::holding(root).filter(|_| is_alone)) {
                    Some(config) => self.add_rival(config, entry),
                    None => self.files.passed_over.push(name.to_owned()),
                }
            }
        }
        Ok(())
    }

    fn add_rival(&mut self, config: &'static Config, entry: &Entry) {
        if let Some(rank) = self.layout.rank(&entry.path, config) {
            let entry = entry.clone();
            let rivals = self.rivals.entry(config.file).or_default();
            rivals.push(Rival {
                config,
                rank,
                entry,
            });
        }
    }

    fn choose_settings(&mut self, mut rivals: Vec<Rival>) -> Result<(), Phrase> {
        rivals.sort_by_key(|rival| rival.rank);
        for (
            place,
            Rival {
                config,
                rank,
                entry,
            },
        ) in rivals.iter().enumerate()
        {
            let Some(root) = self.parse(entry, Role::Other)? else {
                return Ok(());
            };
            // Other plugins have a `skills.yml` too.
            let may_be_a_strangers = rank.is_elsewhere && entry.path.contains('/');
            if may_be_a_strangers && !config.has_keys_in(&root) && !config.is_too_old(&root) {
                continue;
            }
            let read = match config.read(&root, self.rules) {
                Ok(read) => read,
                Err(warning) => return self.skip(warning),
            };
            self.budget.spend(read.warnings.len() * WARNING_BYTES)?;
            self.files.settings.push(read);
            if let Some(tied) = rivals.get(place + 1).filter(|next| next.rank == *rank) {
                let (used, other) = (whole_path(&entry.path), whole_path(&tied.entry.path));
                self.skip(warning!(
                    DuplicateFile,
                    "warn-duplicate_file-settings",
                    used = used,
                    other = other
                ))?;
            }
            break;
        }
        Ok(())
    }

    fn by_name(&mut self) -> Result<HashMap<String, usize>, Phrase> {
        let (mut by_name, bosses) = (HashMap::new(), &mut self.files.bosses);
        for index in 0..bosses.len() {
            let first = *by_name
                .entry(bosses[index].file.name.clone())
                .or_insert(index);
            if first != index {
                let [first, second] = [first, index].map(|each| &bosses[each].file.path);
                self.budget.spend(3 * (first.len() + second.len()))?;
                let (first, second) = (whole_path(first), whole_path(second));
                let warning = warning!(
                    DuplicateFile,
                    "warn-duplicate_file",
                    first = first,
                    second = second
                );
                bosses[index].is_duplicate = true;
                self.budget
                    .warn(&mut bosses[index].file.warnings, warning)?;
            }
        }
        Ok(by_name)
    }

    /// The bosses that arenas and power files name.
    fn check_other_files(&mut self) -> Result<(), Phrase> {
        let waves = self.arenas.iter().flat_map(|arena| {
            let bosses = distinct(arena.bosses());
            bosses
                .into_iter()
                .map(|boss| (&arena.file, Use::Wave, boss))
        });
        let summons = self.powers.iter().flat_map(|(file, scripts)| {
            scripts
                .summons
                .iter()
                .map(move |boss| (file, Use::Summon, boss))
        });
        for (file, used_as, name) in waves.chain(summons) {
            if let Some(warning) = self.names.check(file, used_as, name) {
                self.budget.warn(&mut self.files.warnings, warning)?;
            }
        }
        Ok(())
    }

    fn link(mut self) -> Result<ServerFiles, Phrase> {
        let by_name = self.by_name()?;
        self.check_other_files()?;
        let mut files = self.files;
        let arenas = self.arenas.into_iter();
        files.arenas = arenas.filter_map(|arena| arena.link(&by_name)).collect();
        files.dungeons = places::dungeons(&files.bosses, self.packages, &mut self.budget)?;
        let mut linker = Linker {
            bosses: &by_name,
            powers: &self.powers,
            names: &mut self.names,
            budget: &mut self.budget,
        };
        for (index, boss) in files.bosses.iter_mut().enumerate() {
            linker.link(index, boss)?;
        }
        links::link_back(&mut files.bosses);
        links::inherit_modes(&mut files.bosses, &files.arenas);
        links::settle(&mut files.bosses, &files.dungeons);
        for boss in &mut files.bosses {
            let home = boss.dungeon.map(|home| &files.dungeons[home]);
            boss.powers = linker.powers(&boss.file, home)?;
        }
        Ok(files)
    }
}

fn role_by_keys(root: &Node) -> Role {
    if ArenaFile::is_one(root) {
        Role::Arena
    } else if Package::is_one(root) {
        Role::Package
    } else if BossFile::is_one(root) {
        Role::Boss
    } else if root.get("eliteScript").is_some() {
        Role::Power
    } else {
        Role::Unknown
    }
}

/// Two paths may differ only near their ends.
pub fn whole_path(path: &str) -> Arg {
    Arg::Typed(clip(path, 400).into_owned())
}
