//! A boss as it is stored and exported.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::options::Values;

pub const MAX_PHASES: usize = 32;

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
