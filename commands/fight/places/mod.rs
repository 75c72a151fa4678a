//! A server's dungeons and arenas, as its players meet them.

pub mod best;
mod chart;
pub mod one;
mod words;

use std::collections::HashMap;

use crate::calc::elitemobs::analysis::places::{Place, Spawn, Visit};
use crate::question::NamedBoss;
use crate::server::{PlaceKind, PlaceSpawn, ServerPlace};
use crate::store::GuildData;

/// The bosses to judge, each once however many places and waves it is in.
#[derive(Default)]
struct Cast<'g> {
    bosses: Vec<NamedBoss>,
    indexes: HashMap<&'g str, usize>,
}

impl<'g> Cast<'g> {
    /// `None` for a boss that an edit of the state file has removed.
    fn add(&mut self, guild_data: &'g GuildData, key: &'g str) -> Option<usize> {
        let saved = guild_data.server.bosses.get(key)?;
        Some(*self.indexes.entry(key).or_insert_with(|| {
            self.bosses.push(NamedBoss::new(key, saved.clone()));
            self.bosses.len() - 1
        }))
    }

    /// `None` for a place with nothing left to fight.
    fn place(&mut self, guild_data: &'g GuildData, saved: &'g ServerPlace) -> Option<Place> {
        let entrance = &saved.entrance;
        let spawn = |spawn: &'g PlaceSpawn| {
            let minutes = if spawn.instanced {
                Some(entrance.lockout_minutes)
            } else {
                spawn.respawn_minutes
            };
            Some(Spawn {
                fight: self.add(guild_data, &spawn.boss)?,
                count: spawn.count,
                wave: spawn.wave,
                wait_seconds: minutes.map_or(f64::INFINITY, |minutes| 60.0 * f64::from(minutes)),
            })
        };
        let present = saved.spawns.iter().filter(|spawn| spawn.count > 0);
        let mut spawns: Vec<Spawn> = present.filter_map(spawn).collect();
        spawns.sort_by_key(|spawn| spawn.wave);
        (!spawns.is_empty()).then(|| Place {
            is_arena: saved.kind == PlaceKind::Arena,
            spawns,
            players: entrance.min_players.unwrap_or(1)..=entrance.max_players.unwrap_or(u32::MAX),
        })
    }
}

fn figures(visit: &Visit, saved: &ServerPlace) -> [(&'static str, f64); 10] {
    [
        ("danger", visit.danger()),
        ("spawns", f64::from(visit.spawns + saved.unknown_spawns)),
        ("fair_spawns", visit.fair_spawns().into()),
        ("lowest_level", visit.lowest_level.into()),
        ("recommended_level", visit.highest_level.into()),
        ("total_seconds", visit.total_seconds),
        ("clear_seconds", visit.hitting_seconds),
        ("xp_per_clear", visit.xp_per_clear),
        ("armor_xp_per_clear", visit.armor_xp_per_clear),
        ("xp_per_hour", visit.hour.xp),
    ]
}
