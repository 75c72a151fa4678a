//! What the verdict on a drop assumes, and where that could turn it round.

use super::swap::{Access, Swap};
use super::verdict::MIN_CHANGE;
use crate::answer::{Answer, Tone};
use crate::calc::elitemobs::analysis::change::Change;
use crate::calc::elitemobs::analysis::items::{ItemKind, Piece};
use crate::calc::elitemobs::offence::Attacker;
use crate::games::elitemobs::model::yardstick::names_a_boss;
use crate::games::elitemobs::options::player::{self, ARMOR_SHARPNESS};
use crate::games::elitemobs::{assumed, boss_name, warnings};
use crate::i18n::Arg::{self, Gain, Percent};
use crate::i18n::{Phrase, say};

pub fn add(answer: &mut Answer, swap: &Swap) {
    let (setup, before) = (swap.setup, &swap.before);
    answer.assumed = assumed::boss_alone(setup, before);
    answer.caveats = assumed::who(setup, before);
    let boss = if names_a_boss(&setup.args) {
        boss_name(setup, before)
    } else {
        say!("compare-usual-boss", level = before.boss().level)
    };
    answer.details.push(say!("drop-against", boss = boss));
    let old = match swap.item.kind {
        ItemKind::Weapon(_) => old_weapon(&before.player().attacker),
        ItemKind::Armor(piece) => old_piece(swap, piece),
        ItemKind::OffHand => vec![say!("assumed-empty-hand")],
    };
    answer.assumed.push(say!("assumed-replaces", old = Arg::list(old)));
    if !swap.picks.is_empty() {
        let bonuses = Arg::list(swap.picks.iter().copied().map(Arg::label));
        answer.lines.push(say!("drop-with-bonuses", bonuses = bonuses));
    }
    if swap.is_weapon() && swap.access != Access::Unknown {
        answer.warnings.extend(warnings::weapon(&setup.args, &swap.after));
        add_doubts(answer, swap);
    }
}

/// For a drop that loses to the weapon in hand, says how it does against the loadout's own weapon of
/// the same family, which is `own`. A second weapon is worth improving too.
pub fn add_kept_weapon(answer: &mut Answer, swap: &Swap, own: &Swap) {
    let is_better = |swap: &Swap| swap.change.damage.is_some_and(|share| share >= MIN_CHANGE);
    if swap.access != Access::Allowed || is_better(swap) || !is_better(own) {
        return;
    }
    let weapon = |swap: &Swap| Arg::label(swap.before.player().attacker.weapon);
    let share = Percent(own.change.damage.unwrap_or(0.0));
    answer.title = say!("drop-beats-kept", kept = weapon(own), share = share);
    answer.tone = Tone::Good;
    answer.lines.insert(0, say!("drop-held-is-better", held = weapon(swap)));
}

fn old_weapon(attacker: &Attacker) -> Vec<Phrase> {
    let (weapon, level) = (Arg::label(attacker.weapon), attacker.weapon_level);
    let mut old = vec![say!("assumed-old-item", item = weapon, level = level)];
    if attacker.sharpness > attacker.armor_sharpness {
        old.push(say!("drop-sharpness", level = attacker.sharpness - attacker.armor_sharpness));
    }
    if attacker.crit_chance > 0.0 {
        old.push(say!("drop-critical", chance = Percent(attacker.crit_chance)));
    }
    old
}

fn old_piece(swap: &Swap, piece: Piece) -> Vec<Phrase> {
    let (args, had) = (&swap.setup.args, swap.before.player());
    let (level, protection) = (had.defender.pieces[piece as usize], had.defender.protection);
    let mut old = vec![say!("assumed-old-item", item = Arg::label(piece), level = level)];
    if protection > 0 {
        old.push(say!("drop-protection", level = protection));
    }
    if args.has(&player::GEAR_SCORE) && !args.has(player::PIECES[piece as usize]) {
        old.push(say!("assumed-from-score"));
    }
    if had.attacker.armor_sharpness > 0 {
        old.push(say!("assumed-quarter-sharpness", level = had.attacker.sharpness_per_piece()));
    }
    old
}

/// The verdict takes critical chance, and Sharpness that was not said to be the armor's, to leave
/// with the old weapon. This adds a line where the drop would be better if they stayed.
fn add_doubts(answer: &mut Answer, swap: &Swap) {
    if swap.change.damage.is_none_or(|share| share >= MIN_CHANGE) {
        return;
    }
    let had = &swap.before.player().attacker;
    let gain_if_kept = |sharpness: u32, crit_chance: f64| {
        let mut player = swap.after.player().clone();
        player.attacker.sharpness += sharpness;
        player.attacker.crit_chance += crit_chance;
        let change = Change::between(&swap.before, &swap.after.with_player(player));
        change.damage.filter(|share| *share >= MIN_CHANGE)
    };
    let (lines, chance) = (answer.lines.len(), had.crit_chance);
    if let Some(gain) = (chance > 0.0).then(|| gain_if_kept(0, chance)).flatten() {
        let line = say!("drop-criticals-elsewhere", chance = Percent(chance), gain = Gain(gain));
        answer.lines.push(line);
    }
    let is_unplaced = had.sharpness > 0 && !swap.setup.args.has(&ARMOR_SHARPNESS);
    if let Some(gain) = is_unplaced.then(|| gain_if_kept(had.sharpness, 0.0)).flatten() {
        answer.lines.push(say!(
            "drop-sharpness-elsewhere",
            level = had.sharpness,
            gain = Gain(gain),
            option = Arg::Flag(ARMOR_SHARPNESS.name)
        ));
    }
    if answer.lines.len() > lines && swap.access == Access::Allowed {
        answer.tone = Tone::Neutral;
    }
}
