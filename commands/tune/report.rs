//! Tuned files, before and after.

use std::collections::BTreeMap;

use super::Tuned;
use super::plan::Plan;
use super::selection::Selection;
use crate::answer::{Answer, Attachment, Problem, Row, Table, Tone, Warning};
use crate::calc::elitemobs::analysis::audit::{self, Measure};
use crate::calc::elitemobs::analysis::dungeon::{Clear, Spawned};
use crate::calc::round_up;
use crate::games::elitemobs::about;
use crate::i18n::Arg::{self, Count, Precise, Times};
use crate::i18n::{Formatter, Language, say};
use crate::server::files::patch::leftovers::Leftover;
use crate::server::files::whole_path;
use crate::server::uploaded::{Server, findings, from_to};

const LEFTOVERS_ON_A_PHONE: usize = 4;

/// The tuned files as one reading of the upload has them.
pub struct Snapshot {
    pub clear: Clear,
    level: i32,
    xp_per_clear: f64,
    /// By index into the upload's bosses. An arena's are as in the last wave that has them.
    files: BTreeMap<usize, FileState>,
}

struct FileState {
    measure: Measure,
    health_multiplier: f64,
    damage_multiplier: f64,
    xp: f64,
    is_fought: bool,
    /// Where the health cap shortens it.
    cap_needed: Option<f64>,
}

impl Snapshot {
    pub fn of(server: &Server, selection: &Selection) -> Result<Self, Problem> {
        let (mut files, mut spawned) = (BTreeMap::new(), Vec::new());
        let (mut level, mut xp_per_clear) = (1, 0.0);
        for stage in selection.stages(server)? {
            level = level.max(stage.level);
            for met in &stage.met {
                let (fight, count) = (server.fight_in(&stage, met)?, met.count);
                let (measure, xp) = (server.measure(&fight)?, audit::xp_of_a_kill(&fight));
                let file = &server.files.bosses[met.boss].file;
                let state = FileState {
                    measure,
                    health_multiplier: file.health_multiplier,
                    damage_multiplier: file.damage_multiplier,
                    xp,
                    is_fought: count > 0,
                    cap_needed: fight.is_flattened().then(|| fight.cap_needed()),
                };
                files.insert(met.boss, state);
                spawned.push(Spawned { measure, count });
                xp_per_clear += f64::from(count) * xp;
            }
        }
        Ok(Self { clear: Clear::of(&spawned), level, xp_per_clear, files })
    }

    pub fn health_cap(&self, server: &Server) -> Option<Warning> {
        let needs = self.files.iter();
        let needs = needs.filter_map(|(boss, state)| Some((*boss, state.cap_needed?)));
        let (flattened, needs): (Vec<usize>, Vec<f64>) = needs.unzip();
        findings::health_cap(server, &flattened, needs.into_iter().fold(0.0, f64::max))
    }
}

pub fn answer(
    server: &Server,
    plan: &Plan,
    [before, after]: [&Snapshot; 2],
    tuned: Tuned,
    in_terminal: bool,
) -> Answer {
    let count = plan.edits.len() + usize::from(plan.moved_place.is_some());
    let mut answer = Answer::new(say!("tune-files-title", count = count));
    answer.tone = Tone::Good;
    add_check(&mut answer, before, after);
    add_factors(&mut answer, tuned);
    add_xp(&mut answer, server, before, after);
    answer.add_figures([("files", count as f64)]);
    if let Some(path) = &plan.moved_place {
        let line = say!("tune-place-moved", path = whole_path(path));
        answer.lines.push(line);
    }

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
    let mut changed = Vec::from_iter(plan.edits.keys().copied());
    let seconds = |boss: &usize| after.files[boss].measure.seconds;
    changed.sort_by(|a, b| seconds(b).total_cmp(&seconds(a)));
    for boss in changed {
        let file = &server.files.bosses[boss].file;
        let (before, after) = (&before.files[&boss], &after.files[&boss]);
        // Files of one dungeon start alike, and a phone shows only the start.
        let name = if in_terminal { Arg::typed(&file.name) } else { server.name(boss) };
        table.rows.push(cells(name, before, after));
        let names = vec![("file", file.name.clone()), ("path", file.path.clone())];
        answer.rows.push(Row::new(names, figures(before, after)));
    }
    if !table.rows.is_empty() {
        answer.tables.push(table);
        answer.lines.push(say!("tune-files-usage"));
    }
    answer
}

