//! A player's skills as a whole: the combat level that they give, and how they rise together.

use super::weapon::{Family, Weapon};
use super::{MAX_LEVEL, Party, Player, xp};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;

/// `/em shop dynamic` sells gear up to the buyer's skill and this level, at a price that ignores
/// both (ProceduralShopMenu).
pub const SHOP_LEVEL: u32 = 100;

/// What is known of a player's skills with the weapons that they are not holding.
#[derive(Clone, Copy, Debug, PartialEq, Default)]
pub struct OtherSkills {
    /// Indexed by [`Family`].
    by_family: [Option<u32>; Family::COUNT],
    /// The skill with every other family. `None` is unknown, which counts as 1.
    pub the_rest: Option<u32>,
    /// The second-best weapon skill, where a combat level implies it and no family is named. A
    /// combat level that the other skills rule out makes it less than 1.
    pub implied_second: Option<i32>,
}

impl OtherSkills {
    /// Every weapon skill is at `level`.
    pub fn all_at(level: u32) -> Self {
        Self { the_rest: Some(level), ..Self::default() }
    }

    pub fn set(&mut self, family: Family, skill: u32) {
        self.by_family[family as usize] = Some(skill);
    }

    /// Whether the player gave this family's skill by its name.
    pub fn names(&self, family: Family) -> bool {
        self.by_family[family as usize].is_some()
    }

    /// The best two weapon skills, the higher first, of one who holds `held` with this `skill`.
    pub fn best_two(&self, held: Family, skill: u32) -> [u32; 2] {
        let mut best = [skill, 1];
        for family in Family::all().filter(|it| *it != held && *it != Family::Unarmed) {
            let other = self.by_family[family as usize].or(self.the_rest).unwrap_or(1);
            best = [best[0].max(other), best[1].max(other.min(best[0]))];
        }
        best
    }

    /// The mean of the best two weapon skills and the armor's, rounded down (CombatLevelCalculator).
    pub fn combat_level(&self, held: Family, skill: u32, armor: u32) -> u32 {
        let [best, second] = self.best_two(held, skill);
        let second = self.implied_second.unwrap_or(second as i32);
        ((best + armor).saturating_add_signed(second) / 3).max(1)
    }

    /// Takes the second weapon's skill to be the least that gives this combat level, unless the
    /// skills that are known give it already.
    pub fn fit_to(&mut self, combat_level: u32, held: Family, skill: u32, armor: u32) {
        self.implied_second = None;
        if self.combat_level(held, skill, armor) != combat_level {
            let best = self.best_two(held, skill)[0];
            self.implied_second = Some(3 * combat_level as i32 - (best + armor) as i32);
        }
    }
}

impl Player {
    pub fn combat_level(&self) -> u32 {
        let attacker = &self.attacker;
        self.other_skills.combat_level(attacker.weapon.family, attacker.skill, self.defender.skill)
    }

    /// `None` where nobody has said.
    pub fn skill_with(&self, family: Family) -> Option<u32> {
        if family == self.attacker.weapon.family {
            return Some(self.attacker.skill);
        }
        self.other_skills.by_family[family as usize].or(self.other_skills.the_rest)
    }

    /// Takes up `weapon`, with which they have this `skill`. What described only the old one goes.
    pub fn hold(&mut self, weapon: &'static Weapon, skill: u32) {
        let attacker = &mut self.attacker;
        if weapon.family != attacker.weapon.family {
            self.other_skills.set(attacker.weapon.family, attacker.skill);
        }
        if weapon.key() != attacker.weapon.key() {
            attacker.attack = weapon.family.usual_attack();
            attacker.given_speed = None;
            attacker.launch_velocity = weapon.family.launch_velocity();
        }
        (attacker.weapon, attacker.skill) = (weapon, skill);
    }

    /// Once the held weapon's skill has reached `level`, with each item brought up to what the shop
    /// then sells. The player is taken to have found enchantments as good as today's by then.
    pub fn trained_to(&self, level: u32) -> Self {
        let mut player = self.with_skill_raised_to(level);
        let (attacker, defender) = (&mut player.attacker, &mut player.defender);
        let sold = attacker.skill.min(SHOP_LEVEL);
        if attacker.weapon_level < sold {
            (attacker.weapon_level, attacker.is_vanilla) = (sold, false);
        }
        defender.pieces = defender.pieces.map(|piece| piece.max(defender.skill.min(SHOP_LEVEL)));
        player
    }

    /// The same with today's items. Every kill also gives the armor a third of its XP, so that
    /// skill rises too.
    pub fn with_skill_raised_to(&self, level: u32) -> Self {
        let mut player = self.clone();
        let mut armor_xp = xp::between(self.attacker.skill, level) / 3.0;
        player.attacker.skill = level.max(self.attacker.skill);
        while player.defender.skill < MAX_LEVEL {
            armor_xp -= xp::to_next_level(player.defender.skill, &mut Trace::off());
            if armor_xp < 0.0 {
                break;
            }
            player.defender.skill += 1;
        }
        player.with_tracked_gear()
    }
}

impl Party {
    /// The highest of its members', which a dynamic boss takes as its own.
    pub fn combat_level(&self) -> u32 {
        self.members().iter().map(|member| member.player.combat_level()).fold(1, u32::max)
    }
}
