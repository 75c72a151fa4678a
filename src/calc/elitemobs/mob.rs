//! The Minecraft mob that a boss is, which decides how often it attacks and whether it shoots.
//! The rates are the fastest ones, from the attack goals of Minecraft 26.1's mobs.

use serde::{Deserialize, Serialize};

use crate::calc::vanilla::TICKS_PER_SECOND;

/// Most mobs attack at this rate, so it also stands for a mob that is not known.
const USUAL_TICKS: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mob {
    pub kind: MobType,
    #[serde(default, skip_serializing_if = "Held::is_other")]
    pub holds: Held,
    #[serde(default, skip_serializing_if = "Behavior::is_native")]
    pub behavior: Behavior,
}

/// The entity types that do not simply strike once a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MobType {
    Bogged,
    Breeze,
    Creaking,
    Creeper,
    Drowned,
    ElderGuardian,
    EnderDragon,
    Evoker,
    Ghast,
    Guardian,
    Hoglin,
    Illusioner,
    MagmaCube,
    Parched,
    Phantom,
    Pillager,
    Ravager,
    Shulker,
    Skeleton,
    Slime,
    Stray,
    Vex,
    Warden,
    Witch,
    Wither,
    WitherSkeleton,
    Zoglin,
    #[serde(other)]
    Other,
}

/// The item in a mob's main hand, where it changes how the mob attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Held {
    Bow,
    Trident,
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Behavior {
    /// Minecraft's own.
    #[default]
    Native,
    /// A Lua file. The plugin's `basic_melee.lua` strikes once a second, and any other is taken to.
    Scripted,
    /// `ai: false`, which leaves the boss only its powers.
    NoAi,
}

impl Held {
    fn is_other(&self) -> bool {
        *self == Self::Other
    }
}

impl Behavior {
    fn is_native(&self) -> bool {
        *self == Self::Native
    }
}

impl Mob {
    /// A mob that strikes once a second, which stands for one that is not known.
    pub const USUAL: Self =
        Self { kind: MobType::Other, holds: Held::Other, behavior: Behavior::Native };

    /// Reads a boss file's `entityType`, `mainHand`, `ai` and `behavior`. A missing text is empty.
    pub fn from_file(entity_type: &str, main_hand: &str, has_ai: bool, behavior: &str) -> Self {
        let [entity_type, main_hand, behavior] =
            [entity_type, main_hand, behavior].map(|text| text.trim().to_ascii_lowercase());
        Self {
            kind: serde_yaml::from_value(entity_type.into()).unwrap_or(MobType::Other),
            // An item may be followed by a model's name, as in `BOW:123`.
            holds: match main_hand.split(':').next() {
                Some("bow") => Held::Bow,
                Some("trident") => Held::Trident,
                _ => Held::Other,
            },
            behavior: match behavior.as_str() {
                _ if !has_ai => Behavior::NoAi,
                "" | "native" => Behavior::Native,
                _ => Behavior::Scripted,
            },
        }
    }

    /// The time between two ordinary attacks, which is infinite for a mob that has none. Archers
    /// shoot faster in a dungeon, since the plugin's worlds are always on Hard.
    pub fn seconds_between_attacks(self, in_dungeon: bool) -> f64 {
        use MobType::*;
        match self.behavior {
            Behavior::NoAi => return f64::INFINITY,
            Behavior::Scripted => return USUAL_TICKS / TICKS_PER_SECOND,
            Behavior::Native => {}
        }
        let archers_wait = if in_dungeon { 0.0 } else { 20.0 };
        let ticks = match (self.kind, self.holds) {
            (Skeleton | Stray | WitherSkeleton, Held::Bow) => 40.0 + archers_wait,
            (Bogged | Parched, Held::Bow) => 70.0 + archers_wait,
            (Drowned, Held::Trident) => 40.0,
            (Skeleton | Stray | WitherSkeleton | Bogged | Parched | Drowned | Other, _) => {
                USUAL_TICKS
            }
            (Slime | MagmaCube, _) => 10.0,
            (Warden, _) => 18.0,
            (Ravager, _) => 30.0,
            (Illusioner | Hoglin | Zoglin | Wither | Creaking, _) => 40.0,
            // These attack at no steady rate, or only once, so this figure is a guess.
            (Vex | Phantom | EnderDragon | Breeze | Creeper, _) => 40.0,
            (Pillager, _) => 55.0,
            (Ghast | Witch, _) => 60.0,
            (Shulker, _) => 65.0,
            (ElderGuardian, _) => 70.0,
            (Guardian, _) => 90.0,
            (Evoker, _) => 100.0,
        };
        ticks / TICKS_PER_SECOND
    }

    /// Whether its ordinary attack is a projectile, against which Projectile Protection counts.
    pub fn shoots(self) -> bool {
        use MobType::*;
        self.behavior == Behavior::Native
            && matches!(
                (self.kind, self.holds),
                (Skeleton | Stray | WitherSkeleton | Bogged | Parched, Held::Bow)
                    | (Drowned, Held::Trident)
                    | (Pillager | Illusioner | Shulker, _)
            )
    }
}
