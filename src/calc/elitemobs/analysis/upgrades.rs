//! The steps that a player can take next, and what each is worth.

use super::items::Piece;
use super::what_if::{Fare, Upgrade, VANILLA_PROTECTION, VANILLA_SHARPNESS};
use crate::calc::elitemobs::defence::Material;
use crate::calc::elitemobs::steps::Step;
use crate::calc::elitemobs::{Fight, USEFUL_EXTRA_LEVELS};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;

/// Less is the game's rounding, or a simulation's noise.
const MIN_GAIN: f64 = 0.005;

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub upgrade: Upgrade,
    /// The share gained: in damage for an attack's upgrade, else in hits survived.
    pub gain: f64,
    /// The fight's, once the step is taken.
    pub danger: f64,
}

/// One more point of something.
#[derive(Clone, Copy, Debug)]
pub struct Marginal {
    pub upgrade: Upgrade,
    /// Seconds saved for an attack, and extra hits survived for a defence.
    pub gain: f64,
    /// A cap leaves nothing to gain.
    pub capped: bool,
    /// The skill level cannot equip it yet.
    pub needs_skill: bool,
}

impl Fight {
    /// The whole steps that gain something over `now`, the largest gain first.
    pub fn advice(&self, now: Fare) -> Vec<Advice> {
        let weigh = |upgrade: Upgrade| {
            let after = self.with(&[upgrade]).fare();
            let gain = now.change_to(after).of(upgrade)?;
            (gain >= MIN_GAIN).then_some(Advice { upgrade, gain, danger: after.danger })
        };
        let mut advice: Vec<Advice> = self.whole_steps().into_iter().filter_map(weigh).collect();
        advice.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        advice
    }

    /// Past vanilla's enchantments, a level at a time is a step.
    fn whole_steps(&self) -> Vec<Upgrade> {
        let (attacker, defender) = (&self.player().attacker, &self.player().defender);
        let mut steps = vec![
            Upgrade::Sharpness(VANILLA_SHARPNESS.max(attacker.sharpness + 1)),
            Upgrade::CriticalStrikes,
            Upgrade::WeaponSkill(attacker.skill + 1),
        ];
        let weapon = self.next_item_level(attacker.weapon_level, attacker.skill);
        steps.extend(weapon.map(Upgrade::Weapon));
        steps.push(Upgrade::ArmorSkill(defender.skill + 1));
        // A score read off the Gear page may hide any amount of Protection.
        if defender.protection > 0 || defender.other_score < 1.0 {
            steps.push(Upgrade::Protection(VANILLA_PROTECTION.max(defender.protection + 1)));
        }
        let next = |level: u32| self.next_item_level(level, defender.skill);
        if defender.pieces == [defender.pieces[0]; 4] {
            steps.extend(next(defender.pieces[0]).map(Upgrade::Armor));
        } else {
            for (piece, level) in Piece::all().zip(defender.pieces) {
                steps.extend(next(level).map(|level| Upgrade::Piece(piece, level)));
            }
        }
        steps
    }

    /// An item behind its skill goes to the skill's level. One that has caught up goes as high as
    /// can be equipped, until more would do nothing against this boss.
    fn next_item_level(&self, level: u32, skill: u32) -> Option<u32> {
        if level < skill {
            return Some(skill);
        }
        let useful = (self.boss().level_against(skill) + USEFUL_EXTRA_LEVELS).max(0) as u32;
        Some(useful.min(self.rules.highest_gear(skill))).filter(|next| *next > level)
    }

    /// The attack's first, and in each half the best first. A half that never ends has none.
    pub fn marginals(&self, now: Fare) -> Vec<Marginal> {
        let (attacker, defender) = (&self.player().attacker, &self.player().defender);
        let weakest = Piece::all().zip(defender.pieces).min_by_key(|(_, level)| *level);
        let (piece, level) = weakest.expect("armor has four pieces");
        // Among vanilla's levels, the next material may be more than one away.
        let mut materials = Material::all().filter_map(Material::level);
        let next = materials.find(|next| *next > level).unwrap_or(level + 1);
        let points = [
            Upgrade::WeaponSkill(attacker.skill + 1),
            Upgrade::Weapon(attacker.weapon_level + 1),
            Upgrade::Sharpness(attacker.sharpness + 1),
            Upgrade::CriticalStrikes,
            Upgrade::ArmorSkill(defender.skill + 1),
            Upgrade::Piece(piece, next),
            Upgrade::Protection(defender.protection + 1),
        ];
        let mut all: Vec<Marginal> = points.map(|point| self.marginal(point, now)).into();
        all.retain(|it| it.gain.is_finite());
        let is_defence = |it: &Marginal| !it.upgrade.is_for_attack();
        all.sort_by(|a, b| is_defence(a).cmp(&is_defence(b)).then(b.gain.total_cmp(&a.gain)));
        all
    }

    fn marginal(&self, upgrade: Upgrade, now: Fare) -> Marginal {
        let fight = self.with(&[upgrade]);
        let (after, player) = (fight.fare(), fight.player());
        let (gain, of) = if upgrade.is_for_attack() {
            (now.seconds - after.seconds, now.seconds)
        } else {
            (after.hits_to_die - now.hits_to_die, now.hits_to_die)
        };
        // A cap is read from the formula's own record, so that rounding is never mistaken for one.
        let (duel, mut trace) = (fight.duel(), Trace::default());
        if upgrade.is_for_attack() {
            duel.weapon_adjustment(fight.boss(), &mut trace);
        } else {
            let phase = &fight.encounter.phases()[fight.hardest_phase(player).0];
            duel.incoming_hit(&phase.boss, &mut trace);
        }
        let caps = [Step::GearCap, Step::OneShotCeiling, Step::DamageFloor];
        let any_cap = caps.into_iter().any(|cap| trace.has(cap));
        let too_high = |level: u32, skill: u32| !self.rules.can_equip(level, skill);
        let (is_at_a_cap, needs_skill) = match upgrade {
            Upgrade::Weapon(level) => (any_cap, too_high(level, player.attacker.skill)),
            Upgrade::Piece(_, level) | Upgrade::Armor(level) => {
                (any_cap, too_high(level, player.defender.skill))
            }
            Upgrade::Protection(_) => (any_cap, false),
            Upgrade::ArmorSkill(_) => (trace.has(Step::OneShotCeiling), false),
            Upgrade::CriticalStrikes => {
                (self.player().attacker.crit_chance >= self.rules.crit_cap, false)
            }
            Upgrade::WeaponSkill(_) | Upgrade::Sharpness(_) => (false, false),
        };
        Marginal { upgrade, gain, capped: is_at_a_cap && gain <= of * 1e-12, needs_skill }
    }
}
