//! Tuned files, before and after.

use std::collections::BTreeMap;

use super::Tuned;
use super::plan::Plan;
use super::selection::Selection;
use crate::answer::{Answer, Attachment, Problem, Row, Table, Tone, Warning, warning};
use crate::calc::elitemobs::analysis::audit;
use crate::calc::elitemobs::analysis::places::{Clear, JudgedFight};
use crate::calc::elitemobs::analysis::powers::{Effect, Power};
use crate::calc::elitemobs::analysis::summary::FightSummary;
use crate::calc::round_up;
use crate::games::elitemobs::about;
use crate::games::elitemobs::inspection::{Inspection, from_to};
use crate::games::elitemobs::powers;
use crate::i18n::Arg::{self, Count, Precise, Times};
use crate::i18n::{Formatter, Language, say};
use crate::server::files::patch::leftovers::Leftover;
use crate::server::files::whole_path;

const LEFTOVERS_ON_A_PHONE: usize = 4;

/// The tuned bosses at one time, before the tuning or after it.
pub struct Snapshot {
    pub clear: Clear,
    level: i32,
    xp_per_clear: f64,
    /// Each boss by its key. A boss that is in several waves is as in the last that changes it.
    bosses: BTreeMap<String, BossState>,
}

struct BossState {
    summary: FightSummary,
    health_multiplier: f64,
    damage_multiplier: f64,
    xp: f64,
    is_fought: bool,
    /// `None` unless the health cap shortens its fight.
    cap_needed: Option<f64>,
    /// The power of which one use can kill a player from full health.
    lethal_power: Option<Power>,
}

impl Snapshot {
    pub fn of(inspection: &Inspection, selection: &Selection) -> Result<Self, Problem> {
        let (place, visitors) = selection.model(inspection)?;
        let visit = place.visit(&visitors, inspection.budget());
        let (mut bosses, mut xp_per_clear) = (BTreeMap::new(), 0.0);
        for JudgedFight { boss, fight, summary, count } in &visit.fights {
            let [health_multiplier, damage_multiplier] =
                inspection.boss(&boss.key).stats.multipliers();
            let hardest = audit::hardest_use(fight);
            let state = BossState {
                summary: *summary,
                health_multiplier,
                damage_multiplier,
                xp: audit::xp_of_a_kill(fight),
                is_fought: *count > 0,
                lethal_power: hardest.power.filter(|_| hardest.hits_to_die <= 1.0).cloned(),
                cap_needed: fight.is_flattened().then(|| fight.cap_needed()),
            };
            xp_per_clear += f64::from(*count) * state.xp;
            bosses.insert(boss.key.clone(), state);
        }
        let level = if selection.lone_boss().is_some() {
            visit.lowest_level()
        } else {
            visit.highest_level()
        };
        Ok(Self { clear: visit.clear(), level, xp_per_clear, bosses })
    }

    /// Raw damage is the same at every level, so a move down can make a power kill.
    pub fn newly_lethal_powers(&self, before: &Self, inspection: &Inspection) -> Vec<Warning> {
        let warn = |(key, state): (&String, &BossState)| {
            let was_safe = before.bosses.get(key)?.lethal_power.is_none();
            let power = state.lethal_power.as_ref().filter(|_| was_safe)?;
            let message =
                if power.effect == Effect::Raw { "warn-tune-raw" } else { "warn-tune-lethal" };
            let warning = warning!(RawDamage, message, power = powers::name(power));
            Some(warning.in_file(inspection.file_name(key)))
        };
        self.bosses.iter().filter_map(warn).collect()
    }

    pub fn health_cap(&self, inspection: &Inspection) -> Option<Warning> {
        let needs = self.bosses.iter().filter_map(|(key, it)| Some((key.as_str(), it.cap_needed?)));
        let (flattened, needs): (Vec<&str>, Vec<f64>) = needs.unzip();
        inspection.cap_warning(&flattened, needs.into_iter().fold(0.0, f64::max))
    }
}

