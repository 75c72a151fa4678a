//! How Minecraft Java reduces a hit: armor, then Resistance, then Protection (`CombatRules`).

use super::keyed::keyed_enum;
use super::trace::Trace;
use crate::calc::steps::Step;

pub const TICKS_PER_SECOND: f64 = 20.0;
pub const HEALTH_PER_HEART: f64 = 2.0;
pub const MAX_ARMOR_POINTS: f64 = 20.0;
pub const MAX_PROTECTION_POINTS: f64 = 20.0;

keyed_enum!(
    /// What Smite and Bane of Arthropods look at.
    MobKind in "kind" { Other = "other", Undead = "undead", Arthropod = "arthropod" }
);

impl MobKind {
    /// The level of whichever of the two enchantments applies to this kind.
    pub fn slayer_level(self, smite: f64, bane: f64) -> f64 {
        match self {
            Self::Undead => smite,
            Self::Arthropod => bane,
            Self::Other => 0.0,
        }
    }
}

/// The share of a hit that armor stops. Big hits wear it down to a fifth of its points.
pub fn armor_share(damage: f64, armor: f64, toughness: f64, trace: &mut Trace) -> f64 {
    if armor <= 0.0 {
        return 0.0;
    }
    let points = (armor - damage / (2.0 + toughness / 4.0)).max(armor / 5.0);
    trace.step(
        Step::ArmorPoints,
        "max({} ÷ 5, {} − {} ÷ (2 + {} ÷ 4))",
        &[armor, armor, damage, toughness],
        points,
    );
    let points = trace.cap(Step::ArmorCap, points, MAX_ARMOR_POINTS);
    trace.step(Step::ArmorShare, "{} ÷ 25", &[points], points / 25.0)
}

/// Breach takes percentage points off the armor's share, so it can cancel armor altogether.
pub fn after_armor(damage: f64, share: f64, breach: u32, trace: &mut Trace) -> f64 {
    let breach = f64::from(breach);
    let mut share = share;
    if breach > 0.0 && share > 0.0 {
        share = trace.step(
            Step::Breach,
            "max(0, {} − 0.15 × {})",
            &[share, breach],
            (share - 0.15 * breach).max(0.0),
        );
    }
    trace.product(Step::AfterArmor, damage, &[1.0 - share])
}

pub fn resistance_factor(level: u32, trace: &mut Trace) -> f64 {
    if level == 0 {
        return 1.0;
    }
    let level = f64::from(level);
    trace.step(Step::Resistance, "max(0, 1 − {} ÷ 5)", &[level], (1.0 - level / 5.0).max(0.0))
}

pub fn protection_factor(points: f64, trace: &mut Trace) -> f64 {
    if points == 0.0 {
        return 1.0;
    }
    let points = trace.cap(Step::ProtectionCap, points, MAX_PROTECTION_POINTS);
    trace.step(Step::Protection, "1 − {} ÷ 25", &[points], 1.0 - points / 25.0)
}
