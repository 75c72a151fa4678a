//! The armor options as a defender.

use crate::calc::elitemobs::behaviour::Habit;
use crate::calc::elitemobs::defence::{DamageType, Defender};
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::behaviour;
use crate::games::elitemobs::options::boss::{EXPLOSION_DISTANCE, EXPLOSION_RADIUS, RAW_DAMAGE};
use crate::games::elitemobs::options::player::{
    self as options, ARMOR_LEVEL, ARMOR_MATERIAL, GEAR_SCORE, PIECES,
};
use crate::question::options::{Args, NumberOr, Opt};

pub fn defender(args: &Args, skill: u32) -> Defender {
    let Some(score) = args.get(&GEAR_SCORE) else {
        return wearing(args, skill, skill);
    };
    // A score from the Gear page includes the pieces and enchantments that were given with it. A
    // piece that is typed over a saved score replaces a part of that set.
    let mut scored = args.clone();
    scored.retain(|_, layer| layer <= args.layer(&GEAR_SCORE));
    let highest = super::rules(args).highest_gear(skill);
    let unnamed_level = wearing(&scored, skill, 1)
        .level_for_score(score, pieces(&scored).map(|level| level.is_none()))
        .min(highest);
    let known =
        wearing(&scored, skill, unnamed_level).gear_score(DamageType::Melee, &mut Trace::off());
    Defender { other_score: score - known, ..wearing(args, skill, unnamed_level) }
}

/// Which pieces nothing describes, not even a score. Those follow the armor's skill.
pub fn tracked_pieces(args: &Args) -> [bool; 4] {
    pieces(args).map(|level| level.is_none() && !args.has(&GEAR_SCORE))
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

fn wearing(args: &Args, skill: u32, unnamed_level: u32) -> Defender {
    let matching = |opt: &Opt<Option<u32>>| {
        args.get(opt).unwrap_or_else(|| args.get(&options::TYPE_PROTECTION))
    };
    let explosion =
        args.get(&EXPLOSION_DISTANCE).map(|distance| (distance, args.get(&EXPLOSION_RADIUS)));
    let damage_type =
        args.given(&options::DAMAGE_TYPE).or(explosion.map(|_| DamageType::Explosion));
    Defender {
        skill,
        pieces: pieces(args).map(|level| level.unwrap_or(unnamed_level)),
        other_score: 0.0,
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
        blocking: args.get(&options::BLOCKING) || behaviour::situation(args).has(Habit::Blocking),
        bonus_reduction: args.get(&options::BONUS_REDUCTION),
        extra_health: args.get(&options::EXTRA_HEALTH),
        absorption: args.get(&options::ABSORPTION),
    }
}
