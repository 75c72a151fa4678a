//! A boss as it is stored and exported.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MAX_BOSSES, is_default};
use crate::calc::elitemobs::analysis::powers::Power;
use crate::calc::keyed::keyed_enum;
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::Values;

pub const MAX_PHASES: usize = 32;
/// What one guild's bosses may take in memory.
const ROOM_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServerBoss {
    /// The name that players see in the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: SavedBy,
    /// `None` when no upload has shown it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub route: Option<Route>,
    /// The first saved place that it is met in, if only as a summon or a later phase.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    #[serde(default)]
    pub options: Values,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub modifiers: Modifiers,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub phases: Vec<BossPhase>,
    /// The first phase's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<Power>,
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

/// Damage multipliers by item, such as `iron_axe`.
pub type Modifiers = BTreeMap<String, f64>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    pub threshold: f64,
    #[serde(default)]
    pub options: Values,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub modifiers: Modifiers,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<Power>,
    /// The file that it was imported from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl ServerBoss {
    /// Before format 3, the only sure sign of an import is a title, which cannot be typed.
    pub fn infer_source(&mut self) {
        if self.title.is_some() {
            self.source = SavedBy::EarlierImport;
        }
    }

    /// Whether it is only a part of another's fight, or is switched off.
    pub fn is_secondary(&self) -> bool {
        matches!(self.route, Some(Route::Phase | Route::Summon | Route::Mount | Route::Disabled))
    }

    /// What players call it.
    pub fn name<'b>(&'b self, key: &'b str) -> &'b str {
        self.title.as_deref().unwrap_or(key)
    }

    /// `None` is dynamic.
    pub fn level(&self) -> Option<f64> {
        self.options.get("boss_level")?.number()
    }

    /// Whether they differ at most in where they came from and where they are met.
    pub fn fights_like(&self, other: &Self) -> bool {
        let Self { title, options, modifiers, phases, powers, source: _, route: _, place: _ } =
            self;
        (title, options, modifiers, phases, powers)
            == (&other.title, &other.options, &other.modifiers, &other.phases, &other.powers)
    }

    /// About how many bytes it takes in memory.
    fn footprint(&self) -> usize {
        let phase = |phase: &BossPhase| {
            size_of::<BossPhase>()
                + map_footprint(&phase.options)
                + map_footprint(&phase.modifiers)
                + phase.file.as_ref().map_or(0, String::len)
        };
        size_of::<Self>()
            + self.title.as_ref().map_or(0, String::len)
            + self.place.as_ref().map_or(0, String::len)
            + map_footprint(&self.options)
            + map_footprint(&self.modifiers)
            + self.phases.iter().map(phase).sum::<usize>()
            + self.all_powers().map(Power::footprint).sum::<usize>()
    }

    /// One list for each phase, from the first.
    pub fn powers_by_phase(&self) -> impl Iterator<Item = &[Power]> {
        let later = self.phases.iter().map(|phase| &phase.powers[..]);
        [&self.powers[..]].into_iter().chain(later)
    }

    pub fn all_powers(&self) -> impl Iterator<Item = &Power> {
        self.powers_by_phase().flatten()
    }

    /// Whether what is not an option makes sense: thresholds that fall, and real multipliers.
    pub fn is_sound(&self) -> bool {
        let thresholds = self.phases.iter().map(|phase| phase.threshold);
        let mut modifiers = self
            .modifiers
            .values()
            .chain(self.phases.iter().flat_map(|phase| phase.modifiers.values()));
        self.phases.len() <= MAX_PHASES
            && [1.0]
                .into_iter()
                .chain(thresholds)
                .chain([0.0])
                .is_sorted_by(|higher, lower| higher >= lower)
            && modifiers.all(|multiplier| (0.0..=1e6).contains(multiplier))
            && self.all_powers().all(Power::is_sound)
    }
}

/// The memory left for one guild's bosses. Each holds a copy of its phases, so a small upload can
/// ask for a great deal.
pub struct Room(usize);

impl Default for Room {
    fn default() -> Self {
        Self(ROOM_BYTES)
    }
}

impl Room {
    pub fn beside(bosses: &BTreeMap<String, ServerBoss>) -> Self {
        let taken = bosses.iter().map(|(name, boss)| name.len() + boss.footprint());
        Self(ROOM_BYTES.saturating_sub(taken.sum()))
    }

    pub fn give_back(&mut self, name: &str, boss: &ServerBoss) {
        self.0 += name.len() + boss.footprint();
    }

    pub fn take(&mut self, name: &str, boss: &ServerBoss) -> Result<(), Phrase> {
        let left = self.0.checked_sub(name.len() + boss.footprint());
        self.0 = left.ok_or_else(|| say!("bad-boss-room"))?;
        Ok(())
    }

    pub fn too_many() -> Phrase {
        say!("bad-boss-limit", most = Arg::Count(MAX_BOSSES as f64))
    }
}

/// A `BTreeMap` allocates eleven entries at a time.
fn map_footprint<V>(map: &BTreeMap<String, V>) -> usize {
    let keys: usize = map.keys().map(|key| key.len() + 8).sum();
    map.len().next_multiple_of(11) * size_of::<(String, V)>() + keys
}
