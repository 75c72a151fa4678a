//! Tuning one boss with no file: lines to paste, checked by importing them.

use super::Goal;
use crate::answer::{Answer, Problem, Row};
use crate::calc::elitemobs::analysis::tuning::{Multipliers, Scale, Search, Target, counted_hits};
use crate::calc::elitemobs::bonuses::Half;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{Fight, Mode};
use crate::calc::round_up;
use crate::calc::trace::Trace;
use crate::games::elitemobs::bosses::add_boss;
use crate::games::elitemobs::options::boss::{BOSS_LEVEL, INSTANCED, MODE};
use crate::games::elitemobs::options::player::BONUS_DAMAGE;
use crate::games::elitemobs::{self, about, assumed, model, warnings};
use crate::i18n::Arg::{self, Amount, Count};
use crate::i18n::{Phrase, say};
use crate::question::options::Layer;
use crate::question::options::Part;
use crate::question::{NamedBoss, Question, Setup};
use crate::server::files::{Edit, ServerFiles, Upload};
use crate::server::{BossStats, ServerBoss};

pub fn run(question: &Question, goal: Goal) -> Result<Answer, Problem> {
    let setup = &question.setup;
    let asked = model::fight(setup)?;
    let mut snippet = Snippet::new(setup, &asked);
    let real = snippet.fight(setup)?;
    let tuned = goal.solve(&[Target::alone(real.clone())], Search::exact(Multipliers::Files))?;
    for (edits, phase) in snippet.edits.iter_mut().zip(real.encounter.phases()) {
        edits.extend(tuned.edits(phase.boss.health_multiplier, phase.boss.damage_multiplier));
    }
    let mut fight = snippet.fight(setup)?;
    fight.rules.max_health_cap = tuned.raised_cap().unwrap_or(fight.rules.max_health_cap);

    let mut answer = Answer::new(snippet.title());
    if real.boss().mode != asked.boss().mode {
        answer.lines.push(say!("tune-mode", mode = Arg::label(real.boss().mode)));
    }
    if let Some(health) = tuned.health {
        check_health(&mut answer, &real, &fight, health.scale);
    }
    if let Some(damage) = tuned.damage {
        check_damage(&mut answer, &real, &fight, damage.scale);
    }
    super::add_verdict(&mut answer, fight.summary(Budget::QUESTION).verdict, 1);
    let is_synced = setup.boss.as_ref().is_some_and(|boss| boss.saved.path.is_some());
    if is_synced && question.guild_data.server.is_before_version_10() {
        answer.lines.push(say!("tune-for-version-10"));
    }
    answer.snippets.push(("yaml", snippet.yaml(setup)));
    tuned.add_limits(&mut answer, &setup.args, hits_to_die(&fight));
    answer.warnings.extend(warnings::gear(setup, &fight));
    answer.rows = rows(&fight);
    answer.assumed = assumptions(setup, &fight, goal);
    // `instanced` is written into the snippet whatever is tuned, so the attack is always read.
    answer.reads = match goal.hits_to_die {
        Some(_) => Part::COMBAT,
        None => elitemobs::reads(&fight, Half::Attack),
    };
    Ok(answer)
}

/// What to write in the file of each phase.
struct Snippet {
    /// The lines that decide the mode, for the first file. `None` leaves a saved boss's as it is.
    mode_lines: Option<String>,
    edits: Vec<Vec<Edit>>,
}

impl Snippet {
    fn new(setup: &Setup, asked: &Fight) -> Self {
        let (args, boss) = (&setup.args, asked.boss());
        // Unlike a preset, a boss with a mode or a level of its own has its files already.
        let saved = setup.boss.as_ref().map(|boss| &boss.saved.stats);
        let is_new = saved.is_none_or(|stats| stats.mode.is_none() && stats.level.is_none());
        let may_be_overruled = boss.instanced && boss.mode == Mode::Standard;
        let states_mode =
            is_new || args.is_typed(&MODE) || args.is_typed(&INSTANCED) || may_be_overruled;
        let mode = match boss.mode {
            Mode::Normalized => "normalizedCombat: true\n",
            Mode::Scaled => "scaledCombat: true\n",
            Mode::Standard => "",
        };
        let instanced = if boss.instanced { "instanced: true\n" } else { "" };
        let is_moved = args.is_typed(&BOSS_LEVEL) && !asked.encounter.is_dynamic();
        let edits = asked.encounter.phases().iter().map(|phase| {
            if is_new || is_moved && !phase.is_dynamic {
                vec![Edit::Level(phase.boss.level)]
            } else {
                Vec::new()
            }
        });
        Self { mode_lines: states_mode.then(|| [mode, instanced].concat()), edits: edits.collect() }
    }

    fn file(&self, phase: usize) -> String {
        let lines = |is_level: bool| {
            let edits = self.edits[phase].iter();
            let edits = edits.filter(move |edit| matches!(edit, Edit::Level(_)) == is_level);
            edits.map(|edit| format!("{}: {}\n", edit.key(), edit.value()))
        };
        let mode = self.mode_lines.clone().filter(|_| phase == 0);
        lines(true).chain(mode).chain(lines(false)).collect()
    }

    fn yaml(&self, setup: &Setup) -> String {
        let Some(boss) = setup.boss.as_ref().filter(|_| self.edits.len() > 1) else {
            return self.file(0).trim_end().to_owned();
        };
        let later = boss.saved.phases.iter().map(|phase| phase.boss.as_ref());
        let files = [Some(&boss.key)].into_iter().chain(later).enumerate();
        let files = files.map(|(phase, file)| {
            let name = file.map(|file| format!(": {file}.yml"));
            format!("# Phase {}{}\n{}", phase + 1, name.unwrap_or_default(), self.file(phase))
        });
        Vec::from_iter(files).join("\n").trim_end().to_owned()
    }

