//! What the verdict on a drop assumes, and leaves out.

use crate::answer::Answer;
use crate::calc::elitemobs::analysis::items::Piece;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::elitemobs::{Fight, Player};
use crate::games::elitemobs::options::player;
use crate::games::elitemobs::{model, warnings};
use crate::i18n::Arg::{self, Percent};
use crate::i18n::say;
use crate::question::Setup;
use crate::question::options::Args;

pub fn add_weapon_notes(
    answer: &mut Answer,
    setup: &Setup,
    family: Family,
    had: &Player,
    after: &Fight,
) {
    let args = &setup.args;
    answer.warnings = warnings::weapon(args, after);
    let skill = model::skill_option_for(args, family);
    if !args.has_any(&[skill, &player::LEVEL]) {
        answer.assumed.push(say!("next-weapon-skill", level = after.player().attacker.skill));
    }
    let attacker = &had.attacker;
    let mut old = vec![say!(
        "assumed-old-item",
        item = Arg::label(attacker.weapon),
        level = attacker.weapon_level
    )];
    if attacker.sharpness > 0 {
        old.push(say!("next-sharpness", level = attacker.sharpness));
    }
    if attacker.crit_chance > 0.0 {
        old.push(say!("drop-critical", chance = Percent(attacker.crit_chance)));
    }
    answer.assumed.push(say!("assumed-replaces", old = Arg::list(old)));
}

pub fn add_armor_notes(answer: &mut Answer, args: &Args, piece: Piece, had: &Player) {
    let (level, protection) = (had.defender.pieces[piece as usize], had.defender.protection);
    let mut old = vec![say!("assumed-old-item", item = Arg::label(piece), level = level)];
    if protection > 0 {
        old.push(say!("next-protection", level = protection));
    }
    if args.has(&player::GEAR_SCORE) && !args.has(player::PIECES[piece as usize]) {
        old.push(say!("assumed-from-score"));
    }
    answer.assumed.push(say!("assumed-replaces", old = Arg::list(old)));
}
