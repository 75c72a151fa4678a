//! Tuning a place's files. An upload comes back patched, and the answer is read from the patched
//! files. The synced server gives the same figures, and no files.

use std::collections::BTreeSet;

use super::Goal;
use super::plan::{self, Plan};
use super::report::{self, Snapshot};
use super::selection::Selection;
use crate::answer::{Answer, Attachment, Problem, Tone, Warning};
use crate::calc::elitemobs::analysis::tuning::{Multipliers, Search, Target};
use crate::calc::elitemobs::simulation::Budget;
use crate::games::elitemobs::inspection::Inspection;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::boss::BOSS_LEVEL;
use crate::games::elitemobs::options::rules::{self, MAX_HEALTH_CAP};
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::question::common_options::FILE;
use crate::question::options::{Layer, Part, Value};
use crate::server::files::patch::leftovers::Leftover;
use crate::server::files::{ServerFiles, Upload};
use crate::server::{findings, uploads};

const ZIP_NAME: &str = "tuned.zip";

pub fn run(question: &Question, goal: Goal) -> Result<Answer, Problem> {
    let (args, upload) = (question.args(), question.upload(&FILE));
    let mut inspection = match upload {
        Some(_) => Inspection::of_upload(&question.setup, uploads::read_bosses(question, &FILE)?)?,
        None => Inspection::of_saved(question)?,
    };
    let selection = Selection::of(&question.setup, &inspection)?;
    let wanted = args.get(&BOSS_LEVEL).filter(|_| args.is_typed(&BOSS_LEVEL));
    let shift = wanted.and_then(|level| plan::shift(&inspection.server, &selection, level));
    let has_levels = inspection.server.fixed_levels(selection.fought()).is_some();
    if has_levels {
        // Dynamic bosses follow the others, both before the move and after it.
        inspection.dynamic_level = model::own_level(args).map(|level| level as i32);
    }
    let search = search(&mut inspection, &selection, Multipliers::Files)?;
    let before = Snapshot::of(&inspection, &selection)?;

    let mut plan = Plan::new(&inspection, &selection, shift, goal, upload).map_err(refusal)?;
    let editable = BTreeSet::from_iter(plan.edits.keys().cloned());
    if let Some(shift) = shift {
        let server = &mut inspection.server;
        server.change_stats(&editable, |stats| stats.level = stats.level.map(|it| shift.apply(it)));
    }
    let targets = targets(&inspection, &selection, &editable)?;
    if !targets.iter().any(|it| it.count > 0 && it.is_fixed.contains(&false)) {
        let cause = Arg::list(plan.warnings().take(1));
        return Err(refusal(say!("bad-tune-unpatchable", cause = cause)));
    }
    let tuned = goal.solve(&targets, search)?;
    drop(targets);
    plan.scale(&inspection, tuned);
    let patched = match upload {
        Some(upload) => {
            Some(patch(&mut inspection, &selection, &mut plan, upload).map_err(refusal)?)
        }
        None => {
            inspection.server.change_stats(&editable, |stats| tuned.apply(stats));
            None
        }
    };
    let servers_args = inspection.setup.args.clone();
    if let Some(cap) = tuned.raised_cap() {
        inspection.setup.args.set(&MAX_HEALTH_CAP, Value::Number(cap), Layer::Typed);
    }
    let after = Snapshot::of(&inspection, &selection)?;

    let in_terminal = question.caller.in_terminal;
    let mut answer = report::answer(&inspection, &plan, [&before, &after], tuned, in_terminal);
    match patched {
        Some((zip, leftovers)) => {
            answer.lines.extend((!answer.rows.is_empty()).then(|| say!("tune-files-usage")));
            answer.attachments.push(Attachment::Bytes(ZIP_NAME, zip));
            report::add_leftovers(&mut answer, leftovers, question.language, in_terminal);
        }
        None => {
            answer.title = say!("tune-synced-title", count = plan.edits.len());
            answer.lines.push(say!("tune-of-synced", file = Arg::Flag(FILE.name)));
            answer.attachments.push(Attachment::Csv("tuned.csv"));
        }
    }
    answer.lines.extend(inspection.is_before_version_10().then(|| say!("tune-for-version-10")));
    answer.warnings =
        findings::grouped(&warnings(&inspection, &selection, &plan, [&before, &after]));
    answer.warnings.extend(inspection.unknown_cap_warning(&selection.keys)?);
    tuned.add_limits(&mut answer, &servers_args, after.clear.hits_to_die);
    if !answer.warnings.is_empty() {
        answer.tone = Tone::Neutral;
    }
    answer.assumed = inspection.assumptions("assumed-party-at-its-level", &selection.fought());
    answer.reads = Part::COMBAT;
    Ok(answer)
}

