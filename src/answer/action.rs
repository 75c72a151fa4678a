//! What the reader of an answer can do next.

use std::fmt;

use crate::i18n::{Arg, Phrase};
use crate::question::options::parse::pairs;
use crate::question::options::{AnyOpt, Value};

/// The most members that Join gathers.
pub const MAX_PARTY: usize = 20;
/// In the text of a change, this stands for a mention of the member who taps the button.
pub const WHOEVER_TAPS: &str = "<@>";

/// An option's new text. Empty text removes the option.
pub type Change = (&'static AnyOpt, String);

/// The same question with other options.
#[derive(Clone, Debug)]
pub enum WhatIf {
    /// With no `changes`, the button is disabled, so that the others stay in place at the end of a
    /// range.
    Button { label: Phrase, changes: Option<Vec<Change>> },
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
            opt.kind.allows(&value).then(|| (*opt, opt.kind.write(&value)))
        };
        Self::Button { label, changes: changes.iter().map(write).collect() }
    }
}

/// A control that does something other than ask the same question with other options.
#[derive(Clone, Debug)]
pub enum Action {
    /// Runs a command as the member who taps, so it can save only what is theirs. The front end
    /// refuses a save whose loadout or settings have changed since the button was drawn.
    Button {
        label: Phrase,
        call: Call,
        audience: Audience,
    },
    /// Buttons of equal rank, for anyone. A menu would not do where a pick leaves the message as it
    /// is, since Discord sends nothing when the same entry is picked again.
    Choice(Vec<(Arg, Call)>),
    Menu(Menu),
    /// Lines that name commands, shown where a tap on one starts typing it.
    Commands(Vec<Phrase>),
    /// Join and Leave, which edit the members in `opt`. `changes` turn a question about one player
    /// into one about a party of that player, and are empty when it has a party already.
    Party {
        opt: &'static AnyOpt,
        changes: Vec<Change>,
    },
    /// Opens in place of the answer, where the front end can show one.
    Form(Form),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Anyone,
    /// Only the asker may use it, since it names one of their loadouts.
    Asker,
}

/// Runs `call` as the member who picks, with the picked values in `opt`.
#[derive(Clone, Debug)]
pub struct Menu {
    pub placeholder: Phrase,
    pub call: Call,
    pub opt: &'static AnyOpt,
    pub entries: Vec<Entry>,
    /// If set, the member may pick from none up to this many entries at once. Otherwise they pick
    /// one.
    pub most: Option<usize>,
    pub audience: Audience,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub value: String,
    pub label: Arg,
    pub about: Option<Phrase>,
    pub is_picked: bool,
}

impl Entry {
    pub fn new(value: impl Into<String>, label: impl Into<Arg>) -> Self {
        Self { value: value.into(), label: label.into(), about: None, is_picked: false }
    }
}

/// A command with its options, as text.
#[derive(Clone, Debug)]
pub struct Call {
    pub command: &'static str,
    pub options: Vec<Change>,
}

/// Submitting it runs `call`, with each field as one more option.
#[derive(Clone, Debug)]
pub struct Form {
    pub title: Phrase,
    pub call: Call,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub opt: &'static AnyOpt,
    pub label: Arg,
    /// Shown while the field is empty.
    pub hint: Arg,
    pub value: String,
}

impl Action {
    /// Anyone may pick one entry.
    pub fn menu(
        placeholder: Phrase,
        call: Call,
        opt: &'static AnyOpt,
        entries: Vec<Entry>,
    ) -> Self {
        Self::Menu(Menu { placeholder, call, opt, entries, most: None, audience: Audience::Anyone })
    }

    pub fn for_anyone(label: Phrase, call: Call) -> Self {
        Self::Button { label, call, audience: Audience::Anyone }
    }

    pub fn for_asker(label: Phrase, call: Call) -> Self {
        Self::Button { label, call, audience: Audience::Asker }
    }
}

impl Call {
    pub fn to(command: &'static str) -> Self {
        Self { command, options: Vec::new() }
    }

    pub fn with(mut self, opt: &'static AnyOpt, text: impl Into<String>) -> Self {
        self.options.push((opt, text.into()));
        self
    }
}

/// Writes a call as it would be typed, as in `loadout save name:main default:true`.
impl fmt::Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.command)?;
        for (opt, text) in &self.options {
            write!(formatter, " {}", pairs::write(opt.name, text))?;
        }
        Ok(())
    }
}

pub fn form_among(actions: &[Action]) -> Option<&Form> {
    actions.iter().find_map(|action| match action {
        Action::Form(form) => Some(form),
        _ => None,
    })
}
