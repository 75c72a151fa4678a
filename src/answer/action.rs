//! What the reader of an answer can do next.

use crate::i18n::{Arg, Phrase};
use crate::options::{AnyOpt, Value};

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

#[derive(Clone, Debug)]
pub enum Action {}
