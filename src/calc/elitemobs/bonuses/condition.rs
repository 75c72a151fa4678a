//! What each condition of a bonus means. The closed formulas and the simulation read only its gate.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::Bonus;
use crate::calc::elitemobs::Duel;
use crate::calc::elitemobs::behaviour::Habit;
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::weapon::Attack;

/// How many times a bonus for being wet counts, in water and in the rain at once.
const TWICE_WET: f64 = 1.5;

/// What must hold for a bonus to apply. Health is a share of the maximum, read before the hit.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    BossAtMost(f64),
    BossUnder(f64),
    BossAtLeast(f64),
    Critical,
    Thrown,
    ProjectileTaken,
    /// The hit taken is at least this share of the player's health, after the bonuses before this one.
    HitAtLeast(f64),
    LeavesAtMost(f64),
    Said(Habit),
    /// `Facing` and `Close` hold unless the player says otherwise.
    Facing,
    Close,
    /// In water or in the rain, and half as much again for both.
    Wet,
    AllyNear,
    /// Counts once at half health, and twice at none. A player who says that they stay low is taken
    /// to have this share left.
    Wounded(f64),
    BossAlone,
    /// Counts once for each other elite nearby, up to this many.
    EachOtherElite(u32),
}

/// A condition as it stands in one duel.
#[derive(Clone, Debug)]
pub struct Gate {
    /// How many times over the bonus counts: 0 if it never does.
    pub times: f64,
    /// How many times it counts at best, when only the kind of hit can rule it out.
    pub most_times: f64,
    /// This field and the next three are checked at each hit.
    pub needs_critical: bool,
    pub boss_health: RangeInclusive<f64>,
    pub hit_at_least: f64,
    pub leaves_at_most: f64,
}

impl Bonus {
    pub fn gate(&self, duel: &Duel) -> Gate {
        let mut gate = Gate {
            times: 1.0,
            most_times: 1.0,
            needs_critical: self.when == Some(Condition::Critical),
            boss_health: 0.0..=1.0,
            hit_at_least: 0.0,
            leaves_at_most: f64::INFINITY,
        };
        let Some(condition) = self.when else {
            return gate;
        };
        let others = duel.scene.other_elites;
        let mut of_the_hit = |holds: bool| {
            (gate.times, gate.most_times) = (holds.into(), holds.into());
        };
        match condition {
            Condition::BossAtMost(share) => gate.boss_health = 0.0..=share,
            Condition::BossUnder(share) => gate.boss_health = 0.0..=share.next_down(),
            Condition::BossAtLeast(share) => gate.boss_health = share..=1.0,
            Condition::HitAtLeast(share) => gate.hit_at_least = share,
            Condition::LeavesAtMost(share) => gate.leaves_at_most = share,
            Condition::Critical => {
                of_the_hit(duel.attacker.crit_chance.min(duel.rules.crit_cap) > 0.0);
            }
            Condition::Thrown => of_the_hit(duel.attacker.attack == Attack::Projectile),
            Condition::ProjectileTaken => {
                of_the_hit(duel.damage_type() == DamageType::Projectile);
            }
            // Parry reduces the very hit that is blocked, where Riposte follows an earlier one.
            Condition::Said(Habit::Blocking) if self.serves(super::Half::Defence) => {
                of_the_hit(duel.does(Habit::Blocking));
            }
            Condition::Facing => of_the_hit(!duel.does(Habit::HitFromBehind)),
            Condition::Close => of_the_hit(!duel.does(Habit::AtRange)),
            Condition::Said(habit) => gate.times = duel.does(habit).into(),
            Condition::AllyNear => gate.times = duel.does(Habit::AllyNear).into(),
            Condition::BossAlone => gate.times = (others == 0).into(),
            Condition::EachOtherElite(most) => {
                (gate.times, gate.most_times) = (others.min(most).into(), most.into());
            }
            Condition::Wounded(health) => {
                let low = f64::from(duel.does(Habit::LowHealth));
                (gate.times, gate.most_times) = (low * (2.0 - 2.0 * health), 2.0);
            }
            Condition::Wet => {
                let wet =
                    f64::from(duel.does(Habit::InWater)) + f64::from(duel.does(Habit::Raining));
                (gate.times, gate.most_times) = (wet.min(TWICE_WET), TWICE_WET);
            }
        }
        gate
    }
}
