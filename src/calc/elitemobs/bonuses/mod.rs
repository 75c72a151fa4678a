//! Skill bonuses: which of a player's count, on which side of the fight, and why not.

mod condition;
mod one_hit;
pub mod table;

pub use self::condition::{Condition, Gate};
pub use self::one_hit::{Negation, Procs, Roll};
pub use self::table::Bonus;
use self::table::{Basis, Effect, Factor, Gives, Idle, Save};
use super::Duel;
use super::behaviour::Habit;
use super::weapon::{Attack, Family};

pub const MAX_PER_SKILL: usize = 3;

/// The half of a fight that a figure is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Attack,
    Defence,
}

/// Why a bonus is left out of a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Uncounted {
    SkillsOff,
    OtherWeapon(Family),
    Locked,
    /// It serves the other half of the fight.
    OtherHalf,
    Needs(Condition),
    NeedsFireball,
    /// Riposte, against a boss that shoots.
    NeedsMeleeBoss,
    /// A raw hit runs no bonus.
    RawHit,
    Idle(Idle),
    /// It gives Weakness, which this version's bosses ignore.
    Weakness,
}

impl Bonus {
    pub fn serves(&self, half: Half) -> bool {
        let own = match self.effect {
            Effect::Save(Save::Reflect) => return true,
            Effect::Counter(counter) => match counter.gives {
                Gives::Surge => return true,
                Gives::Damage | Gives::Speed => Half::Attack,
                Gives::Reduction | Gives::Shield | Gives::Weakness => Half::Defence,
            },
            Effect::Factor(Factor::Reduce | Factor::ReduceWhenLow) | Effect::Save(_) => {
                Half::Defence
            }
            Effect::Factor(_) | Effect::Side(_) | Effect::Nothing(_) => Half::Attack,
        };
        own == half
    }

    /// The player's level in the skill that this bonus belongs to.
    pub fn skill(&self, duel: &Duel) -> u32 {
        if self.family.is_some() { duel.attacker.skill } else { duel.defender.skill }
    }

    /// Why the player cannot use this bonus at all, if they cannot.
    pub fn unusable(&self, duel: &Duel) -> Option<Uncounted> {
        match self.family {
            _ if !duel.rules.skills_work() => Some(Uncounted::SkillsOff),
            Some(family) if family != duel.attacker.weapon.family => {
                Some(Uncounted::OtherWeapon(family))
            }
            _ if self.skill(duel) < self.unlock => Some(Uncounted::Locked),
            _ => None,
        }
    }

    pub fn uncounted(&self, duel: &Duel, half: Half) -> Option<Uncounted> {
        duel.rules.ruleset.row(self, half).obstacle(duel, half)
    }

    fn obstacle(&self, duel: &Duel, half: Half) -> Option<Uncounted> {
        if let Some(reason) = self.unusable(duel) {
            return Some(reason);
        }
        match self.effect {
            Effect::Nothing(idle) => return Some(Uncounted::Idle(idle)),
            Effect::Counter(counter)
                if counter.gives == Gives::Weakness && self.curve().is_none() =>
            {
                return Some(Uncounted::Weakness);
            }
            _ if !self.serves(half) => return Some(Uncounted::OtherHalf),
            _ => {}
        }
        let unmet = self.when.filter(|_| self.gate(duel).times == 0.0);
        match half {
            _ if unmet.is_some() => unmet.map(Uncounted::Needs),
            Half::Attack => self.attack_obstacle(duel),
            Half::Defence => None,
        }
    }

    fn attack_obstacle(&self, duel: &Duel) -> Option<Uncounted> {
        let needs = |habit| (!duel.does(habit)).then_some(Uncounted::Needs(Condition::Said(habit)));
        match self.effect {
            Effect::Save(Save::Reflect) => needs(Habit::TakingHits),
            Effect::Side(side) if side.of == Basis::HitTaken => None,
            _ if duel.attacker.raw_hit.is_some() => Some(Uncounted::RawHit),
            Effect::Counter(counter) if counter.gives == Gives::Surge => needs(Habit::LowHealth),
            Effect::Factor(Factor::MultiplyAfterBlock) if duel.blocks_projectile() => {
                Some(Uncounted::NeedsMeleeBoss)
            }
            _ if duel.attacker.strikes_with_staff() => Some(Uncounted::NeedsFireball),
            _ => None,
        }
    }

    /// Its value for this player, as many times over as its condition is met.
    pub fn value_in(&self, duel: &Duel) -> f64 {
        self.value(self.skill(duel)) * self.gate(duel).times
    }
}

impl Duel<'_> {
    /// The bonuses that count in this half of the fight, in the order in which they were picked.
    pub fn counted(&self, half: Half) -> impl Iterator<Item = &'static Bonus> {
        self.rows(half).filter(move |bonus| bonus.obstacle(self, half).is_none())
    }

    /// The player's bonuses, as this version has them.
    fn rows(&self, half: Half) -> impl Iterator<Item = &'static Bonus> {
        self.bonuses.iter().map(move |bonus| self.rules.ruleset.row(bonus, half))
    }

    /// Whether a bonus makes this half depend on how often the boss attacks.
    pub fn depends_on_boss_pace(&self, half: Half) -> bool {
        let answers = |bonus: &Bonus| {
            bonus.family.is_none()
                || matches!(
                    bonus.effect,
                    Effect::Save(_) | Effect::Factor(Factor::MultiplyAfterBlock)
                )
        };
        match half {
            Half::Attack => self.counted(half).any(answers),
            Half::Defence => self.guards_with_state().next().is_some(),
        }
    }

    /// Whether the player has this habit, because they said so or because another one implies it.
    pub(super) fn does(&self, habit: Habit) -> bool {
        let said = self.situation.has(habit);
        match habit {
            Habit::Blocking => self.defender.blocking,
            Habit::TakingHits => said || self.defender.blocking || self.does(Habit::LowHealth),
            Habit::LongDraws => said && self.attacker.attack == Attack::Projectile,
            Habit::AllyNear => said || self.players > 1 && !self.does(Habit::SpreadOut),
            _ => said,
        }
    }

    /// The ticks for which the player holds each shot, when a bonus such as Overdraw needs a long draw.
    pub(super) fn draw_ticks(&self) -> f64 {
        let draws = self.counted(Half::Attack).map(|bonus| bonus.draw);
        draws.fold(0.0, f64::max)
    }
}
