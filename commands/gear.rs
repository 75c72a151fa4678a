//! `/gear`: is my gear enough, and what next?

use super::shared::elite::{self, assumed, charts, model, unused, warnings, what_if};
use super::shared::options::boss::{BOSS, BOSS_LEVEL, DROPS_XP, MODE};
use super::shared::options::player::{self, ARMOR_SKILL, WEAPON_SKILL};
use super::shared::options::rules;
use crate::answer::{Answer, Figure, Problem, Row, Table, Tone};
use crate::calc::elitemobs::analysis::marginal;
use crate::calc::elitemobs::analysis::upgrades::{self, Advice, Upgrade};
use crate::calc::elitemobs::defence::DamageType;
use crate::calc::elitemobs::{Fight, Mode, USEFUL_EXTRA_LEVELS};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::engine::options::LOADOUT;
use crate::engine::{Layers, Question, Spec};
use crate::i18n::Arg::{self, Amount, Count, Gain, Percent, Seconds, Times};
use crate::i18n::{Phrase, say};
use crate::options::{AnyOpt, Args, Opt};

const SURVIVE_HITS: Opt<Option<u32>> = Opt::whole("survive_hits", 1, 1_000_000);
const KILL_TIME: Opt<Option<f64>> = Opt::duration("kill_time", 0.05, 86_400.0);
const MAX_STEPS_SHOWN: usize = 5;

/// Beyond the fight as it is: by its rows for each type of damage, and by the steps that it weighs.
const ALSO_USED: &[&AnyOpt] = &[
    &player::PROJECTILE_PROTECTION,
    &player::BLAST_PROTECTION,
    &player::FIRE_PROTECTION,
    &rules::CRIT_CAP,
    &rules::SKILL_SYSTEM,
    &rules::XP_WINDOW,
    &DROPS_XP,
];

