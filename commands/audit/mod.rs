//! `/audit`: which of a server's fights are unfair, and what is wrong in its files.

mod bosses;
mod changes;
mod charts;
mod danger;
mod log;
mod place_words;
mod places;
mod progress;
mod report;
mod rows;

use self::report::Report;
use crate::answer::{Answer, Attachment, Problem, Tone, Warning};
use crate::games::elitemobs;
use crate::games::elitemobs::bosses::places_called;
use crate::games::elitemobs::inspection::{Inspection, offered};
use crate::games::elitemobs::options::behaviour::BOSS_INTERVAL;
use crate::games::elitemobs::options::boss::{BOSS_LEVEL, DUNGEON, PLAYERS};
use crate::games::elitemobs::options::player::{self, LEVEL, WEAPON};
use crate::games::elitemobs::options::rules;
use crate::i18n::{Arg, Phrase, say};
use crate::question::common_options::FILE;
use crate::question::common_options::LOADOUT;
use crate::question::options::{Opt, Part, Text};
use crate::question::{Question, Spec};
use crate::server::files::ServerFiles;
use crate::server::{ServerPlace, findings, uploads};

const BEFORE: Opt<Text> = Opt::file("before");

pub static AUDIT: Spec = Spec {
    shown: &[&FILE, &DUNGEON, &LEVEL, &PLAYERS, &BOSS_LEVEL, &BEFORE, &LOADOUT, &WEAPON],
    groups: &[player::GROUP, &[&BOSS_INTERVAL], rules::ELITEMOBS],
    is_private: true,
    has_chart: true,
    has_file: true,
    game: elitemobs::game,
    is_costly: |_| true,
    ..Spec::new("audit", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let has_file = question.upload(&FILE).is_some();
    if has_file && let Some(answer) = log::answer(question)? {
        return Ok(answer);
    }
    let (report, mut answer) = match question.upload(&BEFORE) {
        Some(_) => changes::compare(question)?,
        None => alone(question)?,
    };
    let Report { inspection, audited, .. } = &report;
    let players =
        if report.places.0.is_empty() { "assumed-matched-party" } else { "assumed-party-at-both" };
    answer.attachments.insert(0, Attachment::Csv("audit.csv"));
    answer.chart = Some(charts::chart(&report));
    answer.rows = rows::of_bosses(inspection, audited, question.language);
    answer.lines.extend(uploads::left_out(&inspection.files));
    if !has_file {
        answer
            .lines
            .extend(inspection.is_before_version_10().then(|| say!("upload-before-version-10")));
        answer.lines.push(say!("audit-of-synced", file = Arg::Flag(FILE.name)));
        answer.lines.extend(inspection.server.needs_a_new_sync().then(|| say!("sync-again")));
    }
    if !audited.0.is_empty() {
        answer.assumed =
            inspection.assumptions(players, &Vec::from_iter(audited.all().map(|each| &*each.key)));
    }
    answer.reads = Part::COMBAT;
    answer.is_about_others = true;
    // On a phone the whole audit is short, and its lead says the most.
    answer.leads_with_warnings = question.caller.in_terminal;
    Ok(answer)
}

fn usable(files: ServerFiles) -> Result<ServerFiles, Problem> {
    if files.bosses.is_empty() && files.settings.is_empty() {
        return Err(uploads::nothing_usable(&files, &FILE, say!("upload-no-boss")));
    }
    Ok(files)
}

/// The one place that `dungeon` names, if it was given.
fn named_place(
    question: &Question,
    inspection: &Inspection,
) -> Result<Option<ServerPlace>, Problem> {
    let Some(text) = question.args().text(&DUNGEON) else {
        return Ok(None);
    };
    let (picked, all) =
        (places_called(inspection.places(), text), Vec::from_iter(inspection.places()));
    let (key, choices) = match picked[..] {
        [(_, place)] => return Ok(Some(place.clone())),
        [] if all.is_empty() => ("bad-audit-no-places", &all),
        [] => ("bad-audit-no-place", &all),
        _ => ("bad-audit-which", &picked),
    };
    let message = say!(key, name = Arg::typed(text), list = offered(choices));
    Err(uploads::not_found(&inspection.files, &DUNGEON, message))
}

fn alone(question: &Question) -> Result<(Report, Answer), Problem> {
    let inspection = match question.upload(&FILE) {
        Some(_) => {
            Inspection::of_upload(&question.setup, usable(uploads::read(question, &FILE)?)?)?
        }
        None => Inspection::of_saved(question)?,
    };
    let only = named_place(question, &inspection)?;
    let report = Report::of(inspection, only.as_ref())?;
    let mut answer = with_warnings(&report, findings::grouped(report.warnings()));
    answer.title = summary(&report, answer.warnings.len());
    danger::add_lines(&mut answer, &report)?;
    place_words::add(&mut answer, &report);
    if only.is_none() {
        progress::add(&mut answer, &report)?;
    }
    // A phone has room for one table.
    if question.caller.in_terminal || answer.tables.is_empty() {
        answer.tables.extend(danger::table(&report));
        let count = danger::fights(&report).len();
        if count > danger::BOSSES_LISTED {
            let key = if question.caller.in_terminal {
                "audit-worst-only-terminal"
            } else {
                "audit-worst-only"
            };
            answer.lines.push(say!(key, shown = danger::BOSSES_LISTED, count = count));
        }
    }
    rows::add_places(&mut answer, &report, None, question.language);
    Ok((report, answer))
}

fn with_warnings(report: &Report, warnings: Vec<Warning>) -> Answer {
    let (bosses, count) = (report.audited.0.len(), warnings.len());
    let unfair = danger::unfair(report).len();
    let mut answer = Answer::untitled();
    answer.tone = match (bosses, count, unfair) {
        (_, 1.., _) => Tone::Bad,
        (1.., _, 0) => Tone::Good,
        _ => Tone::Neutral,
    };
    answer.warnings = warnings;
    answer.add_figures([
        ("bosses", bosses as f64),
        ("warnings", count as f64),
        ("unfair_fights", unfair as f64),
    ]);
    answer
}

/// "2 deadly fights. 5 problems in 261 bosses"
fn summary(report: &Report, count: usize) -> Phrase {
    let problems = match (report.audited.0.len(), count) {
        (0, 0) => return say!("audit-no-boss"),
        (0, _) => return say!("audit-settings-title", count = count),
        (bosses, 0) => say!("audit-clean", bosses = bosses),
        (bosses, _) => say!("audit-title", bosses = bosses, count = count),
    };
    say!(
        "audit-lead",
        fights = danger::count(report),
        players = report.inspection.setup.args.get(&PLAYERS),
        problems = problems
    )
}
