//! Going through an upload, one file at a time.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use super::boss_file::BossFile;
use super::budget::{Budget, WARNING_BYTES};
use super::config::{self, Config};
use super::export::{self, Export};
use super::fields::Fields;
use super::item_file;
use super::layout::{Layout, Precedence, Role};
use super::links::{self, LinkedBoss, Linker};
use super::missing::{FileNames, Use};
use super::node::Node;
use super::packages::Package;
use super::places::{ArenaFile, PLACE_BYTES, Worlds};
use super::references::distinct;
use super::routes::{self, Spawner};
use super::scripts::Scripts;
use super::server_files::ServerFiles;
use super::upload::{Contents, Entry, file_name, has_extension, too_many};
use super::yaml::{self, Broken};
use crate::answer::{Warning, warning};
use crate::i18n::{Arg, Phrase, clip, say};
use crate::question::options::AnyOpt;
use crate::server::Route;
use crate::server::findings::some_of;

/// The limits on one upload are ten times what real servers have, or more: the largest that we know
/// has 376 bosses, few of them with phases, and one arena of 50 waves.
const MAX_BOSS_FILES: usize = 5000;
/// Each fight holds a copy of its later phases, so they are counted once for each fight. Saving so
/// many over as many again takes most of the memory that the process may use.
const MAX_LATER_PHASES: usize = 52_000;
const MAX_WAVES: usize = 1000;

