//! An answer as data and phrases. `render` turns it into text, JSON, CSV or a picture.

pub mod action;
pub mod chart;
mod problem;
pub mod render;
mod warning;

use serde::Serialize;

pub use self::action::{Action, WhatIf};
use self::chart::Chart;
pub use self::problem::{Blame, Problem};
pub(crate) use self::warning::warning;
pub use self::warning::{Warning, WarningCode};
use crate::calc::trace::Trace;
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::{Part, Values};

#[derive(Clone, Debug)]
pub struct Answer {
    /// The verdict.
    pub title: Phrase,
    pub tone: Tone,
    pub lines: Vec<Phrase>,
    /// Lines that would not change what the reader does, which wait behind Explain.
    pub details: Vec<Phrase>,
    pub tables: Vec<Table>,
    /// Text to paste, after the name of its syntax.
    pub snippets: Vec<(&'static str, String)>,

    pub warnings: Vec<Warning>,
    /// The warnings are what the reader came for, so they go before everything else.
    pub leads_with_warnings: bool,
    /// What the answer took for granted. It waits behind Explain.
    pub assumed: Vec<Phrase>,
    /// The few assumptions that could change what the reader does, which are shown.
    pub caveats: Vec<Phrase>,
    pub figures: Figures,
    pub rows: Vec<Row>,
    /// Further rows, each list under its own JSON key.
    pub lists: Vec<(&'static str, Vec<Row>)>,
    /// `None` for a command that gives none.
    pub advice: Option<Vec<Advice>>,
    /// The options that a saved thing holds.
    pub saved: Option<Values>,
    /// The steps, under a heading where there are several calculations.
    pub traces: Vec<(Option<Arg>, Trace)>,
    pub what_ifs: Vec<WhatIf>,
    pub actions: Vec<Action>,
    pub chart: Option<Chart>,
    /// Its chart would be only a straight line, so Discord offers no button for it.
    pub is_chart_plain: bool,
    /// The first is what the terminal's `--output` writes.
    pub attachments: Vec<Attachment>,
    /// The parts of the question that it reads. The engine points out typed options of the others.
    pub reads: &'static [Part],
    /// It is not about the asker's own character, so it offers no way to their loadout.
    pub is_about_others: bool,
    /// Top-level JSON keys that hold neither figures nor rows.
    pub facts: Vec<(&'static str, serde_json::Value)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Good,
    Bad,
}

/// In JSON, an infinite number is `null`: "never".
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub enum Figure {
    Number(f64),
    Flag(bool),
}

pub type Figures = Vec<(&'static str, Figure)>;

/// One loadout, boss, phase or height, for programs.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub names: Vec<(&'static str, String)>,
    pub figures: Figures,
    pub warnings: Vec<Warning>,
}

/// Something to do, for programs.
#[derive(Clone, Debug)]
pub struct Advice {
    pub text: Phrase,
    /// The options that, added to the question, ask about it once this advice is taken.
    pub options: Vec<action::Change>,
    pub row: Row,
}

/// The first column names the row; the others hold figures.
#[derive(Clone, Debug)]
pub struct Table {
    pub header: Vec<Arg>,
    pub rows: Vec<Vec<Arg>>,
    /// How many columns a phone has room for; a terminal shows them all.
    pub phone_columns: usize,
}

#[derive(Clone, Debug)]
pub enum Attachment {
    /// `rows`, as a spreadsheet.
    Csv(&'static str),
    Yaml(&'static str, String),
    /// One of `lists`, by its key, as a spreadsheet.
    ListCsv {
        file: &'static str,
        list: &'static str,
    },
    Bytes(&'static str, Vec<u8>),
}

impl Answer {
    pub fn new(title: Phrase) -> Self {
        Self {
            title,
            tone: Tone::Neutral,
            lines: Vec::new(),
            details: Vec::new(),
            tables: Vec::new(),
            snippets: Vec::new(),
            warnings: Vec::new(),
            leads_with_warnings: false,
            assumed: Vec::new(),
            caveats: Vec::new(),
            figures: Vec::new(),
            rows: Vec::new(),
            lists: Vec::new(),
            advice: None,
            saved: None,
            traces: Vec::new(),
            what_ifs: Vec::new(),
            actions: Vec::new(),
            chart: None,
            is_chart_plain: false,
            attachments: Vec::new(),
            reads: Part::ALL,
            is_about_others: false,
            facts: Vec::new(),
        }
    }

    /// For a command whose verdict is known last.
    pub fn untitled() -> Self {
        Self::new(say!("fault"))
    }

    pub fn explained(title: Phrase, trace: Trace) -> Self {
        Self { traces: vec![(None, trace)], ..Self::new(title) }
    }

    pub fn has_explanation(&self) -> bool {
        let has_notes = self.warnings.iter().any(|warning| warning.is_detail);
        !self.traces.is_empty() || !self.details.is_empty() || !self.assumed.is_empty() || has_notes
    }

    /// The sentences that Explain starts with: the details, then the assumptions.
    pub fn all_details(&self) -> Vec<Phrase> {
        let list = Arg::list(self.assumed.iter().cloned());
        let assumed = (!self.assumed.is_empty()).then(|| say!("assumed", list = list));
        self.details.iter().cloned().chain(assumed).collect()
    }

    pub fn add_figures(&mut self, figures: impl IntoIterator<Item = (&'static str, f64)>) {
        self.figures.extend(numbers(figures));
    }
}

impl Figure {
    pub fn or_never(number: Option<impl Into<f64>>) -> Self {
        Self::Number(number.map_or(f64::INFINITY, Into::into))
    }
}

impl Row {
    pub fn new(
        names: Vec<(&'static str, String)>,
        figures: impl IntoIterator<Item = (&'static str, f64)>,
    ) -> Self {
        Self { names, figures: numbers(figures).collect(), warnings: Vec::new() }
    }
}

fn numbers(
    figures: impl IntoIterator<Item = (&'static str, f64)>,
) -> impl Iterator<Item = (&'static str, Figure)> {
    figures.into_iter().map(|(name, number)| (name, Figure::Number(number)))
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = Phrase>) -> Self {
        Self {
            header: header.into_iter().map(Arg::from).collect(),
            rows: Vec::new(),
            phone_columns: usize::MAX,
        }
    }
}
