//! Tuning an upload: its files come back patched, and the answer is read from those.

use super::Goal;
use super::plan::{self, Plan};
use super::report::{self, Snapshot};
use super::selection::Selection;
use crate::answer::{Answer, Attachment, Problem, Tone, Warning};
use crate::calc::elitemobs::analysis::tuning::{Knob, Search, Target};
use crate::games::elitemobs::model;
use crate::games::elitemobs::options::boss::BOSS_LEVEL;
use crate::games::elitemobs::options::rules;
use crate::games::elitemobs::options::rules::MAX_HEALTH_CAP;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::question::common_options::FILE;
use crate::question::options::{Layer, Part, Value};
use crate::server::files::{ServerFiles, Upload};
use crate::server::uploaded::{self, Server, findings, fixed_levels};

const ZIP_NAME: &str = "tuned.zip";

pub fn run(question: &Question, goal: Goal) -> Result<Answer, Problem> {
    let (args, upload) = (question.args(), uploaded::upload(question, &FILE)?);
    let mut server = Server::new(&question.setup, uploaded::read_bosses(question, &FILE)?);
    let selection = Selection::of(&question.setup, &server.files)?;
    let wanted = args.get(&BOSS_LEVEL).filter(|_| args.is_typed(&BOSS_LEVEL));
    let shift = wanted.and_then(|level| plan::shift(&server.files, &selection, level));
    let has_levels = fixed_levels(&server.files, selection.fought()).is_some();
    if has_levels {
        // Dynamic bosses follow the others, both before the move and after it.
        server.dynamic_level = model::own_level(args).map(|level| level as i32);
    }
    let search = search(&mut server, &selection, Knob::Files)?;
    let before = Snapshot::of(&server, &selection)?;

    let mut plan = Plan::new(&server.files, &selection, shift, goal, upload).map_err(refusal)?;
    plan.move_levels(&mut server.files);
    let targets = targets(&server, &selection, |file| !plan.edits.contains_key(&file))?;
    if !targets.iter().any(|it| it.count > 0 && it.is_fixed.contains(&false)) {
        let cause = Arg::list(plan.warnings().take(1));
        return Err(refusal(say!("bad-tune-unpatchable", cause = cause)));
    }
    let tuned = goal.solve(&targets, search)?;
    drop(targets);
    plan.scale(&server.files, tuned);
    let place = selection.place.filter(|_| has_levels);
    let own_file = place.and_then(|place| place.path(&server.files));
    let zip = plan.zip(&server.files, own_file, upload).map_err(refusal)?;
    let leftovers = plan.leftovers(&server.files, &selection, own_file, upload);
    let leftovers = leftovers.map_err(refusal)?;

    // Only one reading of the upload is held at a time.
    server.files = ServerFiles::default();
    server.files = read_back(upload, &zip).map_err(refusal)?;
    let servers_args = server.setup.args.clone();
    if let Some(cap) = tuned.raised_cap() {
        let args = &mut server.setup.args;
        args.set(&MAX_HEALTH_CAP, Value::Number(cap), Layer::Typed);
    }
    let after = Snapshot::of(&server, &selection)?;

    let in_terminal = question.caller.in_terminal;
    let mut answer = report::answer(&server, &plan, [&before, &after], tuned, in_terminal);
    answer.attachments.push(Attachment::Bytes(ZIP_NAME, zip));
    report::add_leftovers(&mut answer, leftovers, question.language, in_terminal);
    answer.warnings = findings::grouped(&warnings(&server, &selection, &plan, &after));
    tuned.add_limits(&mut answer, &servers_args, after.clear.hits_to_die);
    if !answer.warnings.is_empty() {
        answer.tone = Tone::Neutral;
    }
    answer.assumed = server.assumptions("assumed-party-at-its-level", selection.fought());
    answer.reads = Part::COMBAT;
    Ok(answer)
}

fn refusal(message: Phrase) -> Problem {
    Problem::input(&FILE, message)
}

/// Where fights have to be played out, it lowers the server's effort, so that a tuning never
/// costs more than a few audits.
pub fn search(server: &mut Server, selection: &Selection, knob: Knob) -> Result<Search, Problem> {
    let fight = server.fight(selection.fought().next().expect("something spawns"))?;
    if !(fight.is_simulated() || fight.plan().has_luck() || fight.is_costly()) {
        return Ok(Search::exact(knob));
    }
    let effort = server.effort_to_repeat(selection.fought().count());
    server.lowered_effort = Some(effort);
    Ok(Search::rough(knob, effort))
}

pub fn targets(
    server: &Server,
    selection: &Selection,
    is_fixed: impl Fn(usize) -> bool,
) -> Result<Vec<Target>, Problem> {
    let mut targets = Vec::new();
    for stage in selection.stages(server)? {
        for met in &stage.met {
            targets.push(Target {
                fight: server.fight_in(&stage, met)?,
                count: met.count,
                is_fixed: server.files.phase_files(met.boss).map(&is_fixed).collect(),
            });
        }
    }
    Ok(targets)
}

fn read_back(upload: &Upload, zip: &[u8]) -> Result<ServerFiles, Phrase> {
    let returned = Upload::Received { name: ZIP_NAME.to_owned(), bytes: zip.to_vec() };
    ServerFiles::read(upload.open()?.under(returned.open()?), rules::ELITEMOBS)
}

/// What makes the returned files less, or more, than was asked for. The rest is the audit's to say.
fn warnings(server: &Server, selection: &Selection, plan: &Plan, after: &Snapshot) -> Vec<Warning> {
    let files = &server.files;
    let mut warnings: Vec<Warning> = plan.warnings().collect();
    warnings.extend(selection.shared_files(files, &Vec::from_iter(plan.edits.keys().copied())));
    warnings.extend(files.unusable.iter().cloned());
    for boss in &selection.files {
        warnings.extend(files.bosses[*boss].file.reading_warnings().cloned());
    }
    warnings.extend(after.health_cap(server));
    warnings
}
