//! An audit for programs and spreadsheets: a row for each boss, place and wave.

use super::bosses::{Audited, Checked};
use super::place_words;
use super::places::PlaceReport;
use super::report::Report;
use crate::answer::{Answer, Attachment, Row, Warning, warning};
use crate::calc::elitemobs::analysis::dungeon::typical;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::powers;
use crate::games::elitemobs::warnings::{tenths, yaml_number};
use crate::i18n::Arg::{self, Amount};
use crate::i18n::{Formatter, Language, say};
use crate::server::uploaded::{Place, Server};

const NOTES_IN_A_ROW: usize = 16;

/// A figure's key, its key for the earlier upload, and how to take it.
type PlaceFigure = (&'static str, &'static str, fn(&PlaceReport, &Server) -> f64);

const OF_ANY_PLACE: [PlaceFigure; 8] = [
    ("spawns", "spawns_before", |it, server| it.spawns(server).into()),
    ("bosses", "bosses_before", |it, _| it.bosses as f64),
    ("recommended_level", "recommended_level_before", |it, _| (*it.levels.end()).into()),
    ("lowest_level", "lowest_level_before", |it, _| (*it.levels.start()).into()),
    ("clear_seconds", "clear_seconds_before", |it, _| it.clear.seconds),
    ("hits_to_die", "hits_to_die_before", |it, _| it.clear.hits_to_die),
    ("hardest_hit", "hardest_hit_before", |it, _| it.clear.hardest_hit),
    ("danger", "danger_before", |it, _| it.clear.danger),
];
const OF_AN_ARENA: [PlaceFigure; 2] = [
    ("waves", "waves_before", |it, server| it.wave_count(server).into()),
    ("hardest_wave", "hardest_wave_before", |it, _| {
        it.hardest_wave().map_or(0, |wave| wave.number).into()
    }),
];

pub fn of_bosses(server: &Server, audited: &Audited, language: Language) -> Vec<Row> {
    let needed = server.is_cap_known().then(|| audited.cap_needed());
    let rows = audited.0.iter().map(|checked| {
        let file = &server.files.bosses[checked.boss].file;
        let own = file.warnings.iter().chain(checked.one_shot.as_deref());
        let flattened = needed.and_then(|needed| flattened(&file.name, checked, needed));
        Row {
            warnings: own.chain(&checked.warnings).cloned().chain(flattened).collect(),
            ..of_a_boss(server, checked, language)
        }
    });
    rows.collect()
}

/// `needed` is the one cap for the whole upload.
fn flattened(file: &str, checked: &Checked, needed: f64) -> Option<Warning> {
    let (flattening, measure) = (checked.flattening?, checked.measure);
    let mut how = Vec::new();
    if let Some(intended) = flattening.uncapped_hits.filter(|hits| hits.is_finite()) {
        let (hits, intended) = (Amount(tenths(measure.hits_to_kill)), Amount(tenths(intended)));
        how.push(say!("audit-flattened-hits", hits = hits, intended = intended));
    }
    if let Some(level) = flattening.from_level {
        how.push(say!("audit-flattened-from", level = level));
    }
    if how.is_empty() {
        how.push(say!("audit-flattened-health", health = Amount(measure.health)));
    }
    Some(warning!(
        HealthCap,
        "warn-health_cap-audit",
        file = Arg::typed(file),
        how = Arg::list(how),
        needed = yaml_number(needed)
    ))
}

