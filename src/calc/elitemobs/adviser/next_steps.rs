//! What a player can improve when no fight stands in their way, and what each step is worth.

use super::Yardstick;
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{CRIT_CHANCE_PER_LEVEL, MAX_LEVEL, Player};

/// The highest levels that Minecraft has.
const VANILLA_SHARPNESS: u32 = 5;
const VANILLA_PROTECTION: u32 = 4;
/// Less is the game's rounding, or a simulation's noise.
const LEAST_GAIN: f64 = 0.005;

/// A player after one step, and what it gains them over today.
#[derive(Clone, Debug)]
pub struct Improvement {
    pub player: Player,
    pub change: Change,
}

/// Each is `None` where there is nothing to gain.
#[derive(Clone, Debug)]
pub struct NextSteps {
    pub bonuses: Option<Improvement>,
    /// These two come from the shop.
    pub weapon: Option<Improvement>,
    pub armor: Option<Improvement>,
    /// The held weapon's next level of skill.
    pub level: Option<Improvement>,
}

/// An enchantment at the level that it would be taken to.
#[derive(Clone, Copy, Debug)]
pub enum Enchantment {
    Sharpness(u32),
    Protection(u32),
    /// One more level.
    CriticalStrikes,
}

impl Yardstick {
    pub fn next_steps(&self, player: &Player) -> NextSteps {
        let armed = self.with_best_bonuses(player, Half::Attack, Budget::QUESTION);
        let mut trained = player.clone();
        trained.attacker.skill = MAX_LEVEL.min(player.attacker.skill + 1);
        let improvement = |after: Player| self.improvement(player, after);
        NextSteps {
            bonuses: improvement(self.with_best_bonuses(&armed, Half::Defence, Budget::QUESTION)),
            weapon: improvement(self.with_shop_gear(player, Half::Attack)),
            armor: improvement(self.with_shop_gear(player, Half::Defence)),
            level: improvement(trained.with_tracked_gear()),
        }
    }

    /// What each enchantment would be worth. Past Minecraft's highest, it is one more level.
    pub fn enchantments(&self, player: &Player) -> Vec<(Enchantment, Change)> {
        let (attacker, defender) = (&player.attacker, &player.defender);
        let on_weapon = attacker.sharpness.saturating_sub(attacker.armor_sharpness);
        let mut all = vec![
            Enchantment::Sharpness(VANILLA_SHARPNESS.max(on_weapon + 1)),
            Enchantment::CriticalStrikes,
        ];
        // A score read off the Gear page may hide any amount of Protection.
        if defender.protection > 0 || defender.other_score < 1.0 {
            all.push(Enchantment::Protection(VANILLA_PROTECTION.max(defender.protection + 1)));
        }
        let weigh = |enchantment: Enchantment| {
            let mut after = player.clone();
            match enchantment {
                Enchantment::Sharpness(level) => after.attacker.sharpness += level - on_weapon,
                Enchantment::Protection(level) => after.defender.protection = level,
                Enchantment::CriticalStrikes => after.attacker.crit_chance += CRIT_CHANCE_PER_LEVEL,
            }
            Some((enchantment, self.improvement(player, after)?.change))
        };
        all.into_iter().filter_map(weigh).collect()
    }

    fn improvement(&self, before: &Player, player: Player) -> Option<Improvement> {
        if player == *before {
            return None;
        }
        let change = self.change(before, &player);
        (change.overall() >= LEAST_GAIN).then_some(Improvement { player, change })
    }
}
