//! One fight in the few figures that are kept when a question judges hundreds.

use super::verdict::Verdict;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::trace::Trace;

/// The most pairs of a phase and a member that one question may judge.
pub const MAX_DUELS: usize = 15_000;
/// What the closed formulas of one such pair cost, in simulated hits.
const EVENTS_A_DUEL: usize = 100;
/// So many players who are alike cost as much as one more member, since each is simulated.
const PLAYERS_A_MEMBER: usize = 25;
/// Up to so many fights, a place is judged with the same precision.
const USUAL_FIGHTS: usize = 400;

/// The figures about a player are those of the party's lead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FightSummary {
    /// The level, the mode and the health are those of the first phase.
    pub level: i32,
    pub mode: Mode,
    pub health: f64,
    /// The highest level of any phase.
    pub highest_level: i32,
    pub hits_to_kill: f64,
    pub seconds: f64,
    pub damage_share: f64,
    /// An ordinary hit of the boss's worst phase.
    pub damage: f64,
    pub hits_to_die: f64,
    pub verdict: Verdict,
    pub danger: f64,
    /// Whether the bound on work cost precision.
    pub is_rough: bool,
}

impl Budget {
    /// The budget for each of a question's fights. It is the same on any server of a usual size,
    /// so that a place has the same figures alone, in a ranking and in an audit.
    pub fn for_places(fights: usize) -> Self {
        Self::QUESTION.split(fights.max(USUAL_FIGHTS))
    }
}

impl Fight {
    /// How many pairs of a phase and a member it has.
    pub fn duels(&self) -> usize {
        let crowd = self.party.size() as usize / PLAYERS_A_MEMBER;
        self.encounter.phases().len() * (self.party.members().len() + crowd)
    }

    /// About what judging it costs, in simulated hits.
    pub fn work(&self, budget: Budget) -> usize {
        // The players' survival is played too, and an attack costs about half of a hit.
        self.duels() * EVENTS_A_DUEL + budget.events() as usize * 3 / 2
    }

    pub fn summary(&self, budget: Budget) -> FightSummary {
        let judged = self.judge(budget, &mut Trace::off());
        let (kill, threat) = (&judged.kill, &judged.threats[0]);
        let levels = self.encounter.phases().iter().map(|phase| phase.boss.level);
        FightSummary {
            level: self.boss().level,
            mode: self.boss().mode,
            health: kill.boss_health,
            highest_level: levels.fold(1, i32::max),
            hits_to_kill: kill.hits,
            seconds: kill.seconds,
            damage_share: judged.shares[0],
            damage: threat.incoming.damage,
            hits_to_die: threat.survival.hits,
            verdict: judged.verdict,
            danger: judged.danger,
            is_rough: judged.is_rough(),
        }
    }
}
