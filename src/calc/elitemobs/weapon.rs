//! Weapon families, and how each one's speed turns into damage and time.

use serde::Deserialize;

use crate::calc::elitemobs::steps::Step;
use crate::calc::keyed::{Keyed, keyed_enum, keyed_table};
use crate::calc::trace::Trace;

const SWORD_SPEED: f64 = 1.6;

keyed_enum!(Family in "weapon" {
    Sword = "sword", Axe = "axe", Mace = "mace", Hoe = "hoe", Trident = "trident", Spear = "spear",
    Bow = "bow", Crossbow = "crossbow", Staff = "staff", Wand = "wand", Unarmed = "unarmed",
});

keyed_enum!(Attack in "attack" { Melee = "melee", Projectile = "projectile", Sweep = "sweep" });

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    key: &'static str,
    pub family: Family,
    pub speed: f64,
    pub vanilla_damage: f64,
    pub vanilla_level: u32,
    material: Option<&'static str>,
}

keyed_table!(Weapon in "weapon" from "weapons.yml");

impl Weapon {
    /// The level of the one that a player with this skill would hold. An elite weapon is never
    /// under its material's plain level, but a family's name says nothing of the material.
    pub fn level_for(&self, skill: u32) -> u32 {
        if self.key == self.family.key() { skill } else { skill.max(self.vanilla_level) }
    }

    /// The item that a boss's `damageModifiers` would name, in lower case.
    pub fn material(&'static self) -> &'static str {
        self.material.unwrap_or(self.key())
    }
}

impl Family {
    pub const COUNT: usize = Self::Unarmed as usize + 1;

    pub fn shoots_arrows(self) -> bool {
        matches!(self, Self::Bow | Self::Crossbow)
    }

    pub fn is_magic(self) -> bool {
        matches!(self, Self::Staff | Self::Wand)
    }

    pub fn usual_attack(self) -> Attack {
        if self.shoots_arrows() || self.is_magic() { Attack::Projectile } else { Attack::Melee }
    }

    pub fn can(self, attack: Attack) -> bool {
        attack != Attack::Projectile
            || self.shoots_arrows()
            || self.is_magic()
            || self == Self::Trident
    }

    /// A projectile's speed in blocks a tick, where 3 is a full charge.
    pub fn launch_velocity(self) -> f64 {
        match self {
            Self::Trident => 2.5,
            Self::Crossbow => 3.15,
            _ => 3.0,
        }
    }

    /// The ticks between two shots. A bow takes a second to draw, and we assume the same of a trident.
    pub fn ticks_per_shot(self, attack: Attack, quick_charge: u32) -> f64 {
        match (self, attack) {
            (Self::Crossbow, _) => (25.0 - 5.0 * f64::from(quick_charge)).max(1.0),
            (Self::Wand, _) => 11.0,
            (Self::Staff, Attack::Projectile) => 40.0,
            (Self::Staff, _) => 12.0,
            _ => 20.0,
        }
    }

    /// The share of a sword's hit that FreeMinecraftModels gives a magic attack by default.
    pub fn base_power(self, attack: Attack) -> f64 {
        match (self, attack) {
            (Self::Wand, _) => 0.672,
            (Self::Staff, Attack::Projectile) => 1.25,
            (Self::Staff, _) => 0.45,
            _ => 1.0,
        }
    }

    /// The attack speed that `useAttributeScaling` gives an elite item, whatever its material.
    pub fn scaled_speed(self, item_level: u32) -> Option<f64> {
        let speed = match self {
            Self::Sword => SWORD_SPEED,
            Self::Axe => 1.0,
            Self::Hoe => 4.0,
            _ => return None,
        };
        Some(speed * (1.0 + f64::from(item_level.min(100)) / 1000.0))
    }

    /// The guide's `attackSpeedFactor`. Slow weapons hit harder in proportion, except that axes, maces
    /// and tridents get only the square root.
    pub fn speed_factor(self, speed: f64, trace: &mut Trace) -> f64 {
        let ratio = SWORD_SPEED / speed;
        match self {
            Self::Axe | Self::Mace | Self::Trident => {
                trace.step(Step::SpeedFactor, "(1.6 ÷ {})^0.5", &[speed], ratio.sqrt())
            }
            _ => trace.step(Step::SpeedFactor, "1.6 ÷ {}", &[speed], ratio),
        }
    }
}
