//! Which of an upload's bosses are tuned together.

use std::collections::{BTreeMap, VecDeque};

use crate::answer::{Problem, Warning, warning};
use crate::games::elitemobs::bosses::save_name;
use crate::games::elitemobs::options::boss::BOSS;
use crate::i18n::{Arg, say};
use crate::question::Setup;
use crate::question::common_options::FILE;
use crate::question::options::AnyOpt;
use crate::question::options::parse::fold;
use crate::server::files::{ServerFiles, Spawn};
use crate::server::uploaded::{DUNGEON, Place, Server, Stage, not_found};

/// With their phases. Each is held in memory, and fought many times over.
const MAX_FILES: usize = 1000;
/// The same, counted once for each wave that has them.
const MAX_FIGHTS: usize = 5000;
/// Of the other places that use a file.
const PLACES_NAMED: usize = 4;

pub struct Selection {
    /// The spawns of each stage.
    groups: Vec<Vec<Spawn>>,
    pub place: Option<Place>,
    /// Every file that is tuned, sorted.
    pub files: Vec<usize>,
}

impl Selection {
    pub fn of(setup: &Setup, files: &ServerFiles) -> Result<Self, Problem> {
        if let Some(text) = setup.args.text(&DUNGEON) {
            return Self::named(files, text, &DUNGEON);
        }
        if let Some(boss) = &setup.boss {
            return Self::named(files, &boss.key, &BOSS);
        }
        match Vec::from_iter(Place::all(files))[..] {
            [] => Ok(Self::new(files, vec![fight_starters(files)], None)),
            [only] => Ok(Self::of_place(files, only)),
            ref several => {
                let (option, list) = (Arg::Flag(DUNGEON.name), Place::offered(files, several));
                let message = say!("bad-tune-which", option = option, list = list);
                Err(Problem::input(&DUNGEON, message))
            }
        }
    }

    /// By a place's name or world, a boss's file, or else a clear part of one place's name.
    fn named(files: &ServerFiles, text: &str, opt: &AnyOpt) -> Result<Self, Problem> {
        let file = fold(&save_name(text));
        let mut bosses = files.bosses.iter();
        let boss = bosses.position(|boss| fold(&save_name(&boss.file.name)) == file);
        let is_whole = |place: Place| {
            let worlds = place.worlds(files).iter().map(String::as_str);
            worlds.chain([place.name(files)]).any(|name| fold(name) == fold(text))
        };
        match (&Place::picked(files, text)[..], boss) {
            (&[place], _) if boss.is_none() || is_whole(place) => Ok(Self::of_place(files, place)),
            (_, Some(boss)) => Ok(Self::new(files, vec![vec![Spawn { boss, count: 1 }]], None)),
            _ => {
                let places = Vec::from_iter(Place::all(files));
                let key = if places.is_empty() { "bad-tune-no-boss" } else { "bad-tune-no-place" };
                let (name, list) = (Arg::typed(text), Place::offered(files, &places));
                Err(not_found(files, opt, say!(key, name = name, list = list)))
            }
        }
    }

    fn of_place(files: &ServerFiles, place: Place) -> Self {
        let groups = place.groups(files).into_iter().map(<[_]>::to_vec);
        Self::new(files, groups.collect(), Some(place))
    }

    fn new(files: &ServerFiles, groups: Vec<Vec<Spawn>>, place: Option<Place>) -> Self {
        Self {
            files: files.with_company(groups.iter().flatten().map(|spawn| spawn.boss)),
            groups,
            place,
        }
    }

    /// Those that spawn, as opposed to what they bring in.
    pub fn fought(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().flatten().map(|spawn| spawn.boss)
    }

    /// As the audit has them: a lone boss is met by players of its first phase's level.
    pub fn stages(&self, server: &Server) -> Result<Vec<Stage>, Problem> {
        let stages = self.groups.iter().map(|spawns| server.stage(spawns));
        let mut stages: Vec<Stage> = stages.collect::<Result<_, _>>()?;
        if self.place.is_none() && self.fought().count() == 1 {
            let lone = stages[0].met.iter().find(|met| met.count > 0);
            stages[0].level = lone.expect("it spawns").level;
        }
        let phases = |boss: usize| server.files.phase_files(boss).count();
        let met = stages.iter().flat_map(|stage| &stage.met);
        if self.files.iter().copied().map(phases).sum::<usize>() > MAX_FILES
            || met.map(|met| phases(met.boss)).sum::<usize>() > MAX_FIGHTS
        {
            let message = say!("bad-tune-too-many", most = MAX_FILES, fights = MAX_FIGHTS);
            return Err(Problem::input(&FILE, message));
        }
        Ok(stages)
    }

    /// For each of the `changed` files that is also met somewhere else.
    pub fn shared_files(&self, files: &ServerFiles, changed: &[usize]) -> Vec<Warning> {
        // A boss that is named alone changes in its own dungeon as a matter of course.
        let is_own = |place: &Place| match (self.place, &self.groups[0][..], *place) {
            (None, [lone], Place::Dungeon(index)) => files.bosses[lone.boss].dungeon == Some(index),
            (None, [lone], Place::Arena(index)) => files.bosses[lone.boss].arena == Some(index),
            _ => self.place == Some(*place),
        };
        let mut pending = VecDeque::new();
        for place in Place::all(files).filter(|place| !is_own(place)) {
            pending.extend(place.bosses(files).map(|boss| (boss, place)));
        }
        let mut users = BTreeMap::<usize, Vec<Place>>::new();
        while let Some((boss, place)) = pending.pop_front() {
            let known = users.entry(boss).or_default();
            if known.len() < PLACES_NAMED && !known.contains(&place) {
                known.push(place);
                pending.extend(files.bosses[boss].company().map(|other| (other, place)));
            }
        }
        // The built-in powers whose summons take the summoner's level are also wild elites'.
        let called = self.files.iter().flat_map(|boss| &files.bosses[*boss].reinforcements);
        let of_the_wild = called.filter(|it| it.is_built_in && it.inherits_level);
        let of_the_wild = Vec::from_iter(of_the_wild.map(|it| it.boss));
        let warn = |boss: &usize| {
            let file = Arg::typed(&files.bosses[*boss].file.name);
            if of_the_wild.contains(boss) {
                return Some(warning!(SharedFile, "warn-shared_file-built-in").in_file(file));
            }
            let places = Arg::list(users.get(boss)?.iter().map(|it| Arg::typed(it.name(files))));
            Some(warning!(SharedFile, "warn-shared_file", places = places).in_file(file))
        };
        changed.iter().filter_map(warn).collect()
    }
}

/// Each file that is loaded and is no other's phase, reinforcement or mount, once.
fn fight_starters(files: &ServerFiles) -> Vec<Spawn> {
    let starts = |index: &usize| {
        let boss = &files.bosses[*index];
        boss.first_phase.is_none() && boss.summoner.is_none() && boss.is_loaded()
    };
    let mut starters: Vec<usize> = (0..files.bosses.len()).filter(starts).collect();
    if starters.is_empty() {
        // They are disabled, or all summon one another.
        starters.push(0);
    }
    Vec::from_iter(starters.into_iter().map(|boss| Spawn { boss, count: 1 }))
}