/// Returns the zip of the edited files and what is left to edit by hand. The inspection is then of
/// the upload with that zip unpacked over it.
fn patch(
    inspection: &mut Inspection,
    selection: &Selection,
    plan: &mut Plan,
    upload: &Upload,
) -> Result<(Vec<u8>, Vec<Leftover>), Phrase> {
    let has_levels = inspection.server.fixed_levels(selection.fought()).is_some();
    let own_file = inspection.files.path_of(&selection.place).filter(|_| has_levels);
    let zip = plan.zip(inspection, own_file, upload)?;
    let leftovers = plan.leftovers(inspection, selection, own_file, upload)?;
    // Only one reading of the upload is held at a time.
    (inspection.files, inspection.server) = Default::default();
    let returned = Upload::Received { name: ZIP_NAME.to_owned(), bytes: zip.clone() };
    inspection.files = ServerFiles::read(upload.open()?.under(returned.open()?), rules::ELITEMOBS)?;
    inspection.server = inspection.files.to_server();
    Ok((zip, leftovers))
}

fn refusal(message: Phrase) -> Problem {
    Problem::input(&FILE, message)
}

/// A tuning plays each fight a dozen times, so even a lone boss gets only a share of the budget.
const MIN_SHARES: usize = 50;

/// Where fights have to be played out, it lowers the inspection's budget, so that a tuning never
/// costs more than a few audits.
pub fn search(
    inspection: &mut Inspection,
    selection: &Selection,
    tuned_by: Multipliers,
) -> Result<Search, Problem> {
    let fight = inspection.fight(selection.fought()[0])?;
    if !(fight.is_simulated() || fight.plan().has_luck() || fight.is_costly()) {
        return Ok(Search::exact(tuned_by));
    }
    let budget = Budget::QUESTION.split(selection.fought().len().max(MIN_SHARES));
    inspection.tuning_budget = Some(budget);
    Ok(Search::rough(tuned_by, budget))
}

/// The selection's fights. A phase whose boss is not among the `editable` has to stay as it is.
pub fn targets(
    inspection: &Inspection,
    selection: &Selection,
    editable: &BTreeSet<String>,
) -> Result<Vec<Target>, Problem> {
    let (place, visitors) = selection.model(inspection)?;
    let fights = place.visit(&visitors, Budget::for_places(place.bosses.len())).fights;
    let targets = fights.into_iter().map(|judged| {
        let later = inspection.boss(&judged.boss.key).phases.iter().map(|it| it.boss.as_ref());
        let keys = [Some(&judged.boss.key)].into_iter().chain(later);
        let is_fixed = keys.map(|key| key.is_none_or(|key| !editable.contains(key))).collect();
        Target { fight: judged.fight, count: judged.count, is_fixed }
    });
    Ok(targets.collect())
}

/// The warnings on where the tuned files differ from what was asked for. Other faults in the files
/// are left to `/audit`.
fn warnings(
    inspection: &Inspection,
    selection: &Selection,
    plan: &Plan,
    [before, after]: [&Snapshot; 2],
) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = plan.warnings().collect();
    warnings.extend(selection.shared_files(inspection, plan.edits.keys()));
    warnings.extend(inspection.files.unusable.iter().cloned());
    for linked in selection.keys.iter().filter_map(|key| inspection.file(key)) {
        warnings.extend(linked.file.reading_warnings().cloned());
    }
    warnings.extend(after.newly_lethal_powers(before, inspection));
    warnings.extend(after.health_cap(inspection));
    warnings
}
