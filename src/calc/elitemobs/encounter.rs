//! A boss through all its phases.

use std::sync::Arc;

use super::MAX_LEVEL;
use super::analysis::powers::Power;
use super::boss::Boss;

/// What the boss becomes once its health bar is down to `threshold`.
#[derive(Clone, Debug)]
pub struct Phase {
    pub threshold: f64,
    pub boss: Boss,
    /// Its file has no level, so it takes the one that the fight has by then.
    pub is_dynamic: bool,
    pub powers: Arc<[Power]>,
}

#[derive(Clone, Debug)]
pub struct Encounter {
    /// There is always a first phase, whose threshold is 1. The others follow from the highest down.
    phases: Vec<Phase>,
    /// Whether the boss was given no level, and so takes the party's combat level.
    pub follows_players: bool,
}

impl Encounter {
    pub fn new(
        first: Phase,
        later: impl IntoIterator<Item = Phase>,
        follows_players: bool,
    ) -> Self {
        Self { follows_players, phases: [first].into_iter().chain(later).collect() }
    }

    pub fn phases(&self) -> &[Phase] {
        &self.phases
    }

    pub fn bosses_mut(&mut self) -> impl Iterator<Item = &mut Boss> {
        self.phases.iter_mut().map(|phase| &mut phase.boss)
    }

    /// The boss as the fight starts.
    pub fn first(&self) -> &Boss {
        &self.phases[0].boss
    }

    pub fn first_mut(&mut self) -> &mut Boss {
        &mut self.phases[0].boss
    }

    /// The boss as it dies.
    pub fn last(&self) -> &Boss {
        &self.phases[self.phases.len() - 1].boss
    }

    pub fn level(&self) -> i32 {
        self.first().level
    }

    pub fn is_dynamic(&self) -> bool {
        self.phases[0].is_dynamic
    }

    /// The boss at another level, with every phase moved by as many. For a dynamic boss, the move
    /// stops at the first phase that has a level of its own, as it would in the game.
    pub fn at_level(&self, level: i32) -> Self {
        let (shift, is_dynamic) = (level - self.level(), self.is_dynamic());
        let mut moved = self.clone();
        for phase in &mut moved.phases {
            if is_dynamic && !phase.is_dynamic {
                break;
            }
            phase.boss.level += shift;
        }
        moved
    }

    /// The first level at which this encounter is `affected`.
    pub fn first_level(&self, affected: impl Fn(&Self) -> bool) -> Option<i32> {
        (1..=MAX_LEVEL as i32).find(|level| affected(&self.at_level(*level)))
    }

    /// The lowest `maxHealth.max` that caps no phase's health.
    pub fn cap_needed(&self, players: u32) -> f64 {
        let needs = self.phases.iter().map(|phase| phase.boss.cap_needed(players));
        needs.fold(0.0, f64::max)
    }
}
