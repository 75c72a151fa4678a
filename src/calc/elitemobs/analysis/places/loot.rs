//! The gear that a boss drops. This is also how it is stored and exported.

use serde::{Deserialize, Serialize};

use crate::calc::elitemobs::CRIT_CHANCE_PER_LEVEL;
use crate::calc::elitemobs::analysis::items::{Item, ItemKind};
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::keyed::Keyed;

/// Higher levels of these two do nothing more.
const MAX_QUICK_CHARGE: u8 = 5;
const MAX_MULTICAST: u8 = 3;

/// One item of a boss's `uniqueLootList`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    /// The name of the item's file, without its extension.
    pub key: String,
    /// What players see, or else the key.
    pub name: String,
    #[serde(with = "by_key")]
    pub kind: ItemKind,
    /// The chance that a kill drops at least one, for each player.
    pub chance: f64,
    /// The one difficulty on which it drops. `None` is all of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only_on: Option<String>,
    /// The level of a fixed item, or the highest of a limited one. Any other has its boss's level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_fixed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub levels: Levels,
    /// The potion effects that it gives on a hit, which no figure counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on_hit: Vec<String>,
}

/// The levels of an item's enchantments on an average drop, and of its continuous effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Levels {
    /// Sharpness and Power together, since the plugin adds them up.
    #[serde(skip_serializing_if = "is_default")]
    pub sharpness: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub smite: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub bane: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub quick_charge: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub multicast: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub critical_strikes: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub protection: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub projectile_protection: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub blast_protection: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub fire_protection: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub strength: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub weakness: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub resistance: u8,
}

impl Loot {
    pub fn drops_on(&self, difficulty: Option<&str>) -> bool {
        self.only_on.is_none() || self.only_on.as_deref() == difficulty
    }

    /// The item as it drops from a boss whose last phase is at `boss_level`.
    pub fn item_at(&self, boss_level: i32) -> Item {
        let (dropped, levels) = (boss_level.max(1) as u32, self.levels);
        let mut type_protection = [0; 5];
        type_protection[DamageType::Projectile as usize] = levels.projectile_protection.into();
        type_protection[DamageType::Explosion as usize] = levels.blast_protection.into();
        type_protection[DamageType::Fire as usize] = levels.fire_protection.into();
        Item {
            kind: self.kind,
            level: match self.level {
                Some(own) if self.is_fixed => own,
                Some(most) => most.min(dropped),
                None => dropped,
            },
            sharpness: levels.sharpness.into(),
            smite: levels.smite.into(),
            bane: levels.bane.into(),
            quick_charge: levels.quick_charge.min(MAX_QUICK_CHARGE).into(),
            multicast: levels.multicast.min(MAX_MULTICAST).into(),
            crit_chance: (f64::from(levels.critical_strikes) * CRIT_CHANCE_PER_LEVEL).min(1.0),
            protection: levels.protection.into(),
            type_protection,
            strength: levels.strength.into(),
            weakness: levels.weakness.into(),
            resistance: levels.resistance.into(),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl PartialEq for ItemKind {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

/// Stores a kind of item as its key, such as `helmet` or `iron_axe`.
mod by_key {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{ItemKind, Keyed};

    pub fn serialize<S: Serializer>(kind: &ItemKind, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(kind.key())
    }

    pub fn deserialize<'d, D: Deserializer<'d>>(deserializer: D) -> Result<ItemKind, D::Error> {
        let key = String::deserialize(deserializer)?;
        ItemKind::from_key(&key).ok_or_else(|| D::Error::custom("unknown kind of item"))
    }
}
