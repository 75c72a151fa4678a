//! Asking from Rust, and what the terminal is built on.

use std::path::PathBuf;
use std::sync::Arc;

use crate::answer::Answer;
use crate::answer::render;
use crate::commands;
use crate::i18n::{Formatter, Language};
use crate::question::options::AnyOpt;
use crate::question::{Caller, Question, Refusal, Request, Spec};
use crate::server::files::Upload;
use crate::store::{Scope, Store};

/// Answers questions with the terminal's saved settings, bosses and loadouts.
#[derive(Clone, Debug)]
pub struct Calculator {
    store: Arc<Store>,
}

/// An answer, in the language that it was asked in.
#[derive(Debug)]
pub struct Reply {
    pub(crate) question: Question,
    pub(crate) answer: Answer,
}

/// Why there is no answer. It displays as a message for the asker.
#[derive(Debug, thiserror::Error)]
#[error("{}", Formatter::plain(.0.1).say(&.0.0.message))]
pub struct Error(pub(crate) Refusal);

impl Calculator {
    /// `state_dir` is created at the first save.
    pub fn new(state_dir: impl Into<PathBuf>) -> Self {
        Self { store: Arc::new(Store::new(state_dir)) }
    }

    /// `question` is a command and its options, as in `hits boss_level:25 weapon:axe`.
    /// It has the terminal's rights: it may save, and a `file` option is a path that is read.
    pub fn ask(&self, question: &str, language: Language) -> Result<Reply, Error> {
        let (spec, typed) =
            Spec::find_in(commands::ALL, question).map_err(|problem| Error((problem, language)))?;
        self.answer(Request {
            spec,
            typed,
            caller: Caller::terminal(Scope::Terminal, language),
            typed_in: None,
        })
    }

    pub(crate) fn answer(&self, request: Request) -> Result<Reply, Error> {
        let guild_data = self.store.read_part(request.caller.scope, request.extent());
        let mut question = request.read(&self.store, guild_data).map_err(Error)?;
        let on_disk = |opt: &AnyOpt| {
            let path = question.args().value(opt)?.text()?;
            Some((opt.name, Upload::OnDisk(path.into())))
        };
        question.uploads = question.spec.file_options().filter_map(on_disk).collect();
        let answer = question.answer().map_err(|problem| Error((problem, question.language)))?;
        Ok(Reply { question, answer })
    }
}

impl Reply {
    /// The answer as the terminal prints it.
    pub fn text(&self) -> String {
        render::text::plain(&self.answer, self.question.language, false)
    }

    /// The same, followed by each step of the calculation.
    pub fn explained(&self) -> String {
        render::text::plain(&self.answer, self.question.language, true)
    }

    /// The object that `--json` prints.
    pub fn json(&self) -> String {
        let Self { question, answer } = self;
        let spec = question.spec;
        render::json::answer(
            spec.name,
            spec.options_in(question.setup.game),
            question.args(),
            answer,
            Formatter::plain(question.language),
        )
    }

    /// `None` for a command that has no chart.
    pub fn chart_png(&self) -> Option<Vec<u8>> {
        let Self { question, answer } = self;
        let charted = || Question { wants_chart: true, ..question.clone() }.answer().ok()?.chart;
        let chart = answer.chart.clone().or_else(|| question.spec.has_chart.then(charted)?)?;
        Some(render::chart::png(&chart, question.language))
    }
}

impl Error {
    /// The option at fault, when there is one.
    pub fn option(&self) -> Option<&str> {
        self.0.0.option
    }
}
