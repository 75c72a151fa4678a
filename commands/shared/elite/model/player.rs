//! The player options as a player.

use crate::answer::Problem;
use crate::calc::elitemobs::bonuses::{Bonus, MAX_PER_SKILL};
use crate::calc::elitemobs::defence::{DamageType, Defender};
use crate::calc::elitemobs::offence::Attacker;
use crate::calc::elitemobs::{Player, TrackedGear};
use crate::commands::shared::options::boss::{EXPLOSION_DISTANCE, EXPLOSION_RADIUS, RAW_DAMAGE};
use crate::commands::shared::options::player::{
    self as options, ARMOR_LEVEL, ARMOR_MATERIAL, ARMOR_SKILL, ATTACK, BONUSES, LEVEL, PIECES,
    VANILLA_WEAPON, WEAPON, WEAPON_LEVEL, WEAPON_SKILL,
};
use crate::i18n::{Arg, say};
use crate::options::{Args, NumberOr, Opt};

/// The level that the options give the player, if they give any.
pub fn own_level(args: &Args) -> Option<u32> {
    args.get(&LEVEL)
        .or_else(|| args.get(&WEAPON_SKILL))
        .or_else(|| args.get(&ARMOR_SKILL))
}

/// Whatever the options leave unsaid is matched to `boss_level`.
pub fn player(args: &Args, boss_level: i32) -> Result<Player, Problem> {
    let level = args.get(&LEVEL).unwrap_or(boss_level.max(1) as u32);
    let (weapon_level, pieces) = (weapon_level(args), pieces(args));
    Ok(Player {
        attacker: attacker(args, level, weapon_level)?,
        defender: defender(args, level, pieces),
        bonuses: bonuses(args)?,
        tracked_gear: TrackedGear {
            weapon: weapon_level.is_none(),
            pieces: pieces.map(|level| level.is_none()),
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
        let message = say!(
            "bad-attack",
            option = Arg::Flag(ATTACK.name),
            weapon = Arg::label(weapon)
        );
        return Err(Problem::input(&ATTACK, message));
    }
    let skill = args.get(&WEAPON_SKILL).unwrap_or(level);
    // The plugin swings a bow at a fist's speed, whatever the item says.
    let speed = args
        .get(&options::ATTACK_SPEED)
        .filter(|_| !family.shoots_arrows());
    Ok(Attacker {
        weapon,
        attack,
        skill,
        weapon_level: weapon_level.unwrap_or(skill),
        speed: speed.unwrap_or(weapon.speed),
        launch_velocity: args
            .get(&options::LAUNCH_VELOCITY)
            .unwrap_or(family.launch_velocity()),
        crit_chance: args.get(&options::CRIT_CHANCE).unwrap_or(0.0),
        ticks: args.get(&options::TICKS),
        hits_per_second: args.get(&options::HITS_PER_SECOND),
        arrow_multiplier: args.get(&options::ARROW_MULTIPLIER),
        base_power: args.get(&options::BASE_POWER),
        blast_distance: args.get(&options::BLAST_DISTANCE),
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

/// Each piece's level, where the options give one.
fn pieces(args: &Args) -> [Option<u32>; 4] {
    PIECES.map(|opt| {
        let material = match args.get(opt) {
            Some(NumberOr::Number(level)) => return Some(level),
            Some(NumberOr::Choice(material)) => material,
            None => args.get(&ARMOR_MATERIAL),
        };
        material.level().or(args.get(&ARMOR_LEVEL))
    })
}

fn defender(args: &Args, level: u32, pieces: [Option<u32>; 4]) -> Defender {
    let skill = args.get(&ARMOR_SKILL).unwrap_or(level);
    let matching = |opt: &Opt<Option<u32>>| {
        args.get(opt)
            .unwrap_or_else(|| args.get(&options::TYPE_PROTECTION))
    };
    let explosion = args
        .get(&EXPLOSION_DISTANCE)
        .map(|distance| (distance, args.get(&EXPLOSION_RADIUS)));
    let damage_type = match args.given(&options::DAMAGE_TYPE) {
        Some(damage_type) => damage_type,
        None if explosion.is_some() => DamageType::Explosion,
        None => args.get(&options::DAMAGE_TYPE),
    };
    Defender {
        skill,
        pieces: pieces.map(|level| level.unwrap_or(skill)),
        type_protection: [
            0,
            matching(&options::PROJECTILE_PROTECTION),
            matching(&options::BLAST_PROTECTION),
            matching(&options::FIRE_PROTECTION),
            0,
        ],
        damage_type,
        explosion,
        raw_damage: args.get(&RAW_DAMAGE),
        protection: args.get(&options::PROTECTION),
        hand_protection: args.get(&options::HAND_PROTECTION),
        resistance: args.get(&options::RESISTANCE),
        blocking: args.get(&options::BLOCKING),
        bonus_reduction: args.get(&options::BONUS_REDUCTION),
        extra_health: args.get(&options::EXTRA_HEALTH),
        absorption: args.get(&options::ABSORPTION),
    }
}

fn bonuses(args: &Args) -> Result<Vec<&'static Bonus>, Problem> {
    let bonuses: Vec<&Bonus> = args.get(&BONUSES);
    for bonus in &bonuses {
        let of_the_skill = || {
            bonuses
                .iter()
                .copied()
                .filter(|other| other.family == bonus.family)
        };
        if of_the_skill().count() > MAX_PER_SKILL {
            let (most, names) = (
                Arg::Count(MAX_PER_SKILL as f64),
                Arg::list(of_the_skill().map(Arg::label)),
            );
            return Err(Problem::input(
                &BONUSES,
                say!("bad-bonus-count", most = most, names = names),
            ));
        }
    }
    Ok(bonuses)
}
