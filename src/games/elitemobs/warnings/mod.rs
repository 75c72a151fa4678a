//! What a player should know about a fight: caps that bind, and inputs that do nothing.

mod bonuses;
mod cap;
mod class;
mod idle;
mod pace;

pub use self::bonuses::{uncounted_bonuses, why_uncounted};
pub use self::cap::{health_cap_with_advice, yaml_number};
use self::idle::ignored_multipliers;
pub use self::pace::{imprecise, pace};
use super::model;
use crate::answer::{Warning, warning};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Fight, Mode};
use crate::games::elitemobs::options::player::{ARMOR_SKILL, family_skill};
use crate::games::elitemobs::options::rules::{TO_BOSS, TO_PLAYER};
use crate::i18n::{Arg, say};
use crate::question::Setup;
use crate::question::options::Args;

/// The warnings of an answer that counts the hits of a kill.
pub fn attack(setup: &Setup, fight: &Fight, kill: &Kill) -> Vec<Warning> {
    let mut warnings = damage_rate(setup, fight, kill);
    warnings.extend(rounding_sliver(kill));
    warnings.extend(uncounted_bonuses(&setup.args, fight, Some(Half::Attack)));
    warnings
}

/// The warnings of an answer that needs only the pace of a kill, and describes bonuses itself.
pub fn damage_rate(setup: &Setup, fight: &Fight, kill: &Kill) -> Vec<Warning> {
    let mut warnings = health_cap_with_advice(setup, fight, kill);
    warnings.extend(pace(fight, kill));
    warnings.extend(attacker(&setup.args, fight));
    warnings.extend(class::inactive(&setup.args, fight));
    let own = &fight.player().attacker;
    warnings.extend(scaled_skill(fight, own.weapon_level.into(), own.skill));
    warnings
}

/// The warnings about a weapon that the player might take up.
pub fn weapon(args: &Args, fight: &Fight) -> Vec<Warning> {
    let mut warnings = wasted_damage(args, fight);
    warnings.extend(uncounted_bonuses(args, fight, Some(Half::Attack)));
    warnings
}

pub fn defence(setup: &Setup, fight: &Fight, incoming: &IncomingHit) -> Vec<Warning> {
    let mut warnings = hit_taken(setup, fight, incoming);
    warnings.extend(uncounted_bonuses(&setup.args, fight, Some(Half::Defence)));
    warnings
}

/// The warnings about a hit taken, for an answer that describes bonuses itself.
pub fn hit_taken(setup: &Setup, fight: &Fight, incoming: &IncomingHit) -> Vec<Warning> {
    let mut warnings = defender(&setup.args, fight, incoming);
    let skill = fight.player().defender.skill;
    warnings.extend(scaled_skill(fight, incoming.gear.score, skill));
    warnings
}

/// The warnings about the party's first member alone, in both halves of the fight.
pub fn player(args: &Args, fight: &Fight, incoming: &IncomingHit) -> Vec<Warning> {
    let own = &fight.player().attacker;
    let mut warnings = defender(args, fight, incoming);
    warnings.extend(attacker(args, fight));
    warnings.extend(uncounted_bonuses(args, fight, None));
    warnings.extend(scaled_skill(fight, own.weapon_level.into(), own.skill));
    warnings
}

pub fn gear(setup: &Setup, fight: &Fight) -> Vec<Warning> {
    let (args, attacker) = (&setup.args, &fight.player().attacker);
    let mut warnings = Vec::new();
    warnings.extend(unknown_skill(args, fight).or_else(|| weapon_too_high(fight)));
    warnings.extend(armor_too_high(fight));
    warnings.extend(out_of_the_blast(fight));
    warnings.extend(idle::enchantments_and_health(args, fight));
    warnings.extend(idle::armor(args, fight));
    warnings.extend(class::weapon(fight));
    warnings.extend(class::inactive(args, fight));
    for by_mode in [&TO_BOSS, &TO_PLAYER] {
        warnings.extend(ignored_multipliers(args, by_mode, fight.boss().mode));
    }
    warnings.extend(idle::level_overridden(args, model::skill_option(args)));
    warnings.extend(idle::level_overridden(args, &ARMOR_SKILL));
    warnings.extend(uncounted_bonuses(args, fight, None));
    let gear = attacker.weapon_level.into();
    warnings.extend(scaled_skill(fight, gear, attacker.skill));
    warnings
}

/// The warnings about the kill, which hold for the whole party.
pub fn kill_itself(setup: &Setup, fight: &Fight, kill: &Kill) -> Vec<Warning> {
    let mut warnings = health_cap_with_advice(setup, fight, kill);
    warnings.extend(rounding_sliver(kill));
    warnings.extend(pace(fight, kill));
    warnings
}

fn rounding_sliver(kill: &Kill) -> Option<Warning> {
    let warning = warning!(
        RoundingSliver,
        "warn-rounding_sliver",
        left = Arg::Amount(kill.rounding_sliver()?),
        fewer = Arg::Count(kill.whole_hits - 1.0),
        hits = Arg::Count(kill.whole_hits)
    );
    Some(warning.behind_explain())
}

