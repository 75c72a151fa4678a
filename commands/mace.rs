//! `/mace`: what does this smash do, and from how high does it kill?

use super::shared::options::HUGE;
use super::shared::options::player::{ABSORPTION, RESISTANCE, STRENGTH, TICKS, WEAKNESS};
use super::shared::options::rules::MACE_FORMULA;
use crate::answer::chart::{Chart, Lines, Mark, Series, up_to};
use crate::answer::{Answer, Problem, Row, Table, Tone, WhatIf, warning};
use crate::calc::keyed::Keyed;
use crate::calc::mace::{
    self, Formula, MAX_DENSITY, SMASH_HEIGHT, Smash, Target, WIND_BURST_BLOCKS,
};
use crate::calc::trace::Trace;
use crate::calc::vanilla::MobKind;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Count, Flag};
use crate::i18n::{Phrase, say};
use crate::options::{Args, Opt};

const HEIGHT: Opt<Option<f64>> = Opt::decimal("height", 0.0, 4096.0);
const DENSITY: Opt<u32> = Opt::whole("density", 0, 5).or(0);
const BREACH: Opt<u32> = Opt::whole("breach", 0, 4).or(0);
const SMITE: Opt<u32> = Opt::whole("smite", 0, 5).or(0);
const BANE: Opt<u32> = Opt::whole("bane", 0, 5).or(0);
const WIND_BURST: Opt<u32> = Opt::whole("wind_burst", 0, 3).or(0);
const CRITICAL: Opt<bool> = Opt::flag("critical", true);
const TARGET: Opt<&Target> = Opt::choice("target").or_key("player");
const TARGET_HEALTH: Opt<Option<f64>> = Opt::decimal("target_health", 0.01, HUGE);
const TARGET_ARMOR: Opt<Option<f64>> = Opt::decimal("target_armor", 0.0, 1e6);
const TARGET_TOUGHNESS: Opt<Option<f64>> = Opt::decimal("target_toughness", 0.0, 1e6);
const TARGET_PROTECTION: Opt<u32> = Opt::whole("target_protection", 0, 1020).or(0);
const TARGET_RESISTANCE: Opt<u32> = Opt::whole("target_resistance", 0, 255).or(0);
const TARGET_KIND: Opt<Option<MobKind>> = Opt::choice("target_kind");
const FEATHER_FALLING: Opt<u32> = Opt::whole("feather_falling", 0, 4).or(0);
const PROTECTION_POINTS: Opt<u32> = Opt::whole("protection_points", 0, 16).or(0);

const TABLE_HEIGHTS: [f64; 7] = [3.0, 5.0, 10.0, 20.0, 30.0, 50.0, 100.0];
const NUMERALS: [&str; 6] = ["0", "I", "II", "III", "IV", "V"];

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

