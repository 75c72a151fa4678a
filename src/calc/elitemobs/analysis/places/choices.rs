//! What players choose as they open an instance: its difficulty, and a dynamic dungeon's level.

use super::{JudgedFight, Visit};
use crate::calc::elitemobs::analysis::powers::{Effect, Power};
use crate::calc::elitemobs::{Encounter, Fight, Party, Phase};

const LEVEL_STEP: i32 = 5;
const HIGHEST_LEVEL: i32 = 200;

/// The levels at which a player of this combat level can open a dynamic dungeon, from the lowest
/// (DynamicDungeonBrowser).
pub fn offered_levels(combat_level: u32) -> Vec<i32> {
    let own = combat_level as i32;
    let mut levels = match own {
        ..5 => vec![5],
        5..10 => vec![5, 10],
        _ => [own - LEVEL_STEP, own, own + LEVEL_STEP].map(|it| it.min(HIGHEST_LEVEL)).into(),
    };
    levels.dedup();
    levels
}

impl Encounter {
    /// The same encounter, with only the powers that the boss has on this difficulty.
    pub fn on_difficulty(&self, difficulty: &str) -> Self {
        let has = |power: &&Power| {
            power.only_on.is_empty() || power.only_on.iter().any(|name| name == difficulty)
        };
        let mut phases = self.phases().iter().map(|phase| {
            let mut phase: Phase = phase.clone();
            if phase.powers.iter().any(|power| !power.only_on.is_empty()) {
                let mut added = phase.powers.iter().filter(has).filter(|it| !it.only_on.is_empty());
                phase.boss.arrow_immune |= added.any(|power| power.effect == Effect::ArrowImmune);
                phase.powers = phase.powers.iter().filter(has).cloned().collect();
            }
            phase
        });
        Self::new(phases.next().expect("an encounter has a phase"), phases, self.follows_players)
    }
}

impl JudgedFight<'_> {
    /// The same fight, with the powers of every difficulty.
    pub fn with_all_powers(&self) -> Fight {
        let encounter = self.boss.encounter.at_level(self.summary.level);
        Fight { encounter, ..self.fight.clone() }
    }
}

impl<'p> Visit<'p> {
    /// One of its fights as another party would find it. Where we picked a dynamic dungeon's level,
    /// that party takes the lowest on offer.
    pub fn met_by(&self, fight: &Fight, party: Party) -> Fight {
        if self.picked_level.is_some() && fight.encounter.is_dynamic() {
            let lowest = offered_levels(party.lead().combat_level())[0];
            return fight.with_party(party).against_level(lowest);
        }
        fight.met_by(party)
    }

    /// The first fight that is fair or easier now, and that the weapon could not finish on this
    /// other difficulty. No other power can take a fight past fair.
    pub fn stopped_on(&self, difficulty: &str) -> Option<&JudgedFight<'p>> {
        let mut fair =
            self.farmed().flat_map(|stage| stage.fought()).map(|(it, _)| &self.fights[it]);
        fair.find(|judged| {
            let harder = judged.boss.encounter.on_difficulty(difficulty);
            let mut phases = harder.phases().iter().zip(judged.fight.encounter.phases());
            phases.any(|(then, now)| {
                let bounces = |phase: &Phase| judged.fight.duel().arrows_bounce(&phase.boss);
                bounces(then) && !bounces(now)
            })
        })
    }
}
