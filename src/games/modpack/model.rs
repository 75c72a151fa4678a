//! From a question's options to an attack, a defence or a spell.

use super::options::*;
use crate::answer::Problem;
use crate::calc::apotheosis::{Bypass, CritStats};
use crate::calc::modpack::{Armor, Attack, Caster, Defence, Penetration, Spell, Weapon};
use crate::question::options::Args;

pub fn attack(args: &Args) -> Result<Attack, Problem> {
    let weapon = if args.has_any(OF_A_BOW) {
        Weapon::Bow {
            arrow_damage: args.get(&ARROW_DAMAGE),
            draw_seconds: args.get(&DRAW_TIME),
            draw_speed: args.get(&DRAW_SPEED),
        }
    } else {
        Weapon::Melee {
            attack_bonus: args.get(&ATTACK_BONUS),
            fire: args.get(&FIRE),
            cold: args.get(&COLD),
            attack_speed: args.get(&ATTACK_SPEED),
        }
    };
    Ok(Attack {
        weapon,
        weapon_damage: args.require(&WEAPON_DAMAGE)?,
        damage_bonus: args.get(&DAMAGE_BONUS),
        crit: crit_stats(args),
        penetration: penetration(args),
        target: Armor {
            formula: args.get(&ARMOR_FORMULA),
            points: args.get(&TARGET_ARMOR),
            toughness: args.get(&TARGET_TOUGHNESS),
            protection_points: args.get(&TARGET_PROTECTION),
        },
    })
}

pub fn crit_stats(args: &Args) -> CritStats {
    CritStats {
        chance: args.get(&CRIT_CHANCE),
        multiplier: args.get(&CRIT_MULTIPLIER),
        stacking: args.get(&CRIT_STACKING),
    }
}

pub fn penetration(args: &Args) -> Penetration {
    Penetration {
        breach: args.get(&BREACH),
        armor: Bypass { shred: args.get(&ARMOR_SHRED), pierce: args.get(&ARMOR_PIERCE) },
        protection: Bypass {
            shred: args.get(&PROTECTION_SHRED),
            pierce: args.get(&PROTECTION_PIERCE),
        },
    }
}

pub fn defence(args: &Args) -> Defence {
    Defence {
        health: args.get(&HEALTH),
        armor: Armor {
            formula: args.get(&ARMOR_FORMULA),
            points: args.get(&ARMOR),
            toughness: args.get(&TOUGHNESS),
            protection_points: args.get(&PROTECTION_POINTS),
        },
        resistance: args.get(&RESISTANCE),
        evasion_points: args.get(&EVASION_POINTS),
        block_points: args.get(&BLOCK_POINTS),
        dodge: args.get(&DODGE),
        origin: args.get(&ORIGIN),
    }
}

pub fn spell(args: &Args) -> Spell {
    Spell {
        base_power: args.get(&BASE_POWER),
        power_per_level: args.get(&POWER_PER_LEVEL),
        level: args.get(&SPELL_LEVEL),
        pack_multiplier: args.get(&PACK_MULTIPLIER),
        mana_cost: args.get(&MANA_COST),
        cooldown_seconds: args.get(&COOLDOWN),
        cast_seconds: args.get(&CAST_TIME),
        channelled: args.get(&CHANNELLED),
    }
}

pub fn caster(args: &Args) -> Caster {
    Caster {
        spell_power: args.get(&SPELL_POWER),
        school_power: args.get(&SCHOOL_POWER),
        max_mana: args.get(&MAX_MANA),
        mana_regen: args.get(&MANA_REGEN),
        cooldown_reduction: args.get(&COOLDOWN_REDUCTION),
        cast_speed: args.get(&CAST_SPEED),
        soft_cap_knee: args.get(&SOFT_CAP_KNEE),
    }
}
