//! One of a server's dungeons or arenas. This is also how it is stored and exported.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Route, is_default};

/// Discord's autocomplete carries values of up to 100 characters.
pub const MAX_PLACE_NAME_CHARS: usize = 100;

/// By the name that players see.
pub type ServerPlaces = BTreeMap<String, ServerPlace>;
pub type NamedPlace<'s> = (&'s String, &'s ServerPlace);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ServerPlace {
    pub kind: PlaceKind,
    /// Why players cannot choose to go there: it is a challenge, say, or is not installed.
    #[serde(skip_serializing_if = "is_default")]
    pub closed: Option<Route>,
    /// Whether members see it, where a manager has said so with `/settings place`.
    #[serde(skip_serializing_if = "is_default")]
    pub shown: Option<bool>,
    /// A dungeon's worlds, by which a later import of some of its bosses finds it.
    #[serde(skip_serializing_if = "is_default")]
    pub worlds: Vec<String>,
    /// Its world is among the `skillWorldExclusions`, so skills neither count nor grow there.
    #[serde(skip_serializing_if = "is_default")]
    pub skills_excluded: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub entrance: Entrance,
    /// The names of an instance's difficulties, the default first.
    #[serde(skip_serializing_if = "is_default")]
    pub difficulties: Vec<String>,
    /// The keys of the bosses that must die to finish an instance.
    #[serde(skip_serializing_if = "is_default")]
    pub objectives: Vec<String>,
    /// How many waves an arena has.
    #[serde(skip_serializing_if = "is_default")]
    pub wave_count: u32,
    /// An arena's `delayBetweenWaves`, which formats before 4 did not keep.
    #[serde(skip_serializing_if = "is_default")]
    pub wave_delay_seconds: Option<u32>,
    /// How many of an arena's spawns are MythicMobs, or bosses that are not saved.
    #[serde(skip_serializing_if = "is_default")]
    pub unknown_spawns: u32,
    /// A dungeon's are in the order of their bosses' keys, and an arena's in that of their waves.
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
    /// The name of its package's or arena's file, which `/em dungeontp` or `/em arena` takes.
    #[serde(skip_serializing_if = "is_default")]
    pub file: Option<String>,
    /// Where its first boss stands, as `world 10 64 -3`, for a place with no teleport.
    #[serde(skip_serializing_if = "is_default")]
    pub coordinates: Option<String>,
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
    /// The key of the fight's first phase.
    pub boss: String,
    pub count: u32,
    /// From 1 in an arena, and 0 in a dungeon.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wave: u32,
    /// `None` in an arena or an instance, and for a boss that waits for the server to reload.
    #[serde(default, skip_serializing_if = "is_default")]
    pub respawn_minutes: Option<u32>,
    /// It is there again in each instance, under the place's lock-out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub instanced: bool,
    /// Once anyone has killed it, it is gone for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_one_off: bool,
}

impl ServerPlace {
    pub fn is_open(&self) -> bool {
        self.closed.is_none()
    }

    pub fn is_arena(&self) -> bool {
        self.kind == PlaceKind::Arena
    }

    /// Whether a visit includes this spawn. A one-off counts only where there is nothing else.
    pub fn counts(&self, spawn: &PlaceSpawn) -> bool {
        spawn.count > 0 && (!spawn.is_one_off || !self.is_open())
    }

    /// The spawns that a visit includes.
    pub fn fought(&self) -> impl Iterator<Item = &PlaceSpawn> {
        self.spawns.iter().filter(|spawn| self.counts(spawn))
    }

    /// The keys of the bosses that spawn in it, with repeats.
    pub fn bosses(&self) -> impl Iterator<Item = &str> {
        self.spawns.iter().map(|spawn| spawn.boss.as_str())
    }

    /// Whether the two are one place in two uploads, though it may have been renamed.
    pub fn is_same_place(&self, other: &Self) -> bool {
        let has_same_file =
            self.entrance.file.is_some() && self.entrance.file == other.entrance.file;
        self.is_arena() == other.is_arena()
            && (has_same_file || self.worlds.iter().any(|world| other.worlds.contains(world)))
    }

    /// Whether a place that may have been edited by hand still makes sense.
    pub fn is_sound(&self) -> bool {
        let fits = |spawn: &PlaceSpawn| spawn.count > 0 && (spawn.wave > 0) == self.is_arena();
        !self.spawns.is_empty()
            && self.spawns.iter().all(fits)
            && self.spawns.is_sorted_by_key(|spawn| spawn.wave)
    }
}
