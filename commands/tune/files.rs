//! Tuning an upload: its files come back patched, and the answer is read from those.

use std::collections::BTreeSet;

use super::Goal;
use super::plan::{self, Plan};
use super::report::{self, Snapshot};
use super::selection::Selection;
use crate::answer::{Answer, Attachment, Problem, Tone, Warning};
use crate::calc::elitemobs::analysis::tuning::{Knob, Search, Target};
use crate::calc::elitemobs::simulation::Budget;
use crate::games::elitemobs::inspection::Inspection;
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::boss::BOSS_LEVEL;
use crate::games::elitemobs::options::rules::{self, MAX_HEALTH_CAP};
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::question::common_options::FILE;
use crate::question::options::{Layer, Part, Value};
use crate::server::files::{ServerFiles, Upload};
use crate::server::{findings, uploads};

const ZIP_NAME: &str = "tuned.zip";

pub fn run(question: &Question, goal: Goal) -> Result<Answer, Problem> {
    let (args, upload) = (question.args(), uploads::upload(question, &FILE)?);
    let files = uploads::read_bosses(question, &FILE)?;
    let mut inspection = Inspection::of_upload(&question.setup, files);
    let selection = Selection::of(&question.setup, &inspection)?;
    let wanted = args.get(&BOSS_LEVEL).filter(|_| args.is_typed(&BOSS_LEVEL));
    let shift = wanted.and_then(|level| plan::shift(&inspection.server, &selection, level));
    let has_levels = inspection.server.fixed_levels(selection.fought()).is_some();
    if has_levels {
        // Dynamic bosses follow the others, both before the move and after it.
        inspection.dynamic_level = model::own_level(args).map(|level| level as i32);
    }
    let search = search(&mut inspection, &selection, Knob::Files)?;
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
    let own_file = inspection.files.path_of(&selection.place).filter(|_| has_levels);
    let zip = plan.zip(&inspection, own_file, upload).map_err(refusal)?;
    let leftovers = plan.leftovers(&inspection, &selection, own_file, upload).map_err(refusal)?;

    // Only one reading of the upload is held at a time.
    (inspection.files, inspection.server) = Default::default();
    inspection.files = read_back(upload, &zip).map_err(refusal)?;
    inspection.server = inspection.files.to_server();
    let servers_args = inspection.setup.args.clone();
    if let Some(cap) = tuned.raised_cap() {
        inspection.setup.args.set(&MAX_HEALTH_CAP, Value::Number(cap), Layer::Typed);
    }
    let after = Snapshot::of(&inspection, &selection)?;

    let in_terminal = question.caller.in_terminal;
    let mut answer = report::answer(&inspection, &plan, [&before, &after], tuned, in_terminal);
    answer.attachments.push(Attachment::Bytes(ZIP_NAME, zip));
    report::add_leftovers(&mut answer, leftovers, question.language, in_terminal);
    answer.warnings = findings::grouped(&warnings(&inspection, &selection, &plan, &after));
    answer.warnings.extend(inspection.unknown_cap_warning(&selection.keys)?);
    tuned.add_limits(&mut answer, &servers_args, after.clear.hits_to_die);
    if !answer.warnings.is_empty() {
        answer.tone = Tone::Neutral;
    }
    answer.assumed = inspection.assumptions("assumed-party-at-its-level", &selection.fought());
    answer.reads = Part::COMBAT;
    Ok(answer)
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
    knob: Knob,
) -> Result<Search, Problem> {
    let fight = inspection.fight(selection.fought()[0])?;
    if !(fight.is_simulated() || fight.plan().has_luck() || fight.is_costly()) {
        return Ok(Search::exact(knob));
    }
    let budget = Budget::QUESTION.split(selection.fought().len().max(MIN_SHARES));
    inspection.tuning_budget = Some(budget);
    Ok(Search::rough(knob, budget))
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

fn read_back(upload: &Upload, zip: &[u8]) -> Result<ServerFiles, Phrase> {
    let returned = Upload::Received { name: ZIP_NAME.to_owned(), bytes: zip.to_vec() };
    ServerFiles::read(upload.open()?.under(returned.open()?), rules::ELITEMOBS)
}

/// What makes the returned files less, or more, than was asked for. The rest is the audit's to say.
fn warnings(
    inspection: &Inspection,
    selection: &Selection,
    plan: &Plan,
    after: &Snapshot,
) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = plan.warnings().collect();
    warnings.extend(selection.shared_files(inspection, plan.edits.keys()));
    warnings.extend(inspection.files.unusable.iter().cloned());
    for linked in selection.keys.iter().filter_map(|key| inspection.file(key)) {
        warnings.extend(linked.file.reading_warnings().cloned());
    }
    warnings.extend(after.health_cap(inspection));
    warnings
}
