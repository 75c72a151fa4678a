//! Dungeons and arenas, for players and staff alike.
//!
//! [`Place::visit`] judges a place's fights for a party, which is the costly part. [`Visit::pay`]
//! then says what those fights pay at any skill level, and plays none of them again.

mod choices;
mod clear;
mod loot;
mod opening;
pub mod pacing;
mod pay;
mod visit;

use std::ops::RangeInclusive;

pub use self::choices::offered_levels;
pub use self::clear::Clear;
pub use self::loot::{Levels, Loot};
pub use self::opening::Levelling;
pub use self::pay::{Pay, SECONDS_BETWEEN_KILLS, Skills};
pub use self::visit::{JudgedFight, Stage, Visit};
use crate::calc::elitemobs::{Encounter, Fight};

/// The level of a dynamic boss when nothing else gives it one. At this level, the health cap
/// shortens none of the guide's recommended tiers.
pub const DYNAMIC_LEVEL: i32 = 20;

#[derive(Clone, Debug)]
pub struct Place {
    pub name: String,
    pub kind: Kind,
    /// Each boss once, however many waves have it.
    pub bosses: Vec<PlaceBoss>,
    /// An arena's are in the order of their waves. At least one has a count above 0.
    pub spawns: Vec<Spawn>,
    /// How many can go in together.
    pub players: RangeInclusive<u32>,
    /// How long its bosses pay nothing to a player who has killed them.
    pub lockout_seconds: Option<f64>,
    /// The difficulty that it is judged on, if it has several.
    pub difficulty: Option<String>,
    /// In its world every skill counts as 1, and earns nothing.
    pub skills_excluded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Dungeon,
    /// The player who opens it chooses the level of its bosses.
    DynamicDungeon,
    /// The wait before each wave is `None` when it is not known.
    Arena {
        delay_seconds: Option<f64>,
    },
}

#[derive(Clone, Debug)]
pub struct PlaceBoss {
    /// What the server knows it by.
    pub key: String,
    /// What players call it.
    pub name: String,
    pub encounter: Encounter,
    /// The gear that it drops on the place's difficulty.
    pub loot: Vec<Loot>,
}

#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    /// An index into [`Place::bosses`].
    pub boss: usize,
    /// 0 for a summon, a mount or a later phase: it can hit a player, but adds no kill to a clear.
    pub count: u32,
    /// 0 outside arenas.
    pub wave: u32,
    /// `None` is dynamic.
    pub level: Option<i32>,
    /// The time from its death until it pays again, which is infinite for never.
    pub wait_seconds: f64,
}

/// Who goes into a place.
#[derive(Clone, Debug)]
pub struct Visitors {
    /// The party, the rules and the scene. Each boss of the place takes the place of its own.
    pub fight: Fight,
    /// Whether the players' skills are brought to the level of each dungeon or wave, as in an audit.
    pub are_matched: bool,
    /// The level that was chosen for dynamic bosses. With `None`, they follow the players.
    pub dynamic_level: Option<i32>,
}

impl Place {
    pub fn is_arena(&self) -> bool {
        matches!(self.kind, Kind::Arena { .. })
    }

    /// Whether no boss that spawns in it has a level of its own.
    pub fn is_dynamic(&self) -> bool {
        self.spawns.iter().all(|spawn| spawn.count == 0 || spawn.level.is_none())
    }

    /// The highest level that any phase of the bosses that spawn has of its own.
    pub fn highest_fixed_level(&self) -> Option<i32> {
        self.highest_fixed_level_among(&self.spawns)
    }

    fn highest_fixed_level_among(&self, spawns: &[Spawn]) -> Option<i32> {
        let fought = spawns.iter().filter(|spawn| spawn.count > 0);
        let phases = fought.flat_map(|spawn| self.bosses[spawn.boss].encounter.phases());
        phases.filter(|phase| !phase.is_dynamic).map(|phase| phase.boss.level).max()
    }
}