fn read(args: &Args) -> Result<Smash, Problem> {
    let mut enchantments = [&DENSITY, &BREACH, &SMITE, &BANE]
        .into_iter()
        .filter(|opt| args.get(opt) > 0);
    if let (Some(first), Some(second)) = (enchantments.next(), enchantments.next()) {
        return Err(Problem::input(
            second,
            say!(
                "bad-mace-enchantments",
                first = Flag(first.name),
                second = Flag(second.name)
            ),
        ));
    }
    let preset: &Target = args.get(&TARGET);
    Ok(Smash {
        formula: args.get(&MACE_FORMULA),
        density: f64::from(args.get(&DENSITY)),
        breach: f64::from(args.get(&BREACH)),
        smite: f64::from(args.get(&SMITE)),
        bane: f64::from(args.get(&BANE)),
        strength: f64::from(args.get(&STRENGTH)),
        weakness: f64::from(args.get(&WEAKNESS)),
        critical: args.get(&CRITICAL),
        ticks: args.get(&TICKS).map(f64::from),
        target: Target {
            health: args.get(&TARGET_HEALTH).unwrap_or(preset.health) + args.get(&ABSORPTION),
            armor: args.get(&TARGET_ARMOR).unwrap_or(preset.armor),
            toughness: args.get(&TARGET_TOUGHNESS).unwrap_or(preset.toughness),
            protection_points: f64::from(args.get(&TARGET_PROTECTION)),
            resistance: f64::from(args.get(&TARGET_RESISTANCE)),
            kind: args.get(&TARGET_KIND).or(preset.kind),
            ..*preset
        },
    })
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let smash = read(args)?;
    let (height, lethal) = (args.get(&HEIGHT), smash.lethal_height());
    let mut answer = match height {
        Some(height) => from_height(args, &smash, height, lethal),
        None => lethal_only(&smash, lethal),
    };
    answer.add_figures([("lethal_height", lethal.unwrap_or(f64::INFINITY))]);
    if let Some(below) = smash.breach_wins_below() {
        answer.add_figures([("breach_wins_below", below)]);
        answer
            .lines
            .push(say!("mace-breach-wins", height = Amount(below)));
    } else if smash.breach > 0.0 || smash.target.armor > 0.0 {
        answer.lines.push(say!("mace-density-wins"));
    }
    let bounce = WIND_BURST_BLOCKS[f64::from(args.get(&WIND_BURST)) as usize];
    if bounce > 0.0 {
        answer.add_figures([
            ("wind_burst_height", bounce),
            ("wind_burst_damage", smash.damage_from(bounce)),
        ]);
        answer.lines.push(say!(
            "mace-wind-burst",
            height = Amount(bounce),
            damage = Amount(smash.damage_from(bounce))
        ));
    }
    answer.lines.push(other_formula(&smash, height));
    answer.lines.push(say!("mace-elites"));
    add_table(&mut answer, &smash);

    if smash.smite + smash.bane > 0.0
        && smash
            .target
            .kind
            .is_none_or(|kind| kind.slayer_level(smash.smite, smash.bane) == 0.0)
    {
        answer.warnings.push(warning!(
            NoEffect,
            "warn-no_effect-kind",
            option = Flag(if smash.smite > 0.0 {
                SMITE.name
            } else {
                BANE.name
            })
        ));
    }
    answer.assumed.push(say!("assumed-java"));
    answer.assumed.push(if smash.is_critical() {
        say!("assumed-critical")
    } else {
        say!("assumed-not-critical")
    });
    answer
        .assumed
        .extend(smash.ticks.is_none().then(|| say!("assumed-full-charge")));
    answer.what_ifs.push(WhatIf::Menu {
        opt: &DENSITY,
        clears: &[&BREACH, &SMITE, &BANE],
        current: smash.density.to_string(),
        choices: (0..NUMERALS.len())
            .map(|level| (level.to_string(), density_name(level as f64).into()))
            .collect(),
    });
    answer.chart = question.wants_chart.then(|| chart(&smash, height, lethal));
    Ok(answer)
}

fn target_name(smash: &Smash) -> Arg {
    Arg::Label(<&Target>::SET, smash.target.key)
}

fn density_name(level: f64) -> Phrase {
    if level == 0.0 {
        say!("mace-no-density")
    } else {
        say!("mace-density", level = NUMERALS[level as usize])
    }
}

fn lethal_words(lethal: Option<f64>) -> Phrase {
    match lethal {
        None => say!("mace-lethal-never"),
        Some(0.0) => say!("mace-lethal-ground"),
        Some(height) if height <= SMASH_HEIGHT.next_up() => say!("mace-lethal-any"),

        Some(height) => say!("mace-lethal-from", height = Amount(height)),
    }
}

fn from_height(args: &Args, smash: &Smash, height: f64, lethal: Option<f64>) -> Answer {
    let mut trace = Trace::default();
    let raw = smash.raw_damage(height, &mut trace);
    let taken = smash.damage_taken(raw, &mut trace);
    let fall_protection =
        3.0 * f64::from(args.get(&FEATHER_FALLING)) + f64::from(args.get(&PROTECTION_POINTS));
    let miss = mace::miss_damage(
        height,
        fall_protection,
        f64::from(args.get(&RESISTANCE)),
        &mut trace,
    );

    let (blocks, damage) = (Count(height), Amount(taken));
    let mut answer = if smash.kills_from(height) {
        Answer {
            tone: Tone::Good,
            ..Answer::explained(say!("mace-kills", height = blocks, damage = damage), trace)
        }
    } else {
        Answer::explained(
            say!(
                "mace-wounds",
                height = blocks,
                damage = damage,
                left = Amount(smash.target.health - taken)
            ),
            trace,
        )
    };
    answer.add_figures([
        ("raw_damage", raw),
        ("damage_taken", taken),
        ("miss_damage", miss),
    ]);
    if taken != raw {
        answer
            .lines
            .push(say!("mace-raw", raw = Amount(raw), taken = Amount(taken)));
    }
    answer.lines.push(say!(
        "mace-lethal",
        target = target_name(smash),
        health = Amount(smash.target.health),
        lethal = lethal_words(lethal)
    ));
    answer
        .lines
        .extend((miss > 0.0).then(|| say!("mace-miss", damage = Amount(miss))));
    answer
        .warnings
        .extend((height <= SMASH_HEIGHT).then(|| warning!(NoSmash, "warn-no_smash")));
    answer
}

