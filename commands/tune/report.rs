//! Tuned files, before and after.

use super::Tuned;
use super::selection::Selection;
use crate::answer::{Answer, Problem, Row, Table, Tone};
use crate::calc::elitemobs::analysis::audit::Measure;
use crate::calc::elitemobs::analysis::dungeon::Clear;
use crate::calc::round_up;
use crate::commands::shared::elite::about;
use crate::commands::shared::elite::dungeon::{Players, Server, from_to};
use crate::i18n::Arg::{self, Count, Precise, Times};
use crate::i18n::say;

/// The tuned files as one reading of the upload has them.
pub struct Snapshot {
    pub clear: Clear,
    level: i32,
    /// In the selection's order.
    files: Vec<FileState>,
}

struct FileState {
    measure: Measure,
    health_multiplier: f64,
    damage_multiplier: f64,
}

impl Snapshot {
    pub fn of(server: &Server, selection: &Selection) -> Result<Self, Problem> {
        let level = selection.level(server)?;
        let spawned = server.measure_all(&selection.spawns, Players::AtLevel(level))?;
        let files = selection.spawns.iter().zip(&spawned).map(|(spawn, each)| {
            let file = &server.files.bosses[spawn.boss].file;
            FileState {
                measure: each.measure,
                health_multiplier: file.health_multiplier,
                damage_multiplier: file.damage_multiplier,
            }
        });
        Ok(Self {
            files: files.collect(),
            clear: Clear::of(spawned.iter().copied()),
            level,
        })
    }
}

/// `changed` is sorted, and has indexes into the upload's bosses.
pub fn answer(
    server: &Server,
    selection: &Selection,
    changed: &[usize],
    [before, after]: [&Snapshot; 2],
    tuned: Tuned,
    in_terminal: bool,
) -> Answer {
    let mut answer = Answer::new(say!("tune-files-title", count = changed.len()));
    answer.tone = Tone::Good;
    add_summary(&mut answer, before, after, tuned);
    answer.add_figures([("files", changed.len() as f64)]);

    let header = [
        "column-file",
        "column-time",
        "column-to-die",
        "column-level",
        "column-health-multiplier",
        "column-damage-multiplier",
    ];
    let mut table = Table::new(header.map(|key| say!(key)));
    table.phone_columns = 3;
    let mut order: Vec<usize> = (0..selection.spawns.len()).collect();
    order.retain(|place| {
        changed
            .binary_search(&selection.spawns[*place].boss)
            .is_ok()
    });
    let seconds = |place: &usize| after.files[*place].measure.seconds;
    order.sort_by(|a, b| seconds(b).total_cmp(&seconds(a)));
    for place in order {
        let boss = selection.spawns[place].boss;
        let file = &server.files.bosses[boss].file;
        let (before, after) = (&before.files[place], &after.files[place]);
        // Files of one dungeon start alike, and a phone shows only the start.
        let name = if in_terminal {
            Arg::typed(&file.name)
        } else {
            server.name(boss)
        };
        table.rows.push(cells(name, before, after));
        let names = vec![("file", file.name.clone()), ("path", file.path.clone())];
        answer.rows.push(Row::new(names, figures(before, after)));
    }
    if !changed.is_empty() {
        answer.tables.push(table);
        answer.lines.push(say!("tune-files-usage"));
    }
    answer.assumed = server.assumptions(
        "assumed-party-at-its-level",
        selection.spawns.iter().map(|spawn| spawn.boss),
    );
    answer
}

fn add_summary(answer: &mut Answer, before: &Snapshot, after: &Snapshot, tuned: Tuned) {
    let change = |show: fn(&Snapshot) -> Arg| from_to(Some(show(before)), Some(show(after)));
    answer.lines.push(say!(
        "tune-files-checked",
        level = change(|each| each.level.into()),
        time = change(|each| about(each.clear.seconds)),
        hits = change(|each| Count(round_up(each.clear.hits_to_die)))
    ));
    let health = tuned.health.map_or(1.0, |health| health.scale.factor);
    let damage = tuned.damage.map_or(1.0, |damage| damage.scale.factor);
    if (health, damage) != (1.0, 1.0) {
        answer.lines.push(say!(
            "tune-files-factors",
            health = Times(health),
            damage = Times(damage)
        ));
    }
    answer.add_figures([
        ("boss_level", after.level.into()),
        ("seconds", after.clear.seconds),
        ("seconds_before", before.clear.seconds),
        ("hits_to_kill", after.clear.whole_hits),
        ("hits_to_die", after.clear.hits_to_die),
        ("hits_to_die_before", before.clear.hits_to_die),
        ("health_factor", health),
        ("damage_factor", damage),
    ]);
}

fn cells(name: Arg, before: &FileState, after: &FileState) -> Vec<Arg> {
    let cell = |show: fn(&FileState) -> Arg| from_to(Some(show(before)), Some(show(after)));
    vec![
        name,
        cell(|file| about(file.measure.seconds)),
        cell(|file| Count(round_up(file.measure.hits_to_die))),
        cell(|file| file.measure.level.into()),
        cell(|file| Precise(file.health_multiplier)),
        cell(|file| Precise(file.damage_multiplier)),
    ]
}

fn figures(before: &FileState, after: &FileState) -> [(&'static str, f64); 10] {
    [
        ("boss_level", after.measure.level.into()),
        ("boss_level_before", before.measure.level.into()),
        ("health_multiplier", after.health_multiplier),
        ("health_multiplier_before", before.health_multiplier),
        ("damage_multiplier", after.damage_multiplier),
        ("damage_multiplier_before", before.damage_multiplier),
        ("seconds", after.measure.seconds),
        ("seconds_before", before.measure.seconds),
        ("hits_to_die", after.measure.hits_to_die),
        ("hits_to_die_before", before.measure.hits_to_die),
    ]
}
