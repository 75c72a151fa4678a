//! `before`: what an edit changed, place by place and boss by boss.

mod bosses;

use std::collections::{BTreeMap, HashSet};

use self::bosses::Change;
use super::places::PlaceReport;
use super::report::Report;
use super::rows::{self, Sides};
use super::{BEFORE, named_place, place_words, summary, usable, with_warnings};
use crate::answer::{Answer, Attachment, Problem, Warning};
use crate::games::elitemobs::about;
use crate::games::elitemobs::options::rules;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::question::common_options::FILE;
use crate::question::options::AnyOpt;
use crate::server::Route;
use crate::server::files::ServerFiles;
use crate::server::files::patch::overlay::laid_over;
use crate::server::uploaded::{self, Place, Server, findings, from_to};

const PLACES_ON_A_PHONE: usize = 4;
const BOSSES_ON_A_PHONE: usize = 6;

/// The later upload's report, and the answer that compares them.
pub fn compare(question: &Question) -> Result<(Report, Answer), Problem> {
    let (after, laid_after) = read(question, &FILE, &BEFORE)?;
    let (after, (before, laid_before)) = (usable(after)?, read(question, &BEFORE, &FILE)?);
    if before.bosses.is_empty() && before.settings.is_empty() && before.broken.is_empty() {
        return Err(uploaded::nothing_usable(&before, &BEFORE, say!("upload-no-boss")));
    }
    let only = named_place(question, &after)?;
    let only_before = only.as_ref().map(|only| {
        let is_it = |place: &Place| identity(&before, *place) == identity(&after, only[0]);
        Place::all(&before).filter(is_it).collect()
    });
    // A settings file that only one upload has holds for both.
    let [mut old_setup, mut new_setup] = [question.setup.clone(), question.setup.clone()];
    uploaded::apply_settings(&mut old_setup, &after.settings);
    uploaded::apply_settings(&mut new_setup, &before.settings);
    let before = Report::of(Server::new(&old_setup, before), only_before)?;
    let after = Report::of(Server::new(&new_setup, after), only)?;

    let likeness = |warning: &Warning| format!("{warning:?}");
    let known: HashSet<String> = before.warnings().map(likeness).collect();
    let new = after.warnings().filter(|it| !known.contains(&likeness(it)));
    let mut answer = with_warnings(&after, findings::grouped(new));
    answer.lines.extend(laid_after.or(laid_before));
    let places = paired(&before, &after);
    let in_terminal = question.caller.in_terminal;
    let most = |on_a_phone| if in_terminal { usize::MAX } else { on_a_phone };
    let lines = places.iter().filter_map(place_line).collect();
    add_lines(&mut answer, lines, most(PLACES_ON_A_PHONE), "dungeons.csv");

    let differences = bosses::differences(&before, &after);
    let count = |change| differences.iter().filter(|it| it.change == change).count();
    answer.title = say!(
        match (differences.len(), count(Change::Broken)) {
            (0, _) => "audit-unchanged",
            (_, 0) => "audit-changes",
            _ => "audit-changes-broken",
        },
        changed = count(Change::Changed),
        added = count(Change::Added),
        removed = count(Change::Removed),
        broken = count(Change::Broken)
    );
    let (file, list) = ("changes.csv", "changes");
    let lines = differences.iter().map(|it| it.line()).collect();
    add_lines(&mut answer, lines, most(BOSSES_ON_A_PHONE), file);
    if !differences.is_empty() {
        answer.attachments.push(Attachment::ListCsv { file, list });
    }
    let changes = differences.iter().map(|it| it.row(question.language));
    answer.lists.push((list, changes.collect()));
    rows::add_places(&mut answer, &after, Some(&places), question.language);

    let (all, new) = (findings::grouped(after.warnings()).len(), answer.warnings.len());
    let key = if all > new { "audit-now-only-new" } else { "audit-now" };
    answer.lines.push(say!(key, verdict = summary(&after, all), count = new));
    drop(places);
    Ok((after, answer))
}

/// One upload, laid over the `other` if it is only some of that one's files, with the line that says so.
fn read(
    question: &Question,
    own: &AnyOpt,
    other: &AnyOpt,
) -> Result<(ServerFiles, Option<Phrase>), Problem> {
    let (part, whole) = (uploaded::upload(question, own)?, uploaded::upload(question, other)?);
    // An upload that cannot be opened is refused when it is read alone, under its own name.
    let Ok(Some((contents, count))) = laid_over(whole, part) else {
        return Ok((uploaded::read(question, own)?, None));
    };
    let files = ServerFiles::read(contents, rules::ELITEMOBS);
    let line = say!(
        "audit-laid-over",
        part = Arg::Flag(own.name),
        whole = Arg::Flag(other.name),
        count = count
    );
    Ok((files.map_err(|message| Problem::input(other, message))?, Some(line)))
}

/// What stays when a place is renamed.
fn identity(files: &ServerFiles, place: Place) -> (bool, &str) {
    match place {
        Place::Dungeon(index) => (false, &files.dungeons[index].world),
        Place::Arena(_) => (true, place.file_name(files).unwrap_or_default()),
    }
}

/// The later upload's places in their order, then those that are gone.
fn paired<'r>(before: &'r Report, after: &'r Report) -> Vec<Sides<'r>> {
    let key = |report: &'r Report, it: &PlaceReport| {
        (it.route != Route::Challenge).then(|| identity(&report.server.files, it.place))
    };
    let old = before.places.0.iter().map(|it| (key(before, it), (before, it)));
    let mut old = BTreeMap::from_iter(old);
    let new = after.places.0.iter();
    let mut pairs = Vec::from_iter(new.map(|it| [old.remove(&key(after, it)), Some((after, it))]));
    pairs.extend(old.into_values().map(|gone| [Some(gone), None]));
    pairs
}

fn place_line(&[before, after]: &Sides) -> Option<Phrase> {
    let shown = |(report, place): (&Report, &PlaceReport)| {
        let verdict = match place.route {
            Route::NotInstalled => say!("audit-closed").into(),
            _ => Arg::label(place.clear.verdict),
        };
        let (spawns, time) = (place.spawns(&report.server).into(), about(place.clear.seconds));
        [place_words::short_levels(place), spawns, time, verdict]
    };
    let (old, new) = (before.map(shown), after.map(shown));
    let (key, (report, place)) = match (before, after) {
        _ if old == new => return None,
        (Some(_), Some(now)) => ("audit-place-changed", now),
        (None, _) => ("audit-place-added", after?),
        (Some(gone), None) => ("audit-place-removed", gone),
    };
    let (old, new) = (old.clone().or(new.clone())?, new.or(old)?);
    let change = |index: usize| from_to(Some(old[index].clone()), Some(new[index].clone()));
    let figures = say!(
        if place.is_cut_short { "audit-place-figures-capped" } else { "audit-place-figures" },
        level = change(0),
        spawns = change(1),
        time = change(2),
        verdict = change(3)
    );
    Some(say!(key, name = place_words::name(report, place), figures = figures))
}

/// `file` is the attachment that has the rest.
fn add_lines(answer: &mut Answer, lines: Vec<Phrase>, most: usize, file: &'static str) {
    let count = lines.len().saturating_sub(most);
    answer.lines.extend(lines.into_iter().take(most));
    if count > 0 {
        answer.lines.push(say!("audit-more-in-file", count = count, file = file));
    }
}