pub static GEAR: Spec = Spec {
    shown: &[
        &BOSS_LEVEL,
        &BOSS,
        &LOADOUT,
        &player::LEVEL,
        &ARMOR_SKILL,
        &player::ARMOR_LEVEL,
        &player::ARMOR_MATERIAL,
        &player::HELMET,
        &player::CHESTPLATE,
        &player::LEGGINGS,
        &player::BOOTS,
        &player::PROTECTION,
        &player::WEAPON,
        &WEAPON_SKILL,
        &player::WEAPON_LEVEL,
        &player::SHARPNESS,
        &player::CRIT_CHANCE,
        &SURVIVE_HITS,
        &KILL_TIME,
        &MODE,
        &player::GEAR_SCORE,
        &player::CRITICAL_STRIKES,
    ],
    groups: elite::GROUPS,
    game: elite::game,
    layers: Layers::Personal,
    is_costly: |_| true,
    has_chart: true,
    example: "boss_level:30 boss:boss level:26 boots:iron survive_hits:4",
    ..Spec::new("gear", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    let fight = model::fight(setup)?;
    let player = fight.player();
    let mut answer = against_its_level(&fight);
    add_advice(&mut answer, &fight);
    add_damage_types(&mut answer, &fight);
    add_levels_needed(&mut answer, &setup.args, &fight);
    answer.lists.push(("upgrades", marginal_rows(&fight)));

    answer.warnings = warnings::gear(setup, &fight);
    answer.unused = unused::in_both(setup, &fight);
    answer.unused.extend(rules::AUTOCLICKER);
    answer
        .unused
        .retain(|opt| ALSO_USED.iter().all(|used| used.name != opt.name));
    if fight.farming_protection_matters() {
        answer
            .unused
            .retain(|opt| opt.name != rules::FARMING_PROTECTION.name);
    }
    answer.assumed = assumed::boss(setup, &fight);
    answer.assumed.extend(assumed::defence(setup, &fight));
    answer.assumed.extend(assumed::attack(setup, &fight));
    answer.what_ifs = what_if::levels(
        setup,
        &fight,
        &[
            (&WEAPON_SKILL, player.attacker.skill),
            (&ARMOR_SKILL, player.defender.skill),
        ],
    );
    answer.chart = question.wants_chart.then(|| charts::by_gear_level(&fight));
    Ok(answer)
}

/// The verdict: how the weapon and the armor stand against the boss's level.
fn against_its_level(fight: &Fight) -> Answer {
    let (duel, boss) = (fight.duel(), fight.boss());
    let (mut armor_trace, mut weapon_trace) = (Trace::default(), Trace::default());
    let gear = duel.gear(boss, duel.defender.damage_type, &mut armor_trace);
    let weapon_adjustment = duel.weapon_adjustment(boss, &mut weapon_trace);
    let (skill, weapon_level) = duel.wielded_levels();
    let (armor_mob, weapon_mob) = (duel.mob_level_faced(boss), boss.level_against(skill));
    let armor_short = |of: i32| (f64::from(of) - gear.score).max(0.0);
    let weapon_short = |of: i32| (f64::from(of) - f64::from(weapon_level)).max(0.0);

    let mut answer = match (
        armor_short(armor_mob) > 1e-9,
        weapon_short(weapon_mob) > 0.0,
    ) {
        (false, false) => Answer {
            tone: Tone::Good,
            ..Answer::new(say!("gear-enough", mob = armor_mob))
        },
        (true, false) => Answer::new(say!("gear-armor-behind", mob = armor_mob)),
        (false, true) => Answer::new(say!("gear-weapon-behind", mob = weapon_mob)),
        (true, true) => Answer::new(say!("gear-behind", mob = armor_mob)),
    };
    if gear.adjustment != 1.0 || weapon_adjustment != 1.0 {
        answer.lines.push(say!(
            "gear-now",
            score = Amount(gear.score),
            taken = Times(gear.adjustment),
            weapon = weapon_level,
            dealt = Times(weapon_adjustment)
        ));
    }
    answer.traces = vec![
        (Some(say!("gear-armor-heading").into()), armor_trace),
        (Some(say!("gear-weapon-heading").into()), weapon_trace),
    ];
    answer.add_figures([
        ("gear_score", gear.score),
        ("gear_reduction", gear.reduction),
        ("gear_adjustment", gear.adjustment),
        ("weapon_adjustment", weapon_adjustment),
        ("gear_to_matched", armor_short(armor_mob)),
        ("gear_to_cap", armor_short(armor_mob + USEFUL_EXTRA_LEVELS)),
        ("weapon_to_matched", weapon_short(weapon_mob)),
        (
            "weapon_to_cap",
            weapon_short(weapon_mob + USEFUL_EXTRA_LEVELS),
        ),
    ]);
    answer
}

fn add_advice(answer: &mut Answer, fight: &Fight) {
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
fn marginal_rows(fight: &Fight) -> Vec<Row> {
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

/// The text names only the types that differ from the one asked about.
fn add_damage_types(answer: &mut Answer, fight: &Fight) {
    let gear = |damage_type| {
        fight
            .duel()
            .gear(fight.boss(), damage_type, &mut Trace::off())
    };
    let usual = gear(fight.player().defender.damage_type).reduction;
    let mut others = Vec::new();
    for damage_type in DamageType::all() {
        let gear = gear(damage_type);
        let figures = [
            ("gear_score", gear.score),
            ("gear_reduction", gear.reduction),
            ("gear_adjustment", gear.adjustment),
        ];
        answer.rows.push(Row::new(
            vec![("damage_type", damage_type.key().to_owned())],
            figures,
        ));
        if gear.reduction != usual {
            others.push(say!(
                "saved-option",
                option = Arg::label(damage_type),
                value = Percent(gear.reduction)
            ));
        }
    }
    if !others.is_empty() {
        answer.lines.push(say!(
            "gear-types",
            usual = Percent(usual),
            others = Arg::list(others)
        ));
    }
}

fn add_levels_needed(answer: &mut Answer, args: &Args, fight: &Fight) {
    let verdict = |level: Option<u32>| match level {
        Some(level) => say!("gear-level", level = level),
        None if fight.boss().mode == Mode::Scaled => say!("gear-unreachable-scaled"),
        None => say!("gear-unreachable"),
    };
    if let Some(hits) = args.get(&SURVIVE_HITS) {
        let level = upgrades::level_to_survive(fight, hits);
        answer
            .figures
            .push(("level_to_survive", Figure::or_never(level)));
        answer.lines.push(say!(
            "gear-to-survive",
            hits = hits,
            verdict = verdict(level)
        ));
    }
    if let Some(seconds) = args.get(&KILL_TIME) {
        let level = upgrades::level_to_kill(fight, seconds);
        answer
            .figures
            .push(("level_to_kill", Figure::or_never(level)));
        let verdict = if level.is_none() && upgrades::swings_take_longer(fight, seconds) {
            say!("gear-unreachable-swing")
        } else {
            verdict(level)
        };
        answer.lines.push(say!(
            "gear-to-kill",
            time = Seconds(seconds),
            verdict = verdict
        ));
    }
}
