//! One of a server's bosses. This is also how it is stored and exported.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BossStats, is_default};
use crate::calc::elitemobs::analysis::places::Loot;
use crate::calc::elitemobs::analysis::powers::Power;
use crate::calc::elitemobs::mob::Mob;
use crate::calc::keyed::keyed_enum;
use crate::question::options::parse::is_name_char;

pub const MAX_PHASES: usize = 32;
/// Discord's autocomplete carries values of up to 100 characters.
const MAX_KEY_CHARS: usize = 100;

/// `stats`, `modifiers`, `mob` and `powers` are those of its first phase.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ServerBoss {
    /// The name that players see in the game.
    #[serde(skip_serializing_if = "is_default")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub source: SavedBy,
    /// Its file's path in the upload that it came from.
    #[serde(skip_serializing_if = "is_default")]
    pub path: Option<String>,
    /// `None` when no upload has shown how it gets into the world.
    #[serde(skip_serializing_if = "is_default")]
    pub route: Option<Route>,
    /// The first place that it is met in, if only as a summon or a later phase.
    #[serde(skip_serializing_if = "is_default")]
    pub place: Option<String>,
    /// How many of its `spawnLocations` spawn it.
    #[serde(skip_serializing_if = "is_default")]
    pub locations: u32,
    #[serde(rename = "options")]
    pub stats: BossStats,
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Modifiers,
    #[serde(skip_serializing_if = "is_default")]
    pub mob: Option<Mob>,
    /// The later phases, from the highest threshold down. They are large, so they are kept without
    /// a `Vec`'s spare room.
    #[serde(skip_serializing_if = "is_default")]
    pub phases: Box<[BossPhase]>,
    #[serde(skip_serializing_if = "is_default")]
    pub powers: Vec<Power>,
    #[serde(skip_serializing_if = "is_default")]
    pub summons: Vec<Summon>,
    /// The key of the boss that it rides.
    #[serde(skip_serializing_if = "is_default")]
    pub mount: Option<String>,
    /// The gear that it drops. Each is a copy of its item's file, so it is as hidden as this boss.
    #[serde(skip_serializing_if = "is_default")]
    pub loot: Vec<Loot>,
    /// The names of its dungeon's difficulties, the default first.
    #[serde(skip_serializing_if = "is_default")]
    pub difficulties: Vec<String>,
    /// An earlier file of the upload has its name. An audit lists such a boss, and nothing saves it.
    #[serde(skip)]
    pub is_duplicate: bool,
}

/// Who wrote a saved boss, which decides what a sync may do with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedBy {
    /// Saved or changed with `/boss save`. A sync leaves it alone.
    #[default]
    Hand,
    /// A sync replaces it, and removes it when its file is gone.
    Import,
    /// Imported in a format that did not record later changes by hand. A sync replaces it, as any
    /// import would have, but never removes it.
    EarlierImport,
}

keyed_enum!(
    /// How a boss gets into the world. Of several ways, the first in this list counts.
    #[derive(PartialOrd, Ord, Serialize)]
    Route in "route" {
        Place = "place",
        Challenge = "challenge",
        Shrine = "shrine",
        Hub = "hub",
        NotInstalled = "not_installed",
        Event = "event",
        Mimic = "mimic",
        Phase = "phase",
        Summon = "summon",
        Mount = "mount",
        Nowhere = "nowhere",
        Disabled = "disabled",
    }
);

/// Multipliers on the damage that a boss takes, by item, such as `iron_axe`.
pub type Modifiers = BTreeMap<String, f64>;

/// A later phase. It is a copy of that phase's file, so that a boss is whole without its server.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    pub threshold: f64,
    #[serde(default, rename = "options")]
    pub stats: BossStats,
    #[serde(default, skip_serializing_if = "is_default")]
    pub modifiers: Modifiers,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mob: Option<Mob>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub powers: Vec<Power>,
    /// The key of the boss that it is a copy of. Up to format 3, this was that boss's `file`.
    #[serde(default, alias = "file", skip_serializing_if = "is_default")]
    pub boss: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    /// The key of the boss that is summoned.
    pub boss: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inherits_level: bool,
    /// One of the plugin's own powers summons it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_built_in: bool,
}

