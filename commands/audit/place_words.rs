//! An audit's lines and table on dungeons and arenas.

use std::ops::RangeInclusive;

use super::danger::danger;
use super::places::{PlaceReport, Wave};
use super::report::Report;
use crate::answer::{Answer, Table};
use crate::calc::elitemobs::analysis::places::Clear;
use crate::calc::elitemobs::weapon::Family;
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::games::elitemobs::about;
use crate::i18n::Arg::{self, Count};
use crate::i18n::{Phrase, say};
use crate::server::Route;
use crate::server::findings::some_of;

/// Up to so many places get a line each. More go into a table.
const IN_LINES: usize = 3;
/// How many of the places that one weapon cannot clear are named.
const CLOSED_NAMED: usize = 8;

pub fn name(place: &PlaceReport) -> Arg {
    if place.is_several {
        return say!("audit-challenges").into();
    }
    Arg::typed(&place.name)
}

/// "20–35"
pub fn range(levels: &RangeInclusive<i32>) -> Arg {
    match (*levels.start(), *levels.end()) {
        (lowest, highest) if lowest == highest => highest.into(),
        (lowest, highest) => Arg::Plain(format!("{lowest}–{highest}").into()),
    }
}

pub fn short_levels(place: &PlaceReport) -> Arg {
    if place.is_dynamic { say!("dynamic-short").into() } else { range(&place.levels) }
}

pub fn add(answer: &mut Answer, report: &Report) {
    let with_route = |route| report.places.0.iter().filter(move |it| it.route() == route);
    let shown = Vec::from_iter(report.places.open().chain(with_route(Route::Challenge)));
    if shown.len() > IN_LINES {
        let rows = shown.iter().map(|it| (name(it), short_levels(it), it.clear));
        answer.tables.push(table("column-dungeon", rows));
        let spikes = Vec::from_iter(
            shown.iter().flat_map(|it| it.spikes.iter().map(move |boss| (it, boss))),
        );
        let told = |&(place, boss): &(&&PlaceReport, &String)| {
            say!("audit-boss-in", name = report.inspection.name(boss), place = name(place)).into()
        };
        if !spikes.is_empty() {
            let (count, list) = (spikes.len(), some_of(&spikes, told));
            answer.lines.push(say!("audit-spikes", count = count, list = list));
        }
        let arenas = shown.iter().filter(|it| !it.waves.is_empty()).take(IN_LINES);
        answer.lines.extend(arenas.map(|arena| line(report, arena)));
    } else {
        answer.lines.extend(shown.iter().map(|place| line(report, place)));
    }
    if let [only] = shown[..]
        && only.waves.len() > 1
    {
        let cells = |wave: &Wave| (wave.number.into(), wave.level.into(), wave.clear);
        answer.tables.push(table("column-wave", only.waves.iter().map(cells)));
    }
    if let gaps @ [_, ..] = &report.gaps()[..] {
        answer.lines.push(say!("audit-gaps", list = Arg::list(gaps.iter().map(range))));
    }
    answer.lines.extend(useless_families(report));
    for (route, key) in
        [(Route::NotInstalled, "audit-not-installed"), (Route::Shrine, "audit-shrines")]
    {
        if let closed @ [_, ..] = &Vec::from_iter(with_route(route))[..] {
            answer.lines.push(say!(key, list = some_of(closed, |it| name(it))));
        }
    }
}

/// Families that are shut out of the same places are named together.
fn useless_families(report: &Report) -> Option<Phrase> {
    let mut groups: Vec<(Vec<Arg>, Vec<Arg>)> = Vec::new();
    for family in Family::all() {
        let closed = report.places.open().filter(|it| it.useless_families.contains(&family));
        let places = Vec::from_iter(closed.map(name));
        match groups.iter_mut().find(|(_, others)| *others == places) {
            Some((families, _)) => families.push(Arg::label(family)),
            None if places.is_empty() => {}
            None => groups.push((vec![Arg::label(family)], places)),
        }
    }
    let told = groups.into_iter().map(|(families, mut places)| {
        let more = places.split_off(places.len().min(CLOSED_NAMED)).len();
        let places = match more {
            0 => Arg::List(places),
            _ => say!("and-more", list = Arg::List(places), count = more).into(),
        };
        say!("audit-useless-in", weapons = Arg::List(families), places = places)
    });
    let told = told.reduce(|first, second| say!("audit-joined", first = first, second = second));
    Some(say!("audit-useless", list = told?))
}

fn table(what: &'static str, rows: impl Iterator<Item = (Arg, Arg, Clear)>) -> Table {
    let header = [
        what,
        "column-level",
        "column-audit-verdict",
        "column-audit-danger",
        "column-clear",
        "column-spawns",
        "column-to-die",
    ];
    let cells = |(name, level, clear): (Arg, Arg, Clear)| {
        vec![
            name,
            level,
            Arg::label(clear.verdict),
            danger(clear.danger),
            about(clear.seconds),
            clear.spawns.into(),
            Count(round_up(clear.hits_to_die)),
        ]
    };
    Table {
        phone_columns: 3,
        rows: rows.map(cells).collect(),
        ..Table::new(header.map(|key| say!(key)))
    }
}

/// The time of a clear, marked if the health cap has cut it: it may then be a hundredth of what the
/// designer meant.
fn time(place: &PlaceReport) -> Phrase {
    let key = if place.is_cut_short { "audit-time-capped" } else { "audit-time" };
    say!(key, time = about(place.clear.seconds))
}

fn line(report: &Report, place: &PlaceReport) -> Phrase {
    let (lowest, highest) = place.levels.clone().into_inner();
    let levels = match (place.is_dynamic, lowest == highest) {
        (true, _) => "audit-any-level",
        (false, true) => "audit-one-level",
        (false, false) => "audit-levels",
    };
    let unknown = place.saved.unknown_spawns;
    let line = say!(
        if place.waves.is_empty() { "audit-dungeon" } else { "audit-arena" },
        name = name(place),
        levels = say!(levels, lowest = lowest, highest = highest),
        level = highest,
        verdict = Arg::label(place.clear.verdict),
        spawns = place.clear.spawns,
        time = time(place),
        waves = place.saved.wave_count,
        hardest = place.hardest_wave().map_or(0, |wave| wave.number)
    );
    let more = match place.spikes.len() {
        0 if unknown == 0 => return line,
        0 => say!("audit-unknown-spawns", count = unknown),
        count => {
            let list = some_of(&place.spikes, |boss| report.inspection.name(boss));
            say!("audit-spikes", count = count, list = list)
        }
    };
    say!("audit-sentences", first = line, second = more)
}
