//! What a fight depends on that no file holds: how a player plays, and what surrounds the boss.

use super::boss::Boss;
use super::class::Class;
use super::mob::Mob;
use crate::calc::keyed::keyed_enum;

keyed_enum!(
    /// Something that a player says of themselves. None is taken for granted.
    Habit in "situation" {
        Blocking = "blocking",
        StandingStill = "standing_still",
        LongDraws = "long_draws",
        TakingHits = "taking_hits",
        LowHealth = "low_health",
        InWater = "in_water",
        BossInWater = "boss_in_water",
        Raining = "raining",
        AllyNear = "ally_near",
        SpreadOut = "spread_out",
        HitFromBehind = "hit_from_behind",
        AtRange = "at_range",
        ChainKills = "chain_kills",
        BossStaysPut = "boss_stays_put",
        ClassControls = "class_controls",
    }
);

/// How a player plays: their habits, and their class.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Situation {
    habits: u16,
    pub class: Option<&'static Class>,
    /// The class's level. `None` follows the player's skills.
    pub class_level: Option<u32>,
}

impl Situation {
    pub fn has(self, habit: Habit) -> bool {
        self.habits & (1 << habit as u16) != 0
    }

    pub fn with(mut self, habit: Habit) -> Self {
        self.habits |= 1 << habit as u16;
        self
    }
}

impl FromIterator<Habit> for Situation {
    fn from_iter<I: IntoIterator<Item = Habit>>(habits: I) -> Self {
        habits.into_iter().fold(Self::default(), Self::with)
    }
}

/// What is the same for the whole party.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    /// The elites that stand beside the boss, reinforcements included.
    pub other_elites: u32,
    /// Seconds between two of the boss's attacks. `None` is its own mob's rate.
    pub boss_interval: Option<f64>,
}

impl Scene {
    /// The seconds between two of this boss's ordinary attacks, which is infinite if it has none.
    pub fn interval_of(self, boss: &Boss) -> f64 {
        let mob = boss.mob.unwrap_or(Mob::USUAL);
        self.boss_interval.unwrap_or_else(|| mob.seconds_between_attacks(boss.in_dungeon))
    }
}
