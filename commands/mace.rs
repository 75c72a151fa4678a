//! `/mace`: what does this smash do, and from how high does it kill?

use crate::answer::chart::{Chart, Lines, Mark, Series, up_to};
use crate::answer::{Answer, Problem, Row, Table, Tone, WhatIf};
use crate::calc::mace::analysis::{COMMON_HEIGHTS, Lethal};
use crate::calc::mace::{Enchantment, Formula, MAX_DENSITY, MAX_HEIGHT, Smash};
use crate::calc::trace::Trace;
use crate::games::common::add_assumptions;
use crate::games::mace::Mace;
use crate::games::mace::options::*;
use crate::games::mace::words::{
    Report, blocks, described, enchantment_name, lethal_words, target_name,
};
use crate::i18n::Arg::{self, Amount, Count};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::{Layers, Question, Spec};

/// Half of a player's health. A smaller cost would not stop anyone from jumping.
const RISKY_MISS: f64 = 10.0;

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
        &LOADOUT,
    ],
    groups: &[&[
        &TARGET_KIND,
        &WEAKNESS,
        &TICKS,
        &FEATHER_FALLING,
        &PROTECTION_POINTS,
        &RESISTANCE,
    ]],
    game: |_| Some(&Mace),
    layers: Layers::Personal,
    has_chart: true,
    example: "height:20 density:5 target:netherite target_protection:IV",
    needs_server: false,
    ..Spec::new("mace", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let report = Report::read(question.args())?;
    let smash = &report.smash;
    let mut answer = verdict(&report);
    answer.add_figures(report.figures());
    answer.lines.extend(enchantment_lines(smash));
    answer.details.push(say!("mace-gliding"));
    answer.details.push(say!("mace-two-rules"));
    if question.args().has_any(OF_THE_TARGET) {
        answer.lines.push(say!("mace-table-target"));
        let last = (say!("column-breach"), smash.with(Enchantment::BEST_BREACH));
        answer.tables.push(table(smash, last));
    } else {
        answer.lines.push(say!("mace-table"));
        answer.tables.push(table(smash, (say!("column-netherite"), smash.on_best_armor())));
    }
    answer.rows = COMMON_HEIGHTS.map(|height| row(smash, height)).into();
    answer.warnings = report.warnings();
    // On a server that runs EliteMobs, the reader may well be planning to smash an elite.
    let on_elites =
        (!question.guild_data.server.bosses.is_empty()).then(|| say!("assumed-no-elite"));
    add_assumptions(&mut answer, &question.setup, Vec::from_iter(on_elites), report.assumed());
    answer.what_ifs.push(density_menu(smash));
    answer.chart = question.wants_chart.then(|| chart(&report));
    answer.traces.push((None, report.trace));
    Ok(answer)
}

fn verdict(report: &Report) -> Answer {
    let smash = &report.smash;
    let lethal = say!(
        "mace-lethal",
        target = described(&smash.target),
        lethal = lethal_words(report.lethal)
    );
    let other = Smash { formula: smash.formula.other(), ..*smash };
    let Some(fall) = report.fall else {
        let mut answer = Answer::new(lethal);
        let theirs = other.lethal();
        if theirs != report.lethal {
            let figure = match theirs {
                Lethal::From(height) => blocks(height),
                _ => lethal_words(theirs),
            };
            answer.lines.push(by_formula(other.formula, figure.into()));
        }
        return answer;
    };
    let (height, damage) = (blocks(fall.height), Amount(fall.hit.taken));
    let mut answer = if fall.hit.kills {
        Answer {
            tone: Tone::Good,
            ..Answer::new(say!("mace-kills", height = height, damage = damage))
        }
    } else {
        let key = match smash.bounce_after(fall.height) {
            _ if fall.whole_hits.is_infinite() => "mace-harmless",
            Some(_) => "mace-wounds-bouncing",
            None => "mace-wounds",
        };
        let hits = Count(fall.whole_hits);
        Answer::new(say!(key, height = height, damage = damage, hits = hits))
    };
    answer.lines.push(lethal);
    let (raw, theirs) = (fall.hit.raw, other.hit(fall.height, &mut Trace::off()).raw);
    answer.lines.push(if raw == theirs {
        say!("mace-raw-alone", raw = Amount(raw))
    } else {
        let other = by_formula(other.formula, Amount(theirs));
        say!("mace-raw", raw = Amount(raw), other = other)
    });
    let miss = say!("mace-miss", damage = Amount(fall.miss_damage));
    if fall.miss_damage >= RISKY_MISS {
        answer.lines.push(miss);
    } else if fall.miss_damage > 0.0 {
        answer.details.push(miss);
    }
    answer
}