fn lethal_only(smash: &Smash, lethal: Option<f64>) -> Answer {
    let mut trace = Trace::default();
    let raw = smash.raw_damage(lethal.unwrap_or(TABLE_HEIGHTS[0]), &mut trace);
    smash.damage_taken(raw, &mut trace);
    Answer::explained(
        say!(
            "mace-lethal",
            target = target_name(smash),
            health = Amount(smash.target.health),
            lethal = lethal_words(lethal)
        ),
        trace,
    )
}

fn other_formula(smash: &Smash, height: Option<f64>) -> Phrase {
    let formula = if smash.formula == Formula::Game {
        Formula::Guide
    } else {
        Formula::Game
    };
    let other = Smash { formula, ..*smash };
    let figure = match height {
        Some(height) => say!(
            "mace-other-raw",
            raw = Amount(other.raw_damage(height, &mut Trace::off()))
        ),
        None => lethal_words(other.lethal_height()),
    };
    if formula == Formula::Guide {
        say!("mace-by-guide", figure = figure)
    } else {
        say!("mace-by-game", figure = figure)
    }
}

fn add_table(answer: &mut Answer, smash: &Smash) {
    let netherite = <&Target>::from_key("netherite").expect("mace_targets.yml has the armor sets");
    let armored = Smash {
        target: Target {
            protection_points: 16.0,
            ..*netherite
        },
        ..*smash
    };
    let mut table = Table::new([
        say!("column-fall"),
        say!("column-plain"),
        say!("column-yours"),
        say!("column-density"),
        say!("column-netherite"),
    ]);
    for height in TABLE_HEIGHTS {
        let raw = |smash: Smash| smash.raw_damage(height, &mut Trace::off());
        let figures = [
            ("height", height),
            ("no_density", raw(smash.enchanted(0.0, 0.0))),
            ("raw_damage", raw(*smash)),
            ("density_5", raw(smash.enchanted(MAX_DENSITY, 0.0))),
            ("after_netherite", armored.damage_from(height)),
        ];
        table.rows.push(
            figures
                .iter()
                .map(|(_, figure)| Amount((figure * 10.0).round() / 10.0))
                .collect(),
        );
        answer.rows.push(Row::new(Vec::new(), figures));
    }
    answer.tables.push(table);
    answer.lines.push(say!("mace-table"));
}

fn chart(smash: &Smash, height: Option<f64>, lethal: Option<f64>) -> Chart {
    let end = (height.unwrap_or(0.0).max(lethal.unwrap_or(0.0).min(4096.0)) * 1.3).max(10.0);
    let curve = |name: Phrase, smash: Smash, at: Option<f64>| {
        Series::of(name, up_to(end), at, |height| smash.damage_from(height))
    };
    let mut series = vec![curve(say!("chart-your-mace"), *smash, height.or(lethal))];
    let others = [
        (density_name(0.0), 0.0, 0.0),
        (density_name(MAX_DENSITY), MAX_DENSITY, 0.0),
        (say!("mace-breach"), 0.0, mace::MAX_BREACH),
    ];
    for (name, density, breach) in others {
        let other = curve(name, smash.enchanted(density, breach), None);
        // Curves that coincide would hide each other.
        if series.iter().all(|drawn| drawn.points != other.points) {
            series.push(other);
        }
    }
    Chart::Lines(Lines {
        title: say!("chart-mace", target = target_name(smash)),
        x_label: say!("chart-fall"),
        series,
        marks: vec![Mark::AtY(
            smash.target.health,
            say!("chart-lethal", health = Amount(smash.target.health)),
        )],
        may_be_logarithmic: false,
    })
}
