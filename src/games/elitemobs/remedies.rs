//! What would make a fight fair, in the game's words.

use super::model;
use crate::calc::elitemobs::analysis::remedy::{Lever, Remedy, Search};
use crate::calc::elitemobs::analysis::verdict::Judgement;
use crate::calc::elitemobs::analysis::what_if::{VANILLA_PROTECTION, VANILLA_SHARPNESS};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::skills::SHOP_LEVEL;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Fight, Player};
use crate::games::elitemobs::options::player::{ARMOR_SKILL, LEVEL, WEAPON_SKILL, family_skill};
use crate::i18n::{Arg, Phrase, say};
use crate::question::Setup;

/// `setups` describe the party's members, in order.
pub fn find(
    setups: &[&Setup],
    fight: &Fight,
    now: &Judgement,
    most_players: u32,
    is_fair: &dyn Fn(&Fight) -> bool,
) -> Vec<Remedy> {
    let skill_with = &|member: usize, family: Family| skill_with(setups[member], fight, family);
    Search { fight, now, most_players, skill_with, is_fair }.remedies()
}

/// The player's skill with a weapon that they may not be holding.
pub fn skill_with(setup: &Setup, fight: &Fight, family: Family) -> u32 {
    let args = &setup.args;
    let given = args.get(model::skill_option_for(args, family));
    let level = given.or(args.get(&LEVEL));
    level.unwrap_or(fight.encounter.level().max(1) as u32)
}

/// "Fair with Armor skill 31 (you have 27) and gear to match." `name` is a member's, in a party.
pub fn in_words(fight: &Fight, remedy: &Remedy, name: Option<&dyn Fn(usize) -> Arg>) -> Phrase {
    let (levers, members, party) = match remedy {
        Remedy::Friends(count) => return say!("remedy-friends", count = *count),
        Remedy::Changes { levers, members, party } => (levers, members, party),
    };
    let (before, after) =
        (&fight.party.members()[members[0]].player, &party.members()[members[0]].player);
    let lone = (members.len() == 1).then_some((before, after));
    let mut parts: Vec<Phrase> = levers.iter().map(|lever| lever_in_words(*lever, lone)).collect();
    if levers.iter().any(|lever| matches!(lever, Lever::Skill(..))) {
        parts.push(say!("remedy-to-match"));
    }
    parts.dedup();
    let last = parts.pop().expect("a change has a lever");
    let what = match parts.len() {
        0 => last,
        _ => say!("remedy-and", list = Arg::list(parts), last = last),
    };
    match name {
        None => say!("remedy-own", what = what),
        Some(name) if lone.is_some() => say!("remedy-member", name = name(members[0]), what = what),
        Some(_) => say!("remedy-everyone", what = what),
    }
}

/// `lone` is the player before and after, where only one changes.
fn lever_in_words(lever: Lever, lone: Option<(&Player, &Player)>) -> Phrase {
    match (lever, lone) {
        (Lever::Weapon(weapon), _) => say!("remedy-weapon", weapon = Arg::label(weapon)),
        (Lever::Gear(Half::Attack), Some((_, after))) => {
            say!("remedy-weapon-level", level = after.attacker.skill)
        }
        (Lever::Gear(Half::Defence), Some((_, after))) => {
            say!("remedy-armor-level", level = after.defender.skill)
        }
        (Lever::Gear(_), None) => say!("remedy-gear"),
        (Lever::Skill(half, level), _) => {
            let family = lone.and_then(|(_, after)| family_skill(after.attacker.weapon.family));
            let skill = Arg::Name(match half {
                Half::Attack => family.unwrap_or(&WEAPON_SKILL).name,
                Half::Defence => ARMOR_SKILL.name,
            });
            let held = lone.filter(|(old, new)| {
                half == Half::Defence || old.attacker.weapon.family == new.attacker.weapon.family
            });
            match held {
                Some((before, _)) => say!(
                    "remedy-skill-from",
                    skill = skill,
                    level = level,
                    now = before.skill(half)
                ),
                None => say!("remedy-skill", skill = skill, level = level),
            }
        }
        (Lever::Enchantment(Half::Attack), _) => say!("next-sharpness", level = VANILLA_SHARPNESS),
        (Lever::Enchantment(Half::Defence), _) => {
            say!("next-protection", level = VANILLA_PROTECTION)
        }
    }
}

/// The remedies' lines, or why there is none.
pub fn lines(
    fight: &Fight,
    remedies: &[Remedy],
    name: Option<&dyn Fn(usize) -> Arg>,
) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for remedy in remedies {
        lines.push(match remedy {
            Remedy::Friends(count) if !lines.is_empty() => {
                say!("remedy-or-friends", count = *count)
            }
            _ if is_bought(fight, remedy) => {
                say!("remedy-with-shop", remedy = in_words(fight, remedy, name))
            }
            _ => in_words(fight, remedy, name),
        });
    }
    if remedies.is_empty() {
        lines.push(if fight.keeps_up_with_players() {
            say!("remedy-none-follows")
        } else {
            say!("remedy-none")
        });
    }
    lines
}

/// Whether it is a matter of items that the shop sells these players today.
fn is_bought(fight: &Fight, remedy: &Remedy) -> bool {
    let Remedy::Changes { levers, members, .. } = remedy else {
        return false;
    };
    levers.iter().any(|lever| match lever {
        Lever::Gear(half) => {
            members.iter().all(|it| fight.party.members()[*it].player.skill(*half) <= SHOP_LEVEL)
        }
        Lever::Weapon(_) | Lever::Skill(..) | Lever::Enchantment(_) => false,
    })
}
