//! What checking one hit finds, whichever way the hit goes.

use super::logged::{Direction, Field, LoggedHit, Printed};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::boss::Boss;
use crate::calc::keyed::keyed_enum;

keyed_enum!(
    /// A printed figure that our formulas also give.
    Factor in "log_factor" {
        Level = "level", Base = "base", Speed = "speed", Skill = "skill",
        Weapon = "weapon", Charge = "charge", Sweep = "sweep", Sharpness = "sharpness",
        Gear = "gear", Formula = "formula", Rescale = "rescale", Multipliers = "multipliers",
        Ceiling = "ceiling", Shield = "shield",
    }
);

keyed_enum!(
    /// What makes a hit larger or smaller than its base.
    Cause in "log_cause" {
        LevelGap = "level_gap", Weapon = "weapon", Armor = "armor", Speed = "speed",
        Partial = "partial", Potions = "potions", Enchantments = "enchantments",
        Modifier = "modifier", Boss = "boss", Power = "power", Server = "server",
        Critical = "critical", Distance = "distance", Ceiling = "ceiling", Shield = "shield",
        Bonuses = "bonuses",
    }
);

#[derive(Clone, Copy, Debug)]
pub struct Difference {
    pub line: usize,
    pub direction: Direction,
    pub factor: Factor,
    pub logged: f64,
    pub ours: f64,
}

/// Ordered so that the greatest is a player's best.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Wielded {
    pub weapon_level: u32,
    pub skill: u32,
    pub sharpness: u32,
}

/// Ordered so that the greatest is a player's best, and against melee if the log has any.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Armor {
    pub is_melee: bool,
    pub skill: u32,
    pub gear_score: f64,
}

#[derive(Debug, Default)]
pub struct Checked {
    /// The first figure that differs from ours. The later ones follow from it.
    pub difference: Option<Difference>,
    /// The hit of a player whose skill and gear match the mob, by the log.
    pub base: f64,
    pub causes: Vec<(Cause, f64)>,
    pub wielded: Option<Wielded>,
    pub armor: Option<Armor>,
    /// The health cap that the hit needs, where ours does not explain it. Infinite for a cap
    /// that is higher than ours by an unknown amount.
    pub health_cap: Option<f64>,
    /// The Armor health setting that the hit needs, where ours does not explain it.
    pub armor_health_bonus: Option<bool>,
    /// No known weapon has the hit's speed factor, which was then taken as printed.
    pub has_unknown_speed: bool,
}

impl Checked {
    /// Compares a printed figure with `ours`, notes a difference, and returns the printed one.
    /// `doubt` is the relative error that the log's rounding leaves on `ours`. `None` if the hit
    /// lacks the figure, or its inputs overflow the formula.
    pub fn compare(
        &mut self,
        hit: &LoggedHit,
        (factor, field): (Factor, Field),
        ours: f64,
        doubt: f64,
    ) -> Option<f64> {
        let printed = hit.get(field).filter(|_| ours.is_finite())?;
        if self.difference.is_none() && !printed.could_be(ours, doubt) {
            self.difference = Some(Difference {
                line: hit.line,
                direction: hit.direction,
                factor,
                logged: printed.value,
                ours,
            });
        }
        Some(printed.value)
    }
}

/// Factors that come from the server's state, which no formula can give: their product, and
/// the doubt that their rounding leaves on it.
#[derive(Clone, Copy, Debug)]
pub struct StateFactors {
    pub product: f64,
    pub doubt: f64,
}

impl StateFactors {
    pub fn of(factors: impl IntoIterator<Item = Printed> + Clone) -> Self {
        let factors = || factors.clone().into_iter();
        Self {
            product: factors().map(|factor| factor.value).product(),
            doubt: factors().map(Printed::doubt).sum(),
        }
    }
}

pub fn boss_of(hit: &LoggedHit, fight: &Fight) -> Option<Boss> {
    Some(Boss {
        level: hit.level(Field::MobLevel)?,
        mode: hit.mode?,
        health_multiplier: hit.value(Field::HealthMultiplier)?,
        ..fight.boss().clone()
    })
}

/// The factor from `before` to `after`, or 1 when `before` is 0.
pub fn change(before: f64, after: f64) -> f64 {
    if before > 0.0 { after / before } else { 1.0 }
}
