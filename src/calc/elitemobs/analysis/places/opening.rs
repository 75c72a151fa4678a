//! Which place opens up next, and at what level.

use std::cell::Cell;

use super::Visit;
use crate::calc::elitemobs::analysis::levels::lowest;
use crate::calc::elitemobs::analysis::what_if::Upgrade;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Player};

/// A dungeon's usual mobs turn fair about so many levels under them, which is where to look first.
const USUAL_LEAD: i32 = 8;
/// The search gives up past this much [`Fight::work`].
const MAX_WORK: usize = 800_000;

/// The index of the closed place that opens first, and the level of skills and gear at which it
/// does. The place was judged open at that level, and closed at the one below.
pub fn next_to_open(visits: &[&Visit], fights: &[Fight], effort: Effort) -> Option<(usize, u32)> {
    let members = fights.first()?.party.members().iter();
    let skills = members.map(|it| it.player.attacker.skill.min(it.player.defender.skill));
    let from = skills.min()?.max(1);
    let mut closed: Vec<usize> = (0..visits.len()).collect();
    closed.retain(|index| visits[*index].admits && !visits[*index].hour.is_open);
    closed.sort_by_cached_key(|index| visits[*index].gate_level());

    let (work, mut best) = (Cell::new(0), None);
    for index in closed {
        let is_open = |level: u32| {
            let prospect = |fight: usize| {
                work.set(work.get() + fights[fight].work(effort));
                fights[fight].raised_to(level).prospect(effort)
            };
            work.get() <= MAX_WORK && visits[index].place.is_open(prospect)
        };
        // A later place only has to show that it does not open sooner, which takes one try.
        let (to, guess) = match best {
            Some((_, level)) => (level - 1, level - 1),
            None => {
                let guess = visits[index].gate_level() - USUAL_LEAD;
                (MAX_LEVEL, guess.max(1) as u32)
            }
        };
        let found = lowest(from..=to, guess, is_open);
        if work.get() > MAX_WORK {
            break;
        }
        best = found.map(|level| (index, level)).or(best);
    }
    best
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
