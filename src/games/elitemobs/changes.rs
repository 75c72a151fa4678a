//! A change to a player, written as the options that make it: for advice, and for Equip.

use crate::answer::action::Change;
use crate::calc::elitemobs::Player;
use crate::calc::elitemobs::defence::{DamageType, Material};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::player::{self, COMBAT_LEVEL, GEAR_SCORE, PIECES};
use crate::question::options::{AnyOpt, Args, Value};

/// The options that, added to a question whose `args` describe `before`, ask about `after`.
pub fn as_options(args: &Args, before: &Player, after: &Player) -> Vec<Change> {
    let mut options = skills(args, before, after);
    if before.bonuses != after.bonuses {
        let keys = Vec::from_iter(after.bonuses.iter().map(|bonus| bonus.key()));
        options.push((&player::BONUSES, keys.join(" ")));
    }
    options.extend(gear(args, before, after));
    options
}

/// Both skills are written when either changes, since one that is not given follows the other.
fn skills(args: &Args, before: &Player, after: &Player) -> Vec<Change> {
    let (old, new) = (&before.attacker, &after.attacker);
    let is_another_weapon = old.weapon.family != new.weapon.family;
    if !is_another_weapon && (old.skill, before.defender.skill) == (new.skill, after.defender.skill)
    {
        return Vec::new();
    }
    let mut options = vec![
        number(&player::WEAPON_SKILL, new.skill),
        number(&player::ARMOR_SKILL, after.defender.skill),
    ];
    // The skill of the weapon that is put away still counts towards the combat level.
    let put_away = player::family_skill(old.weapon.family).filter(|_| is_another_weapon);
    options.extend(
        put_away.filter(|_| args.has(&player::WEAPON_SKILL)).map(|opt| number(opt, old.skill)),
    );
    if args.layer(&COMBAT_LEVEL) > args.layer(&player::SECOND_SKILL) {
        options.push(number(&COMBAT_LEVEL, after.combat_level()));
    }
    options
}

/// The options that describe the change of gear alone.
pub fn gear(args: &Args, before: &Player, after: &Player) -> Vec<Change> {
    [weapon(args, before, after), armor(args, before, after)].concat()
}

fn number(opt: &'static AnyOpt, number: impl Into<f64>) -> Change {
    let rounded = (number.into() * 1e6).round() / 1e6;
    (opt, opt.kind.write(&Value::Number(rounded)))
}

fn weapon(args: &Args, before: &Player, after: &Player) -> Vec<Change> {
    let (old, new) = (&before.attacker, &after.attacker);
    let mut options: Vec<Change> = Vec::new();
    if old.weapon.key() != new.weapon.key() {
        options.push((&player::WEAPON, new.weapon.key().to_owned()));
    }
    if old.attack != new.attack && args.has(&player::ATTACK) {
        options.push((&player::ATTACK, new.attack.key().to_owned()));
    }
    if old.is_vanilla != new.is_vanilla && args.is_typed(&player::VANILLA_WEAPON) {
        options.push((&player::VANILLA_WEAPON, new.is_vanilla.to_string()));
    }
    let unsaid =
        if before.tracked_gear.weapon { new.weapon.level_for(new.skill) } else { old.weapon_level };
    let levels: [(&'static AnyOpt, f64, f64); 7] = [
        (&player::WEAPON_LEVEL, unsaid.into(), new.weapon_level.into()),
        (&player::SHARPNESS, old.sharpness.into(), new.sharpness.into()),
        (&player::SMITE, old.smite.into(), new.smite.into()),
        (&player::BANE, old.bane.into(), new.bane.into()),
        (&player::QUICK_CHARGE, old.quick_charge.into(), new.quick_charge.into()),
        (&player::MULTICAST, old.multicast.into(), new.multicast.into()),
        (&player::CRIT_CHANCE, old.crit_chance, new.crit_chance),
    ];
    // A loadout may have kept a weapon of the new family, whose figures must not come back.
    let is_another = old.weapon.family != new.weapon.family || old.is_vanilla != new.is_vanilla;
    for (opt, old, new) in levels {
        if old != new || is_another {
            options.push(number(opt, new));
        }
    }
    for (opt, old, new) in [
        (&player::STRENGTH, old.strength, new.strength),
        (&player::WEAKNESS, old.weakness, new.weakness),
    ] {
        if old != new {
            options.push(number(opt, new));
        }
    }
    if old.armor_sharpness != new.armor_sharpness {
        options.push(number(&player::ARMOR_SHARPNESS, new.armor_sharpness));
    }
    options
}

fn armor(args: &Args, before: &Player, after: &Player) -> Vec<Change> {
    let (old, new) = (&before.defender, &after.defender);
    let mut options = Vec::new();
    if old.protection != new.protection {
        options.push(number(&player::PROTECTION, new.protection));
    }
    if old.hand_protection != new.hand_protection {
        options.push(number(&player::HAND_PROTECTION, new.hand_protection));
    }
    let piece = |index: usize| number(PIECES[index], new.pieces[index]);
    let unsaid = |index: usize| {
        if before.tracked_gear.pieces[index] { new.skill } else { old.pieces[index] }
    };
    let changed: Vec<usize> = (0..4).filter(|index| new.pieces[*index] != unsaid(*index)).collect();
    let is_one_set = new.pieces == [new.pieces[0]; 4]
        && PIECES.iter().all(|piece| !args.has(piece.any()))
        && args.get(&player::ARMOR_MATERIAL) == Material::Elite;
    let is_touched = !options.is_empty() || !changed.is_empty();
    if old.resistance != new.resistance {
        options.push(number(&player::RESISTANCE, new.resistance));
    }
    // The options have one Protection for all four pieces, so any other goes into the score. A new
    // score replaces the pieces that are not given with it.
    if old.other_score != new.other_score || is_touched && args.has(&GEAR_SCORE) {
        let score = new.gear_score(DamageType::Melee, &mut Trace::off());
        options.push(number(&GEAR_SCORE, score));
        options.extend((0..4).map(piece));
    } else if changed.len() == 4 && is_one_set {
        options.push(number(&player::ARMOR_LEVEL, new.pieces[0]));
    } else {
        options.extend(changed.into_iter().map(piece));
    }
    options
}
