//! The one way to ask "what if?": change the player on the model, and fight again.

use super::items::Piece;
use super::verdict::Judgement;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{CRIT_CHANCE_PER_LEVEL, Fight, Player};
use crate::calc::trace::Trace;

/// What an enchanting table and an anvil reach.
pub const VANILLA_SHARPNESS: u32 = 5;
pub const VANILLA_PROTECTION: u32 = 4;

/// One change to a player. A number is the level that it reaches.
#[derive(Clone, Copy, Debug)]
pub enum Upgrade {
    Weapon(u32),
    Sharpness(u32),
    /// One more level.
    CriticalStrikes,
    WeaponSkill(u32),
    Piece(Piece, u32),
    /// Each piece that is under this level.
    Armor(u32),
    Protection(u32),
    ArmorSkill(u32),
}

impl Upgrade {
    pub fn is_for_attack(self) -> bool {
        match self {
            Self::Weapon(_) | Self::Sharpness(_) | Self::CriticalStrikes | Self::WeaponSkill(_) => {
                true
            }
            Self::Piece(..) | Self::Armor(_) | Self::Protection(_) | Self::ArmorSkill(_) => false,
        }
    }

    pub fn is_skill(self) -> bool {
        matches!(self, Self::WeaponSkill(_) | Self::ArmorSkill(_))
    }

    pub fn apply(self, player: &mut Player) {
        let (attacker, defender) = (&mut player.attacker, &mut player.defender);
        match self {
            Self::Weapon(level) => (attacker.weapon_level, attacker.is_vanilla) = (level, false),
            Self::Sharpness(level) => attacker.sharpness = level,
            Self::CriticalStrikes => attacker.crit_chance += CRIT_CHANCE_PER_LEVEL,
            Self::WeaponSkill(level) => attacker.skill = level,
            Self::Piece(piece, level) => defender.pieces[piece as usize] = level,
            Self::Armor(level) => defender.pieces = defender.pieces.map(|old| old.max(level)),
            Self::Protection(level) => defender.protection = level,
            Self::ArmorSkill(level) => defender.skill = level,
        }
    }
}

/// How the party's lead fares, in the figures that changes are weighed by.
#[derive(Clone, Copy, Debug)]
pub struct Fare {
    pub dps: f64,
    /// With every bonus, in the phase that kills soonest.
    pub hits_to_die: f64,
    pub danger: f64,
}

/// What a change to a player is worth, as shares of what they had: 0.2 is a fifth more. A share is
/// `None` where there was nothing, or no limit, to take it of.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub damage: Option<f64>,
    pub hits_survived: Option<f64>,
}

impl Fight {
    /// With the lead, and everyone just like them, changed.
    pub fn with(&self, upgrades: &[Upgrade]) -> Self {
        let mut player = self.player().clone();
        for upgrade in upgrades {
            upgrade.apply(&mut player);
        }
        self.with_player(player)
    }

    pub fn fare(&self) -> Fare {
        self.judge(Budget::QUESTION.split(4), &mut Trace::off()).fare()
    }
}

impl Judgement {
    pub fn fare(&self) -> Fare {
        Fare { dps: self.kill.dps, hits_to_die: self.threats[0].survival.hits, danger: self.danger }
    }
}

impl Fare {
    pub fn change_to(self, after: Self) -> Change {
        let gained = |old: f64, new: f64| Some(new / old - 1.0).filter(|it| it.is_finite());
        Change {
            damage: gained(self.dps, after.dps),
            hits_survived: gained(self.hits_to_die, after.hits_to_die),
        }
    }
}

impl Change {
    pub fn between(before: &Fight, after: &Fight) -> Self {
        let [before, after] =
            [before, after].map(|it| it.judge(Budget::QUESTION, &mut Trace::off()));
        before.fare().change_to(after.fare())
    }

    /// The gain in what `upgrade` is for.
    pub fn of(self, upgrade: Upgrade) -> Option<f64> {
        if upgrade.is_for_attack() { self.damage } else { self.hits_survived }
    }
}
