//! The fights that a player's gear and bonuses are weighed in, and the two things that cost next to
//! nothing: picking bonuses, and buying from the shop.

use crate::calc::elitemobs::analysis::best_bonuses::Choice;
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::analysis::items::{Item, ItemKind, Piece};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::skills::SHOP_LEVEL;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Fight, Party, Player};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;

/// A smaller gain is the game's rounding, and not worth a trip to the shop.
const LEAST_GAIN_FROM_SHOP: f64 = 0.002;
/// A player's own bonuses are left alone unless the best ones beat them by this much.
const LEAST_GAIN_FROM_BONUSES: f64 = 0.03;

/// One fight for each half, since a player's weapon and armor are seldom at the same level.
#[derive(Clone, Debug)]
pub struct Yardstick {
    pub attack: Fight,
    pub defence: Fight,
}

impl Yardstick {
    /// Both halves are measured against this fight's boss.
    pub fn of(fight: &Fight) -> Self {
        Self { attack: fight.clone(), defence: fight.clone() }
    }

    /// Each half is measured against the boss of `typical`, at the level of that half's skill.
    pub fn at_skills_of(player: &Player, typical: &Fight) -> Self {
        let at = |half: Half| typical.against_level(player.skill(half) as i32);
        Self { attack: at(Half::Attack), defence: at(Half::Defence) }
    }

    /// The fight for this half, with everyone in it just like `player`.
    pub fn fight(&self, half: Half, player: &Player) -> Fight {
        let fight = match half {
            Half::Attack => &self.attack,
            Half::Defence => &self.defence,
        };
        fight.with_party(Party::alike(player.clone(), fight.party.size()))
    }

    pub fn change(&self, before: &Player, after: &Player) -> Change {
        Change::of(
            [before, after].map(|player| self.fight(Half::Attack, player).dps()),
            [before, after].map(|player| self.fight(Half::Defence, player).hits_survived()),
        )
    }

    /// The same by the closed formulas, for weighing many items. It looks past the one-shot cap,
    /// under which all armor is alike.
    pub(super) fn quick_gain(&self, before: &Player, after: &Player) -> f64 {
        let off = || Trace::off();
        let dps = |player: &Player| {
            let (duel, boss) = (self.attack.duel_of(player), self.attack.boss());
            let health = boss.health(1, self.attack.rules.max_health_cap, &mut off());
            duel.hit(boss, health, &mut off()).average * duel.hits_per_second(&mut off())
        };
        let hits = |player: &Player| {
            let hit = self.defence.hardest_phase(player).1;
            hit.player_health / hit.over_ceiling.unwrap_or(hit.before_bonuses)
        };
        Change::of([before, after].map(dps), [before, after].map(hits)).overall()
    }

    /// The player with the best bonuses of one half, unless their own are nearly as good.
    pub(super) fn with_best_bonuses(&self, player: &Player, half: Half, budget: Budget) -> Player {
        // Bonuses that were given as percentages may well be the same ones.
        let has_unnamed = match half {
            Half::Attack => !player.attacker.bonus_damage.is_empty(),
            Half::Defence => !player.defender.bonus_reduction.is_empty(),
        };
        let choice = Choice { fight: &self.fight(half, player), half, budget };
        if has_unnamed || choice.family() == Some(Family::Unarmed) {
            return player.clone();
        }
        let own = player.bonuses.iter().copied().filter(|it| it.family == choice.family());
        let (own, best) = (Vec::from_iter(own), choice.best_set());
        let gain = choice.score(&best, budget).gain_over(&choice.score(&own, budget));
        match gain {
            Some(gain) if gain >= LEAST_GAIN_FROM_BONUSES => {
                Player { bonuses: choice.replacing(&player.bonuses, &best), ..player.clone() }
            }
            _ => player.clone(),
        }
    }

    /// The player with each item of one half replaced from the shop, where that is a gain. Shop gear
    /// has next to no enchantments, so an older item that has some may be the better one.
    pub fn with_shop_gear(&self, player: &Player, half: Half) -> Player {
        let (weapon, level) = (player.attacker.weapon, player.skill(half).min(SHOP_LEVEL));
        let kinds = match half {
            Half::Attack if weapon.family == Family::Unarmed => Vec::new(),
            Half::Attack if player.attacker.weapon_level >= level => Vec::new(),
            Half::Attack => vec![ItemKind::Weapon(weapon)],
            Half::Defence => {
                let pieces = Piece::all().zip(player.defender.pieces);
                pieces.filter(|(_, own)| *own < level).map(|(it, _)| ItemKind::Armor(it)).collect()
            }
        };
        let mut player = player.clone();
        for kind in kinds {
            let mut bought = player.clone();
            Item::plain(kind, level).put_on(&mut bought);
            if self.quick_gain(&player, &bought) >= LEAST_GAIN_FROM_SHOP {
                player = bought;
            }
        }
        player
    }
}