/// The key that a file is saved under: `Boss 1.yml` is `Boss_1`.
pub fn boss_key(file_name: &str) -> String {
    let is_yaml = |end: &str| end.eq_ignore_ascii_case("yml") || end.eq_ignore_ascii_case("yaml");
    let stem = file_name.rsplit_once('.').filter(|(_, end)| is_yaml(end));
    let letters = stem.map_or(file_name, |(stem, _)| stem).chars().take(MAX_KEY_CHARS);
    let key: String = letters.map(|c| if is_name_char(c) { c } else { '_' }).collect();
    if key.is_empty() { "_".to_owned() } else { key }
}

impl ServerBoss {
    /// Brings a boss that was read from a state file or an export of `version` up to today's.
    pub fn migrate_from(&mut self, version: u32) {
        // Before format 3, the only sure sign of an import is a title, which cannot be typed.
        if version < 3 && self.title.is_some() {
            self.source = SavedBy::EarlierImport;
        }
        if version < 4 {
            for phase in &mut self.phases {
                phase.boss = phase.boss.as_deref().map(boss_key);
            }
        }
    }

    /// What players call it.
    pub fn name<'b>(&'b self, key: &'b str) -> &'b str {
        self.title.as_deref().unwrap_or(key)
    }

    /// Its file's name, or else its key.
    pub fn file_name<'b>(&'b self, key: &'b str) -> &'b str {
        self.path.as_deref().and_then(|path| path.rsplit('/').next()).unwrap_or(key)
    }

    /// `None` is dynamic.
    pub fn level(&self) -> Option<f64> {
        self.stats.level.map(f64::from)
    }

    /// The level of its last phase, which is that of its drops. `None` is dynamic.
    pub fn last_level(&self) -> Option<i32> {
        self.all_stats().filter_map(|stats| stats.level).last()
    }

    /// Whether the plugin would load its file.
    pub fn is_loaded(&self) -> bool {
        self.route != Some(Route::Disabled) && !self.is_duplicate
    }

    /// Whether it is only a part of another's fight, or is switched off.
    pub fn is_secondary(&self) -> bool {
        matches!(self.route, Some(Route::Phase | Route::Summon | Route::Mount | Route::Disabled))
    }

    /// The keys of the other bosses that a fight with it may bring in.
    pub fn company(&self) -> impl Iterator<Item = &str> {
        let phases = self.phases.iter().filter_map(|phase| phase.boss.as_deref());
        phases.chain(self.summons.iter().map(|it| &*it.boss)).chain(self.mount.as_deref())
    }

    /// Whether the two differ at most in where they came from and where they are met.
    pub fn fights_like(&self, other: &Self) -> bool {
        (&self.title, &self.stats, &self.modifiers, self.mob)
            == (&other.title, &other.stats, &other.modifiers, other.mob)
            && (&self.phases, &self.powers, &self.summons, &self.mount, &self.loot)
                == (&other.phases, &other.powers, &other.summons, &other.mount, &other.loot)
    }

    /// The stats of each phase, from the first.
    pub fn all_stats(&self) -> impl Iterator<Item = &BossStats> {
        [&self.stats].into_iter().chain(self.phases.iter().map(|phase| &phase.stats))
    }

    /// One list for each phase, from the first.
    pub fn powers_by_phase(&self) -> impl Iterator<Item = &[Power]> {
        let later = self.phases.iter().map(|phase| &phase.powers[..]);
        [&self.powers[..]].into_iter().chain(later)
    }

    pub fn all_powers(&self) -> impl Iterator<Item = &Power> {
        self.powers_by_phase().flatten()
    }

    /// Whether a boss that may have been edited by hand has falling thresholds and real multipliers.
    pub fn is_sound(&self) -> bool {
        let thresholds = self.phases.iter().map(|phase| phase.threshold);
        let later_modifiers = self.phases.iter().flat_map(|phase| phase.modifiers.values());
        let mut modifiers = self.modifiers.values().chain(later_modifiers);
        self.phases.len() <= MAX_PHASES
            && [1.0].into_iter().chain(thresholds).chain([0.0]).is_sorted_by(|a, b| a >= b)
            && modifiers.all(|multiplier| (0.0..=1e6).contains(multiplier))
            && self.all_powers().all(Power::is_sound)
            && self.loot.iter().all(|loot| loot.chance > 0.0 && loot.chance <= 1.0)
    }
}
