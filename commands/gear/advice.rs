//! The steps that a player can take, in words and in rows.

use crate::answer::{self, Answer, Row, Table, Tone};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::upgrades::Advice;
use crate::calc::elitemobs::analysis::verdict::{Judgement, Verdict};
use crate::calc::elitemobs::analysis::what_if::Upgrade;
use crate::calc::elitemobs::skills::SHOP_LEVEL;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::loadouts::names_a_boss;
use crate::games::elitemobs::options::player::{self, ARMOR_SKILL, WEAPON_SKILL};
use crate::games::elitemobs::{changes, remedies};
use crate::i18n::Arg::{self, Count, Gain};
use crate::i18n::{Phrase, say};
use crate::question::Setup;

const MAX_STEPS_SHOWN: usize = 4;

pub fn add_advice(answer: &mut Answer, setup: &Setup, fight: &Fight, now: &Judgement) {
    let (mut steps, kills) = (fight.advice(now.fare()), fight.kills_to_next_levels());
    let is_by_danger = names_a_boss(&setup.args) && now.danger > 0.0 && now.danger.is_finite();
    if is_by_danger {
        steps.sort_by(|a, b| a.danger.total_cmp(&b.danger));
    }
    let for_programs = steps.iter().map(|step| {
        let after = fight.with(&[step.upgrade]);
        answer::Advice {
            text: step_name(step.upgrade),
            options: changes::as_options(&setup.args, fight, fight.player(), after.player()),
            row: advice_row(step, kills),
        }
    });
    answer.advice = Some(for_programs.collect());

    let is_unfair = names_a_boss(&setup.args) && now.verdict > Verdict::Fair;
    if is_unfair {
        answer.tone = Tone::Neutral;
        let found = remedies::find(&[setup], fight, now, 1, &Fight::is_fair);
        answer.lines.push(say!("gear-unfair", verdict = Arg::label(now.verdict)));
        answer.lines.extend(remedies::lines(fight, &found, None));
    }
    // A skill level is always there to be had, so it leads only where it is what helps most
    // against this boss, or where no item would help.
    let (skills, items): (Vec<Advice>, Vec<Advice>) =
        steps.iter().partition(|it| it.upgrade.is_skill());
    let ranked = if is_by_danger { &steps } else { &items };
    match ranked.first().or(skills.first()) {
        _ if is_unfair => {}
        Some(best) => answer.lines.push(next_step(fight, best)),
        None => answer.lines.push(say!("gear-nothing")),
    }
    let table = table(ranked, is_by_danger.then_some(now.danger));
    if table.rows.len() > 1 {
        answer.tables.push(table);
    }
    let costs = skills.iter().map(|advice| {
        let (step, gain) = (step_name(advice.upgrade), gain(advice));
        match cost_in_kills(advice.upgrade, kills) {
            Some(kills) => say!("gear-skill-cost", step = step, gain = gain, kills = Count(kills)),
            None => say!("gear-skill-unpaid", step = step, gain = gain),
        }
    });
    // Against a boss, the table has the skills already.
    if is_by_danger {
        answer.details.extend(costs);
    } else {
        answer.lines.extend(costs);
    }
}

fn next_step(fight: &Fight, best: &Advice) -> Phrase {
    let line = say!("gear-next", step = step_name(best.upgrade), gain = gain(best));
    let player = fight.player();
    let (level, skill) = match best.upgrade {
        Upgrade::Weapon(level) => (level, player.attacker.skill),
        Upgrade::Piece(_, level) | Upgrade::Armor(level) => (level, player.defender.skill),
        _ => return line,
    };
    if level <= skill.min(SHOP_LEVEL) { say!("remedy-with-shop", remedy = line) } else { line }
}

/// By what each step does to `danger`, where there is a boss to be in danger from.
fn table(steps: &[Advice], danger: Option<f64>) -> Table {
    let percent = |share: f64| Gain((share * 100.0).round() / 100.0);
    let mut table = match danger {
        Some(_) => Table::new([say!("column-step"), say!("column-danger-change")]),
        None => {
            Table::new([say!("column-step"), say!("column-more-damage"), say!("column-more-hits")])
        }
    };
    for step in steps.iter().take(MAX_STEPS_SHOWN) {
        let name = step_name(step.upgrade).into();
        table.rows.push(match danger {
            Some(now) if step.danger > now * 0.995 => break,
            Some(now) => vec![name, percent(step.danger / now - 1.0)],
            None if step.upgrade.is_for_attack() => vec![name, percent(step.gain), "".into()],
            None => vec![name, "".into(), percent(step.gain)],
        });
    }
    table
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

/// The option that would hold the new level.
fn option_and_level(upgrade: Upgrade) -> (&'static str, Option<u32>) {
    match upgrade {
        Upgrade::Weapon(level) => (player::WEAPON_LEVEL.name, Some(level)),
        Upgrade::Sharpness(level) => (player::SHARPNESS.name, Some(level)),
        Upgrade::CriticalStrikes => (player::CRITICAL_STRIKES.name, None),
        Upgrade::WeaponSkill(level) => (WEAPON_SKILL.name, Some(level)),
        Upgrade::Piece(piece, level) => (piece.key(), Some(level)),
        Upgrade::Armor(level) => (player::ARMOR_LEVEL.name, Some(level)),
        Upgrade::Protection(level) => (player::PROTECTION.name, Some(level)),
        Upgrade::ArmorSkill(level) => (ARMOR_SKILL.name, Some(level)),
    }
}

fn advice_row(advice: &Advice, kills: [Option<f64>; 2]) -> Row {
    let (option, level) = option_and_level(advice.upgrade);
    let mut figures = vec![("change", advice.gain), ("danger", advice.danger)];
    figures.extend(level.map(|level| ("level", f64::from(level))));
    figures.extend(cost_in_kills(advice.upgrade, kills).map(|kills| ("kills", kills)));
    Row::new(vec![("upgrade", option.to_owned())], figures)
}
