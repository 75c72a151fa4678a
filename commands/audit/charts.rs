//! An audit's one chart: a server's progression, or else the danger of one place's fights.

use super::bosses::AuditedBoss;
use super::places::{PlaceReport, Wave};
use super::report::Report;
use super::{danger, place_words};
use crate::answer::chart::{Bar, Bars, Chart, Lines, Mark, Ranges, Series};
use crate::calc::elitemobs::analysis::verdict::{DANGER_SCALE, Verdict};
use crate::calc::keyed::Keyed;
use crate::i18n::{Arg, Phrase, say};

const BARS: usize = 12;
const DUNGEON_BARS: usize = 24;
const PLACES: usize = 30;
/// Past this danger, a linear scale squeezes the verdicts together.
const LOGARITHMIC_FROM: f64 = 30.0;

pub fn chart(report: &Report) -> Chart {
    let open = Vec::from_iter(report.places.open());
    match open[..] {
        [arena] if arena.waves.len() > 1 => waves(arena),
        [only] => dungeon(report, only),
        [] => {
            let mut fights = danger::fights(report);
            fights.retain(|each| each.summary.danger.is_finite());
            fights.truncate(BARS);
            bars(report, say!("chart-audit"), &fights)
        }
        _ => progression(report, open),
    }
}

fn progression(report: &Report, mut places: Vec<&PlaceReport>) -> Chart {
    let title = if places.len() > PLACES {
        say!("chart-audit-largest", shown = PLACES, count = places.len())
    } else {
        say!("chart-audit-progression")
    };
    places.sort_by_key(|place| std::cmp::Reverse(place.clear.spawns));
    places.truncate(PLACES);
    places.sort_by_key(|place| (place.is_dynamic, *place.levels.start(), *place.levels.end()));
    let range = |place: &PlaceReport| {
        let levels = (!place.is_dynamic).then(|| place.levels.clone());
        (place_words::name(place), levels)
    };
    Chart::Ranges(Ranges {
        title,
        x_label: say!("chart-audit-level"),
        ranges: places.into_iter().map(range).collect(),
        whole_axis: say!("audit-any-level"),
        gaps: report.gaps(),
        gap_legend: say!("chart-audit-gap"),
    })
}

/// The danger from which a fight is fair, hard and deadly.
fn grades() -> impl Iterator<Item = (f64, Arg)> {
    let verdicts = Verdict::all().skip(1).map(Arg::label);
    DANGER_SCALE.into_iter().zip(verdicts).skip(1)
}

/// The most dangerous bosses, by level as players meet them.
fn dungeon(report: &Report, place: &PlaceReport) -> Chart {
    let mut shown = Vec::from_iter(place.saved.fought().map(|it| report.audited.get(&it.boss)));
    shown.retain(|each| each.summary.danger.is_finite());
    shown.sort_by(|a, b| a.summary.danger.total_cmp(&b.summary.danger));
    shown.drain(..shown.len().saturating_sub(DUNGEON_BARS));
    shown.sort_by_key(|each| each.summary.level);
    let title = say!("chart-audit-dungeon", name = place_words::name(place));
    bars(report, title, &shown)
}

fn bars(report: &Report, title: Phrase, fights: &[&AuditedBoss]) -> Chart {
    let bar = |each: &&AuditedBoss| {
        let (level, name) = (each.summary.level, report.inspection.name(&each.key));
        Bar {
            name: say!("chart-audit-boss", level = level, name = name).into(),
            value: each.summary.danger,
            uncapped: each.intended_danger(),
        }
    };
    let bars = Bars {
        title,
        legend: (say!("chart-audit-danger"), say!("chart-audit-uncapped")),
        bars: fights.iter().map(bar).collect(),
    };
    Chart::Graded(bars, grades().collect(), Vec::new())
}

fn waves(arena: &PlaceReport) -> Chart {
    let curve = |name: Arg, danger: fn(&Wave) -> f64, dot| Series {
        name,
        points: arena.waves.iter().map(|it| (f64::from(it.number), danger(it))).collect(),
        dot,
    };
    let hardest = arena.hardest_wave().map(|it| (f64::from(it.number), it.clear.danger));
    let mut series = vec![curve(place_words::name(arena), |it| it.clear.danger, hardest)];
    if arena.is_cut_short {
        series.push(curve(say!("chart-audit-uncapped").into(), |it| it.intended_danger, None));
    }
    // Only the next grade up, so that an easy arena's curve is not flattened under the others.
    let above = grades().position(|(from, _)| from > arena.clear.danger);
    let grades = grades().take(above.map_or(usize::MAX, |index| index + 1));
    let mark = |(from, verdict)| Mark::AtY(from, say!("chart-audit-grade", verdict = verdict));
    Chart::Lines(Lines {
        title: say!("chart-audit-waves"),
        x_label: say!("column-wave"),
        series,
        marks: grades.map(mark).collect(),
        may_be_logarithmic: arena.clear.danger > LOGARITHMIC_FROM
            && arena.waves.iter().all(|wave| wave.clear.danger > 0.0),
    })
}
