//! An audit for programs and spreadsheets: a row for each boss, place and wave.

use super::bosses::{AuditedBoss, AuditedBosses};
use super::place_words;
use super::places::PlaceReport;
use super::report::Report;
use crate::answer::{Answer, Attachment, Row, Warning, warning};
use crate::calc::elitemobs::analysis::places::pacing::typical;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::inspection::Inspection;
use crate::games::elitemobs::powers;
use crate::games::elitemobs::warnings::{tenths, yaml_number};
use crate::i18n::Arg::{self, Amount};
use crate::i18n::{Formatter, Language, say};

const NOTES_IN_A_ROW: usize = 16;

/// A figure's key, its key for the earlier upload, and how to take it.
type PlaceFigure = (&'static str, &'static str, fn(&PlaceReport) -> f64);

const OF_ANY_PLACE: [PlaceFigure; 8] = [
    ("spawns", "spawns_before", |it| it.spawns().into()),
    ("bosses", "bosses_before", |it| it.bosses as f64),
    ("recommended_level", "recommended_level_before", |it| (*it.levels.end()).into()),
    ("lowest_level", "lowest_level_before", |it| (*it.levels.start()).into()),
    ("clear_seconds", "clear_seconds_before", |it| it.clear.seconds),
    ("hits_to_die", "hits_to_die_before", |it| it.clear.hits_to_die),
    ("hardest_hit", "hardest_hit_before", |it| it.clear.hardest_hit),
    ("danger", "danger_before", |it| it.clear.danger),
];
const OF_AN_ARENA: [PlaceFigure; 2] = [
    ("waves", "waves_before", |it| it.saved.wave_count.into()),
    ("hardest_wave", "hardest_wave_before", |it| {
        it.hardest_wave().map_or(0, |wave| wave.number).into()
    }),
];

/// A row for each boss, in the order of their files.
pub fn of_bosses(inspection: &Inspection, audited: &AuditedBosses, language: Language) -> Vec<Row> {
    let needed = inspection.is_cap_known().then(|| audited.cap_needed());
    let mut all = Vec::from_iter(audited.all());
    all.sort_by_key(|checked| &inspection.boss(&checked.key).path);
    let rows = all.into_iter().map(|checked| {
        let own = checked.warnings.iter().chain(checked.one_shot.as_deref()).cloned();
        let file = inspection.file_name(&checked.key);
        let flattened = needed.and_then(|needed| flattened(file, checked, needed));
        Row { warnings: own.chain(flattened).collect(), ..of_a_boss(inspection, checked, language) }
    });
    rows.collect()
}

/// The warning for a boss that the health cap shortens. `needed` is the cap that frees every boss
/// of the upload.
fn flattened(file: Arg, checked: &AuditedBoss, needed: f64) -> Option<Warning> {
    let (flattening, summary) = (checked.flattening?, checked.summary);
    let mut how = Vec::new();
    if let Some(intended) = flattening.uncapped_hits.filter(|hits| hits.is_finite()) {
        let (hits, intended) = (Amount(tenths(summary.hits_to_kill)), Amount(tenths(intended)));
        how.push(say!("audit-flattened-hits", hits = hits, intended = intended));
    }
    if let Some(level) = flattening.from_level {
        how.push(say!("audit-flattened-from", level = level));
    }
    if how.is_empty() {
        how.push(say!("audit-flattened-health", health = Amount(summary.health)));
    }
    Some(warning!(
        HealthCap,
        "warn-health_cap-audit",
        file = file,
        how = Arg::list(how),
        needed = yaml_number(needed)
    ))
}

fn of_a_boss(inspection: &Inspection, checked: &AuditedBoss, language: Language) -> Row {
    let (boss, summary) = (inspection.boss(&checked.key), checked.summary);
    let [health_multiplier, damage_multiplier] = boss.stats.multipliers();
    let is_a_dungeon =
        |name: &String| inspection.server.places.get(name).is_some_and(|place| !place.is_arena());
    let dungeon = boss.place.clone().filter(is_a_dungeon);
    let capped = checked.power_hit.as_ref().filter(|hit| hit.is_capped);
    let mut notes = powers::notes(boss.all_powers(), capped.map(|hit| &hit.power));
    notes.truncate(NOTES_IN_A_ROW);
    let notes = Formatter::plain(language).show(&Arg::List(notes));
    let names = vec![
        ("file", boss.file_name(&checked.key).to_owned()),
        ("name", boss.title.clone().unwrap_or_default()),
        ("mode", summary.mode.key().to_owned()),
        ("tier", Preset::nearest(health_multiplier).key().into()),
        ("path", boss.path.clone().unwrap_or_default()),
        ("dungeon", dungeon.unwrap_or_default()),
        ("powers", notes.into_owned()),
        ("verdict", summary.verdict.key().into()),
    ];
    let figures = [
        ("boss_level", summary.level.into()),
        ("boss_health", summary.health),
        ("hits_to_kill", summary.hits_to_kill),
        ("seconds", summary.seconds),
        ("damage", summary.damage),
        ("hits_to_die", summary.hits_to_die),
        ("health_multiplier", health_multiplier),
        ("damage_multiplier", damage_multiplier),
        ("phases", 1.0 + boss.phases.len() as f64),
        ("hardest_hit", checked.hardest_hit),
        ("spawns", boss.locations.into()),
        ("danger", summary.danger),
    ];
    Row::new(names, figures)
}

/// One place in each of two uploads, the earlier first. It is in one of them at least.
pub type PlaceVersions<'r> = [Option<(&'r Report, &'r PlaceReport)>; 2];

/// `compared` has the places of both uploads, where there are two.
pub fn add_places(
    answer: &mut Answer,
    report: &Report,
    compared: Option<&[PlaceVersions]>,
    language: Language,
) {
    let alone = Vec::from_iter(report.places.0.iter().map(|it| [None, Some((report, it))]));
    let (mut dungeons, mut arenas) = (Vec::new(), Vec::new());
    for &[before, after] in compared.unwrap_or(&alone) {
        let (report, place) = after.or(before).expect("it is on one side");
        let name = Formatter::plain(language).show(&place_words::name(place));
        let mut names = vec![("name", name.into_owned())];
        let (list, own) = if place.saved.is_arena() {
            (&mut arenas, &OF_AN_ARENA[..])
        } else {
            let spikes = place.spikes.iter().map(|key| report.inspection.boss(key).file_name(key));
            names.push(("world", place.saved.worlds.first().cloned().unwrap_or_default()));
            names.push(("spikes", Vec::from_iter(spikes).join(", ")));
            (&mut dungeons, &[][..])
        };
        names.push(("route", place.route().key().into()));
        names.push(("verdict", place.clear.verdict.key().into()));
        let mut figures = Vec::new();
        for (key, key_before, take) in own.iter().chain(&OF_ANY_PLACE) {
            // JSON has `null` for the side that a place is not on.
            let [old, new] =
                [before, after].map(|side| side.map_or(f64::INFINITY, |(_, place)| take(place)));
            figures.push((*key, new));
            figures.extend(compared.map(|_| (*key_before, old)));
        }
        list.push(Row::new(names, figures));
    }
    let waves = report.places.0.iter().flat_map(of_waves);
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

fn of_waves(arena: &PlaceReport) -> impl Iterator<Item = Row> {
    let typical = typical(&Vec::from_iter(arena.waves.iter().map(|it| it.clear.danger)));
    arena.waves.iter().map(move |wave| {
        let names =
            vec![("arena", arena.name.clone()), ("verdict", wave.clear.verdict.key().into())];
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
