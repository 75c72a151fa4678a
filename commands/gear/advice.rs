//! The steps that a player can take, in words and in rows.

use crate::answer::{Answer, Figure, Row, Table};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::marginal;
use crate::calc::elitemobs::analysis::upgrades::{self, Advice, Upgrade};
use crate::calc::keyed::Keyed;
use crate::commands::shared::options::player::{self, ARMOR_SKILL, WEAPON_SKILL};
use crate::i18n::Arg::{self, Count, Gain};
use crate::i18n::{Phrase, say};

const MAX_STEPS_SHOWN: usize = 5;

pub fn add_advice(answer: &mut Answer, fight: &Fight) {
    let advice = upgrades::advice(fight);
    let kills = fight.kills_to_next_levels();
    let rows = advice.iter().map(|advice| advice_row(advice, kills));
    answer.lists.push(("advice", rows.collect()));

    // A skill level is always there to be had, so it leads only when no item would help.
    let (skills, items): (Vec<&Advice>, Vec<&Advice>) =
        advice.iter().partition(|advice| advice.upgrade.is_skill());
    let Some(best) = items.first().or(skills.first()) else {
        return answer.lines.push(say!("gear-nothing"));
    };
    answer.lines.insert(
        0,
        say!(
            "gear-next",
            step = step_name(best.upgrade),
            gain = gain(best)
        ),
    );
    if items.len() > 1 {
        let mut table = Table::new([
            say!("column-step"),
            say!("column-more-damage"),
            say!("column-more-hits"),
        ]);
        for advice in items.iter().take(MAX_STEPS_SHOWN) {
            let share = Gain((advice.gain * 100.0).round() / 100.0);
            let [damage, hits] = if advice.upgrade.is_for_attack() {
                [share, "".into()]
            } else {
                ["".into(), share]
            };
            table
                .rows
                .push(vec![step_name(advice.upgrade).into(), damage, hits]);
        }
        answer.tables.push(table);
    }
    for advice in skills {
        let (step, gain) = (step_name(advice.upgrade), gain(advice));
        answer
            .lines
            .push(match cost_in_kills(advice.upgrade, kills) {
                Some(kills) => say!(
                    "gear-skill-cost",
                    step = step,
                    gain = gain,
                    kills = Count(kills)
                ),
                None => say!("gear-skill-unpaid", step = step, gain = gain),
            });
    }
}

fn cost_in_kills(upgrade: Upgrade, [weapon, armor]: [Option<f64>; 2]) -> Option<f64> {
    match upgrade {
        Upgrade::WeaponSkill(_) => weapon,
        Upgrade::ArmorSkill(_) => armor,
        _ => None,
    }
}

fn gain(advice: &Advice) -> Phrase {
    if advice.upgrade.is_for_attack() {
        say!("gain-damage", damage = Gain(advice.gain))
    } else {
        say!("gain-survival", survival = Gain(advice.gain))
    }
}

fn step_name(upgrade: Upgrade) -> Phrase {
    match upgrade {
        Upgrade::Weapon(level) => say!("next-weapon", level = level),
        Upgrade::Sharpness(level) => say!("next-sharpness", level = level),
        Upgrade::CriticalStrikes => say!("next-critical-strikes"),
        Upgrade::WeaponSkill(level) => say!("next-weapon-skill", level = level),
        Upgrade::Piece(piece, level) => {
            say!("next-piece", piece = Arg::Name(piece.key()), level = level)
        }
        Upgrade::Armor(level) => say!("next-armor", level = level),
        Upgrade::Protection(level) => say!("next-protection", level = level),
        Upgrade::ArmorSkill(level) => say!("next-armor-skill", level = level),
    }
}

/// Named after the option that would hold the new level.
fn advice_row(advice: &Advice, kills: [Option<f64>; 2]) -> Row {
    let (option, level) = match advice.upgrade {
        Upgrade::Weapon(level) => (player::WEAPON_LEVEL.name, Some(level)),
        Upgrade::Sharpness(level) => (player::SHARPNESS.name, Some(level)),
        Upgrade::CriticalStrikes => (player::CRITICAL_STRIKES.name, None),
        Upgrade::WeaponSkill(level) => (WEAPON_SKILL.name, Some(level)),
        Upgrade::Piece(piece, level) => (piece.key(), Some(level)),
        Upgrade::Armor(level) => (player::ARMOR_LEVEL.name, Some(level)),
        Upgrade::Protection(level) => (player::PROTECTION.name, Some(level)),
        Upgrade::ArmorSkill(level) => (ARMOR_SKILL.name, Some(level)),
    };
    let mut figures = vec![("change", advice.gain)];
    figures.extend(level.map(|level| ("level", f64::from(level))));
    figures.extend(cost_in_kills(advice.upgrade, kills).map(|kills| ("kills", kills)));
    Row::new(vec![("upgrade", option.to_owned())], figures)
}

/// One more point of each thing, for programs.
pub fn marginal_rows(fight: &Fight) -> Vec<Row> {
    let mut rows = Vec::new();
    for (figure, side) in [
        ("seconds_saved", marginal::attack(fight)),
        ("hits_gained", marginal::defence(fight)),
    ] {
        for marginal in side {
            let mut row = Row::new(
                vec![("upgrade", marginal.step.key().to_owned())],
                [(figure, marginal.gain)],
            );
            row.figures.push(("capped", Figure::Flag(marginal.capped)));
            row.figures
                .push(("needs_skill", Figure::Flag(marginal.needs_skill)));
            rows.push(row);
        }
    }
    rows
}
