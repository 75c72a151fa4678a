//! Which boss pays best, of those that can be beaten.

use std::cmp::Ordering;

use super::verdict::Verdict;
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::xp::Hunter;
use crate::calc::trace::Trace;

/// The most pairs of a phase and a member that one question may judge.
pub const MAX_DUELS: usize = 15_000;
/// What the closed formulas of one such pair cost, in simulated hits.
const EVENTS_A_DUEL: usize = 100;
/// So many players who are alike cost as much as one more member, since each is simulated.
const PLAYERS_A_MEMBER: usize = 25;
/// The simulated hits that all the fights of one question share.
const SHARED_EVENTS: usize = 160_000;
/// Up to these sizes, a place is judged with the same precision.
const USUAL_FIGHTS: usize = 400;
const USUAL_MEMBERS: usize = 5;
/// A fight is never cut shorter than this, so that its bonuses have time to act.
const LEAST_EVENTS: usize = 60;

/// One boss, for the party's lead.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub verdict: Verdict,
    pub danger: f64,
    /// The first phase's, and the highest of any.
    pub level: i32,
    pub highest_level: i32,
    pub seconds: f64,
    pub hits_to_die: f64,
    /// For the weapon's skill, and for the lead's share of the damage.
    pub xp_per_kill: f64,
    pub armor_xp_per_kill: f64,
    pub is_rough: bool,
}

impl Prospect {
    /// Of hitting, with no time between kills.
    pub fn xp_per_minute(&self) -> f64 {
        60.0 * self.xp_per_kill / self.seconds
    }

    /// The better first: fair or easier, then hard, then deadly, and each by what it pays.
    pub fn order(&self, other: &Self) -> Ordering {
        let danger = |prospect: &Self| prospect.verdict.max(Verdict::Fair);
        danger(self)
            .cmp(&danger(other))
            .then(other.xp_per_minute().total_cmp(&self.xp_per_minute()))
    }
}

impl Effort {
    /// The more fights a question has, the less each gets, so that its work stays bounded.
    pub fn for_bosses(fights: usize, members: usize) -> Self {
        let shares = fights * members.div_ceil(USUAL_MEMBERS);
        let events = (SHARED_EVENTS / shares.max(1)).max(LEAST_EVENTS);
        Self {
            events_a_run: Self::FULL.events_a_run.min(events as f64),
            events: events as u64,
            ..Self::FULL
        }
    }

    /// It is the same on any server of a usual size, so that a place has the same figures alone as
    /// in a ranking, and at the level that an answer names.
    pub fn for_places(fights: usize, members: usize) -> Self {
        Self::for_bosses(fights.max(USUAL_FIGHTS), members)
    }
}

impl Fight {
    /// Its pairs of a phase and a member.
    pub fn duels(&self) -> usize {
        let crowd = self.party.size() as usize / PLAYERS_A_MEMBER;
        self.encounter.phases().len() * (self.party.members().len() + crowd)
    }

    /// About what judging it costs, in simulated hits.
    pub fn work(&self, effort: Effort) -> usize {
        let members = self.party.members().len();
        // Each member's survival is played too, and an attack costs about half of a hit.
        self.duels() * EVENTS_A_DUEL + effort.events as usize * (1 + members / 2)
    }

    pub fn prospect(&self, effort: Effort) -> Prospect {
        let (player, off) = (self.player(), &mut Trace::off());
        let judged = self.judge(effort, off);
        let hunter = Hunter { damage_share: judged.shares[0], ..self.hunter() };
        let reward = self.reward(&hunter, off).unwrap_or_default();
        let mut paid = |xp: f64, skill: u32| {
            let grind = self.grind(&hunter, xp, skill, skill + 1, off);
            grind.xp_per_kill
        };
        let levels = self.encounter.phases().iter();
        let levels = levels.map(|phase| phase.boss.level_against(player.attacker.skill));
        Prospect {
            verdict: judged.verdict,
            danger: judged.danger,
            level: self.boss().level_against(player.attacker.skill),
            highest_level: levels.fold(1, i32::max),
            seconds: judged.kill.seconds,
            hits_to_die: judged.threats[0].survival.hits,
            xp_per_kill: paid(reward.weapon, player.attacker.skill),
            armor_xp_per_kill: paid(reward.armor, player.defender.skill),
            is_rough: judged.is_rough(),
        }
    }
}
