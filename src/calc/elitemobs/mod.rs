//! The rules of EliteMobs 10: one hit each way, a whole fight, and the questions built on those.

pub mod adviser;
pub mod analysis;
pub mod behaviour;
pub mod bonuses;
pub mod boss;
pub mod class;
pub mod defence;
mod encounter;
mod factors;
mod fight;
pub mod kill;
pub mod mob;
pub mod offence;
pub mod pace;
mod party;
mod rules;
mod ruleset;
pub mod simulation;
pub mod skills;
pub mod steps;
pub mod weapon;
pub mod xp;

pub use self::encounter::{Encounter, Phase};
pub use self::factors::MULTICAST;
pub use self::fight::{Duel, Fight, RESISTED};
pub use self::party::{Party, Player, TrackedGear};
pub use self::rules::{Autoclicker, Mode, ModeClaims, Rules};
pub use self::ruleset::Ruleset;
use super::Criticals;

use super::trace::Trace;
use crate::calc::elitemobs::steps::Step;

pub const MAX_LEVEL: u32 = 500;
pub const CRIT_MULTIPLIER: f64 = 1.5;
/// What one level of Critical Strikes adds.
pub const CRIT_CHANCE_PER_LEVEL: f64 = 0.1;
/// Gear this far above the mob reaches the 75 % cap.
pub const USEFUL_EXTRA_LEVELS: i32 = 10;

pub fn criticals(chance: f64, cap: f64, trace: &mut Trace) -> Criticals {
    let chance = trace.cap(Step::CritChanceCap, chance, cap);
    Criticals::one_roll(chance, CRIT_MULTIPLIER, trace)
}

impl Ruleset {
    fn skill_adjustment(&self, attacker: i32, target: i32, trace: &mut Trace) -> f64 {
        let inputs @ [attacker, target, doubling] =
            [attacker.into(), target.into(), self.levels_to_double_damage];
        let factor = ((attacker - target) / doubling).exp2();
        trace.step(Step::SkillAdjustment, "2^(({} − {}) ÷ {})", &inputs, factor)
    }

    /// Armor and weapons share one curve: steep up to the mob's level, shallow past it.
    fn gear_curve(&self, key: Step, gear: f64, mob_level: i32, trace: &mut Trace) -> f64 {
        let (mob, matched, slope) =
            (f64::from(mob_level.max(1)), self.gear_matched, self.gear_per_extra_level);
        let uncapped = if gear <= mob {
            trace.step(key, "{} × {} ÷ {}", &[matched, gear, mob], matched * (gear / mob))
        } else {
            let share = matched + (gear - mob) * slope;
            trace.step(key, "{} + ({} − {}) × {}", &[matched, gear, mob, slope], share)
        };
        trace.cap(Step::GearCap, uncapped, self.gear_cap)
    }
}