fn attacker(args: &Args, fight: &Fight) -> Vec<Warning> {
    let (duel, mut warnings) = (fight.duel(), wasted_damage(args, fight));
    if duel.attacker.is_bare_handed() && duel.attacker.weapon.family != Family::Unarmed {
        warnings.push(warning!(BowMelee, "warn-bow_melee"));
    }
    warnings.extend(unknown_skill(args, fight).or_else(|| weapon_too_high(fight)));
    warnings.extend(pace::uncharged(&duel));
    warnings
}

/// What the player has, or typed, that adds nothing to their hit.
fn wasted_damage(args: &Args, fight: &Fight) -> Vec<Warning> {
    let (duel, mut warnings) = (fight.duel(), Vec::new());
    let mut phases = fight.encounter.phases().iter();
    if phases.any(|phase| duel.arrows_bounce(&phase.boss)) {
        warnings.push(warning!(ArrowImmune, "warn-arrow_immune"));
    }
    if duel.attacker.crit_chance > fight.rules.crit_cap {
        let cap = Arg::Percent(fight.rules.crit_cap);
        warnings.push(warning!(CritCap, "warn-crit_cap", cap = cap));
    }
    warnings.extend(idle::enchantments_and_health(args, fight));
    warnings.extend(class::weapon(fight));
    warnings.extend(ignored_multipliers(args, &TO_BOSS, fight.boss().mode));
    warnings.extend(idle::level_overridden(args, model::skill_option(args)));
    warnings
}

fn defender(args: &Args, fight: &Fight, incoming: &IncomingHit) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if fight.duel().blocks_projectile() {
        warnings.push(warning!(BlockedProjectile, "warn-blocked_projectile"));
    }
    warnings.extend(one_shot_cap(incoming));
    warnings.extend(out_of_the_blast(fight));
    if fight.player().defender.raw_damage.is_some() {
        warnings.push(warning!(RawDamage, "warn-raw_damage"));
    }
    warnings.extend(armor_too_high(fight));
    warnings.extend(idle::armor(args, fight));
    warnings.extend(class::inactive(args, fight));
    warnings.extend(ignored_multipliers(args, &TO_PLAYER, fight.boss().mode));
    warnings.extend(idle::level_overridden(args, &ARMOR_SKILL));
    warnings
}

pub fn one_shot_cap(incoming: &IncomingHit) -> Option<Warning> {
    let uncapped = incoming.over_ceiling?;
    (incoming.before_bonuses > 0.0 && incoming.damage < incoming.player_health).then(|| {
        warning!(
            OneShotCap,
            "warn-one_shot_cap",
            left = Arg::Amount(incoming.player_health - incoming.damage),
            uncapped = Arg::Amount(uncapped)
        )
    })
}

fn out_of_the_blast(fight: &Fight) -> Option<Warning> {
    let defender = &fight.player().defender;
    let (distance, radius) = defender.explosion?;
    (distance >= radius && defender.raw_damage.is_none())
        .then(|| warning!(Distance, "warn-distance-blast", radius = Arg::Amount(radius)))
}

pub fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// A weapon whose skill nobody gave counts as never trained.
fn unknown_skill(args: &Args, fight: &Fight) -> Option<Warning> {
    let own = family_skill(fight.player().attacker.weapon.family)?;
    model::is_held_skill_unknown(args).then(|| {
        warning!(
            BorrowedSkill,
            "warn-unknown_skill",
            skill = Arg::Name(own.name),
            option = Arg::Flag(own.name)
        )
    })
}

fn weapon_too_high(fight: &Fight) -> Option<Warning> {
    let attacker = &fight.player().attacker;
    let weapon = Arg::label(attacker.weapon);
    too_high(fight, weapon, attacker.weapon_level, attacker.skill)
        .filter(|_| !attacker.is_bare_handed())
}

fn armor_too_high(fight: &Fight) -> Option<Warning> {
    let defender = &fight.player().defender;
    let highest = defender.pieces.into_iter().fold(0, u32::max);
    too_high(fight, say!("armor").into(), highest, defender.skill)
}

fn too_high(fight: &Fight, item: Arg, level: u32, skill: u32) -> Option<Warning> {
    (!fight.rules.can_equip(level, skill)).then(|| {
        warning!(CannotEquip, "warn-cannot_equip", item = item, level = level, skill = skill)
    })
}

/// Scaled combat raises the boss with the skill, so gear that stays put loses ground.
fn scaled_skill(fight: &Fight, gear: f64, skill: u32) -> Option<Warning> {
    (fight.boss().mode == Mode::Scaled).then(|| {
        if gear < f64::from(skill) {
            warning!(ScaledSkill, "warn-scaled_skill-behind")
        } else {
            warning!(ScaledSkill, "warn-scaled_skill").behind_explain()
        }
    })
}
