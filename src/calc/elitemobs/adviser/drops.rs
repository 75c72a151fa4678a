//! The few drops that are worth chasing. On real servers they are those with a continuous Strength
//! or Resistance, which a full list would bury.

use super::{Traveller, Yardstick};
use crate::calc::elitemobs::Player;
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::analysis::items::{Item, ItemKind};
use crate::calc::elitemobs::analysis::places::{Loot, Place, PlaceBoss};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::keyed::Keyed;

const MOST_DROPS: usize = 3;
/// What a drop has to add to shop gear, in damage and survival together.
const LEAST_GAIN: f64 = 0.15;
/// Of two items for one slot whose gains are this close, the one that comes sooner wins.
const SAME_GAIN: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Chase<'p> {
    pub loot: &'p Loot,
    pub boss: &'p PlaceBoss,
    pub place: &'p Place,
    /// Over the player's gear today.
    pub change: Change,
    /// The mean time by the clock until it drops.
    pub wait_seconds: f64,
}

/// A drop that beats shop gear by `gain`, before it is weighed in full.
struct Candidate<'p> {
    loot: &'p Loot,
    boss: &'p PlaceBoss,
    place: &'p Place,
    item: Item,
    gain: f64,
    wait_seconds: f64,
}

impl Loot {
    /// The mean number of kills until it drops.
    pub fn mean_kills(&self) -> f64 {
        self.chance.recip()
    }

    /// `weapon`, `off_hand`, or a piece of armor.
    pub fn slot(&self) -> &'static str {
        match self.kind {
            ItemKind::Weapon(_) => "weapon",
            kind => kind.key(),
        }
    }
}

impl<'t> Traveller<'t> {
    /// The best drop of each slot, from the bosses that are fair or easier today, the best first.
    pub fn drops(&self) -> Vec<Chase<'t>> {
        let player = self.typical.player();
        let yardstick = Yardstick::at_skills_of(player, &self.typical);
        let armed = yardstick.with_shop_gear(player, Half::Attack);
        let shopped = yardstick.with_shop_gear(&armed, Half::Defence);
        let has_loot = |place: &&Place| place.bosses.iter().any(|boss| !boss.loot.is_empty());

        let mut found = Vec::new();
        for visit in self.visit_today(self.places.iter().filter(has_loot)) {
            let mut fights =
                Vec::from_iter(visit.farmed().flat_map(|stage| stage.fought()).map(|it| it.0));
            fights.sort();
            fights.dedup();
            for index in fights.into_iter().filter(|_| visit.admits) {
                let judged = &visit.fights[index];
                for loot in &judged.boss.loot {
                    let item = loot.item_at(judged.fight.encounter.last().level);
                    let Some(after) = self.wearing(&shopped, item) else { continue };
                    let gain = yardstick.quick_gain(&shopped, &after);
                    if gain >= LEAST_GAIN {
                        let wait = loot.mean_kills() * visit.seconds_between_kills_of(index);
                        found.push(Candidate {
                            gain,
                            wait_seconds: wait,
                            item,
                            loot,
                            boss: judged.boss,
                            place: visit.place,
                        });
                    }
                }
            }
        }
        found.retain(|it| it.wait_seconds.is_finite());
        let rank = |gain: f64| (gain / SAME_GAIN).round();
        found.sort_by(|a, b| {
            rank(b.gain).total_cmp(&rank(a.gain)).then(a.wait_seconds.total_cmp(&b.wait_seconds))
        });

        let mut chases: Vec<Chase> = Vec::new();
        for Candidate { wait_seconds, item, loot, boss, place, .. } in found {
            let is_taken = chases.iter().any(|chase| chase.loot.slot() == loot.slot());
            if !is_taken
                && chases.len() < MOST_DROPS
                && let Some(after) = self.wearing(player, item)
            {
                let change = yardstick.change(player, &after);
                chases.push(Chase { loot, boss, place, change, wait_seconds });
            }
        }
        chases.sort_by(|a, b| b.change.overall().total_cmp(&a.change.overall()));
        chases
    }

    /// `None` for an item that the player cannot wear, or a weapon of another family than theirs.
    /// The item's level counts only up to their skill, since the shop sells that for next to nothing.
    fn wearing(&self, player: &Player, item: Item) -> Option<Player> {
        let mut after = player.clone();
        let skill = match item.kind {
            ItemKind::Weapon(weapon) if weapon.family == player.attacker.weapon.family => {
                after.hold(weapon, player.attacker.skill);
                player.attacker.skill
            }
            ItemKind::Weapon(_) => return None,
            ItemKind::Armor(_) => player.defender.skill,
            ItemKind::OffHand => item.level,
        };
        Item { level: item.level.min(skill), ..item }.put_on(&mut after);
        self.rules.can_equip(item.level, skill).then_some(after)
    }
}
