//! The player options as a player.

use super::skills::{self, Skills};
use super::{armor, bonuses, class};
use crate::answer::Problem;
use crate::calc::elitemobs::offence::Attacker;
use crate::calc::elitemobs::skills::OtherSkills;
use crate::calc::elitemobs::{CRIT_CHANCE_PER_LEVEL, Player, TrackedGear};
use crate::games::elitemobs::options::behaviour;
use crate::games::elitemobs::options::player::{
    self as options, ARMOR_SHARPNESS, ATTACK, CRIT_CHANCE, CRITICAL_STRIKES, SHARPNESS,
    VANILLA_WEAPON, WEAPON_LEVEL,
};
use crate::i18n::{Arg, say};
use crate::question::options::Args;

/// Critical Strikes is the only source of critical chance, so the two options never add up.
pub fn crit_chance(args: &Args) -> Option<f64> {
    if args.layer(&CRITICAL_STRIKES) > args.layer(&CRIT_CHANCE) {
        // Dividing keeps three levels at exactly 30 %.
        return args
            .get(&CRITICAL_STRIKES)
            .map(|levels| f64::from(levels) / CRIT_CHANCE_PER_LEVEL.recip());
    }
    args.get(&CRIT_CHANCE)
}

/// A player of whom no skill is known is matched to `boss_level`. They have only the bonuses that
/// are named, since the best ones depend on the fight.
pub fn player(args: &Args, boss_level: i32) -> Result<Player, Problem> {
    let level = boss_level.max(1) as u32;
    let matched = Skills { weapon: level, armor: level, others: OtherSkills::all_at(level) };
    let skills = skills::skills(args).unwrap_or(matched);
    let weapon_level = weapon_level(args);
    // A class that an earlier release saved unchecked must not block every question.
    if args.is_typed(&options::CLASS) {
        class::check_class(args)?;
    }
    let mut situation = behaviour::situation(args);
    situation.class_level = class::class_level(args);
    Ok(Player {
        attacker: attacker(args, skills.weapon, weapon_level)?,
        defender: armor::defender(args, skills.armor),
        other_skills: skills.others,
        bonuses: bonuses::named_bonuses(args)?,
        situation,
        tracked_gear: TrackedGear {
            weapon: weapon_level.is_none(),
            pieces: armor::tracked_pieces(args),
        },
    })
}

fn weapon_level(args: &Args) -> Option<u32> {
    if args.get(&VANILLA_WEAPON) {
        Some(skills::weapon(args).vanilla_level)
    } else {
        args.get(&WEAPON_LEVEL)
    }
}

fn attacker(args: &Args, skill: u32, weapon_level: Option<u32>) -> Result<Attacker, Problem> {
    let weapon = skills::weapon(args);
    let family = weapon.family;
    let attack = args.get(&ATTACK).unwrap_or(family.usual_attack());
    if !family.can(attack) {
        let message =
            say!("bad-attack", option = Arg::Flag(ATTACK.name), weapon = Arg::label(weapon));
        return Err(Problem::input(&ATTACK, message));
    }
    // The plugin swings a bow at a fist's speed, whatever the item says.
    let speed = args.get(&options::ATTACK_SPEED).filter(|_| !family.shoots_arrows());
    Ok(Attacker {
        weapon,
        attack,
        skill,
        weapon_level: weapon_level.unwrap_or(weapon.level_for(skill)),
        given_speed: speed,
        is_vanilla: args.get(&VANILLA_WEAPON),
        launch_velocity: args.get(&options::LAUNCH_VELOCITY).unwrap_or(family.launch_velocity()),
        crit_chance: crit_chance(args).unwrap_or(0.0),
        ticks: args.get(&options::TICKS),
        hits_per_second: args.get(&options::HITS_PER_SECOND),
        arrow_multiplier: args.get(&options::ARROW_MULTIPLIER),
        base_power: args.get(&options::BASE_POWER),
        blast_distance: args.get(&options::BLAST_DISTANCE),
        quick_charge: args.get(&options::QUICK_CHARGE),
        multicast: args.get(&options::MULTICAST),
        strength: args.get(&options::STRENGTH),
        weakness: args.get(&options::WEAKNESS),
        sharpness: sharpness(args)?,
        armor_sharpness: args.get(&ARMOR_SHARPNESS),
        smite: args.get(&options::SMITE),
        bane: args.get(&options::BANE),
        thorns: args.get(&options::THORNS),
        bonus_damage: args.get(&options::BONUS_DAMAGE),
        raw_hit: args.get(&options::RAW_HIT),
    })
}

/// The total over the weapon and the armor. With only the armor's part given, the weapon has none.
fn sharpness(args: &Args) -> Result<u32, Problem> {
    let on_armor = args.get(&ARMOR_SHARPNESS);
    let total = args.given(&SHARPNESS).unwrap_or(on_armor);
    if total < on_armor {
        let (option, sum) = (Arg::Flag(SHARPNESS.name), total + on_armor);
        let message = say!(
            "bad-sharpness-total",
            option = option,
            total = total,
            armor = on_armor,
            sum = sum
        );
        return Err(Problem::input(&SHARPNESS, message));
    }
    Ok(total)
}
