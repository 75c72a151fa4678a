//! EliteMobs 10's combat, as its damage documentation describes it.

pub mod bonuses;
pub mod boss;
pub mod defence;
pub mod kill;
pub mod offence;
pub mod steps;
pub mod weapon;
pub mod xp;

use super::Criticals;
use super::keyed::keyed_enum;
use super::trace::Trace;
use crate::calc::elitemobs::steps::Step;

pub const MAX_LEVEL: u32 = 500;
pub const CRIT_MULTIPLIER: f64 = 1.5;
/// What one level of Critical Strikes adds.
pub const CRIT_CHANCE_PER_LEVEL: f64 = 0.1;
/// What one level of Sharpness, Power, or elite Smite or Bane adds.
pub const DAMAGE_PER_ENCHANTMENT: f64 = 0.025;
/// Gear this far above the mob reaches the 75 % cap.
pub const USEFUL_EXTRA_LEVELS: f64 = 10.0;
const LEVELS_PER_DOUBLING: f64 = 7.5;
/// Elite gear up to this level needs no skill.
const FREE_GEAR_LEVEL: f64 = 20.0;

keyed_enum!(Mode in "mode" { Normalized = "normalized", Standard = "standard", Scaled = "scaled" });

/// A server's configuration. The multipliers are indexed by [`Mode`].
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub max_health_cap: f64,
    pub to_boss: [f64; 3],
    pub to_player: [f64; 3],
    pub armor_health_bonus: bool,
    pub advanced_combat: bool,
    pub crit_cap: f64,
    pub blocking_reduction: f64,
    pub strength_per_level: f64,
    pub weakness_per_level: f64,
    pub resistance_per_level: f64,
    pub elite_enchantments: bool,
    pub skill_system: bool,
    /// The fight is in a world where every skill counts as 1.
    pub skills_excluded: bool,
}

impl Rules {
    pub fn skill(&self, level: f64) -> f64 {
        if self.skills_excluded { 1.0 } else { level }
    }

    pub fn skills_work(&self) -> bool {
        self.skill_system && !self.skills_excluded
    }

    fn potion_factor(&self, key: Step, strength: f64, weakness: f64, trace: &mut Trace) -> f64 {
        let terms = [
            strength * self.strength_per_level,
            -weakness * self.weakness_per_level,
        ];
        trace.sum(key, 1.0, &terms).max(0.0)
    }
}

/// One player, and any number just like them, against one boss.
#[derive(Clone, Debug)]
pub struct Fight {
    pub rules: Rules,
    pub boss: boss::Boss,
    /// Later phases, from the highest threshold down.
    pub phases: Vec<boss::Phase>,
    pub players: f64,
    pub attacker: offence::Attacker,
    pub defender: defence::Defender,
    pub bonuses: Vec<&'static bonuses::Bonus>,
    /// Whether conditional, stacking and cooldown bonuses count on every hit.
    pub everything_up: bool,
}

pub fn can_equip(item_level: f64, skill: f64) -> bool {
    item_level <= skill.max(FREE_GEAR_LEVEL)
}

pub fn criticals(chance: f64, cap: f64, trace: &mut Trace) -> Criticals {
    let chance = trace.cap(Step::CritChanceCap, chance, cap);
    Criticals::one_roll(chance, CRIT_MULTIPLIER, trace)
}

fn skill_adjustment(attacker: f64, target: f64, trace: &mut Trace) -> f64 {
    let factor = ((attacker - target) / LEVELS_PER_DOUBLING).exp2();
    trace.step(
        Step::SkillAdjustment,
        "2^(({} − {}) ÷ 7.5)",
        &[attacker, target],
        factor,
    )
}

/// Armor and weapons share one curve: steep up to the mob's level, shallow past it.
fn gear_curve(key: Step, gear: f64, mob_level: f64, trace: &mut Trace) -> f64 {
    let mob_level = mob_level.max(1.0);
    let uncapped = if gear <= mob_level {
        trace.step(
            key,
            "0.5 × {} ÷ {}",
            &[gear, mob_level],
            0.5 * (gear / mob_level),
        )
    } else {
        trace.step(
            key,
            "0.5 + ({} − {}) × 0.025",
            &[gear, mob_level],
            0.5 + (gear - mob_level) * 0.025,
        )
    };
    trace.cap(Step::GearCap, uncapped, 0.75)
}
