//! A form, what comes back from it, and keeping that through a mistake. Its id holds the command
//! that it submits to and its fields are named after options, so nothing is kept in memory.

use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

use super::click::{Click, Intent, View, called_by};
use super::limits::{MAX_FORM_LABEL, MAX_HINT};
use super::message::Message;
use crate::answer::Problem;
use crate::answer::action::Form;
use crate::commands::shared::options::UNSET;
use crate::engine::{Caller, Request, Typed};
use crate::i18n::{Arg, Formatter, Language, Phrase, Style, clip, printable};

/// Five fields of it fit in a footer.
const MAX_VALUE: u16 = 150;
/// Start the id of a form that takes the place of the message that opened it, and of one that
/// leaves that message alone.
const REPLACES: &str = "1||";
const APART: &str = "1|N|";

/// In the row form, which is the only one that serenity reads back.
pub fn modal(form: &Form, language: Language, view: View) -> CreateModal {
    let formatter = Formatter {
        language,
        style: Style::Literal,
    };
    let rows = form.fields.iter().map(|field| {
        let label = formatter.show(&field.label);
        let label = clip(&label, MAX_FORM_LABEL);
        let mut input = CreateInputText::new(InputTextStyle::Short, label, field.opt.name)
            .placeholder(clip(&formatter.show(&field.hint), MAX_HINT))
            .max_length(MAX_VALUE)
            .required(false);
        if !field.value.is_empty() {
            input = input.value(clip(&field.value, MAX_VALUE.into()));
        }
        CreateActionRow::InputText(input)
    });
    let start = if view.private { APART } else { REPLACES };
    let title = formatter.say(&form.title);
    CreateModal::new(
        format!("{start}{}", form.call),
        clip(&title, MAX_FORM_LABEL),
    )
    .components(rows.collect())
}

/// What was typed in a form.
#[derive(Debug)]
pub struct Draft {
    /// The command that opens the form, and that it submits to.
    pub call: String,
    pub fields: Typed,
    pub replaces: bool,
}

impl Draft {
    pub fn submitted(id: &str, fields: Typed) -> Option<Self> {
        let call = id.strip_prefix(REPLACES).or(id.strip_prefix(APART))?;
        Some(Self {
            call: call.to_owned(),
            fields,
            replaces: id.starts_with(REPLACES),
        })
    }

    /// Reads back what [`Self::refusal`] wrote.
    pub fn in_footer(footer: &str) -> Option<Self> {
        let mut lines = footer.lines();
        let call = lines.next()?.to_owned();
        let fields = lines.filter_map(|line| line.split_once(':'));
        Some(Self {
            call,
            fields: fields
                .map(|(name, text)| (name.to_owned(), text.trim().to_owned()))
                .collect(),
            replaces: true,
        })
    }

    /// Always as the submitter, whoever opened the form. An empty field removes its saved value.
    pub fn request(&self, submitter: &Caller) -> Option<Request> {
        let mut request = called_by(submitter, &self.call)?;
        let mut emptied = Vec::new();
        for (name, text) in &self.fields {
            if text.trim().is_empty() {
                emptied.push(name.as_str());
            } else {
                request.typed.push((name.clone(), text.clone()));
            }
        }
        if !emptied.is_empty() {
            request.typed.push((UNSET.name.into(), emptied.join(" ")));
        }
        Some(request)
    }

    /// A form cannot answer a form, so the refusal has a button that opens it again.
    pub fn refusal(&self, problem: &Problem, submitter: &Caller, language: Language) -> Message {
        let mut problem = problem.clone();
        self.name_fields(&mut problem.message);
        let mut footer = self.call.clone();
        for (name, text) in &self.fields {
            let text: String = printable(&clip(text, MAX_VALUE.into())).collect();
            footer += &format!("\n{name}: {text}");
        }
        let retry = Click {
            intent: Intent::Retry,
            ..Click::on(submitter, language)
        };
        let label = Formatter::plain(language).text("button-fix-form");
        let button = CreateButton::new(retry.id(1)).label(label);
        Message::problem_with(&problem, language, footer, button)
    }

    /// The reader saw the fields' labels, and never the options' names.
    fn name_fields(&self, phrase: &mut Phrase) {
        for (_, arg) in &mut phrase.args {
            match arg {
                Arg::Flag(option) if self.fields.iter().any(|(name, _)| name == option) => {
                    *arg = Arg::Name(option);
                }
                Arg::Phrase(inner) => self.name_fields(inner),
                _ => {}
            }
        }
    }

    pub fn fill(&self, form: &mut Form) {
        for field in &mut form.fields {
            if let Some((_, text)) = self.fields.iter().find(|(name, _)| name == field.opt.name) {
                field.value.clone_from(text);
            }
        }
    }
}
