//! Which boss pays best, of those that can be beaten.

use std::cmp::Ordering;

use super::verdict::Verdict;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::xp::Hunter;
use crate::calc::trace::Trace;

/// More bosses than this get the effort of a scan.
pub const MAX_PRECISE_BOSSES: usize = 25;

/// One boss, for the party's lead.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub verdict: Verdict,
    pub seconds: f64,
    pub hits_to_die: f64,
    /// For the weapon's skill, and for the lead's share of the damage.
    pub xp_per_kill: f64,
    /// Of hitting, with no time between kills.
    pub xp_per_minute: f64,
    pub is_rough: bool,
}

impl Prospect {
    /// The better first: fair or easier, then hard, then deadly, and each by what it pays.
    pub fn order(&self, other: &Self) -> Ordering {
        let danger = |prospect: &Self| prospect.verdict.max(Verdict::Fair);
        danger(self)
            .cmp(&danger(other))
            .then(other.xp_per_minute.total_cmp(&self.xp_per_minute))
    }
}

impl Fight {
    /// `bosses` is how many are being weighed.
    pub fn prospect(&self, bosses: usize) -> Prospect {
        let effort = if bosses <= MAX_PRECISE_BOSSES {
            Effort::FULL
        } else {
            Effort::SCAN
        };
        let (player, off) = (self.player(), &mut Trace::off());
        let kill = self.kill_with(effort, off);
        let survival = self.threat(player, effort).survival;
        let skill = player.attacker.skill;
        let hunter = Hunter {
            damage_share: kill.shares()[0] / f64::from(self.party.members()[0].count),
            ..self.lone_hunter(skill)
        };
        let xp_per_kill = self.reward(&hunter, off).map_or(0.0, |reward| {
            let grind = self.grind(&hunter, reward.weapon, skill, skill + 1, off);
            grind.xp_per_kill
        });
        Prospect {
            verdict: self.judge_kill(kill.clone(), effort, off).verdict,
            seconds: kill.seconds,
            hits_to_die: survival.hits,
            xp_per_kill,
            xp_per_minute: 60.0 * xp_per_kill / kill.seconds,
            is_rough: kill.is_rough() || survival.is_rough,
        }
    }
}
