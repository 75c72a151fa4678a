//! What criticals are worth under each game's rule, and which stat pays better next.

use super::trace::Trace;
use super::{Criticals, apotheosis, elitemobs, origin};

/// Chance and damage are compared for this much more of each.
pub const STEP: f64 = 0.1;

#[derive(Clone, Debug)]
pub enum CritRule {
    EliteMobs { chance: f64, cap: f64 },
    Apotheosis(apotheosis::CritStats),
    Origin(origin::CritStats),
}

/// Gains are shares of the average hit, for ten more points.
#[derive(Clone, Copy, Debug)]
pub struct CritAdvice {
    pub chance_gain: f64,
    pub damage_gain: f64,
    pub best: BestStat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestStat {
    /// The game has no crit damage stat.
    OnlyChance,
    Chance,
    Damage,
    Either,
    Neither,
}

impl CritRule {
    pub fn chance(&self) -> f64 {
        match self {
            Self::EliteMobs { chance, .. } => *chance,
            Self::Apotheosis(stats) => stats.chance,
            Self::Origin(stats) => stats.chance,
        }
    }

    pub fn at_chance(&self, new: f64) -> Self {
        let mut rule = self.clone();
        match &mut rule {
            Self::EliteMobs { chance, .. } => *chance = new,
            Self::Apotheosis(stats) => stats.chance = new,
            Self::Origin(stats) => stats.chance = new,
        }
        rule
    }

    /// `None` in a game whose crit damage is fixed.
    pub fn with_more_damage(&self, more: f64) -> Option<Self> {
        let mut rule = self.clone();
        match &mut rule {
            Self::EliteMobs { .. } => return None,
            Self::Apotheosis(stats) => stats.multiplier += more,
            Self::Origin(stats) => stats.damage += more,
        }
        Some(rule)
    }

    pub fn criticals(&self, trace: &mut Trace) -> Criticals {
        match self {
            Self::EliteMobs { chance, cap } => elitemobs::criticals(*chance, *cap, trace),
            Self::Apotheosis(stats) => stats.criticals(trace),
            Self::Origin(stats) => stats.criticals(trace),
        }
    }

    pub fn average(&self) -> f64 {
        self.criticals(&mut Trace::off()).average_multiplier
    }

    /// The chance past which more of it adds nothing.
    pub fn useful_chance(&self) -> f64 {
        match self {
            Self::EliteMobs { cap, .. } => *cap,
            Self::Apotheosis(stats) => stats.useful_chance(),
            Self::Origin(stats) => stats.useful_chance(),
        }
    }

    pub fn wastes_chance(&self) -> bool {
        self.chance() > self.useful_chance() + 1e-12
    }

    pub fn advice(&self) -> CritAdvice {
        let gain = |better: &Self| better.average() / self.average() - 1.0;
        let more_damage = self.with_more_damage(STEP);
        let chance_gain = gain(&self.at_chance(self.chance() + STEP));
        let damage_gain = more_damage.as_ref().map_or(0.0, gain);
        let best = if chance_gain.max(damage_gain) <= 1e-12 {
            BestStat::Neither
        } else if more_damage.is_none() {
            BestStat::OnlyChance
        } else if (chance_gain - damage_gain).abs() < 1e-9 {
            BestStat::Either
        } else if chance_gain > damage_gain {
            BestStat::Chance
        } else {
            BestStat::Damage
        };
        CritAdvice { chance_gain, damage_gain, best }
    }
}
