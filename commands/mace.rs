//! `/mace`: what does this smash do, and from how high does it kill?

use super::shared::games::mace::{
    self, BANE, BREACH, CRITICAL, DENSITY, FEATHER_FALLING, HEIGHT, PROTECTION_POINTS, SMITE,
    TARGET, TARGET_ARMOR, TARGET_HEALTH, TARGET_KIND, TARGET_PROTECTION, TARGET_RESISTANCE,
    TARGET_TOUGHNESS, WIND_BURST, enchantment_name, target_name,
};
use super::shared::options::player::{ABSORPTION, RESISTANCE, STRENGTH, TICKS, WEAKNESS};
use super::shared::options::rules::MACE_FORMULA;
use crate::answer::chart::{Chart, Lines, Mark, Series, up_to};
use crate::answer::{Answer, Problem, Row, Table, Tone, WhatIf, warning};
use crate::calc::mace::analysis::{COMMON_HEIGHTS, Lethal};
use crate::calc::mace::{Enchantment, Formula, MAX_DENSITY, SMASH_HEIGHT, Smash};
use crate::calc::trace::Trace;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{Amount, Count, Flag};
use crate::i18n::{Phrase, say};
use crate::options::Args;

pub static MACE: Spec = Spec {
    shown: &[
        &HEIGHT,
        &DENSITY,
        &BREACH,
        &SMITE,
        &BANE,
        &WIND_BURST,
        &TARGET,
        &TARGET_PROTECTION,
        &STRENGTH,
        &CRITICAL,
        &TARGET_HEALTH,
        &TARGET_ARMOR,
        &TARGET_TOUGHNESS,
        &TARGET_RESISTANCE,
        &ABSORPTION,
        &MACE_FORMULA,
    ],
    groups: &[&[
        &TARGET_KIND,
        &WEAKNESS,
        &TICKS,
        &FEATHER_FALLING,
        &PROTECTION_POINTS,
        &RESISTANCE,
    ]],
    has_chart: true,
    example: "height:20 density:5 target:netherite target_protection:16",
    ..Spec::new("mace", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let smash = mace::smash(args)?;
    let (height, lethal) = (args.get(&HEIGHT), smash.lethal());
    let mut answer = match height {
        Some(height) => from_height(args, &smash, height, lethal),
        None => lethal_only(&smash, lethal),
    };
    answer.add_figures([("lethal_height", lethal.height().unwrap_or(f64::INFINITY))]);
    add_enchantments(&mut answer, &smash);
    answer.lines.push(other_formula(&smash, height));
    answer.lines.push(say!("mace-elites"));
    add_table(&mut answer, &smash);
    answer.assumed = assumed(&smash);
    answer.what_ifs.push(density_menu(&smash));
    answer.chart = question.wants_chart.then(|| chart(&smash, height, lethal));
    Ok(answer)
}

fn from_height(args: &Args, smash: &Smash, height: f64, lethal: Lethal) -> Answer {
    let mut trace = Trace::default();
    let hit = smash.hit(height, &mut trace);
    let miss = mace::landing(args).miss_damage(height, &mut trace);

    let (blocks, damage) = (Count(height), Amount(hit.taken));
    let title = if hit.kills {
        say!("mace-kills", height = blocks, damage = damage)
    } else {
        let left = Amount(smash.target.health - hit.taken);
        say!("mace-wounds", height = blocks, damage = damage, left = left)
    };
    let mut answer = Answer::explained(title, trace);
    if hit.kills {
        answer.tone = Tone::Good;
    }
    answer.add_figures([
        ("raw_damage", hit.raw),
        ("damage_taken", hit.taken),
        ("miss_damage", miss),
    ]);
    if hit.taken != hit.raw {
        let line = say!("mace-raw", raw = Amount(hit.raw), taken = Amount(hit.taken));
        answer.lines.push(line);
    }
    answer.lines.push(lethal_line(smash, lethal));
    if miss > 0.0 {
        answer.lines.push(say!("mace-miss", damage = Amount(miss)));
    }
    if height <= SMASH_HEIGHT {
        answer.warnings.push(warning!(NoSmash, "warn-no_smash"));
    }
    answer
}

fn lethal_only(smash: &Smash, lethal: Lethal) -> Answer {
    let mut trace = Trace::default();
    smash.hit(lethal.height().unwrap_or(COMMON_HEIGHTS[0]), &mut trace);
    Answer::explained(lethal_line(smash, lethal), trace)
}

fn lethal_line(smash: &Smash, lethal: Lethal) -> Phrase {
    say!(
        "mace-lethal",
        target = target_name(&smash.target),
        health = Amount(smash.target.health),
        lethal = lethal_words(lethal)
    )
}

fn lethal_words(lethal: Lethal) -> Phrase {
    match lethal {
        Lethal::Never => say!("mace-lethal-never"),
        Lethal::PlainHit => say!("mace-lethal-ground"),
        Lethal::AnySmash => say!("mace-lethal-any"),
        Lethal::From(height) => say!("mace-lethal-from", height = Amount(height)),
    }
}

fn add_enchantments(answer: &mut Answer, smash: &Smash) {
    if let Some(below) = smash.breach_wins_below() {
        answer.add_figures([("breach_wins_below", below)]);
        answer
            .lines
            .push(say!("mace-breach-wins", height = Amount(below)));
    } else if matches!(smash.enchantment, Enchantment::Breach(_)) || smash.target.armor > 0.0 {
        answer.lines.push(say!("mace-density-wins"));
    }
    if let Some(height) = smash.bounce_height() {
        let damage = smash.damage_from(height);
        answer.add_figures([("wind_burst_height", height), ("wind_burst_damage", damage)]);
        answer.lines.push(say!(
            "mace-wind-burst",
            height = Amount(height),
            damage = Amount(damage)
        ));
    }
    let slayer = match smash.enchantment {
        Enchantment::Smite(_) => &SMITE,
        Enchantment::Bane(_) => &BANE,
        _ => return,
    };
    if smash.enchantment.slayer_level(&smash.target) == 0.0 {
        let option = Flag(slayer.name);
        answer
            .warnings
            .push(warning!(NoEffect, "warn-no_effect-kind", option = option));
    }
}

fn other_formula(smash: &Smash, height: Option<f64>) -> Phrase {
    let formula = smash.formula.other();
    let other = Smash { formula, ..*smash };
    let figure = match height {
        Some(height) => say!(
            "mace-other-raw",
            raw = Amount(other.raw_damage(height, &mut Trace::off()))
        ),
        None => lethal_words(other.lethal()),
    };
    match formula {
        Formula::Guide => say!("mace-by-guide", figure = figure),
        Formula::Game => say!("mace-by-game", figure = figure),
    }
}

fn add_table(answer: &mut Answer, smash: &Smash) {
    let mut table = Table::new([
        say!("column-fall"),
        say!("column-plain"),
        say!("column-yours"),
        say!("column-density"),
        say!("column-netherite"),
    ]);
    for row in COMMON_HEIGHTS.map(|height| smash.at_height(height)) {
        let figures = [
            ("height", row.height),
            ("no_density", row.raw_plain),
            ("raw_damage", row.raw_damage),
            ("density_5", row.raw_best_density),
            ("after_netherite", row.on_best_armor),
        ];
        let cells = figures.map(|(_, figure)| Amount((figure * 10.0).round() / 10.0));
        table.rows.push(cells.into());
        answer.rows.push(Row::new(Vec::new(), figures));
    }
    answer.tables.push(table);
    answer.lines.push(say!("mace-table"));
}

fn assumed(smash: &Smash) -> Vec<Phrase> {
    let mut assumed = vec![say!("assumed-java")];
    if smash.is_critical() {
        assumed.push(say!("assumed-critical"));
    } else {
        assumed.push(say!("assumed-not-critical"));
    }
    if smash.ticks.is_none() {
        assumed.push(say!("assumed-full-charge"));
    }
    assumed
}

fn density_menu(smash: &Smash) -> WhatIf {
    let choice = |level: u32| {
        let enchantment = match level {
            0 => Enchantment::None,
            _ => Enchantment::Density(level),
        };
        (level.to_string(), enchantment_name(enchantment).into())
    };
    WhatIf::Menu {
        opt: &DENSITY,
        clears: &[&BREACH, &SMITE, &BANE],
        current: smash.enchantment.density().to_string(),
        choices: (0..=MAX_DENSITY).map(choice).collect(),
    }
}

fn chart(smash: &Smash, height: Option<f64>, lethal: Lethal) -> Chart {
    let lethal = lethal.height();
    let end = (height.unwrap_or(0.0).max(lethal.unwrap_or(0.0).min(4096.0)) * 1.3).max(10.0);
    let curve = |name: Phrase, smash: Smash, at: Option<f64>| {
        Series::of(name, up_to(end), at, |height| smash.damage_from(height))
    };
    let mut series = vec![curve(say!("chart-your-mace"), *smash, height.or(lethal))];
    for enchantment in [
        Enchantment::None,
        Enchantment::BEST_DENSITY,
        Enchantment::BEST_BREACH,
    ] {
        let other = curve(enchantment_name(enchantment), smash.with(enchantment), None);
        // Curves that coincide would hide each other.
        if series.iter().all(|drawn| drawn.points != other.points) {
            series.push(other);
        }
    }
    let health = smash.target.health;
    Chart::Lines(Lines {
        title: say!("chart-mace", target = target_name(&smash.target)),
        x_label: say!("chart-fall"),
        series,
        marks: vec![Mark::AtY(
            health,
            say!("chart-lethal", health = Amount(health)),
        )],
        may_be_logarithmic: false,
    })
}
