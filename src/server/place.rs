//! A dungeon or an arena that players can go to, as it is stored and exported.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::i18n::{Arg, Phrase, say};

pub const MAX_PLACES: usize = 1000;
/// Of all of a guild's places. One boss in one dungeon or wave is one, whatever its count.
/// An export with more would hold too many values to be read back.
pub const MAX_SPAWN_ENTRIES: usize = 10_000;
/// Of one place, each counted.
pub const MAX_SPAWNS: u32 = 100_000;
/// Discord's autocomplete carries values of up to 100 characters.
pub const MAX_PLACE_NAME_CHARS: usize = 100;

/// By the name that players see.
pub type ServerPlaces = BTreeMap<String, ServerPlace>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServerPlace {
    pub kind: PlaceKind,
    /// A dungeon's, by which a later import of some of its bosses finds it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worlds: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub entrance: Entrance,
    /// An arena's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wave_count: u32,
    /// An arena's MythicMobs, and its bosses that are not saved.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unknown_spawns: u32,
    /// An arena's are in the order of their waves.
    pub spawns: Vec<PlaceSpawn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaceKind {
    /// One world for everybody, whose bosses respawn.
    #[default]
    Open,
    Instanced,
    /// Instanced, at a level that the players choose.
    Dynamic,
    Arena,
}

/// How players get in, and who may.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entrance {
    /// What `/em dungeontp` or `/em arena` takes. A world with no package has none.
    #[serde(skip_serializing_if = "is_default")]
    pub file: Option<String>,
    /// Whether the Teleports page of `/em` has it.
    #[serde(skip_serializing_if = "is_default")]
    pub listed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub permission: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub min_players: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub max_players: Option<u32>,
    /// How long an instanced boss pays nothing to a player who has killed it.
    #[serde(skip_serializing_if = "is_default")]
    pub lockout_minutes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceSpawn {
    /// The saved name of the fight's first phase.
    pub boss: String,
    pub count: u32,
    /// In an arena, from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wave: u32,
    /// `None` in an arena or an instance, and for a boss that waits for the server to reload.
    #[serde(default, skip_serializing_if = "is_default")]
    pub respawn_minutes: Option<u32>,
    /// It is there again in each instance, under the place's lock-out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub instanced: bool,
}

impl ServerPlace {
    /// Those of saved bosses.
    pub fn spawn_count(&self) -> u32 {
        let counts = self.spawns.iter().map(|spawn| spawn.count);
        counts.fold(0, u32::saturating_add)
    }

    /// Whether one that may have been edited still makes sense.
    pub fn is_sound(&self) -> bool {
        let is_arena = self.kind == PlaceKind::Arena;
        let fits = |spawn: &PlaceSpawn| spawn.count > 0 && (spawn.wave > 0) == is_arena;
        !self.spawns.is_empty()
            && self.spawns.iter().all(fits)
            && self.spawns.is_sorted_by_key(|spawn| spawn.wave)
    }
}

/// The error names the limit that they pass.
pub fn check_limits(places: &ServerPlaces) -> Result<(), Phrase> {
    let entries: usize = places.values().map(|place| place.spawns.len()).sum();
    let is_crowded =
        |place: &ServerPlace| place.spawn_count().saturating_add(place.unknown_spawns) > MAX_SPAWNS;
    if places.len() > MAX_PLACES {
        Err(say!("bad-place-limit", most = MAX_PLACES))
    } else if entries > MAX_SPAWN_ENTRIES {
        Err(say!("bad-spawn-entry-limit", most = MAX_SPAWN_ENTRIES))
    } else if let Some((name, _)) = places.iter().find(|(_, place)| is_crowded(place)) {
        let name = Arg::typed(name);
        Err(say!("bad-spawn-limit", name = name, most = MAX_SPAWNS))
    } else {
        Ok(())
    }
}
