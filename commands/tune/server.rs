//! `server:true`: the two multipliers of `MobCombatSettings.yml` for one mode, checked by importing them.

use super::report::{self, Snapshot};
use super::selection::Selection;
use super::{Goal, Tuned, files};
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::analysis::places::DYNAMIC_LEVEL;
use crate::calc::elitemobs::analysis::summary::FightSummary;
use crate::calc::elitemobs::analysis::tuning::{Multipliers, Search, Target, counted_hits};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::calc::trace::Trace;
use crate::games::elitemobs::inspection::{Inspection, apply_settings, from_to};
use crate::games::elitemobs::options::boss::DUNGEON;
use crate::games::elitemobs::options::rules::{self, TO_BOSS, TO_PLAYER};
use crate::games::elitemobs::{about, assumed, model};
use crate::i18n::Arg::{self, Count};
use crate::i18n::{Phrase, say};
use crate::question::common_options::FILE;
use crate::question::options::{Args, Layer, Opt, Part, Value};
use crate::question::{Question, Setup};
use crate::server::files::patch::{decimal, settings_key};
use crate::server::files::{COMBAT_FILE, ServerFiles, Upload};
use crate::server::{findings, uploads};

pub fn run(question: &Question, goal: Goal) -> Result<Answer, Problem> {
    let mut files = ServerFiles::default();
    if question.upload(&FILE).is_some() {
        files = uploads::read(question, &FILE)?;
        if files.bosses.is_empty() && files.settings.is_empty() {
            return Err(uploads::nothing_usable(&files, &FILE, say!("upload-no-boss")));
        }
    }
    let warnings = findings::grouped(files.unusable.iter().chain(files.settings_warnings()));
    let is_old = files.is_before_version_10()
        || question.upload(&FILE).is_none() && question.guild_data.server.is_before_version_10();
    let mut answer = if question.upload(&FILE).is_none() && question.args().has(&DUNGEON) {
        let inspection = Inspection::of_saved(question)?;
        let selection = Selection::of(&question.setup, &inspection)?;
        for_a_place(inspection, &selection, goal)?
    } else if files.bosses.is_empty() {
        let mut setup = question.setup.clone();
        apply_settings(&mut setup, &files.settings);
        for_a_boss(setup, goal)?
    } else {
        let inspection = Inspection::of_upload(&question.setup, files)?;
        let selection = Selection::of(&question.setup, &inspection)?;
        for_a_place(inspection, &selection, goal)?
    };
    answer.lines.extend(is_old.then(|| say!("tune-for-version-10")));
    answer.warnings.extend(warnings);
    answer.reads = Part::COMBAT;
    Ok(answer)
}

fn for_a_boss(mut setup: Setup, goal: Goal) -> Result<Answer, Problem> {
    // Against players of its own level, every level gives the same multipliers.
    let level = model::met_level(&setup.args).unwrap_or(DYNAMIC_LEVEL);
    let before = model::fight_at(&setup, level)?;
    let mode = before.boss().mode;
    let search = Search::exact(Multipliers::Server(mode));
    let (mut answer, tuned) =
        solve(&mut setup.args, vec![Target::alone(before.clone())], mode, goal, search)?;
    let after = model::fight_at(&setup, level)?;
    let [old, new] = [&before, &after].map(|fight| fight.summary(Budget::QUESTION));
    let change = |show: fn(&FightSummary) -> Arg| from_to(show(&old), show(&new));
    let checked = say!(
        "tune-server-checked",
        time = change(|each| about(each.seconds)),
        hits = change(|each| Count(round_up(each.hits_to_die)))
    );
    answer.lines.push(checked);
    super::add_verdict(&mut answer, new.verdict, 1);
    answer.lines.rotate_right(2);
    let mut trace = Trace::default();
    let kill = after.kill(&mut trace);
    after.duel().incoming_hit(after.boss(), &mut trace);
    answer.traces.push((None, trace));
    answer.add_figures([
        ("seconds", new.seconds),
        ("seconds_before", old.seconds),
        ("hits_to_kill", counted_hits(&after, &kill)),
        ("hits_to_die", new.hits_to_die),
        ("hits_to_die_before", old.hits_to_die),
    ]);
    tuned.add_limits(&mut answer, &setup.args, new.hits_to_die);
    answer.assumed = assumptions(&setup, &after);
    Ok(answer)
}

