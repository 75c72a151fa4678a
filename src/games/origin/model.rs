//! From a question's options to a hero's attack.

use super::options::*;
use crate::answer::Problem;
use crate::calc::origin::{Attack, CritStats, Target};
use crate::question::options::Args;

pub fn attack(args: &Args) -> Result<Attack, Problem> {
    let target: &Target = args.get(&TARGET);
    Ok(Attack {
        atk: args.require(&ATK)?,
        elemental_atk: args.get(&ELEMENTAL_ATK),
        atk_bonus: args.get(&ATK_BONUS),
        potential: args.get(&POTENTIAL),
        skill: args.get(&SKILL),
        damage_bonus: args.get(&DAMAGE_BONUS),
        damage_taken: args.get(&DAMAGE_TAKEN),
        weakness_points: args.get(&WEAKNESS_POINTS),
        elemental_resistance: args.get(&ELEMENTAL_RESISTANCE),
        defense: args.get(&DEFENSE),
        defense_bonus: target.defense_bonus,
        defense_constant: args.get(&DEFENSE_CONSTANT),
        distance: args.get(&DISTANCE),
        crit: crit_stats(args),
    })
}

pub fn crit_stats(args: &Args) -> CritStats {
    let target: &Target = args.get(&TARGET);
    CritStats {
        chance: args.get(&CRIT_CHANCE).unwrap_or(0.0),
        damage: args.get(&CRIT_DAMAGE),
        resistance: args.get(&CRIT_RESISTANCE).unwrap_or(target.crit_resistance),
        damage_resistance: args
            .get(&CRIT_DAMAGE_RESISTANCE)
            .unwrap_or(target.crit_damage_resistance),
        debuffs: args.get(&DEBUFFS),
    }
}
