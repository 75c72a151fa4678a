//! The steps that a player can take next, and what each is worth.

use super::items::Piece;
use super::what_if::{Fare, Upgrade, VANILLA_PROTECTION, VANILLA_SHARPNESS};
use crate::calc::elitemobs::{Fight, USEFUL_EXTRA_LEVELS};
use crate::calc::keyed::Keyed;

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
}
