//! `before`: what an edit changed, place by place and boss by boss.

mod bosses;

use std::collections::HashSet;

use self::bosses::Change;
use super::places::PlaceReport;
use super::report::Report;
use super::rows::{self, PlaceVersions};
use super::{BEFORE, named_place, place_words, summary, usable, with_warnings};
use crate::answer::{Answer, Attachment, Problem, Warning};
use crate::games::elitemobs::about;
use crate::games::elitemobs::inspection::{Inspection, apply_settings, from_to};
use crate::games::elitemobs::options::rules;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::question::common_options::FILE;
use crate::question::options::AnyOpt;
use crate::server::Route;
use crate::server::files::ServerFiles;
use crate::server::files::patch::overlay::laid_over;
use crate::server::{findings, uploads};

const PLACES_ON_A_PHONE: usize = 4;
const BOSSES_ON_A_PHONE: usize = 6;

/// The later upload's report, and the answer that compares them.
pub fn compare(question: &Question) -> Result<(Report, Answer), Problem> {
    let (after, laid_after) = read(question, &FILE, &BEFORE)?;
    let (after, (before, laid_before)) = (usable(after)?, read(question, &BEFORE, &FILE)?);
    if before.bosses.is_empty() && before.settings.is_empty() && before.broken.is_empty() {
        return Err(uploads::nothing_usable(&before, &BEFORE, say!("upload-no-boss")));
    }
    // A settings file that only one upload has holds for both.
    let [mut old_setup, mut new_setup] = [question.setup.clone(), question.setup.clone()];
    apply_settings(&mut old_setup, &after.settings);
    apply_settings(&mut new_setup, &before.settings);
    let after = Inspection::of_upload(&new_setup, after)?;
    let only = named_place(question, &after)?;
    let before = Report::of(Inspection::of_upload(&old_setup, before)?, only.as_ref())?;
    let after = Report::of(after, only.as_ref())?;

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

/// Reads one of the two uploads. If it holds only some of the `other`'s files, it is laid over that
/// one, and a line says so.
fn read(
    question: &Question,
    own: &AnyOpt,
    other: &AnyOpt,
) -> Result<(ServerFiles, Option<Phrase>), Problem> {
    let (part, whole) = (uploads::upload(question, own)?, uploads::upload(question, other)?);
    // An upload that cannot be opened is refused when it is read alone, under its own name.
    let Ok(Some((contents, count))) = laid_over(whole, part) else {
        return Ok((uploads::read(question, own)?, None));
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

/// The later upload's places in their order, then those that are gone.
fn paired<'r>(before: &'r Report, after: &'r Report) -> Vec<PlaceVersions<'r>> {
    let mut old = Vec::from_iter(&before.places.0);
    let mut pairs = Vec::new();
    for new in &after.places.0 {
        let is_it = |old: &&PlaceReport| {
            [old.route(), new.route()] == [Route::Challenge; 2]
                || old.saved.is_same_place(&new.saved)
        };
        let same = old.iter().position(is_it).map(|index| (before, old.remove(index)));
        pairs.push([same, Some((after, new))]);
    }
    pairs.extend(old.into_iter().map(|gone| [Some((before, gone)), None]));
    pairs
}

fn place_line(&[before, after]: &PlaceVersions) -> Option<Phrase> {
    let shown = |(_, place): (&Report, &PlaceReport)| {
        let verdict = match place.route() {
            Route::NotInstalled => say!("audit-closed").into(),
            _ => Arg::label(place.clear.verdict),
        };
        let (spawns, time) = (place.spawns().into(), about(place.clear.seconds));
        [place_words::short_levels(place), spawns, time, verdict]
    };
    let (old, new) = (before.map(shown), after.map(shown));
    let (key, (_, place)) = match (before, after) {
        _ if old == new => return None,
        (Some(_), Some(now)) => ("audit-place-changed", now),
        (None, _) => ("audit-place-added", after?),
        (Some(gone), None) => ("audit-place-removed", gone),
    };
    let (old, new) = (old.clone().or(new.clone())?, new.or(old)?);
    let change = |index: usize| from_to(old[index].clone(), new[index].clone());
    let figures = say!(
        if place.is_cut_short { "audit-place-figures-capped" } else { "audit-place-figures" },
        level = change(0),
        spawns = change(1),
        time = change(2),
        verdict = change(3)
    );
    Some(say!(key, name = place_words::name(place), figures = figures))
}

/// Adds as many lines as fit. `file` is the attachment that has the rest.
fn add_lines(answer: &mut Answer, lines: Vec<Phrase>, most: usize, file: &'static str) {
    let count = lines.len().saturating_sub(most);
    answer.lines.extend(lines.into_iter().take(most));
    if count > 0 {
        answer.lines.push(say!("audit-more-in-file", count = count, file = file));
    }
}
