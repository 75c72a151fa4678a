//! What one guild, user or terminal has saved. This is the stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::options::Values;

pub const VERSION: u32 = 1;
pub const MAX_BOSSES: usize = 5000;
pub const MAX_LOADOUTS_EACH: usize = 50;
pub const MAX_LOADOUTS: usize = 20_000;
pub const MAX_PHASES: usize = 32;

/// Unknown keys are refused, since writing the file back would drop them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuildData {
    pub version: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub settings: Values,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub bosses: BTreeMap<String, SavedBoss>,
    /// By Discord user id; the terminal is member 0.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub members: BTreeMap<u64, Member>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBoss {
    /// The name that players see in the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default)]
    pub options: Values,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub modifiers: Modifiers,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub phases: Vec<SavedPhase>,
}

/// Damage multipliers by item, such as `iron_axe`.
pub type Modifiers = BTreeMap<String, f64>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPhase {
    pub threshold: f64,
    #[serde(default)]
    pub options: Values,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub modifiers: Modifiers,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Their username when they last saved, so that others can find their loadouts.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub default: Option<String>,
    pub loadouts: BTreeMap<String, Values>,
}

impl Default for GuildData {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Values::new(),
            bosses: BTreeMap::new(),
            members: BTreeMap::new(),
        }
    }
}

impl SavedBoss {
    /// Whether what is not an option makes sense: thresholds that fall, and real multipliers.
    pub fn is_sound(&self) -> bool {
        let thresholds = self.phases.iter().map(|phase| phase.threshold);
        let mut modifiers = self.modifiers.values().chain(
            self.phases
                .iter()
                .flat_map(|phase| phase.modifiers.values()),
        );
        self.phases.len() <= MAX_PHASES
            && [1.0]
                .into_iter()
                .chain(thresholds)
                .chain([0.0])
                .is_sorted_by(|higher, lower| higher >= lower)
            && modifiers.all(|multiplier| (0.0..=1e6).contains(multiplier))
    }
}

/// The entry with this name, whatever its case.
pub fn named<'m, T>(map: &'m BTreeMap<String, T>, name: &str) -> Option<(&'m String, &'m T)> {
    map.get_key_value(name)
        .or_else(|| map.iter().find(|(key, _)| same_name(key, name)))
}

pub fn same_name(a: &str, b: &str) -> bool {
    a.chars()
        .flat_map(char::to_lowercase)
        .eq(b.chars().flat_map(char::to_lowercase))
}
