//! A server's places as the model that `calc` judges.

use std::collections::{HashMap, HashSet};

use super::model;
use crate::answer::Problem;
use crate::calc::elitemobs::analysis::places::{DYNAMIC_LEVEL, Kind, Place, PlaceBoss, Spawn};
use crate::question::options::Args;
use crate::server::{BossStats, PlaceKind, PlaceSpawn, Server, ServerPlace};

/// Every place that a player can choose to go to.
pub fn open_places(server: &Server, args: &Args) -> Result<Vec<Place>, Problem> {
    let places = server.open_places().map(|(name, saved)| place(server, name, saved, args));
    places.filter_map(Result::transpose).collect()
}

/// `None` for a place whose bosses an edit of the state file has removed.
pub fn place(
    server: &Server,
    name: &str,
    saved: &ServerPlace,
    args: &Args,
) -> Result<Option<Place>, Problem> {
    let mut builder = Builder::new(server, name, saved, args);
    for spawn in saved.fought() {
        builder.add_spawn(saved, spawn)?;
    }
    Ok(builder.finish())
}

/// The same place with all that can hit a player there: each fight's later phases, summons and
/// mount. `has_dynamic_level` says that the question gives dynamic bosses a level. Without one, a
/// dynamic summon is at its summoner's. `most_spawns` bounds the work, and `None` comes back past it.
pub fn place_with_company(
    server: &Server,
    (name, saved): (&str, &ServerPlace),
    args: &Args,
    has_dynamic_level: bool,
    most_spawns: usize,
) -> Result<Option<Place>, Problem> {
    let mut builder = Builder::new(server, name, saved, args);
    for wave in saved.spawns.chunk_by(|a, b| a.wave == b.wave) {
        let first = builder.place.spawns.len();
        for spawn in wave {
            builder.add_spawn(saved, spawn)?;
        }
        builder.add_company(first, has_dynamic_level)?;
        if builder.place.spawns.len() > most_spawns {
            return Ok(None);
        }
    }
    Ok(builder.finish())
}

/// A stand-in for a place, in which each of these bosses spawns once.
pub fn of_bosses<'k>(keys: impl IntoIterator<Item = &'k str>) -> ServerPlace {
    let spawn = |key: &str| PlaceSpawn { boss: key.to_owned(), count: 1, ..PlaceSpawn::default() };
    ServerPlace { spawns: keys.into_iter().map(spawn).collect(), ..ServerPlace::default() }
}

struct Builder<'s> {
    server: &'s Server,
    args: &'s Args,
    /// The index in `place.bosses` of each boss so far.
    indexes: HashMap<&'s str, usize>,
    place: Place,
}

impl<'s> Builder<'s> {
    fn new(server: &'s Server, name: &str, saved: &ServerPlace, args: &'s Args) -> Self {
        let entrance = &saved.entrance;
        let lockout = 60.0 * f64::from(entrance.lockout_minutes);
        let has_lockout = lockout > 0.0 && saved.fought().any(|spawn| spawn.instanced);
        // In a ranking, a place that lacks the difficulty that was asked for is on its first.
        let difficulties = server.difficulties_of(saved);
        let asked = model::difficulty(&difficulties, args);
        let place = Place {
            name: name.to_owned(),
            kind: match saved.kind {
                PlaceKind::Open | PlaceKind::Instanced => Kind::Dungeon,
                PlaceKind::Dynamic => Kind::DynamicDungeon,
                PlaceKind::Arena => {
                    Kind::Arena { delay_seconds: saved.wave_delay_seconds.map(f64::from) }
                }
            },
            bosses: Vec::new(),
            spawns: Vec::new(),
            players: entrance.min_players.unwrap_or(1)..=entrance.max_players.unwrap_or(u32::MAX),
            lockout_seconds: has_lockout.then_some(lockout),
            difficulty: asked.unwrap_or(difficulties.first().copied()).map(str::to_owned),
            skills_excluded: saved.skills_excluded,
        };
        Self { server, args, indexes: HashMap::new(), place }
    }

    /// The index of a boss in the place, or `None` if the server has no such boss.
    fn boss(&mut self, key: &str) -> Result<Option<usize>, Problem> {
        let Some((key, saved)) = self.server.bosses.get_key_value(key) else {
            return Ok(None);
        };
        if !self.indexes.contains_key(key.as_str()) {
            model::check_boss(key, saved, self.args)?;
            let (typed, rules) = (BossStats::typed_in(self.args), model::rules(self.args));
            let encounter = model::encounter_of(saved, &typed, &rules, DYNAMIC_LEVEL);
            self.indexes.insert(key, self.place.bosses.len());
            let name = saved.name(key).to_owned();
            let drops =
                saved.loot.iter().filter(|loot| loot.drops_on(self.place.difficulty.as_deref()));
            let loot = drops.cloned().collect();
            self.place.bosses.push(PlaceBoss { key: key.clone(), name, encounter, loot });
        }
        Ok(Some(self.indexes[key.as_str()]))
    }

    fn add_spawn(&mut self, saved: &ServerPlace, spawn: &PlaceSpawn) -> Result<(), Problem> {
        let Some(boss) = self.boss(&spawn.boss)? else {
            return Ok(());
        };
        let minutes = if spawn.instanced {
            Some(saved.entrance.lockout_minutes)
        } else {
            spawn.respawn_minutes
        };
        self.place.spawns.push(Spawn {
            boss,
            count: if saved.counts(spawn) { spawn.count } else { 0 },
            wave: if saved.is_arena() { spawn.wave } else { 0 },
            level: self.server.bosses[&spawn.boss].stats.level,
            wait_seconds: minutes.map_or(f64::INFINITY, |minutes| 60.0 * f64::from(minutes)),
        });
        Ok(())
    }

    /// Adds whatever the spawns from the index `first` on bring in, and whatever that brings in.
    fn add_company(&mut self, first: usize, has_dynamic_level: bool) -> Result<(), Problem> {
        let server = self.server;
        let mut met: HashSet<usize> = self.place.spawns[first..].iter().map(|it| it.boss).collect();
        let mut next = first;
        while let Some(&caller) = self.place.spawns.get(next) {
            next += 1;
            let saved = &server.bosses[&self.place.bosses[caller.boss].key];
            let heirs = saved.summons.iter().filter(|summon| summon.inherits_level);
            let heirs = heirs.map(|summon| (summon.boss.as_str(), true));
            for (key, inherits_level) in heirs.chain(saved.company().map(|key| (key, false))) {
                let Some(boss) = self.boss(key)?.filter(|boss| met.insert(*boss)) else {
                    continue;
                };
                let own = server.bosses[key].stats.level;
                let follows_caller = inherits_level || own.is_none() && !has_dynamic_level;
                let level = if follows_caller { caller.level } else { own };
                self.place.spawns.push(Spawn { boss, count: 0, level, ..caller });
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Option<Place> {
        self.place.spawns.sort_by_key(|spawn| spawn.wave);
        self.place.spawns.iter().any(|spawn| spawn.count > 0).then_some(self.place)
    }
}
