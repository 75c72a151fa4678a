//! Tuning an upload: its files come back patched, and the answer is read from those.

use std::collections::{BTreeMap, HashSet};

use super::report::{self, Snapshot};
use super::selection::Selection;
use super::{Goal, Tuned};
use crate::answer::{Answer, Attachment, Problem, Warning, WarningCode, warning};
use crate::calc::elitemobs::analysis::audit;
use crate::calc::elitemobs::analysis::tuning::{Knob, Search, Target};
use crate::commands::shared::elite::dungeon::{self, Players, Server, findings};
use crate::commands::shared::options::boss::BOSS_LEVEL;
use crate::commands::shared::options::rules::MAX_HEALTH_CAP;
use crate::commands::shared::options::{FILE, rules};
use crate::engine::Question;
use crate::i18n::{Arg, Phrase, say};
use crate::options::Part;
use crate::options::{Layer, Value};
use crate::plugin_files::patch;
use crate::plugin_files::{Edit, MAX_FILE_LEVEL, Patcher, ServerFiles, Unsafe, Upload, whole_path};

const ZIP_NAME: &str = "tuned.zip";
/// With their phases. Each is fought a hundred times over while the factors are sought.
const MAX_FILES: usize = 1000;

pub fn run(question: &Question, goal: Goal) -> Result<Answer, Problem> {
    let upload = dungeon::upload(question, &FILE)?;
    let mut server = Server::new(&question.setup, dungeon::read_bosses(question, &FILE)?);
    let selection = Selection::of(&question.setup, &server.files)?;
    check_size(&server, &selection)?;
    let before = Snapshot::of(&server, &selection)?;

    let mut plan = Plan::new(question, &server.files, &selection, goal, upload).map_err(refusal)?;
    plan.move_levels(&mut server.files);
    let tuned = goal.solve(
        &plan.targets(&server, &selection)?,
        Search::exact(Knob::Files),
    )?;
    plan.scale(&server.files, tuned);
    let zip = plan.zip(&server.files, upload).map_err(refusal)?;

    // Only one reading of the upload is held at a time.
    drop(server);
    let mut server = Server::new(&question.setup, read_back(upload, &zip).map_err(refusal)?);
    let servers_args = server.setup.args.clone();
    if let Some(cap) = tuned.raised_cap() {
        server
            .setup
            .args
            .set(&MAX_HEALTH_CAP, Value::Number(cap), Layer::Typed);
    }
    let after = Snapshot::of(&server, &selection)?;

    let changed = Vec::from_iter(plan.edits.keys().copied());
    let mut answer = report::answer(
        &server,
        &selection,
        &changed,
        [&before, &after],
        tuned,
        question.caller.in_terminal,
    );
    answer.warnings = findings::grouped(&warnings(&server, &selection, &plan)?);
    tuned.add_limits(&mut answer, &servers_args, after.clear.hits_to_die);
    answer.attachments.push(Attachment::Bytes(ZIP_NAME, zip));
    answer.reads = Part::COMBAT;
    Ok(answer)
}

fn refusal(message: Phrase) -> Problem {
    Problem::input(&FILE, message)
}

fn check_size(server: &Server, selection: &Selection) -> Result<(), Problem> {
    let spawns = selection.spawns.iter();
    let phases = spawns.flat_map(|spawn| server.files.phase_files(spawn.boss));
    if phases.count() > MAX_FILES {
        return Err(refusal(say!("bad-tune-too-many", most = MAX_FILES)));
    }
    Ok(())
}

fn read_back(upload: &Upload, zip: &[u8]) -> Result<ServerFiles, Phrase> {
    let returned = Upload::Received {
        name: ZIP_NAME.to_owned(),
        bytes: zip.to_vec(),
    };
    ServerFiles::read(upload.open()?.under(returned.open()?), rules::ELITEMOBS)
}

/// By index into the upload's bosses.
struct Plan {
    edits: BTreeMap<usize, Vec<Edit>>,
    left_out: BTreeMap<usize, Unsafe>,
}

