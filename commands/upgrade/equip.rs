//! The save behind the Equip button.

use crate::answer::action::Call;
use crate::calc::elitemobs::Player;
use crate::calc::elitemobs::analysis::items::{Item, ItemKind, Piece};
use crate::calc::keyed::Keyed;
use crate::commands::shared::options::LOADOUT_NAME;
use crate::commands::shared::options::player;
use crate::engine::Setup;
use crate::options::{AnyOpt, Args, Value};

/// The save that makes the loadout `after`.
pub fn equip(setup: &Setup, item: &Item, before: &Player, after: &Player) -> Call {
    let (old, new) = (&before.attacker, &after.attacker);
    let mut numbers: Vec<(&'static AnyOpt, f64)> = Vec::new();
    let mut call =
        Call::to("loadout save").with(&LOADOUT_NAME, setup.loadout.clone().unwrap_or_default());
    match item.kind {
        ItemKind::Weapon(weapon) => {
            call = call.with(&player::WEAPON, weapon.key());
            numbers.push((&player::WEAPON_LEVEL, item.level.into()));
        }
        ItemKind::Armor(piece) => numbers = new_armor(&setup.args, piece, item, before),
    }
    let enchantments: [(&'static AnyOpt, f64, f64); 4] = [
        (
            &player::SHARPNESS,
            old.sharpness.into(),
            new.sharpness.into(),
        ),
        (&player::SMITE, old.smite.into(), new.smite.into()),
        (&player::BANE, old.bane.into(), new.bane.into()),
        (&player::CRIT_CHANCE, old.crit_chance, new.crit_chance),
    ];
    for (opt, old, new) in enchantments {
        if old != new {
            numbers.push((opt, new));
        }
    }
    for (opt, number) in numbers {
        call = call.with(
            opt,
            opt.kind.write(&Value::Number((number * 1e4).round() / 1e4)),
        );
    }
    call
}

/// A loadout has one Protection for all four pieces, so any other goes into its score.
fn new_armor(
    args: &Args,
    piece: Piece,
    item: &Item,
    before: &Player,
) -> Vec<(&'static AnyOpt, f64)> {
    let mut numbers = vec![(player::PIECES[piece as usize].any(), f64::from(item.level))];
    if item.protection == before.defender.protection && !args.has(&player::GEAR_SCORE) {
        return numbers;
    }
    numbers.push((&player::GEAR_SCORE, before.melee_score_wearing(piece, item)));
    // A new score replaces the pieces that are not saved with it.
    for other in Piece::all().filter(|other| *other != piece) {
        numbers.push((
            player::PIECES[other as usize],
            before.defender.pieces[other as usize].into(),
        ));
    }
    numbers
}
