//! Which of a server's bosses are tuned together.

use std::collections::{BTreeMap, BTreeSet};

use crate::answer::{Problem, Warning, warning};
use crate::calc::elitemobs::analysis::places::{Place, Visitors};
use crate::games::elitemobs::bosses::places_called;
use crate::games::elitemobs::inspection::{Inspection, offered};
use crate::games::elitemobs::options::boss::{BOSS, DUNGEON};
use crate::games::elitemobs::places;
use crate::i18n::{Arg, say};
use crate::question::Setup;
use crate::question::common_options::FILE;
use crate::question::options::AnyOpt;
use crate::question::options::parse::fold;
use crate::server::uploads::not_found;
use crate::server::{NamedPlace, ServerPlace, boss_key};

/// A limit on the bosses and their phases, since each is held in memory and fought many times over.
const MAX_FILES: usize = 1000;
/// A limit on the bosses and their phases, counted once for each wave that has them.
const MAX_FIGHTS: usize = 5000;
/// How many of the other places that use a file are named.
const PLACES_NAMED: usize = 4;

pub struct Selection {
    /// The name of the place that is tuned, or `None` for bosses that were picked by themselves.
    pub name: Option<String>,
    pub place: ServerPlace,
    /// The keys of the bosses that spawn, and of all that they bring in.
    pub keys: BTreeSet<String>,
}

impl Selection {
    pub fn of(setup: &Setup, inspection: &Inspection) -> Result<Self, Problem> {
        if let Some(text) = setup.args.text(&DUNGEON) {
            return Self::named(inspection, text, &DUNGEON);
        }
        if let Some(boss) = &setup.boss {
            return Self::named(inspection, &boss.key, &BOSS);
        }
        match Vec::from_iter(inspection.places())[..] {
            [] => Ok(Self::new(inspection, None, places::of_bosses(fight_starters(inspection)))),
            [(name, place)] => Ok(Self::new(inspection, Some(name), place.clone())),
            ref several => {
                let (option, list) = (Arg::Flag(DUNGEON.name), offered(several));
                Err(Problem::input(&DUNGEON, say!("bad-tune-which", option = option, list = list)))
            }
        }
    }

    /// Finds what `text` names: a place by its name or world, a boss by its file, or else the one
    /// place whose name contains it.
    fn named(inspection: &Inspection, text: &str, opt: &AnyOpt) -> Result<Self, Problem> {
        let (wanted, mut keys) = (fold(&boss_key(text)), inspection.server.bosses.keys());
        let boss = keys.find(|key| fold(key) == wanted);
        let is_whole = |(name, place): NamedPlace| {
            place.worlds.iter().chain([name]).any(|name| fold(name) == fold(text))
        };
        match (&places_called(inspection.places(), text)[..], boss) {
            (&[(name, place)], _) if boss.is_none() || is_whole((name, place)) => {
                Ok(Self::new(inspection, Some(name), place.clone()))
            }
            (_, Some(key)) => Ok(Self::new(inspection, None, places::of_bosses([key.as_str()]))),
            _ => {
                let all = Vec::from_iter(inspection.places());
                let key = if all.is_empty() { "bad-tune-no-boss" } else { "bad-tune-no-place" };
                let message = say!(key, name = Arg::typed(text), list = offered(&all));
                Err(not_found(&inspection.files, opt, message))
            }
        }
    }

    fn new(inspection: &Inspection, name: Option<&String>, place: ServerPlace) -> Self {
        let keys = inspection.server.with_company(place.bosses());
        Self { name: name.cloned(), keys: keys.into_iter().map(str::to_owned).collect(), place }
    }

    /// The keys of the bosses that spawn, as opposed to what they bring in.
    pub fn fought(&self) -> Vec<&str> {
        self.place.fought().map(|spawn| spawn.boss.as_str()).collect()
    }

    /// The key of a boss that is tuned by itself.
    pub fn lone_boss(&self) -> Option<&str> {
        match (&self.name, &self.place.spawns[..]) {
            (None, [only]) => Some(&only.boss),
            _ => None,
        }
    }

    /// The place to judge and its players, as the audit has them. So a lone boss is met by players
    /// of its first phase's level.
    pub fn model(&self, inspection: &Inspection) -> Result<(Place, Visitors), Problem> {
        let place = inspection.place(self.name.as_deref().unwrap_or_default(), &self.place)?;
        let phases = |boss: usize| place.bosses[boss].encounter.phases().len();
        if (0..place.bosses.len()).map(phases).sum::<usize>() > MAX_FILES
            || place.spawns.iter().map(|spawn| phases(spawn.boss)).sum::<usize>() > MAX_FIGHTS
        {
            let message = say!("bad-tune-too-many", most = MAX_FILES, fights = MAX_FIGHTS);
            return Err(Problem::input(&FILE, message));
        }
        let mut visitors = inspection.visitors()?;
        let own_level = self.lone_boss().and_then(|key| inspection.boss(key).stats.level);
        if let Some(level) = own_level.filter(|_| visitors.are_matched) {
            visitors.fight = visitors.fight.with_players_at(level.max(1) as u32);
            visitors.are_matched = false;
        }
        Ok((place, visitors))
    }

    /// A warning for each of the `changed` bosses that is also met somewhere else.
    pub fn shared_files<'k>(
        &self,
        inspection: &Inspection,
        changed: impl Iterator<Item = &'k String>,
    ) -> Vec<Warning> {
        // A boss that is named alone changes in its own dungeon as a matter of course.
        let home = self.lone_boss().and_then(|key| inspection.boss(key).place.as_ref());
        let own = self.name.as_ref().or(home);
        let mut users = BTreeMap::<&str, Vec<&String>>::new();
        for (name, place) in inspection.places().filter(|(name, _)| Some(*name) != own) {
            let mut pending = Vec::from_iter(place.bosses());
            while let Some((key, boss)) =
                pending.pop().and_then(|key| inspection.server.bosses.get_key_value(key))
            {
                let known = users.entry(key).or_default();
                if known.len() < PLACES_NAMED && !known.contains(&name) {
                    known.push(name);
                    pending.extend(boss.company());
                }
            }
        }
        // The built-in powers whose summons take the summoner's level are also wild elites'.
        let summons = self.keys.iter().flat_map(|key| &inspection.boss(key).summons);
        let of_the_wild = summons.filter(|it| it.is_built_in && it.inherits_level);
        let of_the_wild = BTreeSet::from_iter(of_the_wild.map(|it| &it.boss));
        let warn = |key: &String| {
            let warning = if of_the_wild.contains(key) {
                warning!(SharedFile, "warn-shared_file-built-in")
            } else {
                let places = Arg::list(users.get(key.as_str())?.iter().map(|it| Arg::typed(it)));
                warning!(SharedFile, "warn-shared_file", places = places)
            };
            Some(warning.in_file(inspection.file_name(key)))
        };
        changed.filter_map(warn).collect()
    }
}

/// Each boss that is loaded and is no other's phase, summon or mount.
fn fight_starters(inspection: &Inspection) -> Vec<&str> {
    let keys = || inspection.server.bosses.keys().map(String::as_str);
    let starts = |key: &&str| {
        inspection.boss(key).is_loaded()
            && !inspection.is_later_phase(key)
            && inspection.summoner(key).is_none()
    };
    let starters = Vec::from_iter(keys().filter(starts));
    // With none, they are all disabled, or all summon one another.
    if starters.is_empty() { keys().take(1).collect() } else { starters }
}
