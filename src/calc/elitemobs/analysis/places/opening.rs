//! The level at which a place opens up, and that at which all of it is fair.

use std::cell::Cell;

use super::{Bout, Visit};
use crate::calc::elitemobs::analysis::farming::Prospect;
use crate::calc::elitemobs::analysis::what_if::Upgrade;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Player};
use crate::calc::solve::lowest;

/// A dungeon's usual mobs turn fair about so many levels under them, which is where to look first.
const USUAL_LEAD: i32 = 8;
/// The search gives up past this much [`Fight::work`], with that of judging each fight as it is.
const MAX_WORK: usize = 1_400_000;

/// Tries the same players with higher skills and gear.
pub struct Levelling<'f> {
    fights: &'f [Fight],
    effort: Effort,
    work: Cell<usize>,
}

impl<'f> Levelling<'f> {
    pub fn new(fights: &'f [Fight], effort: Effort) -> Self {
        Self {
            fights,
            effort,
            work: Cell::new(fights.iter().map(|fight| fight.work(effort)).sum()),
        }
    }

    /// The index of the closed place that opens first, and its level. The place was judged open
    /// at that level, and closed at the one below.
    pub fn next_to_open(&self, visits: &[&Visit]) -> Option<(usize, u32)> {
        let mut closed: Vec<usize> = (0..visits.len()).collect();
        closed.retain(|index| visits[*index].admits && !visits[*index].hour.is_open);
        closed.sort_by_cached_key(|index| visits[*index].gate_level());

        let mut best = None;
        for index in closed {
            let visit = visits[index];
            // A later place only has to show that it does not open sooner, which takes one try.
            let (to, guess) = match best {
                Some((_, level)) => (level - 1, level as i32 - 1),
                None => (MAX_LEVEL, visit.gate_level() - USUAL_LEAD),
            };
            let is_open = |level: u32| visit.place.is_open(|fight| self.prospect(fight, level));
            let found = self.lowest(to, guess, is_open);
            best = found.map(|level| (index, level)).or(best);
        }
        best
    }

    /// The level at which every fight of the place is fair or easier.
    pub fn all_fair(&self, visit: &Visit) -> Option<u32> {
        // With the worst first, a level that is too low fails at once.
        let mut bouts: Vec<&Bout> = visit.bouts.iter().collect();
        bouts.sort_by(|a, b| b.against(a));
        self.lowest(MAX_LEVEL, bouts[0].level, |level| {
            let again = |bout: &&Bout| {
                let prospect = |fight: usize| self.prospect(fight, level);
                visit.place.bout(bout.spawns, prospect).is_fair()
            };
            bouts.iter().all(again)
        })
    }

    fn lowest(&self, to: u32, guess: i32, is_enough: impl Fn(u32) -> bool) -> Option<u32> {
        let members = self.fights.first()?.party.members().iter();
        let skills = members.map(|it| it.player.attacker.skill.min(it.player.defender.skill));
        let has_work_left = || self.work.get() <= MAX_WORK;
        let found = lowest(skills.min()?.max(1)..=to, guess.max(1) as u32, |level| {
            has_work_left() && is_enough(level)
        });
        found.filter(|_| has_work_left())
    }

    fn prospect(&self, fight: usize, level: u32) -> Prospect {
        let fight = &self.fights[fight];
        self.work.set(self.work.get() + fight.work(self.effort));
        fight.raised_to(level).prospect(self.effort)
    }
}

impl Fight {
    /// Every skill and item that is under `level` is brought up to it, and a dynamic boss follows.
    fn raised_to(&self, level: u32) -> Self {
        let raise = |player: &Player| {
            let (mut raised, attacker) = (player.clone(), &player.attacker);
            Upgrade::WeaponSkill(attacker.skill.max(level)).apply(&mut raised);
            Upgrade::ArmorSkill(player.defender.skill.max(level)).apply(&mut raised);
            Upgrade::Armor(level).apply(&mut raised);
            if attacker.weapon_level < level {
                Upgrade::Weapon(level).apply(&mut raised);
            }
            raised
        };
        let mut fight = self.with_party(self.party.map(raise));
        if self.encounter.follows_players && self.encounter.level() < level as i32 {
            fight.encounter = self.encounter.at_level(level as i32);
        }
        fight
    }
}