    fn title(&self) -> Phrase {
        let [edits] = &self.edits[..] else {
            return say!("tune-title-phases", count = self.edits.len());
        };
        // As in the file, in any language: the plugin would misread a decimal comma.
        let key = |edit: &Edit| {
            say!("tune-key", key = edit.key(), value = Arg::Plain(edit.value().into()))
        };
        let multipliers = edits.iter().filter(|edit| !matches!(edit, Edit::Level(_)));
        say!("tune-title", list = Arg::list(multipliers.map(key)))
    }

    /// The fight once it is pasted, as the importer reads it.
    fn fight(&self, setup: &Setup) -> Result<Fight, Problem> {
        let mut setup = setup.clone();
        let mut boss = setup
            .boss
            .take()
            .map_or_else(ServerBoss::default, |boss| ServerBoss::clone(&boss.saved));
        let first = imported(&self.file(0))?;
        let later = boss.phases.iter_mut().map(|phase| &mut phase.stats);
        for (phase, stats) in [&mut boss.stats].into_iter().chain(later).enumerate() {
            let read = imported(&self.file(phase))?;
            for edit in &self.edits[phase] {
                match edit {
                    Edit::HealthMultiplier(_) => stats.health_multiplier = read.health_multiplier,
                    Edit::DamageMultiplier(_) => stats.damage_multiplier = read.damage_multiplier,
                    // The question's own level has moved the phases already.
                    Edit::Level(_) => {}
                }
            }
            if self.mode_lines.is_some() {
                (stats.mode, stats.regional) = (first.mode, first.regional.or(stats.regional));
            }
        }
        setup.args.retain(|opt, layer| layer != Layer::Boss && opt.name != MODE.name);
        add_boss(&mut setup, NamedBoss::new("", boss))?;
        model::fight(&setup)
    }
}

fn imported(lines: &str) -> Result<BossStats, Problem> {
    // The key makes a boss's file of it, whatever else it has.
    let upload = Upload::Received {
        name: "boss.yml".to_owned(),
        bytes: format!("entityType: ZOMBIE\n{lines}").into_bytes(),
    };
    let files = upload.open().and_then(|contents| ServerFiles::read(contents, &[]));
    Ok(files.map_err(Problem::fault)?.to_server().bosses["boss"].stats.clone())
}

/// `fight` is `untuned` with the pasted multipliers.
fn check_health(answer: &mut Answer, untuned: &Fight, fight: &Fight, scale: Scale) {
    let mut trace = Trace::default();
    let kill = fight.kill(&mut trace);
    answer.add_figures([
        ("health_multiplier", untuned.boss().health_multiplier * scale.factor),
        ("boss_health", kill.boss_health),
        ("hits_to_kill", kill.hits),
        ("seconds", kill.seconds),
    ]);
    answer.lines.push(say!(
        "tune-health",
        health = Amount(kill.boss_health),
        hits = Count(counted_hits(fight, &kill).round()),
        time = about(kill.seconds),
        players = fight.party.size(),
        tier = Arg::label(Preset::nearest(fight.boss().health_multiplier))
    ));
    answer.traces.push((Some("healthMultiplier".into()), trace));
    answer.warnings.extend(warnings::pace(fight, &kill));
}

fn check_damage(answer: &mut Answer, untuned: &Fight, fight: &Fight, scale: Scale) {
    let mut trace = Trace::default();
    let (worst, _) = fight.hardest_phase(fight.player());
    let hit = fight.duel().incoming_hit(&fight.encounter.phases()[worst].boss, &mut trace);
    let hits = hits_to_die(fight);
    answer.add_figures([
        ("damage_multiplier", untuned.boss().damage_multiplier * scale.factor),
        ("hits_to_die", hits),
    ]);
    answer.lines.push(say!(
        "tune-damage",
        damage = Amount(hit.damage),
        health = Amount(hit.player_health),
        hits = Count(round_up(hits))
    ));
    answer.traces.push((Some("damageMultiplier".into()), trace));
}

fn hits_to_die(fight: &Fight) -> f64 {
    fight.threat(fight.player(), Budget::QUESTION).survival.hits
}

/// A row for each phase, where there are several.
fn rows(fight: &Fight) -> Vec<Row> {
    let phases = fight.encounter.phases();
    if phases.len() == 1 {
        return Vec::new();
    }
    let rows = (1_u32..).zip(phases).map(|(number, phase)| {
        let figures = [
            ("phase", number.into()),
            ("boss_level", phase.boss.level.into()),
            ("health_multiplier", phase.boss.health_multiplier),
            ("damage_multiplier", phase.boss.damage_multiplier),
        ];
        Row::new(Vec::new(), figures)
    });
    rows.collect()
}

fn assumptions(setup: &Setup, fight: &Fight, goal: Goal) -> Vec<Phrase> {
    let mut assumed = assumed::boss(setup, fight);
    if goal.length.is_some() {
        assumed.extend(assumed::attack(setup, fight));
    }
    if goal.hits_to_die.is_some() {
        assumed.extend(assumed::defence(setup, fight));
    }
    if fight.party.size() > 1 && !setup.args.has(&INSTANCED) {
        assumed.push(say!("assumed-not-instanced"));
    }
    assumed.extend(assumed::no_bonuses(setup, &BONUS_DAMAGE));
    assumed
}