fn by_formula(formula: Formula, figure: Arg) -> Phrase {
    match formula {
        Formula::Guide => say!("mace-by-guide", figure = figure),
        Formula::Game => say!("mace-by-game", figure = figure),
    }
}

fn enchantment_lines(smash: &Smash) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if let Some(height) = smash.breach_wins_below() {
        lines.push(say!("mace-breach-wins", height = blocks(height)));
    } else if smash.target.is_armored() && smash.damage_from(COMMON_HEIGHTS[0]) > 0.0 {
        lines.push(say!("mace-density-wins"));
    }
    if let Some(height) = smash.bounce_height() {
        let damage = Amount(smash.damage_from(height));
        lines.push(say!("mace-wind-burst", height = blocks(height), damage = damage));
    }
    lines
}

/// The asker's mace has a column of its own only when it is none of the others.
fn table(smash: &Smash, last: (Phrase, Smash)) -> Table {
    let mut columns = vec![
        (say!("column-plain"), smash.with(Enchantment::None)),
        (say!("column-density"), smash.with(Enchantment::BEST_DENSITY)),
        last,
    ];
    if columns.iter().all(|(_, other)| other != smash) {
        columns.insert(1, (say!("column-yours"), *smash));
    }
    let headings = columns.iter().map(|(heading, _)| heading.clone());
    let mut table = Table::new([say!("column-fall")].into_iter().chain(headings));
    for height in COMMON_HEIGHTS {
        let mut cells = vec![Amount(height)];
        for (_, smash) in &columns {
            cells.push(Amount((smash.damage_from(height) * 10.0).round() / 10.0));
        }
        table.rows.push(cells);
    }
    table
}

fn row(smash: &Smash, height: f64) -> Row {
    let hit = |enchantment| smash.with(enchantment).hit(height, &mut Trace::off());
    let (own, plain, density) =
        (hit(smash.enchantment), hit(Enchantment::None), hit(Enchantment::BEST_DENSITY));
    let figures = [
        ("height", height),
        ("no_density", plain.raw),
        ("raw_damage", own.raw),
        ("density_5", density.raw),
        ("after_netherite", smash.on_best_armor().damage_from(height)),
        ("damage_taken", own.taken),
        ("no_density_taken", plain.taken),
        ("density_5_taken", density.taken),
        ("breach_4_taken", hit(Enchantment::BEST_BREACH).taken),
    ];
    Row::new(Vec::new(), figures)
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

fn chart(report: &Report) -> Chart {
    let (smash, lethal) = (&report.smash, report.lethal.height());
    let height = report.fall.map(|fall| fall.height);
    let end = (height.unwrap_or(0.0).max(lethal.unwrap_or(0.0).min(MAX_HEIGHT)) * 1.3).max(10.0);
    let curve = |name: Phrase, smash: Smash, at: Option<f64>| {
        Series::of(name, up_to(end), at, |height| smash.damage_from(height))
    };
    let mut series = vec![curve(say!("chart-your-mace"), *smash, height.or(lethal))];
    for enchantment in [Enchantment::None, Enchantment::BEST_DENSITY, Enchantment::BEST_BREACH] {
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
        marks: vec![Mark::AtY(health, say!("chart-lethal", health = Amount(health)))],
        may_be_logarithmic: false,
    })
}
