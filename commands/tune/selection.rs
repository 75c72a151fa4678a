//! Which of an upload's bosses are tuned together.

use std::collections::BTreeMap;

use super::DUNGEON;
use crate::answer::Problem;
use crate::commands::shared::elite::bosses::save_name;
use crate::commands::shared::elite::dungeon::{Players, Server};
use crate::commands::shared::options::boss::BOSS;
use crate::engine::Setup;
use crate::i18n::{Arg, say};
use crate::options::AnyOpt;
use crate::options::parse::fold;
use crate::plugin_files::{ServerFiles, Spawn};

const NAMES_OFFERED: usize = 12;

pub struct Selection {
    /// Every file that is tuned. One that only comes with another has a count of 0.
    pub spawns: Vec<Spawn>,
    /// A dungeon or an arena, as opposed to one boss.
    is_a_place: bool,
}

/// A dungeon or an arena.
struct Place<'f> {
    names: Vec<&'f str>,
    spawns: Vec<Spawn>,
}

impl Selection {
    pub fn of(setup: &Setup, files: &ServerFiles) -> Result<Self, Problem> {
        let mut places = places(files);
        if let Some(text) = setup.args.text(&DUNGEON) {
            return Self::named(files, places, text, &DUNGEON);
        }
        if let Some(boss) = &setup.boss {
            return Self::named(files, places, &boss.key, &BOSS);
        }
        match places.len() {
            0 => {
                let spawns = fight_starters(files);
                Ok(Self::new(files, &spawns, spawns.len() > 1))
            }
            1 => Ok(Self::new(files, &places.remove(0).spawns, true)),
            _ => {
                let message = say!(
                    "bad-tune-which",
                    option = Arg::Flag(DUNGEON.name),
                    list = offered(&places)
                );
                Err(Problem::input(&DUNGEON, message))
            }
        }
    }

    /// By a place's name or world, a boss's file, or else part of one place's name.
    fn named(
        files: &ServerFiles,
        places: Vec<Place>,
        text: &str,
        opt: &AnyOpt,
    ) -> Result<Self, Problem> {
        let wanted = fold(text);
        let having = |test: &dyn Fn(&str) -> bool| {
            let has = |place: &&Place| place.names.iter().any(|name| test(&fold(name)));
            Vec::from_iter(places.iter().filter(has))
        };
        let file = fold(&save_name(text));
        let mut bosses = files.bosses.iter();
        let boss = bosses.position(|boss| fold(&save_name(&boss.file.name)) == file);
        match (
            &having(&|name| name == wanted)[..],
            boss,
            &having(&|name| name.contains(&wanted))[..],
        ) {
            ([place], ..) | (_, None, [place]) => Ok(Self::new(files, &place.spawns, true)),
            (_, Some(boss), _) => Ok(Self::new(files, &[Spawn { boss, count: 1 }], false)),
            _ => {
                let key = if places.is_empty() {
                    "bad-tune-no-boss"
                } else {
                    "bad-tune-no-place"
                };
                Err(Problem::input(
                    opt,
                    say!(key, name = Arg::typed(text), list = offered(&places)),
                ))
            }
        }
    }

    fn new(files: &ServerFiles, spawns: &[Spawn], is_a_place: bool) -> Self {
        let mut counts = BTreeMap::<usize, u32>::new();
        for spawn in spawns {
            *counts.entry(spawn.boss).or_default() += spawn.count;
        }
        let all = files.with_company(counts.keys().copied()).into_iter();
        let spawns = all.map(|boss| Spawn {
            boss,
            count: counts.get(&boss).copied().unwrap_or(0),
        });
        Self {
            spawns: spawns.collect(),
            is_a_place,
        }
    }

    /// The players', as the audit has it: a place's level, or that of a lone boss's first phase.
    pub fn level(&self, server: &Server) -> Result<i32, Problem> {
        let fought = || self.spawns.iter().copied().filter(|spawn| spawn.count > 0);
        match fought().next() {
            Some(lone) if !self.is_a_place => {
                Ok(server.fight(lone.boss, Players::MatchedToIt)?.boss().level)
            }
            _ => server.level_for(fought()),
        }
    }
}

fn places(files: &ServerFiles) -> Vec<Place<'_>> {
    let dungeons = files.dungeons.iter().map(|dungeon| Place {
        names: vec![&dungeon.name, &dungeon.world],
        spawns: dungeon.spawns.clone(),
    });
    let arenas = files.arenas.iter().map(|arena| Place {
        names: vec![&arena.name],
        spawns: arena.spawns().collect(),
    });
    dungeons.chain(arenas).collect()
}

fn offered(places: &[Place]) -> Arg {
    let names = places.iter().map(|place| Arg::typed(place.names[0]));
    let more = (places.len() > NAMES_OFFERED).then(|| "…".into());
    Arg::list(names.take(NAMES_OFFERED).chain(more))
}

/// Each file that is no other's phase, reinforcement or mount, once.
fn fight_starters(files: &ServerFiles) -> Vec<Spawn> {
    let starts = |index: &usize| {
        let boss = &files.bosses[*index];
        boss.first_phase.is_none() && boss.summoner.is_none() && !boss.is_duplicate
    };
    let mut starters: Vec<usize> = (0..files.bosses.len()).filter(starts).collect();
    if starters.is_empty() {
        // They all summon one another.
        starters.push(0);
    }
    Vec::from_iter(starters.into_iter().map(|boss| Spawn { boss, count: 1 }))
}
