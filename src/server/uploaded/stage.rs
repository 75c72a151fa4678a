//! Who is met in each of an upload's places, and at what level.

use std::collections::{BTreeMap, VecDeque};

use super::{DYNAMIC_LEVEL, Server};
use crate::answer::Problem;
use crate::games::elitemobs::bosses::pick;
use crate::i18n::{Arg, say};
use crate::question::common_options::FILE;
use crate::question::options::{Opt, Text};
use crate::server::files::{ServerFiles, Spawn};

pub const DUNGEON: Opt<Text> = Opt::text("dungeon");
const NAMES_OFFERED: usize = 12;

/// By its index in the upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Dungeon(usize),
    Arena(usize),
}

impl Place {
    pub fn all(files: &ServerFiles) -> impl Iterator<Item = Self> + use<> {
        let dungeons = (0..files.dungeons.len()).map(Self::Dungeon);
        dungeons.chain((0..files.arenas.len()).map(Self::Arena))
    }

    /// Those that `text` may mean, by a name, a world or a file.
    pub fn picked(files: &ServerFiles, text: &str) -> Vec<Self> {
        let names = |place: Self| {
            let worlds = place.worlds(files).iter().map(String::as_str);
            worlds.chain([place.name(files)])
        };
        let by_name = pick(text, Self::all(files).map(|place| (place, names(place))));
        if by_name.is_empty() {
            return pick(text, Self::all(files).map(|it| (it, it.file_name(files))));
        }
        by_name
    }

    /// For a refusal to choose from.
    pub fn offered(files: &ServerFiles, places: &[Self]) -> Arg {
        let names = places.iter().map(|place| Arg::typed(place.name(files)));
        let more = (places.len() > NAMES_OFFERED).then(|| "…".into());
        Arg::list(names.take(NAMES_OFFERED).chain(more))
    }

    pub fn name(self, files: &ServerFiles) -> &str {
        match self {
            Self::Dungeon(index) => &files.dungeons[index].name,
            Self::Arena(index) => &files.arenas[index].name,
        }
    }

    /// Of its package, or its own file.
    pub fn path(self, files: &ServerFiles) -> Option<&str> {
        match self {
            Self::Dungeon(index) => files.dungeons[index].path.as_deref(),
            Self::Arena(index) => Some(&files.arenas[index].path),
        }
    }

    pub fn file_name(self, files: &ServerFiles) -> Option<&str> {
        self.path(files)?.rsplit('/').next()
    }

    pub fn worlds(self, files: &ServerFiles) -> &[String] {
        match self {
            Self::Dungeon(index) => &files.dungeons[index].worlds,
            Self::Arena(_) => &[],
        }
    }

    /// The spawns of each of its stages.
    pub fn groups(self, files: &ServerFiles) -> Vec<&[Spawn]> {
        match self {
            Self::Dungeon(index) => vec![&files.dungeons[index].spawns],
            Self::Arena(index) => files.arenas[index].waves.values().map(|it| &it[..]).collect(),
        }
    }

    /// The bosses that spawn in it, with repeats.
    pub fn bosses(self, files: &ServerFiles) -> impl Iterator<Item = usize> {
        let spawns = self.groups(files).into_iter().flatten();
        spawns.map(|spawn| spawn.boss)
    }
}

/// What one party fights at one level: a whole dungeon, or one wave.
pub struct Stage {
    /// The party's: the highest of any phase of any spawn.
    pub level: i32,
    pub lowest_level: i32,
    /// No spawn has a level of its own.
    pub is_dynamic: bool,
    /// By index into the upload's bosses.
    pub met: Vec<Met>,
}

#[derive(Clone, Copy)]
pub struct Met {
    pub boss: usize,
    /// 0 for a file that only comes with another: a phase, a reinforcement or a mount.
    pub count: u32,
    pub level: i32,
}

/// The lowest and the highest that the files give these bosses, in any phase.
pub fn fixed_levels(
    files: &ServerFiles,
    bosses: impl Iterator<Item = usize>,
) -> Option<(i32, i32)> {
    let phases = bosses.flat_map(|boss| files.phase_files(boss));
    let levels = phases.filter_map(|file| files.level(file));
    let widen = |(low, high): (i32, i32), (level, _)| (low.min(level), high.max(level));
    levels.map(|level| (level, level)).reduce(widen)
}

impl Server {
    pub fn stage(&self, spawns: &[Spawn]) -> Result<Stage, Problem> {
        let (files, bosses) = (&self.files, || spawns.iter().map(|spawn| spawn.boss));
        let fixed = fixed_levels(files, bosses());
        let dynamic_level = self.dynamic_level.or(fixed.map(|(_, highest)| highest));
        let first_level = |boss| files.level(boss).or(dynamic_level).unwrap_or(DYNAMIC_LEVEL);
        let mut met = BTreeMap::new();
        for &Spawn { boss, count } in spawns {
            let level = first_level(boss);
            let first = Met { boss, count: 0, level };
            met.entry(boss).or_insert(first).count += count;
        }
        let mut pending = VecDeque::from_iter(met.values().copied());
        while let Some(caller) = pending.pop_front() {
            let linked = &files.bosses[caller.boss];
            let called = linked.reinforcements.iter();
            let heirs =
                called.filter(|it| it.inherits_level).map(|it| (it.boss, Some(caller.level)));
            let others =
                linked.company().map(|boss| (boss, files.level(boss).or(self.dynamic_level)));
            for (boss, level) in heirs.chain(others) {
                met.entry(boss).or_insert_with(|| {
                    let level = level.unwrap_or(caller.level);
                    let new = Met { boss, count: 0, level };
                    pending.push_back(new);
                    new
                });
            }
        }
        let left = self.meetings_left.get().checked_sub(met.len());
        let left = left.ok_or_else(|| Problem::input(&FILE, say!("upload-too-complex")))?;
        self.meetings_left.set(left);
        let fixed_ends = fixed.into_iter().flat_map(<[i32; 2]>::from);
        let levels = Vec::from_iter(bosses().map(first_level).chain(fixed_ends));
        Ok(Stage {
            level: levels.iter().copied().fold(1, i32::max),
            lowest_level: levels.iter().copied().min().unwrap_or(1),
            is_dynamic: bosses().all(|boss| files.level(boss).is_none()),
            met: met.into_values().collect(),
        })
    }
}