pub fn answer(
    inspection: &Inspection,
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
    add_xp(&mut answer, inspection, before, after);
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
    let mut changed = Vec::from_iter(plan.edits.keys());
    let seconds = |key: &String| after.bosses[key].summary.seconds;
    changed.sort_by(|a, b| seconds(b).total_cmp(&seconds(a)));
    for key in changed {
        let (boss, before, after) = (inspection.boss(key), &before.bosses[key], &after.bosses[key]);
        // Files of one dungeon start alike, and a phone shows only the start.
        let name = if in_terminal { inspection.file_name(key) } else { inspection.name(key) };
        table.rows.push(cells(name, before, after));
        let path = boss.path.clone().unwrap_or_default();
        let names = vec![("file", boss.file_name(key).to_owned()), ("path", path)];
        answer.rows.push(Row::new(names, figures(before, after)));
    }
    // A multiplier that was not tuned would only repeat what the files say.
    for (column, is_tuned) in [(5, tuned.damage.is_some()), (4, tuned.health.is_some())] {
        if !is_tuned {
            table.header.remove(column);
            table.rows.iter_mut().for_each(|row| drop(row.remove(column)));
        }
    }
    if !table.rows.is_empty() {
        answer.tables.push(table);
    }
    answer
}

pub fn add_check(answer: &mut Answer, before: &Snapshot, after: &Snapshot) {
    let change = |show: fn(&Snapshot) -> Arg| from_to(show(before), show(after));
    answer.lines.push(say!(
        "tune-files-checked",
        level = change(|each| each.level.into()),
        time = change(|each| about(each.clear.seconds)),
        hits = change(|each| Count(round_up(each.clear.hits_to_die)))
    ));
    super::add_verdict(answer, after.clear.verdict, after.clear.spawns);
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
fn add_xp(answer: &mut Answer, inspection: &Inspection, before: &Snapshot, after: &Snapshot) {
    let (old, new) = (before.xp_per_clear, after.xp_per_clear);
    answer.add_figures([("xp_per_clear", new), ("xp_per_clear_before", old)]);
    let fought = after.bosses.iter().filter(|(_, state)| state.is_fought);
    let best = fought.max_by(|a, b| a.1.xp.total_cmp(&b.1.xp));
    if let Some((key, state)) = best.filter(|_| old != new) {
        let change = |old: f64, new: f64| from_to(Count(old), Count(new));
        answer.lines.push(say!(
            if after.clear.spawns > 1 { "tune-xp-clear" } else { "tune-xp" },
            name = inspection.name(key),
            kill = change(before.bosses[key].xp, state.xp),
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

fn cells(name: Arg, before: &BossState, after: &BossState) -> Vec<Arg> {
    let cell = |show: fn(&BossState) -> Arg| from_to(show(before), show(after));
    vec![
        name,
        cell(|file| about(file.summary.seconds)),
        cell(|file| Count(round_up(file.summary.hits_to_die))),
        cell(|file| file.summary.level.into()),
        cell(|file| Precise(file.health_multiplier)),
        cell(|file| Precise(file.damage_multiplier)),
    ]
}

fn figures(before: &BossState, after: &BossState) -> [(&'static str, f64); 12] {
    [
        ("boss_level", after.summary.level.into()),
        ("boss_level_before", before.summary.level.into()),
        ("health_multiplier", after.health_multiplier),
        ("health_multiplier_before", before.health_multiplier),
        ("damage_multiplier", after.damage_multiplier),
        ("damage_multiplier_before", before.damage_multiplier),
        ("seconds", after.summary.seconds),
        ("seconds_before", before.summary.seconds),
        ("hits_to_die", after.summary.hits_to_die),
        ("hits_to_die_before", before.summary.hits_to_die),
        ("xp_per_kill", after.xp),
        ("xp_per_kill_before", before.xp),
    ]
}
