//! Whole steps that a player can take next, and the level that a target needs.

use super::compare::{Change, first_level, hits_to_die};
use super::items::Piece;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::{CRIT_CHANCE_PER_LEVEL, Fight, Player, USEFUL_EXTRA_LEVELS};
use crate::calc::keyed::Keyed;
use crate::calc::round_up;

/// What an enchanting table and an anvil reach. Past it, a level at a time is a step.
const VANILLA_SHARPNESS: u32 = 5;
const VANILLA_PROTECTION: u32 = 4;
/// Less is the game's rounding, or a simulation's noise.
const MIN_GAIN: f64 = 0.005;

/// Each holds the level that it reaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Upgrade {
    Weapon(u32),
    Sharpness(u32),
    /// One more level.
    CriticalStrikes,
    WeaponSkill(u32),
    Piece(Piece, u32),
    /// All four pieces, when none is weaker than the others.
    Armor(u32),
    Protection(u32),
    ArmorSkill(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub upgrade: Upgrade,
    /// The share gained: in damage for an attack's upgrade, else in hits survived.
    pub gain: f64,
}

impl Upgrade {
    pub fn is_for_attack(self) -> bool {
        matches!(
            self,
            Self::Weapon(_) | Self::Sharpness(_) | Self::CriticalStrikes | Self::WeaponSkill(_)
        )
    }

    pub fn is_skill(self) -> bool {
        matches!(self, Self::WeaponSkill(_) | Self::ArmorSkill(_))
    }

    fn applied_to(self, player: &Player) -> Player {
        let mut player = player.clone();
        let (attacker, defender) = (&mut player.attacker, &mut player.defender);
        match self {
            Self::Weapon(level) => attacker.weapon_level = level,
            Self::Sharpness(level) => attacker.sharpness = level,
            Self::CriticalStrikes => attacker.crit_chance += CRIT_CHANCE_PER_LEVEL,
            Self::WeaponSkill(level) => attacker.skill = level,
            Self::Piece(piece, level) => defender.pieces[piece as usize] = level,
            Self::Armor(level) => defender.pieces = [level; 4],
            Self::Protection(level) => defender.protection = level,
            Self::ArmorSkill(level) => defender.skill = level,
        }
        player
    }
}

/// The steps that gain something here, the best first.
pub fn advice(fight: &Fight) -> Vec<Advice> {
    let weigh = |upgrade: Upgrade| {
        let change = Change::between(
            fight,
            &fight.with_player(upgrade.applied_to(fight.player())),
        );
        let gain = if upgrade.is_for_attack() {
            change.damage
        } else {
            change.hits_survived
        }?;
        (gain >= MIN_GAIN).then_some(Advice { upgrade, gain })
    };
    let upgrades = attack_upgrades(fight)
        .into_iter()
        .chain(defence_upgrades(fight));
    let mut advice: Vec<Advice> = upgrades.filter_map(weigh).collect();
    advice.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    advice
}

/// An item behind its skill goes to the skill's level. One that has caught up goes as high as can
/// be equipped, until more would do nothing against this boss.
fn next_item_level(fight: &Fight, level: u32, skill: u32) -> Option<u32> {
    if level < skill {
        return Some(skill);
    }
    let useful = (fight.boss().level_against(skill) + USEFUL_EXTRA_LEVELS).max(0) as u32;
    Some(useful.min(fight.rules.highest_gear(skill))).filter(|next| *next > level)
}

fn attack_upgrades(fight: &Fight) -> Vec<Upgrade> {
    let attacker = &fight.player().attacker;
    let mut upgrades = vec![
        Upgrade::Sharpness(VANILLA_SHARPNESS.max(attacker.sharpness + 1)),
        Upgrade::CriticalStrikes,
        Upgrade::WeaponSkill(attacker.skill + 1),
    ];
    upgrades
        .extend(next_item_level(fight, attacker.weapon_level, attacker.skill).map(Upgrade::Weapon));
    upgrades
}

fn defence_upgrades(fight: &Fight) -> Vec<Upgrade> {
    let defender = &fight.player().defender;
    let next = |level: u32| next_item_level(fight, level, defender.skill);
    let mut upgrades = vec![Upgrade::ArmorSkill(defender.skill + 1)];
    // A score read off the Gear page may hide any amount of Protection.
    if defender.protection > 0 || defender.other_score < 1.0 {
        upgrades.push(Upgrade::Protection(
            VANILLA_PROTECTION.max(defender.protection + 1),
        ));
    }
    if defender
        .pieces
        .iter()
        .all(|level| *level == defender.pieces[0])
    {
        upgrades.extend(next(defender.pieces[0]).map(Upgrade::Armor));
    } else {
        for (piece, level) in Piece::all().zip(defender.pieces) {
            upgrades.extend(next(level).map(|level| Upgrade::Piece(piece, level)));
        }
    }
    upgrades
}

/// The first level of both skills that is `enough`.
fn level_needed(fight: &Fight, enough: impl Fn(&Fight) -> bool) -> Option<u32> {
    first_level(fight, 1, |level| {
        enough(&fight.with_player(fight.player().at_level(level)))
    })
}

/// Against the boss's hardest phase.
pub fn level_to_survive(fight: &Fight, hits: u32) -> Option<u32> {
    level_needed(fight, |fight| {
        round_up(hits_to_die(fight, Effort::SCAN)) > f64::from(hits)
    })
}

pub fn level_to_kill(fight: &Fight, seconds: f64) -> Option<u32> {
    level_needed(fight, |fight| fight.quick_kill().seconds <= seconds + 1e-9)
}

/// Whether even one hit a phase would take longer.
pub fn swings_take_longer(fight: &Fight, seconds: f64) -> bool {
    let mut one_hit = fight.clone();
    one_hit.party.lead_mut().attacker.raw_hit = Some(f64::MAX);
    one_hit.quick_kill().seconds > seconds + 1e-9
}
