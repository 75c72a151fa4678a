//! What a command gives back: data and phrases, with no layout.

pub mod chart;
mod problem;
mod warning;

use serde::Serialize;

use self::chart::Chart;
pub use self::problem::{Blame, Problem};
pub(crate) use self::warning::warning;
pub use self::warning::{Warning, WarningCode};
use crate::calc::trace::Trace;
use crate::i18n::{Arg, Phrase, say};
use crate::options::{AnyOpt, Value, Values};

#[derive(Clone, Debug)]
pub struct Answer {
    /// The verdict.
    pub title: Phrase,
    pub tone: Tone,
    pub lines: Vec<Phrase>,
    pub tables: Vec<Table>,
    /// Text to paste, after the name of its syntax.
    pub snippets: Vec<(&'static str, String)>,

    pub warnings: Vec<Warning>,
    pub assumed: Vec<Phrase>,
    pub figures: Figures,
    pub rows: Vec<Row>,
    /// Further rows, each list under its own JSON key.
    pub lists: Vec<(&'static str, Vec<Row>)>,
    /// The options that a saved thing holds.
    pub saved: Option<Values>,
    /// The steps, under a heading where there are several calculations.
    pub traces: Vec<(Option<Arg>, Trace)>,
    pub what_ifs: Vec<WhatIf>,
    pub chart: Option<Chart>,
    pub attachment: Option<Attachment>,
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

/// The first column names the row; the others hold figures.
#[derive(Clone, Debug)]
pub struct Table {
    pub header: Vec<Arg>,
    pub rows: Vec<Vec<Arg>>,
    /// How many columns a phone has room for; a terminal shows them all.
    pub phone_columns: usize,
}

/// An option's new text. Empty text removes the option.
pub type Change = (&'static AnyOpt, String);

#[derive(Clone, Debug)]
pub enum WhatIf {
    /// `None` shows it disabled, so that the buttons stay in place at the end of a range.
    Button {
        label: Phrase,
        changes: Option<Vec<Change>>,
    },
    /// Sets `opt` to the chosen value, and removes the options in `clears`.
    Menu {
        opt: &'static AnyOpt,
        clears: &'static [&'static AnyOpt],
        current: String,
        choices: Vec<(String, Arg)>,
    },
}

#[derive(Clone, Debug)]
pub enum Attachment {
    /// `rows`, as a spreadsheet.
    Csv(&'static str),
    Yaml(&'static str, String),
}

impl Answer {
    pub fn new(title: Phrase) -> Self {
        Self {
            title,
            tone: Tone::Neutral,
            lines: Vec::new(),
            tables: Vec::new(),
            snippets: Vec::new(),
            warnings: Vec::new(),
            assumed: Vec::new(),
            figures: Vec::new(),
            rows: Vec::new(),
            lists: Vec::new(),
            saved: None,
            traces: Vec::new(),
            what_ifs: Vec::new(),
            chart: None,
            attachment: None,
        }
    }

    /// For a command whose verdict is known last.
    pub fn untitled() -> Self {
        Self::new(say!("fault"))
    }

    pub fn explained(title: Phrase, trace: Trace) -> Self {
        Self {
            traces: vec![(None, trace)],
            ..Self::new(title)
        }
    }

    pub fn add_figures(&mut self, figures: impl IntoIterator<Item = (&'static str, f64)>) {
        self.figures.extend(numbers(figures));
    }
}

impl Row {
    pub fn new(
        names: Vec<(&'static str, String)>,
        figures: impl IntoIterator<Item = (&'static str, f64)>,
    ) -> Self {
        Self {
            names,
            figures: numbers(figures).collect(),
            warnings: Vec::new(),
        }
    }
}

fn numbers(
    figures: impl IntoIterator<Item = (&'static str, f64)>,
) -> impl Iterator<Item = (&'static str, Figure)> {
    figures
        .into_iter()
        .map(|(name, number)| (name, Figure::Number(number)))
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

impl WhatIf {
    /// A button that sets these options, unless one would leave its range.
    pub fn numbers(label: Phrase, changes: &[(&'static AnyOpt, f64)]) -> Self {
        let write = |(opt, number): &(&'static AnyOpt, f64)| {
            let value = Value::Number(*number);
            opt.kind
                .allows(&value)
                .then(|| (*opt, opt.kind.write(&value)))
        };
        Self::Button {
            label,
            changes: changes.iter().map(write).collect(),
        }
    }
}