impl ServerFiles {
    /// `rules` are the options that settings files decide. The error refuses the whole upload.
    pub fn read(contents: Contents, rules: &[&'static AnyOpt]) -> Result<Self, Phrase> {
        let layout = Layout::of(&contents);
        let mut reader = Reader {
            names: FileNames::new(layout.has_boss_folder()),
            layout,
            contents,
            rules,
            budget: Budget::new(),
            files: Self::default(),
            powers: BTreeMap::new(),
            packages: Vec::new(),
            arenas: Vec::new(),
            spawners: Vec::new(),
            item_files: BTreeMap::new(),
            digests: Vec::new(),
            candidates: BTreeMap::new(),
        };
        for index in 0..reader.contents.entries.len() {
            reader.add(&reader.contents.entries[index].clone())?;
        }
        reader.read_dropped_items()?;
        // A file that cannot be read is still there.
        let has_advanced_combat = reader.candidates.contains_key(config::ADVANCED_COMBAT_FILE);
        for candidates in std::mem::take(&mut reader.candidates).into_values() {
            reader.choose_settings(candidates)?;
        }
        if !reader.contents.secret_files.is_empty() {
            let files = some_of(&reader.contents.secret_files, |name| Arg::typed(name));
            reader.skip(warning!(SecretFile, "warn-secret_file", files = files))?;
        }
        let may_be_older = reader.layout.has_boss_folder() && !has_advanced_combat;
        config::add_version(&mut reader.files.settings, may_be_older, rules);
        reader.link()
    }
}

struct Parsed {
    root: Rc<Node>,
    /// A hash of its text, whatever its line ends.
    digest: u64,
}

impl Parsed {
    fn of(text: &str) -> Result<Self, Broken> {
        let mut hasher = DefaultHasher::new();
        for line in text.trim_end().lines() {
            hasher.write(line.as_bytes());
            hasher.write_u8(b'\n');
        }
        Ok(Self { root: yaml::parse(text)?, digest: hasher.finish() })
    }
}

/// A file with the name of one of the server's settings files.
struct SettingsCandidate {
    config: &'static Config,
    rank: Precedence,
    entry: Entry,
}

struct Reader<'r> {
    contents: Contents<'r>,
    layout: Layout,
    rules: &'r [&'static AnyOpt],
    budget: Budget,
    names: FileNames,
    files: ServerFiles,
    powers: BTreeMap<String, Scripts>,
    packages: Vec<Package>,
    arenas: Vec<ArenaFile>,
    spawners: Vec<Spawner>,
    /// The item files by name. Only those that a boss drops are ever parsed.
    item_files: BTreeMap<String, Entry>,
    /// A hash of the text of each of `files.bosses`.
    digests: Vec<u64>,
    candidates: BTreeMap<&'static str, Vec<SettingsCandidate>>,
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
            (Role::Other, Some(config)) => self.add_candidate(config, entry),
            (Role::Item, _) => {
                self.item_files.entry(name.to_owned()).or_insert_with(|| entry.clone());
            }
            (Role::Backup, _) => self.files.backups += 1,
            (Role::Quest | Role::Npc | Role::Wormhole | Role::Translation | Role::Other, _) => {}
            _ => {
                if let Some(parsed) = self.parse(entry, role)? {
                    self.add_parsed(entry, role, &parsed)?;
                }
            }
        }
        Ok(())
    }

    /// `None` for a file that is broken or empty, or is an export.
    fn parse(&mut self, entry: &Entry, role: Role) -> Result<Option<Parsed>, Phrase> {
        let (may_be_export, most) = (role == Role::Unknown, yaml::MAX_BYTES);
        let readable = if may_be_export { export::MAX_BYTES } else { most };
        let parsed = match self.contents.read(entry, readable)? {
            Ok(bytes) if may_be_export && Export::is_one(&bytes) => {
                self.files.export = Some(entry.path.clone());
                return Ok(None);
            }
            Ok(bytes) if bytes.len() as u64 <= most => Parsed::of(&yaml::decode(&bytes)),
            Ok(_) | Err(Broken::TooLarge { .. }) => Err(Broken::TooLarge { most }),
            Err(broken) => Err(broken),
        };
        let name = file_name(&entry.path);
        // The plugin fills in its files, so an empty one is a copy that failed.
        let needs_keys =
            matches!(role, Role::Boss | Role::Package | Role::Arena | Role::Power | Role::Item);
        let warning = match parsed {
            Ok(parsed) if needs_keys && parsed.root.entries().is_empty() => {
                warning!(BrokenFile, "warn-broken_file-empty").in_file(Arg::typed(name))
            }
            Ok(parsed) => return Ok(Some(parsed)),
            Err(broken) => broken.warning(name),
        };
        self.files.broken.push(name.to_owned());
        self.skip(warning)?;
        Ok(None)
    }

    fn skip(&mut self, warning: Warning) -> Result<(), Phrase> {
        self.budget.warn(&mut self.files.unusable, warning)
    }

    fn add_parsed(&mut self, entry: &Entry, role: Role, parsed: &Parsed) -> Result<(), Phrase> {
        let (name, root) = (file_name(&entry.path), &*parsed.root);
        let role = if role == Role::Unknown { role_by_keys(root) } else { role };
        self.names.add(role, name);
        let mut fields = Fields::new(root, name);
        match role {
            Role::Boss if self.files.bosses.len() == MAX_BOSS_FILES => {
                return Err(too_many(MAX_BOSS_FILES));
            }
            Role::Boss => {
                let file = BossFile::read(root, &entry.path, name);
                self.budget.spend(size_of::<LinkedBoss>() + file.bytes())?;
                self.files.bosses.push(LinkedBoss::alone(file));
                self.digests.push(parsed.digest);
            }
            Role::Power => {
                let scripts = Scripts::read(root);
                self.budget.spend(size_of::<Scripts>() + scripts.bytes())?;
                self.powers.entry(name.to_owned()).or_insert(scripts);
            }
            Role::Package => {
                if let Some(package) = Package::read(root, &entry.path, &mut fields) {
                    self.budget.spend(PLACE_BYTES + package.bytes())?;
                    self.packages.push(package);
                }
            }
            Role::Chest | Role::Event if !root.is_enabled() => {}
            Role::Arena => {
                let arena = ArenaFile::read(root, &entry.path, &mut fields, &mut self.budget)?;
                fields.warnings.retain(|_| arena.is_enabled);
                self.arenas.push(arena);
            }
            Role::Chest => self.add_spawner(Spawner::chest(root, name))?,
            Role::Event => self.add_spawner(Spawner::event(root, name))?,
            _ => {
                // Among many files, a copy under another name is not the one that the server reads.
                let is_alone = self.contents.entries.len() == 1;
                match Config::named(name).or_else(|| Config::holding(root).filter(|_| is_alone)) {
                    Some(config) => self.add_candidate(config, entry),
                    None => self.files.passed_over.push(name.to_owned()),
                }
            }
        }
        for warning in fields.warnings {
            self.budget.warn(&mut self.files.warnings, warning)?;
        }
        Ok(())
    }

    fn read_dropped_items(&mut self) -> Result<(), Phrase> {
        let drops = self.files.bosses.iter().flat_map(|boss| &boss.file.drops);
        let names = distinct(drops.map(|drop| drop.file.clone()));
        for (name, entry) in std::mem::take(&mut self.item_files) {
            if names.binary_search(&name).is_ok()
                && let Some(parsed) = self.parse(&entry, Role::Item)?
            {
                let mut fields = Fields::new(&parsed.root, &name);
                let item = item_file::read(&parsed.root, &name, &mut fields);
                for warning in fields.warnings {
                    self.budget.warn(&mut self.files.warnings, warning)?;
                }
                self.files.items.insert(name, item);
            }
        }
        Ok(())
    }

    fn add_spawner(&mut self, spawner: Spawner) -> Result<(), Phrase> {
        self.budget.spend(spawner.bytes())?;
        self.spawners.push(spawner);
        Ok(())
    }

    fn add_candidate(&mut self, config: &'static Config, entry: &Entry) {
        if let Some(rank) = self.layout.rank(&entry.path, config) {
            let entry = entry.clone();
            let candidates = self.candidates.entry(config.file).or_default();
            candidates.push(SettingsCandidate { config, rank, entry });
        }
    }

    fn choose_settings(&mut self, mut candidates: Vec<SettingsCandidate>) -> Result<(), Phrase> {
        candidates.sort_by_key(|candidate| candidate.rank);
        for (place, SettingsCandidate { config, rank, entry }) in candidates.iter().enumerate() {
            let Some(Parsed { root, .. }) = self.parse(entry, Role::Other)? else {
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
            if let Some(tied) = candidates.get(place + 1).filter(|next| next.rank == *rank) {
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
            let first = *by_name.entry(bosses[index].file.name.clone()).or_insert(index);
            bosses[index].is_duplicate = first != index;
            if first == index && !bosses[index].file.is_enabled {
                self.names.disable(&bosses[index].file.name);
            } else if first != index && self.digests[first] == self.digests[index] {
                // It does not matter which of the two is loaded.
                bosses[index].file.warnings.clear();
            } else if first != index {
                let [first, second] = [first, index].map(|each| &bosses[each].file.path);
                self.budget.spend(3 * (first.len() + second.len()))?;
                let (first, second) = (whole_path(first), whole_path(second));
                let warning =
                    warning!(DuplicateFile, "warn-duplicate_file", first = first, second = second);
                self.budget.warn(&mut bosses[index].file.warnings, warning)?;
            }
        }
        Ok(by_name)
    }

    /// The names in files other than bosses', where the plugin will look for them.
    fn check_other_files(&mut self, used_powers: &BTreeSet<String>) -> Result<(), Phrase> {
        let mut lists: Vec<(&str, Use, Vec<&String>)> = Vec::new();
        for arena in self.arenas.iter().filter(|arena| arena.is_enabled) {
            lists.push((file_name(&arena.path), Use::Wave, distinct(arena.bosses())));
        }
        let summons = used_powers
            .iter()
            .flat_map(|file| self.powers[file].summons.iter().map(move |name| (file, name)));
        for warning in self.names.check_summons(summons) {
            self.budget.warn(&mut self.files.warnings, warning)?;
        }
        for dungeon in &self.files.dungeons {
            if let Some(path) =
                dungeon.path.as_ref().filter(|_| dungeon.route != Route::NotInstalled)
            {
                lists.push((file_name(path), Use::Objective, dungeon.objectives.iter().collect()));
            }
        }
        for chest in self.spawners.iter().filter(|it| it.route == Route::Mimic) {
            lists.push((&chest.file, Use::Loot, chest.loot.iter().collect()));
            lists.push((&chest.file, Use::Mimic, chest.bosses.iter().collect()));
        }
        for (file, used_as, names) in lists {
            for warning in names.iter().filter_map(|name| self.names.check(file, used_as, name)) {
                self.budget.warn(&mut self.files.warnings, warning)?;
            }
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Phrase> {
        let phases: usize = self.files.bosses.iter().map(|boss| boss.file.phases.len()).sum();
        if phases > MAX_LATER_PHASES {
            Err(say!("upload-too-many-phases", most = MAX_LATER_PHASES))
        } else if self.arenas.iter().map(ArenaFile::waves).sum::<usize>() > MAX_WAVES {
            Err(say!("upload-too-many-waves", most = MAX_WAVES))
        } else {
            Ok(())
        }
    }

    fn link(mut self) -> Result<ServerFiles, Phrase> {
        self.check_limits()?;
        let by_name = self.by_name()?;
        let (files, packages) = (&mut self.files, std::mem::take(&mut self.packages));
        files.has_package_folder = self.names.has_folder(Role::Package);
        files.has_arena_folder = self.names.has_folder(Role::Arena);
        files.has_boss_folder = self.layout.has_boss_folder();
        let without_skills =
            Vec::from_iter(files.settings.iter().flat_map(|it| it.worlds_without_skills.clone()));
        let worlds = Worlds::new(&packages, files.has_package_folder, &without_skills);
        files.dungeons = worlds.dungeons(&mut files.bosses, &mut self.budget)?;
        let arenas = self.arenas.iter();
        files.arenas =
            arenas.filter_map(|arena| arena.link(&by_name, &files.bosses, &worlds)).collect();
        let mut linker = Linker {
            bosses: &by_name,
            powers: &self.powers,
            used_powers: BTreeSet::new(),
            names: &mut self.names,
            budget: &mut self.budget,
        };
        for (index, boss) in files.bosses.iter_mut().enumerate() {
            linker.link(index, boss)?;
        }
        links::link_back(&mut files.bosses);
        links::inherit_modes(&mut files.bosses, &files.arenas);
        routes::settle(files, &self.spawners, &by_name);
        for boss in &mut files.bosses {
            let home = boss.dungeon.map(|home| &files.dungeons[home]);
            boss.powers = linker.powers(&boss.file, home)?;
            routes::warn_if_never_spawned(boss, linker.budget)?;
        }
        let used_powers = linker.used_powers;
        self.check_other_files(&used_powers)?;
        Ok(self.files)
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

/// A path shown in full, since two paths may differ only near their ends.
pub fn whole_path(path: &str) -> Arg {
    Arg::Typed(clip(path, 400).into_owned())
}