impl Plan {
    /// Each file is tried first, so that the factors make up for those which have to stay.
    fn new(
        question: &Question,
        files: &ServerFiles,
        selection: &Selection,
        goal: Goal,
        upload: &Upload,
    ) -> Result<Self, Phrase> {
        let (mut edits, mut left_out) = (BTreeMap::new(), BTreeMap::new());
        let tuned = || selection.spawns.iter().map(|spawn| spawn.boss);
        let fixed_level = |index: usize| files.level(index).and(files.bosses[index].file.level);
        let args = question.args();
        let wanted = args.get(&BOSS_LEVEL).filter(|_| args.is_typed(&BOSS_LEVEL));
        let shift = wanted.zip(tuned().filter_map(fixed_level).max());
        let shift = shift.map(|(wanted, highest)| wanted - highest);

        let mut patcher = Patcher::new(upload)?;
        for index in tuned() {
            let file = &files.bosses[index].file;
            let moved = fixed_level(index).zip(shift.filter(|shift| *shift != 0));
            let moved = moved
                .map(|(level, shift)| Edit::Level((level + shift).clamp(1, MAX_FILE_LEVEL as i32)));
            let trial = Vec::from_iter(moved.into_iter().chain(goal.trial_edits(file)));
            match patcher.with(&file.path, |bytes| patch::check(bytes, &trial))? {
                Ok(_) => drop(edits.insert(index, Vec::from_iter(moved))),
                Err(why) => drop(left_out.insert(index, why)),
            }
        }
        let names: HashSet<&String> = tuned()
            .map(|index| &files.bosses[index].file.name)
            .collect();
        for (index, boss) in files.bosses.iter().enumerate() {
            if boss.is_duplicate && names.contains(&boss.file.name) {
                left_out.insert(index, Unsafe::SameName);
            }
        }
        Ok(Self { edits, left_out })
    }

    fn move_levels(&mut self, files: &mut ServerFiles) {
        for (index, edits) in &mut self.edits {
            let file = &mut files.bosses[*index].file;
            if let [Edit::Level(level)] = edits[..]
                && file.level.replace(level) == Some(level)
            {
                edits.clear();
            }
        }
    }

    fn targets(&self, server: &Server, selection: &Selection) -> Result<Vec<Target>, Problem> {
        let players = Players::AtLevel(selection.level(server)?);
        let targets = selection.spawns.iter().map(|spawn| {
            let phases = server.files.phase_files(spawn.boss);
            Ok(Target {
                fight: server.fight(spawn.boss, players)?,
                count: spawn.count,
                is_fixed: phases
                    .map(|file| self.left_out.contains_key(&file))
                    .collect(),
            })
        });
        let targets: Vec<Target> = targets.collect::<Result<_, Problem>>()?;
        let can_change = |target: &Target| target.count > 0 && target.is_fixed.contains(&false);
        if !targets.iter().any(can_change) {
            let cause = Arg::list(self.warnings(&server.files).take(1));
            return Err(refusal(say!("bad-tune-unpatchable", cause = cause)));
        }
        Ok(targets)
    }

    fn scale(&mut self, files: &ServerFiles, tuned: Tuned) {
        for (index, edits) in &mut self.edits {
            let file = &files.bosses[*index].file;
            let (health, damage) = (file.health_multiplier, file.damage_multiplier);
            let as_it_is = [
                Edit::HealthMultiplier(health),
                Edit::DamageMultiplier(damage),
            ];
            let scaled = tuned.edits(health, damage).into_iter();
            edits.extend(scaled.filter(|edit| !as_it_is.contains(edit)));
        }
        self.edits.retain(|_, edits| !edits.is_empty());
    }

    fn zip(&mut self, files: &ServerFiles, upload: &Upload) -> Result<Vec<u8>, Phrase> {
        let mut patcher = Patcher::new(upload)?;
        for (index, edits) in &self.edits {
            let path = &files.bosses[*index].file.path;
            match patcher.patched(path, edits)? {
                Ok(bytes) => patcher.add(path, &bytes)?,
                Err(why) => drop(self.left_out.insert(*index, why)),
            }
        }
        self.edits
            .retain(|index, _| !self.left_out.contains_key(index));
        patcher.finish()
    }

    fn warnings(&self, files: &ServerFiles) -> impl Iterator<Item = Warning> {
        self.left_out.iter().map(|(index, why)| {
            let path = whole_path(&files.bosses[*index].file.path);
            warning!(
                NotPatched,
                "warn-not_patched",
                path = path,
                why = Arg::label(*why)
            )
        })
    }
}

/// What makes the returned files less than was asked for. The rest is the audit's to say.
fn warnings(server: &Server, selection: &Selection, plan: &Plan) -> Result<Vec<Warning>, Problem> {
    let mut warnings: Vec<Warning> = plan.warnings(&server.files).collect();
    warnings.extend(server.files.unusable.iter().cloned());
    let (mut flattened, mut needed) = (Vec::new(), 0.0);
    for spawn in &selection.spawns {
        let own = server.files.bosses[spawn.boss].file.warnings.iter();
        let bears_on_it = |code| matches!(code, WarningCode::MissingPhase | WarningCode::Misread);
        warnings.extend(own.filter(|warning| bears_on_it(warning.code)).cloned());
        let fight = server.fight(spawn.boss, Players::MatchedToIt)?;
        if let Some(flattening) = audit::flattening(&fight) {
            flattened.push(spawn.boss);
            needed = flattening.cap_needed.max(needed);
        }
    }
    warnings.extend(findings::health_cap(server, &flattened, needed));
    Ok(warnings)
}
