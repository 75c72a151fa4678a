//! Whether a mob loses what the plugin says it dealt, which shows in its health at the next hit.

use super::logged::{Field, LoggedHit, Printed};

/// It takes this many hits to show a steady share, since fewer could agree by chance.
const LEAST_STEADY: usize = 3;
/// Shares this close are the same share.
const TOLERANCE: f64 = 0.01;
/// A hit so small that rounding hides more of it than this shows nothing.
const MOST_DOUBT: f64 = 0.1;
/// Hits must differ by this factor for a share of them to be told from a fixed amount.
const VARIED: f64 = 1.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    AsDealt,
    /// The same share of hit after hit, which points to another plugin.
    Changed {
        share: f64,
    },
    /// The same excess after hits of one size, as a bleed or another player also gives.
    MoreEachTime {
        share: f64,
    },
    /// No steady share, as happens with other players, healing or several mobs of a kind.
    Uneven,
}

#[derive(Clone, Copy, Debug)]
struct HealthReading {
    health: Printed,
    max_health: Printed,
    dealt: Printed,
}

#[derive(Clone, Copy, Debug)]
struct HealthDrop {
    dealt: f64,
    /// What the mob lost, over what was dealt.
    share: f64,
    slack: f64,
}

impl HealthDrop {
    fn is(&self, share: f64) -> bool {
        (self.share - share).abs() <= self.slack + TOLERANCE * share.abs()
    }
}

/// The health that one kind of mob lost between hits, whoever dealt them.
#[derive(Debug, Default)]
pub struct HealthLoss {
    last: Option<HealthReading>,
    drops: Vec<HealthDrop>,
}

impl HealthLoss {
    pub fn add(&mut self, hit: &LoggedHit) {
        let struck = || {
            Some(HealthReading {
                health: hit.get(Field::Health)?,
                max_health: hit.get(Field::MaxHealth)?,
                dealt: hit.get(Field::Applied)?,
            })
        };
        let Some(now) = struck() else { return };
        let Some(last) = self.last.replace(now) else {
            return;
        };
        let (dealt, max_health) = (last.dealt.value, now.max_health.value);
        let is_another_mob =
            now.health.value >= max_health || !last.max_health.could_be(max_health, 0.0);
        let slack = last.health.slack + now.health.slack + last.dealt.slack;
        if !is_another_mob && dealt < last.health.value && slack <= MOST_DOUBT * dealt {
            self.drops.push(HealthDrop {
                dealt,
                share: (last.health.value - now.health.value) / dealt,
                slack: slack / dealt,
            });
        }
    }

    /// The hits whose effect shows in a later one.
    pub fn followed(&self) -> usize {
        self.drops.len()
    }

    /// `None` if no hit was followed.
    pub fn loss(&self) -> Option<Loss> {
        let mut shares: Vec<f64> = self.drops.iter().map(|drop| drop.share).collect();
        shares.sort_by(f64::total_cmp);
        let share = *shares.get(shares.len() / 2)?;
        let like = |share: f64| self.drops.iter().filter(move |drop| drop.is(share));
        let is_usual = |share: f64| 3 * like(share).count() >= 2 * self.drops.len();
        if is_usual(1.0) {
            return Some(Loss::AsDealt);
        }
        // A sweep through a pack meets mob after mob with the same health.
        if share <= 0.0 || !is_usual(share) || like(share).count() < LEAST_STEADY {
            return Some(Loss::Uneven);
        }
        let sizes = || like(share).map(|drop| drop.dealt);
        let is_varied = sizes().fold(0.0, f64::max) > VARIED * sizes().fold(f64::MAX, f64::min);
        Some(if share < 1.0 || is_varied {
            Loss::Changed { share }
        } else {
            Loss::MoreEachTime { share }
        })
    }
}
