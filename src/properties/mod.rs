//! Seeded properties, asked in the process of a guild that has saved bosses and loadouts.

mod agreement;
mod any_answer;
mod characters;
mod drops;
mod options_page;
mod questions;
mod solvers;
mod typed_options;
mod words;

use std::sync::{Arc, LazyLock};

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::answer::{Answer, Figure, Figures, Problem};
use crate::commands::ALL;
use crate::i18n::{Formatter, Language};
use crate::question::{Caller, Question, Request, Spec, Typed};
use crate::server::files::Upload;
use crate::store::{GuildData, Scope, Store};

const SCOPE: Scope = Scope::Guild(1);
/// The longest id that Discord could send.
const ASKER: u64 = u64::MAX;

/// A refused question does not count as a case, and a property fails if most of them are refused.
fn config(cases: u32) -> Config {
    Config {
        cases,
        max_global_rejects: cases,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(0xb055),
        failure_persistence: None,
        ..Config::default()
    }
}

fn caller(language: Language) -> Caller {
    Caller { in_terminal: false, user: ASKER, actor: ASKER, ..Caller::terminal(SCOPE, language) }
}

/// A guild's saved data, and a folder of boss files that it can import or audit.
struct Guild {
    dir: TempDir,
    store: Arc<Store>,
}

impl Guild {
    fn with_files(files: &[(&str, &str)]) -> Self {
        let dir = TempDir::new().unwrap();
        std::fs::create_dir(dir.path().join("files")).unwrap();
        for (name, text) in files {
            std::fs::write(dir.path().join("files").join(name), text).unwrap();
        }
        let guild = Self { store: Arc::new(Store::new(dir.path().join("state"))), dir };
        guild.ask("boss import file:files");
        guild
    }

    fn question(&self, text: &str, caller: Caller) -> Question {
        let (spec, typed) = Spec::find_in(ALL, text).unwrap();
        let request = Request { spec, typed, caller, typed_in: None };
        let mut question = request.read(&self.store, self.store.read(SCOPE)).unwrap();
        question.uploads.push(("file", Upload::OnDisk(self.dir.path().join("files"))));
        question
    }

    fn ask(&self, text: &str) -> Answer {
        let answer = self.question(text, caller(Language::English)).answer();
        answer.unwrap_or_else(|problem| panic!("{text}: {}", said(&problem)))
    }
}

static SAVED: LazyLock<Arc<GuildData>> = LazyLock::new(|| {
    let guild = Guild::with_files(&[
        ("king.yml", "level: 20\nhealthMultiplier: 4\nphases:\n- wrath.yml:0.5\n"),
        ("drifter.yml", "level: dynamic\nisRegionalBoss: true\nphases:\n- wrath.yml:0.3\n"),
        (
            "wrath.yml",
            "level: 30\ndamageMultiplier: 2\ndamageModifiers:\n- material:BOW,multiplier:2\n",
        ),
    ]);
    guild.ask("loadout save name:Ma hache weapon:axe axe_skill:32 level:28 gear_score:27.5");
    let other = Caller { user: 7, actor: 7, ..caller(Language::English) };
    let theirs = "loadout save name:archer default:true weapon:bow weapon_skill:24 boots:iron";
    guild.question(theirs, other).answer().unwrap();
    guild.store.read(SCOPE).unwrap()
});

fn said(problem: &Problem) -> String {
    Formatter::plain(Language::English).say(&problem.message).into_owned()
}

/// Of the guild in [`SAVED`].
fn answer(request: Request) -> Result<(Question, Answer), Problem> {
    let read = request.read(&Arc::new(Store::new("unused")), Ok(SAVED.clone()));
    let question = read.map_err(|(problem, _)| problem)?;
    let answer = question.answer()?;
    Ok((question, answer))
}

fn ask(
    spec: &'static Spec,
    typed: Typed,
    language: Language,
) -> Result<(Question, Answer), Problem> {
    answer(Request { spec, typed, caller: caller(language), typed_in: None })
}

fn answer_to(text: &str) -> Answer {
    let (spec, typed) = Spec::find_in(ALL, text).unwrap();
    let answered = ask(spec, typed, Language::English);
    answered.unwrap_or_else(|problem| panic!("{text}: {}", said(&problem))).1
}

fn number(figure: Figure) -> f64 {
    match figure {
        Figure::Number(number) => number,
        Figure::Flag(flag) => f64::from(flag),
    }
}

/// Every figure of the answer, its rows and its lists.
fn numbers(answer: &Answer) -> Vec<(&'static str, f64)> {
    let rows = answer
        .rows
        .iter()
        .chain(answer.lists.iter().flat_map(|(_, rows)| rows))
        .chain(answer.advice.iter().flatten().map(|advice| &advice.row));
    let figures = answer.figures.iter().chain(rows.flat_map(|row| &row.figures));
    figures.map(|(name, figure)| (*name, number(*figure))).collect()
}

fn named(figures: &Figures, name: &str) -> f64 {
    let found = figures.iter().find(|(found, _)| *found == name);
    number(found.unwrap_or_else(|| panic!("no {name} in {figures:?}")).1)
}

/// The first of that name, wherever the answer has it.
fn figure(question: &str, name: &str) -> f64 {
    let found = numbers(&answer_to(question)).into_iter().find(|(found, _)| *found == name);
    found.unwrap_or_else(|| panic!("no {name} in {question}")).1
}
