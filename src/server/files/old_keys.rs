//! The keys that earlier versions wrote in `MobCombatSettings.yml`, and that version 10 ignores.

use super::node::Node;
use super::scalar::Scalar::{self, Flag, Float, Integer};
use crate::answer::{Warning, warning};
use crate::i18n::{Arg, Phrase, say};

/// What version 10 has in an old key's place.
enum Replacement {
    Key(&'static str),
    Keys(&'static str, &'static str),
    /// One for standard combat, and one for the normalized combat of dungeons.
    ByMode(&'static str, &'static str),
    /// A key whose unit differs, so that the value must not be copied.
    Share(&'static str),
    /// A key that does nothing to a fight with players.
    Idle(&'static str),
    Nothing,
}

/// Each old key, with its old default and what replaces it.
const OLD_KEYS: [(&str, Scalar, Replacement); 13] = [
    (
        "damageToEliteMobMultiplier",
        Float(1.0),
        Replacement::ByMode("damageToEliteMobMultiplierV2", "normalizedDamageToEliteMultiplier"),
    ),
    (
        "damageToPlayerMultiplier",
        Float(1.0),
        Replacement::ByMode("damageToPlayerMultiplierV2", "normalizedDamageToPlayerMultiplier"),
    ),
    ("resistanceDamageMultiplier", Float(1.0), Replacement::Share("resistanceDamageMultiplierV2")),
    ("strengthAndWeaknessDamageMultipliers", Float(2.0), Replacement::Nothing),
    (
        "normalizedRegionalBossBaselineDamage",
        Float(5.0),
        Replacement::Idle("normalizedBaselineDamageV3"),
    ),
    (
        "normalizedRegionalBossBaselineDamageV2",
        Float(3.0),
        Replacement::Idle("normalizedBaselineDamageV3"),
    ),
    (
        "normalizedRegionalBossBaselineHealthV2",
        Float(7.0),
        Replacement::Idle("normalizedRegionalBossBaselineHealthV3"),
    ),
    (
        "doIncreaseEliteMobLevelBasedOnSpawnDistance",
        Flag(false),
        Replacement::Key("useDistanceBasedNaturalEliteLevels"),
    ),
    (
        "distanceBetweenIncrements",
        Float(100.0),
        Replacement::Key("blockDistanceBetweenLevelIncrements"),
    ),
    (
        "doDisplayMobHealthOnHit",
        Flag(true),
        Replacement::Keys("displayVisualHealthBars", "displayNumericHealth"),
    ),
    ("levelIncreaseAtIncrements", Float(1.0), Replacement::Nothing),
    ("superMobStackRange", Float(15.0), Replacement::Nothing),
    ("silenceAllDeathMessages", Flag(false), Replacement::Nothing),
];

pub fn has_any(root: &Node) -> bool {
    OLD_KEYS.iter().any(|(key, ..)| root.get(key).is_some())
}

/// Warns only of the old keys that someone had changed, since every upgraded server has old keys.
pub fn warnings(root: &Node, file: &'static str) -> Vec<Warning> {
    let changed = OLD_KEYS.iter().filter_map(|(key, default, now)| {
        let node = root.get(key)?;
        let value = match node.scalar() {
            Integer(number) => Float(number),
            other => other,
        };
        let (text, advice) = (node.text().filter(|_| value != *default)?, now.advice());
        Some(warning!(
            OldKeys,
            "warn-old_key",
            file = file,
            key = *key,
            value = Arg::typed(text),
            advice = advice
        ))
    });
    changed.collect()
}

impl Replacement {
    fn advice(&self) -> Phrase {
        match *self {
            Self::Key(key) => say!("old-key-now", key = key),
            Self::Keys(first, second) => say!("old-key-now-two", first = first, second = second),
            Self::ByMode(key, normalized) => {
                say!("old-key-by-mode", key = key, normalized = normalized)
            }
            Self::Share(key) => say!("old-key-share", key = key),
            Self::Idle(key) => say!("old-key-idle", key = key),
            Self::Nothing => say!("old-key-nothing"),
        }
    }
}
