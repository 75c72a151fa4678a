//! An audit's one chart: of its largest dungeon, else of an arena's waves, else of its bosses.

use super::bosses::Audited;
use super::places::{ArenaReport, DungeonReport, Places};
use crate::answer::chart::{Bar, Bars, Chart, Lines, Mark, Series};
use crate::commands::shared::elite::dungeon::Server;
use crate::i18n::{Arg, say};

const BARS: usize = 12;
const DUNGEON_BARS: usize = 24;

pub fn chart(server: &Server, audited: &Audited, places: &Places) -> Chart {
    let dungeons = places
        .dungeons
        .iter()
        .filter(|report| report.difficulties.len() > 1);
    let arenas = places.arenas.iter().filter(|report| report.waves.len() > 1);
    if let Some(report) = dungeons.max_by_key(|report| report.difficulties.len()) {
        dungeon(server, audited, report)
    } else if let Some(report) = arenas.max_by_key(|report| report.waves.len()) {
        arena(report)
    } else {
        bosses(server, audited)
    }
}

/// The hardest bosses, by level as players meet them.
fn dungeon(server: &Server, audited: &Audited, report: &DungeonReport) -> Chart {
    let spawns = report.dungeon.spawns.iter().map(|spawn| spawn.boss);
    let mut shown: Vec<(usize, f64)> = spawns.zip(report.difficulties.iter().copied()).collect();
    shown.retain(|(_, difficulty)| difficulty.is_finite());
    shown.sort_by(|a, b| a.1.total_cmp(&b.1));
    shown.drain(..shown.len().saturating_sub(DUNGEON_BARS));
    let level = |boss: usize| audited.0[boss].measure.level;
    shown.sort_by_key(|(boss, _)| level(*boss));
    let bar = |(boss, difficulty): (usize, f64)| Bar {
        name: say!(
            "chart-audit-boss",
            level = level(boss),
            name = server.name(boss)
        )
        .into(),
        value: difficulty,
        uncapped: difficulty,
    };
    Chart::Bars(Bars {
        title: say!(
            "chart-audit-dungeon",
            name = Arg::typed(&report.dungeon.name)
        ),
        legend: (say!("chart-audit-difficulty"), say!("chart-audit-uncapped")),
        bars: shown.into_iter().map(bar).collect(),
    })
}

fn arena(report: &ArenaReport) -> Chart {
    let point = |index: usize| {
        let wave = &report.waves[index];
        (f64::from(wave.number), wave.difficulty)
    };
    let hardest = point(report.hardest);
    Chart::Lines(Lines {
        title: say!("chart-audit-waves"),
        x_label: say!("column-wave"),
        series: vec![Series {
            name: Arg::typed(&report.arena.name),
            points: (0..report.waves.len()).map(point).collect(),
            dot: Some(hardest),
        }],
        marks: vec![Mark::AtX(hardest.0, say!("chart-audit-hardest"))],
        may_be_logarithmic: report.waves.iter().all(|wave| wave.difficulty > 0.0),
    })
}

fn bosses(server: &Server, audited: &Audited) -> Chart {
    let bar = |index: usize| Bar {
        name: server.name(index),
        value: audited.0[index].measure.hits_to_kill,
        uncapped: audited.0[index].intended_hits(),
    };
    let mut bars: Vec<Bar> = audited.fights(server).into_iter().map(bar).collect();
    bars.retain(|bar| bar.value.is_finite());
    bars.truncate(BARS);
    Chart::Bars(Bars {
        title: say!("chart-audit"),
        legend: (say!("chart-audit-actual"), say!("chart-audit-uncapped")),
        bars,
    })
}