pub fn add_check(answer: &mut Answer, before: &Snapshot, after: &Snapshot) {
    let change = |show: fn(&Snapshot) -> Arg| from_to(Some(show(before)), Some(show(after)));
    answer.lines.push(say!(
        "tune-files-checked",
        level = change(|each| each.level.into()),
        time = change(|each| about(each.clear.seconds)),
        hits = change(|each| Count(round_up(each.clear.hits_to_die)))
    ));
    answer.add_figures([
        ("boss_level", after.level.into()),
        ("seconds", after.clear.seconds),
        ("seconds_before", before.clear.seconds),
        ("hits_to_kill", after.clear.whole_hits),
        ("hits_to_die", after.clear.hits_to_die),
        ("hits_to_die_before", before.clear.hits_to_die),
        ("hardest_hit", after.clear.hardest_hit),
        ("hardest_hit_before", before.clear.hardest_hit),
    ]);
}

fn add_factors(answer: &mut Answer, tuned: Tuned) {
    let health = tuned.health.map_or(1.0, |health| health.scale.factor);
    let damage = tuned.damage.map_or(1.0, |damage| damage.scale.factor);
    if (health, damage) != (1.0, 1.0) {
        answer.lines.push(say!(
            "tune-files-factors",
            health = Times(health),
            damage = Times(damage)
        ));
    }
    answer.add_figures([("health_factor", health), ("damage_factor", damage)]);
}

/// Of the boss that pays the most, and of the clear where there are several.
fn add_xp(answer: &mut Answer, server: &Server, before: &Snapshot, after: &Snapshot) {
    let (old, new) = (before.xp_per_clear, after.xp_per_clear);
    answer.add_figures([("xp_per_clear", new), ("xp_per_clear_before", old)]);
    let fought = after.files.iter().filter(|(_, state)| state.is_fought);
    let best = fought.max_by(|a, b| a.1.xp.total_cmp(&b.1.xp));
    if let Some((boss, state)) = best.filter(|_| old != new) {
        let change = |old: f64, new: f64| from_to(Some(Count(old)), Some(Count(new)));
        answer.lines.push(say!(
            if after.clear.spawns > 1 { "tune-xp-clear" } else { "tune-xp" },
            name = server.name(*boss),
            kill = change(before.files[boss].xp, state.xp),
            clear = change(old, new)
        ));
    }
}

pub fn add_leftovers(
    answer: &mut Answer,
    leftovers: Vec<Leftover>,
    language: Language,
    in_terminal: bool,
) {
    let (count, list) = (leftovers.len(), "to_edit");
    let shown = if in_terminal { count } else { LEFTOVERS_ON_A_PHONE };
    if count > 0 {
        answer.title = say!("tune-title-left", done = answer.title.clone(), count = count);
        answer.tone = Tone::Neutral;
        answer.lines.push(say!("tune-left"));
    }
    for Leftover { path, text } in leftovers.iter().take(shown) {
        let line = say!("tune-left-line", path = whole_path(path), text = text.clone());
        answer.lines.push(line);
    }
    if count > shown {
        let file = "to_edit.csv";
        answer.lines.push(say!("audit-more-in-file", count = count - shown, file = file));
        answer.attachments.push(Attachment::ListCsv { file, list });
    }
    let row = |Leftover { path, text }| {
        let text = Formatter::plain(language).say(&text).into_owned();
        Row::new(vec![("path", path), ("text", text)], [])
    };
    answer.lists.push((list, leftovers.into_iter().map(row).collect()));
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

fn figures(before: &FileState, after: &FileState) -> [(&'static str, f64); 12] {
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
        ("xp_per_kill", after.xp),
        ("xp_per_kill_before", before.xp),
    ]
}
