//! The player options as a player.

use super::armor;
use crate::answer::Problem;
use crate::calc::elitemobs::bonuses::{Bonus, MAX_PER_SKILL};

use crate::calc::elitemobs::offence::Attacker;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{CRIT_CHANCE_PER_LEVEL, Player, TrackedGear};

use crate::games::elitemobs::options::behaviour;
use crate::games::elitemobs::options::player::{
    self as options, ARMOR_SKILL, ATTACK, BONUSES, CRIT_CHANCE, CRITICAL_STRIKES, LEVEL,
    VANILLA_WEAPON, WEAPON, WEAPON_LEVEL, WEAPON_SKILL, family_skill,
};
use crate::i18n::{Arg, say};
use crate::question::options::{Args, Opt};

/// The level that the options give the player, if they give any.
pub fn own_level(args: &Args) -> Option<u32> {
    args.get(&LEVEL).or_else(|| args.get(skill_option(args))).or_else(|| args.get(&ARMOR_SKILL))
}

/// The option that gives the held weapon's skill: its family's, unless `weapon_skill` is given
/// in the same layer or a higher one.
pub fn skill_option(args: &Args) -> &'static Opt<Option<u32>> {
    skill_option_for(args, args.get(&WEAPON).family)
}

pub fn skill_option_for(args: &Args, family: Family) -> &'static Opt<Option<u32>> {
    match family_skill(family) {
        Some(own) if args.layer(own) > args.layer(&WEAPON_SKILL) => own,
        _ => &WEAPON_SKILL,
    }
}

/// Critical Strikes is the only source of it, so the two options never add up.
pub fn crit_chance(args: &Args) -> Option<f64> {
    if args.layer(&CRITICAL_STRIKES) > args.layer(&CRIT_CHANCE) {
        // Dividing keeps three levels at exactly 30 %.
        return args
            .get(&CRITICAL_STRIKES)
            .map(|levels| f64::from(levels) / CRIT_CHANCE_PER_LEVEL.recip());
    }
    args.get(&CRIT_CHANCE)
}

/// Whatever the options leave unsaid is matched to `boss_level`.
pub fn player(args: &Args, boss_level: i32) -> Result<Player, Problem> {
    let level = args.get(&LEVEL).unwrap_or(boss_level.max(1) as u32);
    let weapon_level = weapon_level(args);
    Ok(Player {
        attacker: attacker(args, level, weapon_level)?,
        defender: armor::defender(args, level),
        bonuses: bonuses(args)?,
        situation: behaviour::situation(args),
        tracked_gear: TrackedGear {
            weapon: weapon_level.is_none(),
            pieces: armor::tracked_pieces(args),
        },
    })
}

fn weapon_level(args: &Args) -> Option<u32> {
    if args.get(&VANILLA_WEAPON) {
        Some(args.get(&WEAPON).vanilla_level)
    } else {
        args.get(&WEAPON_LEVEL)
    }
}

fn attacker(args: &Args, level: u32, weapon_level: Option<u32>) -> Result<Attacker, Problem> {
    let weapon = args.get(&WEAPON);
    let family = weapon.family;
    let attack = args.get(&ATTACK).unwrap_or(family.usual_attack());
    if !family.can(attack) {
        let message =
            say!("bad-attack", option = Arg::Flag(ATTACK.name), weapon = Arg::label(weapon));
        return Err(Problem::input(&ATTACK, message));
    }
    let skill = args.get(skill_option(args)).unwrap_or(level);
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
        sharpness: args.get(&options::SHARPNESS),
        smite: args.get(&options::SMITE),
        bane: args.get(&options::BANE),
        thorns: args.get(&options::THORNS),
        bonus_damage: args.get(&options::BONUS_DAMAGE),
        raw_hit: args.get(&options::RAW_HIT),
    })
}

fn bonuses(args: &Args) -> Result<Vec<&'static Bonus>, Problem> {
    let bonuses: Vec<&Bonus> = args.get(&BONUSES);
    for bonus in &bonuses {
        let of_the_skill = || bonuses.iter().copied().filter(|other| other.family == bonus.family);
        if of_the_skill().count() > MAX_PER_SKILL {
            let (most, names) =
                (Arg::Count(MAX_PER_SKILL as f64), Arg::list(of_the_skill().map(Arg::label)));
            return Err(Problem::input(
                &BONUSES,
                say!("bad-bonus-count", most = most, names = names),
            ));
        }
    }
    Ok(bonuses)
}