fn assumptions(setup: &Setup, fight: &Fight) -> Vec<Phrase> {
    let mut assumed = assumed::boss(setup, fight);
    if setup.boss.is_none() {
        assumed.push(say!("assumed-ordinary-mob"));
    }
    assumed.extend(assumed::attack(setup, fight));
    assumed.extend(assumed::defence(setup, fight));
    assumed
}

fn for_a_place(
    mut inspection: Inspection,
    selection: &Selection,
    goal: Goal,
) -> Result<Answer, Problem> {
    let targets = files::targets(&inspection, selection, &selection.keys)?;
    let spawns_in = |mode: &Mode| {
        let in_it = targets.iter().filter(|it| it.fight.boss().mode == *mode);
        in_it.map(|target| target.count).sum::<u32>()
    };
    let mode = Mode::all().max_by_key(spawns_in).expect("there are modes");
    let search = files::search(&mut inspection, selection, Multipliers::Server(mode))?;
    let before = Snapshot::of(&inspection, selection)?;
    let (mut answer, tuned) = solve(&mut inspection.setup.args, targets, mode, goal, search)?;
    let after = Snapshot::of(&inspection, selection)?;
    report::add_check(&mut answer, &before, &after);
    answer.lines.rotate_right(2);
    answer.warnings.extend(after.health_cap(&inspection));
    answer.warnings.extend(inspection.unknown_cap_warning(&selection.keys)?);
    tuned.add_limits(&mut answer, &inspection.setup.args, after.clear.hits_to_die);
    answer.assumed = inspection.assumptions("assumed-party-at-its-level", &selection.fought());
    Ok(answer)
}

/// Finds the two multipliers. They are put in `args` as the importer would read them from the
/// answer's lines.
fn solve(
    args: &mut Args,
    mut targets: Vec<Target>,
    mode: Mode,
    goal: Goal,
    search: Search,
) -> Result<(Answer, Tuned), Problem> {
    let options = [TO_BOSS[mode as usize], TO_PLAYER[mode as usize]];
    let old = options.map(|opt| args.get(opt));
    // No factor would move a multiplier of 0.
    let start = old.map(|value| if value == 0.0 { 1.0 } else { value });
    for Target { fight, .. } in &mut targets {
        [fight.rules.to_boss[mode as usize], fight.rules.to_player[mode as usize]] = start;
    }
    let tuned = goal.solve(&targets, search)?;
    let solved = [
        tuned.health.map(|it| it.scale.inverse().apply(start[0])),
        tuned.damage.map(|it| it.scale.apply(start[1])),
    ];
    let key = |opt: &Opt<f64>| settings_key(opt.name).expect("each multiplier has a key");
    let (mut lines, mut changes) = (Vec::new(), Vec::new());
    for (index, opt) in options.into_iter().enumerate() {
        let value = decimal(solved[index].unwrap_or(old[index]));
        lines.push(format!("{}: {value}", key(opt)));
        if solved[index].is_some() {
            changes.push(say!("tune-key", key = key(opt), value = Arg::Plain(value.into())));
        }
    }
    let yaml = lines.join("\n");
    import(&yaml, options, args)?;

    let mut answer = Answer::new(say!("tune-title", list = Arg::list(changes)));
    answer.lines.push(say!(match mode {
        Mode::Normalized => "tune-server-normalized",
        Mode::Standard => "tune-server-standard",
        Mode::Scaled => "tune-server-scaled",
    }));
    answer.lines.push(say!("tune-server-usage"));
    answer.snippets.push(("yaml", yaml));
    answer.add_figures([
        ("to_boss", args.get(options[0])),
        ("to_boss_before", old[0]),
        ("to_player", args.get(options[1])),
        ("to_player_before", old[1]),
    ]);
    Ok((answer, tuned))
}

fn import(yaml: &str, options: [&'static Opt<f64>; 2], args: &mut Args) -> Result<(), Problem> {
    let upload = Upload::Received { name: COMBAT_FILE.to_owned(), bytes: yaml.into() };
    let read = upload.open().and_then(|contents| ServerFiles::read(contents, rules::ELITEMOBS));
    let files = read.map_err(Problem::fault)?;
    for setting in files.settings.into_iter().flat_map(|file| file.settings) {
        if options.iter().any(|opt| opt.name == setting.opt.name) {
            let value: Option<Value> = setting.value.or(setting.opt.default());
            args.set(setting.opt, value.expect("a multiplier has a default"), Layer::Typed);
        }
    }
    Ok(())
}
