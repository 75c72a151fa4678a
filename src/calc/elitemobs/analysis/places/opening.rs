//! The level at which a place opens up, and that at which all of it is fair.

use std::cell::Cell;

use super::{Stage, Visit};
use crate::calc::elitemobs::{MAX_LEVEL, Player};
use crate::calc::solve::lowest;

/// A dungeon's usual mobs turn fair about so many levels under them, which is where to look first.
const USUAL_LEAD: i32 = 8;
/// The search gives up past this much `Fight::work`, with that of judging each fight as it is.
const MAX_WORK: usize = 1_400_000;

/// Tries the same players with higher skills and gear.
pub struct Levelling<'v> {
    visits: &'v [&'v Visit<'v>],
    work: Cell<usize>,
}

impl<'v> Levelling<'v> {
    pub fn new(visits: &'v [&'v Visit<'v>]) -> Self {
        let work = |visit: &&Visit| -> usize {
            visit.fights.iter().map(|judged| judged.fight.work(visit.budget)).sum()
        };
        Self { visits, work: Cell::new(visits.iter().map(work).sum()) }
    }

    /// The closed place that opens first, and its level. The place was judged open at that level,
    /// and closed at the one below.
    pub fn next_to_open(&self) -> Option<(&'v Visit<'v>, u32)> {
        let mut closed = self.visits.to_vec();
        closed.retain(|visit| visit.admits && !visit.is_open());
        closed.sort_by_cached_key(|visit| visit.gate_level());

        let mut best = None;
        for visit in closed {
            // A later place only has to show that it does not open sooner, which takes one try.
            let (to, guess) = match best {
                Some((_, level)) => (level - 1, level as i32 - 1),
                None => (MAX_LEVEL, visit.gate_level() - USUAL_LEAD),
            };
            let is_open = |level| visit.is_open_if(|stage| self.is_fair(visit, stage, level));
            best = self.lowest(visit, to, guess, is_open).map(|level| (visit, level)).or(best);
        }
        best
    }

    /// The level at which every fight of the place is fair or easier.
    pub fn all_fair(&self, visit: &Visit) -> Option<u32> {
        // With the worst first, a level that is too low fails at once.
        let mut stages = Vec::from_iter(&visit.stages);
        stages.sort_by(|a, b| b.compare(a));
        self.lowest(visit, MAX_LEVEL, stages[0].level, |level| {
            stages.iter().all(|stage| self.is_fair(visit, stage, level))
        })
    }

    fn lowest(
        &self,
        visit: &Visit,
        to: u32,
        guess: i32,
        is_enough: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        let members = visit.fights[0].fight.party.members().iter();
        let skills = members.map(|it| it.player.attacker.skill.min(it.player.defender.skill));
        let has_work_left = || self.work.get() <= MAX_WORK;
        let found = lowest(skills.min()?.max(1)..=to, guess.max(1) as u32, |level| {
            has_work_left() && is_enough(level)
        });
        found.filter(|_| has_work_left())
    }

    fn is_fair(&self, visit: &Visit, stage: &Stage, level: u32) -> bool {
        visit.would_be_fair(stage, |fight| {
            self.work.set(self.work.get() + fight.work(visit.budget));
            visit.met_by(fight, fight.party.map(|player| raised_to(player, level)))
        })
    }
}

/// Brings every skill and item that the fight uses up to `level`. A player whose skills are all
/// equal stays so.
fn raised_to(player: &Player, level: u32) -> Player {
    let mut raised = player.clone();
    let (attacker, defender) = (&mut raised.attacker, &mut raised.defender);
    attacker.skill = attacker.skill.max(level);
    defender.skill = defender.skill.max(level);
    defender.pieces = defender.pieces.map(|piece| piece.max(level));
    if attacker.weapon_level < level {
        (attacker.weapon_level, attacker.is_vanilla) = (level, false);
    }
    raised.other_skills.the_rest = player.other_skills.the_rest.map(|skill| skill.max(level));
    raised
}
