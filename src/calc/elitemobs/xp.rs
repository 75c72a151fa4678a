//! Skill experience: what a level costs and what a kill pays. See the guide, "Progression de l'XP
//! de compétence".

use super::Mode;
use super::boss::{Boss, Preset};
use crate::calc::elitemobs::steps::Step;
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;

pub const SOFT_CAP_LEVEL: u32 = 100;

/// The default of `farmingProtectionLevelDifference`: how far a boss's level may be from a skill's.
pub const DEFAULT_WINDOW: u32 = 15;

/// The files that a built-in power spawns and registers as its summons. The other built-in powers
/// never register a summoner, so their mobs pay like any boss.
const BUILT_IN_SUMMONS: [&str; 3] = [
    "necronomicon_zombie",
    "necronomicon_skeleton",
    "binder_of_worlds_phase_1_endermite_reinforcement",
];

/// The plugin pays nothing for a summon or a mount, whatever its file's `dropsSkillXP` says.
pub fn pays_xp(file_stem: &str, drops_xp: bool, is_only_summoned: bool) -> bool {
    let is_this = |stem: &&str| stem.eq_ignore_ascii_case(file_stem);
    drops_xp && !is_only_summoned && !BUILT_IN_SUMMONS.iter().any(is_this)
}

impl Preset {
    /// Whether this is the preset for summons, which nobody can farm.
    pub fn is_summoned(&'static self) -> bool {
        self.key() == "reinforcement"
    }
}

pub fn to_next_level(level: u32, trace: &mut Trace) -> f64 {
    let (level, soft_cap) = (f64::from(level), f64::from(SOFT_CAP_LEVEL));
    let cubic =
        trace.step(Step::XpCurve, "floor(8.5 × {}^3)", &[level], (8.5 * level.powi(3)).floor());
    if level <= soft_cap {
        return cubic;
    }
    let softened = (cubic * (1.0 + (level - soft_cap).powi(2) / 100.0)).floor();
    trace.step(Step::XpSoftCap, "floor({} × (1 + ({} − 100)^2 ÷ 100))", &[cubic, level], softened)
}

pub fn between(level: u32, target: u32) -> f64 {
    (level..target).map(|level| to_next_level(level, &mut Trace::off())).sum()
}

/// What a kill's XP depends on, on the player's side.
#[derive(Clone, Copy, Debug)]
pub struct Hunter {
    pub combat_level: u32,
    /// The player's share of the damage, and this weapon's share of the player's.
    pub damage_share: f64,
    pub weapon_share: f64,
    pub perk_bonus: f64,
    /// Farming protection's level window, when it is on.
    pub window: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reward {
    pub weapon: f64,
    pub armor: f64,
}

impl Hunter {
    /// The highest skill level that still earns from this boss, if there is a limit.
    pub fn last_paid_level(&self, boss: &Boss) -> Option<u32> {
        let window = self.window.filter(|_| boss.mode != Mode::Scaled)?;
        Some(boss.level.max(1) as u32 + window)
    }

    pub fn reward(&self, boss: &Boss, trace: &mut Trace) -> Reward {
        let mut level = f64::from(boss.level_against(self.combat_level).max(1));
        if let Some(window) = self.window {
            level = trace.cap(Step::XpWindow, level, f64::from(self.combat_level + window));
        }
        let (health, damage) = (boss.health_multiplier.max(0.01), boss.damage_multiplier);
        let worth = health.powf(0.6) * (1.0 + 0.15 * (damage - 1.0)).max(0.1);
        trace.step(
            Step::XpWorth,
            "{}^0.6 × max(0.1, 1 + 0.15 × ({} − 1))",
            &[health, damage],
            worth,
        );
        let pool = trace.step(
            Step::XpPool,
            "floor({}^2 × {})",
            &[level, worth],
            (level * level * worth).floor(),
        );
        let earned = share(Step::XpShare, pool, self.damage_share, trace);
        let weapon = share(Step::XpWeaponShare, earned, self.weapon_share, trace);
        let armor = trace.step(Step::XpArmor, "floor({} ÷ 3)", &[earned], (earned / 3.0).floor());
        let perks = 1.0 + self.perk_bonus;
        Reward {
            weapon: share(Step::XpPerks, weapon, perks, trace),
            armor: share(Step::XpPerks, armor, perks, trace),
        }
    }
}

fn share(key: Step, xp: f64, factor: f64, trace: &mut Trace) -> f64 {
    if factor == 1.0 {
        xp
    } else {
        trace.step(key, "floor({} × {})", &[xp, factor], (xp * factor).floor())
    }
}