fn of_a_boss(server: &Server, checked: &Checked, language: Language) -> Row {
    let (boss, measure) = (&server.files.bosses[checked.boss], checked.measure);
    let file = &boss.file;
    let dungeon = boss.dungeon.map(|home| server.files.dungeons[home].name.clone());
    let capped = checked.power_hit.as_ref().filter(|hit| hit.is_capped);
    let mut notes =
        powers::notes(server.powers(checked.boss).flatten(), capped.map(|hit| &hit.power));
    notes.truncate(NOTES_IN_A_ROW);
    let notes = Formatter::plain(language).show(&Arg::List(notes));
    let names = vec![
        ("file", file.name.clone()),
        ("name", file.title.clone().unwrap_or_default()),
        ("mode", measure.mode.key().to_owned()),
        ("tier", Preset::nearest(file.health_multiplier).key().into()),
        ("path", file.path.clone()),
        ("dungeon", dungeon.unwrap_or_default()),
        ("powers", notes.into_owned()),
        ("verdict", measure.verdict.key().into()),
    ];
    let figures = [
        ("boss_level", measure.level.into()),
        ("boss_health", measure.health),
        ("hits_to_kill", measure.hits_to_kill),
        ("seconds", measure.seconds),
        ("damage", measure.damage),
        ("hits_to_die", measure.hits_to_die),
        ("health_multiplier", file.health_multiplier),
        ("damage_multiplier", file.damage_multiplier),
        ("phases", 1.0 + boss.phases.len() as f64),
        ("hardest_hit", measure.hardest_hit),
        ("spawns", file.spawn_count().into()),
        ("danger", measure.danger),
    ];
    Row::new(names, figures)
}

/// One place in each of two uploads, the earlier first. It is in one of them at least.
pub type Sides<'r> = [Option<(&'r Report, &'r PlaceReport)>; 2];

/// `compared` has the places of both uploads, where there are two.
pub fn add_places(
    answer: &mut Answer,
    report: &Report,
    compared: Option<&[Sides]>,
    language: Language,
) {
    let alone = Vec::from_iter(report.places.0.iter().map(|it| [None, Some((report, it))]));
    let (mut dungeons, mut arenas) = (Vec::new(), Vec::new());
    for &[before, after] in compared.unwrap_or(&alone) {
        let (report, place) = after.or(before).expect("it is on one side");
        let name = Formatter::plain(language).show(&place_words::name(report, place));
        let mut names = vec![("name", name.into_owned())];
        let (list, own) = match place.place {
            Place::Dungeon(index) => {
                let files = &report.server.files;
                let spikes = place.spikes.iter().map(|boss| &*files.bosses[*boss].file.name);
                names.push(("world", files.dungeons[index].world.clone()));
                names.push(("spikes", Vec::from_iter(spikes).join(", ")));
                names.push(("route", place.route.key().into()));
                (&mut dungeons, &[][..])
            }
            Place::Arena(_) => (&mut arenas, &OF_AN_ARENA[..]),
        };
        names.push(("verdict", place.clear.verdict.key().into()));
        let mut figures = Vec::new();
        for (key, key_before, take) in own.iter().chain(&OF_ANY_PLACE) {
            // JSON has `null` for the side that a place is not on.
            let [old, new] = [before, after].map(|side| {
                side.map_or(f64::INFINITY, |(report, place)| take(place, &report.server))
            });
            figures.push((*key, new));
            figures.extend(compared.map(|_| (*key_before, old)));
        }
        list.push(Row::new(names, figures));
    }
    let waves = report.places.0.iter().flat_map(|it| of_waves(report, it));
    let lists = [
        ("dungeons", "dungeons.csv", dungeons),
        ("arenas", "arenas.csv", arenas),
        ("waves", "waves.csv", waves.collect()),
    ];
    for (list, file, rows) in lists {
        if !rows.is_empty() {
            answer.attachments.push(Attachment::ListCsv { file, list });
        }
        answer.lists.push((list, rows));
    }
}

fn of_waves(report: &Report, arena: &PlaceReport) -> impl Iterator<Item = Row> {
    let typical = typical(&Vec::from_iter(arena.waves.iter().map(|it| it.clear.danger)));
    arena.waves.iter().map(move |wave| {
        let names = vec![
            ("arena", arena.place.name(&report.server.files).to_owned()),
            ("verdict", wave.clear.verdict.key().into()),
        ];
        let figures = [
            ("wave", wave.number.into()),
            ("spawns", wave.clear.spawns.into()),
            ("boss_level", wave.level.into()),
            ("clear_seconds", wave.clear.seconds),
            ("hits_to_die", wave.clear.hits_to_die),
            ("hardest_hit", wave.clear.hardest_hit),
            ("difficulty", wave.clear.danger / typical),
            ("danger", wave.clear.danger),
        ];
        Row::new(names, figures)
    })
}
