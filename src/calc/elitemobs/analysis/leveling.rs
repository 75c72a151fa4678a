//! How many kills a skill level costs.

use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::xp::{self, Hunter, Reward};
use crate::calc::trace::Trace;

/// What it takes to go from one level of a skill to a higher one, by killing one boss again and
/// again.
#[derive(Clone, Copy, Debug)]
pub struct KillsNeeded {
    pub xp_needed: f64,
    pub xp_per_kill: f64,
    /// `None` when this boss cannot take the skill there.
    pub kills: Option<f64>,
    /// The level past which farming protection pays nothing, when that is short of the target.
    pub stops_at: Option<u32>,
}

impl Fight {
    /// The lead, as one who deals all the damage, with one weapon and no perks.
    pub fn hunter(&self) -> Hunter {
        Hunter {
            combat_level: self.player().combat_level(),
            damage_share: 1.0,
            weapon_share: 1.0,
            perk_bonus: 0.0,
            window: self.rules.xp_window,
        }
    }

    /// What one kill pays. The plugin goes by the phase in which the boss dies (SkillXPHandler).
    pub fn reward(&self, hunter: &Hunter, trace: &mut Trace) -> Option<Reward> {
        let boss = self.encounter.last();
        (boss.drops_xp && self.rules.skills_work()).then(|| hunter.reward(boss, trace))
    }

    /// `reward` is what a kill pays this skill while it is low enough to earn.
    pub fn kills_needed(
        &self,
        hunter: &Hunter,
        reward: f64,
        from: u32,
        to: u32,
        trace: &mut Trace,
    ) -> KillsNeeded {
        let last_paid = hunter.last_paid_level(self.encounter.last()).unwrap_or(u32::MAX);
        let xp_needed = xp::between(from, to);
        let xp_per_kill = if from <= last_paid { reward } else { 0.0 };
        let stops_at = (to - 1 > last_paid).then(|| last_paid + 1);
        let mut kills = None;
        if stops_at.is_none() && xp_per_kill > 0.0 {
            let inputs = [xp_needed, xp_per_kill];
            kills = Some(trace.step(
                Step::Kills,
                "ceil({} ÷ {})",
                &inputs,
                (xp_needed / xp_per_kill).ceil(),
            ));
        }
        KillsNeeded { xp_needed, xp_per_kill, kills, stops_at }
    }
}
