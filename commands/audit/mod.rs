//! `/audit`: a server's dungeons and bosses, and what is wrong in their files.

mod bosses;
mod changes;
mod charts;
mod log;
mod places;

use self::bosses::Audited;
use self::places::Places;
use super::shared::elite;
use super::shared::elite::dungeon::{self, Server, findings};
use super::shared::options::FILE;
use super::shared::options::boss::{BOSS_LEVEL, PLAYERS};
use super::shared::options::player::{self, LEVEL, WEAPON};
use super::shared::options::rules::{self, TO_BOSS, TO_PLAYER};
use crate::answer::{Answer, Attachment, Problem, Tone, Warning, warning};
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::analysis::audit::{self, IdleMultiplier, Toward};
use crate::calc::keyed::Keyed;
use crate::engine::options::LOADOUT;
use crate::engine::{Question, Spec};
use crate::i18n::{Arg, say};
use crate::options::Part;
use crate::options::{Opt, Text};
use crate::plugin_files::ServerFiles;

const BEFORE: Opt<Text> = Opt::file("before");

pub static AUDIT: Spec = Spec {
    shown: &[
        &FILE,
        &LEVEL,
        &PLAYERS,
        &BOSS_LEVEL,
        &BEFORE,
        &LOADOUT,
        &WEAPON,
    ],
    groups: &[player::GROUP, rules::ELITEMOBS],
    required: &[&FILE],
    has_chart: true,
    has_file: true,
    game: elite::game,
    is_costly: |_| true,
    ..Spec::new("audit", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    if let Some(answer) = log::answer(question)? {
        return Ok(answer);
    }
    let files = dungeon::read(question, &FILE)?;
    if files.bosses.is_empty() && files.settings.is_empty() {
        return Err(dungeon::nothing_usable(
            &files,
            &FILE,
            say!("upload-no-boss"),
        ));
    }
    let mut setup = question.setup.clone();
    let before = match question.upload(&BEFORE) {
        Some(_) => Some(changes::Before::read(question, &files, &mut setup)?),
        None => None,
    };
    let has_before = before.is_some();
    let server = Server::new(&setup, files);
    let audited = Audited::of(&server)?;
    let places = Places::of(&server)?;

    let mut answer = verdict(&server.files, warnings(&server, &audited));
    answer.attachments.push(Attachment::Csv("audit.csv"));
    let is_brief = !question.caller.in_terminal && (has_before || !places.is_empty());
    match before {
        Some(before) => before.add_changes(&mut answer, &server, &audited),
        None => places.add_text(&mut answer, &server, &audited),
    }
    places.add_lists(&mut answer, &server);
    answer.chart = Some(charts::chart(&server, &audited, &places));
    if !is_brief {
        audited.add_text(&mut answer, &server)?;
        let old_keys = server.files.settings.iter().flat_map(|file| &file.old_keys);
        answer
            .lines
            .extend(old_keys.map(|warning| warning.message.clone()));
    }
    answer.rows = audited.into_rows(&server, question.language);

    answer.lines.extend(dungeon::left_out(&server.files));
    let players = match (places.is_empty() || has_before, is_brief) {
        (true, _) => "assumed-matched-party",
        (false, true) => "assumed-party-at-each",
        (false, false) => "assumed-party-at-both",
    };
    answer.assumed = server.assumptions(players, 0..server.files.bosses.len());
    answer.reads = Part::COMBAT;
    Ok(answer)
}

fn verdict(files: &ServerFiles, warnings: Vec<Warning>) -> Answer {
    let (bosses, count) = (files.bosses.len(), warnings.len());
    let (tone, title) = match (bosses, count) {
        (0, 0) => (Tone::Neutral, say!("audit-no-boss")),
        (_, 0) => (Tone::Good, say!("audit-clean", bosses = bosses)),
        _ => (
            Tone::Bad,
            say!("audit-title", bosses = bosses, count = count),
        ),
    };
    let mut answer = Answer {
        tone,
        warnings,
        ..Answer::new(title)
    };
    answer.add_figures([("bosses", bosses as f64), ("warnings", count as f64)]);
    answer
}

fn warnings(server: &Server, audited: &Audited) -> Vec<Warning> {
    let files = &server.files;
    let in_use: Vec<Mode> = Mode::all().filter(|mode| audited.has_mode(*mode)).collect();
    let rules = elite::model::rules(&server.setup.args);
    let idle = audit::idle_multipliers(&rules, &in_use);
    let mut overall: Vec<Warning> = idle.into_iter().map(idle_multiplier).collect();
    overall.extend(audited.overall_warnings(server));

    let in_settings = files.settings.iter().flat_map(|file| &file.warnings);
    let in_files = files
        .unusable
        .iter()
        .chain(&files.warnings)
        .chain(in_settings);
    findings::grouped(in_files.chain(&overall).chain(audited.own_warnings()))
}

fn idle_multiplier(idle: IdleMultiplier) -> Warning {
    let by_mode = match idle.toward {
        Toward::Boss => TO_BOSS,
        Toward::Player => TO_PLAYER,
    };
    warning!(
        IgnoredSetting,
        "warn-ignored_setting-audit",
        option = Arg::Flag(by_mode[idle.mode as usize].name),
        mode = Arg::label(idle.mode),
        meant = Arg::Flag(by_mode[idle.meant as usize].name),
        in_use = Arg::label(idle.meant)
    )
}
