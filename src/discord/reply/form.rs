//! Forms: opening one, reading its submission, and opening it again after a mistake. A form's id
//! holds the command that it submits to, and its fields are named after options, so nothing is kept
//! in memory.

use std::hash::{DefaultHasher, Hash, Hasher};

use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

use super::click::{Click, Intent, View, called_by};
use super::limits::{MAX_FORM_LABEL, MAX_HINT, MAX_ID, length};
use super::message::Message;
use crate::answer::Problem;
use crate::answer::action::Form;
use crate::i18n::{Arg, Formatter, Language, Phrase, Style, clip, printable};
use crate::question::common_options::UNSET;
use crate::question::{Caller, Question, Request, Typed};
use crate::store::Scope;

/// The longest value of a field. Five such values fit in a refusal's footer.
const MAX_VALUE: u16 = 150;
const FORMAT: &str = "1";

/// Builds the form from action rows, the only layout that serenity reads back. Its id is
/// `1|FLAGS|CALL`.
///
/// A phone shows the values that it first saw under an id, so the flags end with their hash.
pub fn modal(form: &Form, question: &Question, view: View) -> CreateModal {
    let formatter = Formatter { language: question.language, style: Style::Literal };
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
    let in_guild = matches!(question.caller.scope, Scope::Guild(_));
    let letters = [in_guild.then_some('g'), view.private.then_some('N')];
    let mut flags: String = letters.into_iter().flatten().collect();
    let mut hasher = DefaultHasher::new();
    for field in &form.fields {
        field.value.hash(&mut hasher);
    }
    let room = MAX_ID.saturating_sub(length(&format!("{FORMAT}|{flags}|{}", form.call)));
    flags.extend(hasher.finish().to_string().chars().rev().take(room));
    let title = formatter.say(&form.title);
    CreateModal::new(format!("{FORMAT}|{flags}|{}", form.call), clip(&title, MAX_FORM_LABEL))
        .components(rows.collect())
}

/// What was typed in a form.
#[derive(Debug)]
pub struct SubmittedForm {
    /// The command that opens the form, and that it submits to.
    pub call: String,
    pub fields: Typed,
    /// Whether the reply takes the place of the message that opened the form.
    pub replaces: bool,
    /// A submission does not say whether the app is installed in the guild or only for the user.
    pub in_guild: bool,
}

impl SubmittedForm {
    pub fn read(id: &str, fields: Typed) -> Option<Self> {
        let [FORMAT, flags, call] = id.splitn(3, '|').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            call: call.to_owned(),
            fields,
            replaces: !flags.contains('N'),
            in_guild: flags.contains('g'),
        })
    }

    /// The command to run, as the submitter, whoever opened the form. An empty field removes its
    /// saved value.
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
        if !emptied.is_empty() && request.spec.option(UNSET.name).is_some() {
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
        let retry = Click { intent: Intent::Retry, ..Click::on(submitter, language) };
        let label = Formatter::plain(language).text("button-fix-form");
        let button = CreateButton::new(retry.id(1)).label(label);
        Message::problem_with(&problem, language, footer, button)
    }

    /// Names options in a refusal by their fields' labels, which is all that the reader saw.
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
}

/// The command that opens the form whose refusal has this footer.
pub fn call_in(footer: &str) -> &str {
    footer.lines().next().unwrap_or_default()
}

/// Puts back what was typed, from the footer of its refusal.
pub fn refill(form: &mut Form, footer: &str) {
    let typed = footer.lines().skip(1);
    for (name, text) in typed.filter_map(|line| line.split_once(':')) {
        if let Some(field) = form.fields.iter_mut().find(|it| it.opt.name == name) {
            field.value = text.trim().to_owned();
        }
    }
}
