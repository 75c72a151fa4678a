//! An answer as a Discord message, within Discord's limits.

use serde::Serialize;
use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, CreateEmbedFooter,
    CreateModal, MessageFlags,
};

use super::click::{Click, View};
use super::controls::Controls;
use super::form;
use super::limits::{
    MAX_CONTENT, MAX_DESCRIPTION, MAX_FILE_BYTES, MAX_FILES, MAX_IN_ALL, MAX_TITLE, length,
};
use crate::answer::action::form_among;
use crate::answer::render::{chart, file, text};
use crate::answer::{Action, Answer, Problem, Tone};
use crate::commands;
use crate::discord::transport::rest::File;
use crate::i18n::{Formatter, Language, Phrase, Style, clip, say};
use crate::question::Question;

/// Gives `</boss import:ID>` for a command that Discord has registered.
pub type Mention<'m> = &'m dyn Fn(&str) -> Option<String>;

const BLUE: u32 = 0x0072b2;
const GREEN: u32 = 0x009e73;
const RED: u32 = 0xd55e00;

#[derive(Debug, Default, Serialize)]
pub struct Message {
    /// Holds refusals, and command mentions, which a phone cannot tap inside an embed. It is always
    /// sent, so that an update clears it.
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    /// Always sent, so that an update drops the chart that it no longer shows.
    attachments: Vec<Attached>,
    /// Always empty, so that nobody is ever pinged.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip)]
    pub files: Vec<File>,
    #[serde(skip)]
    form: Option<CreateModal>,
}

#[derive(Debug, Serialize)]
struct Attached {
    /// The file's place in the request, which Discord's schema types as a snowflake.
    id: String,
    filename: &'static str,
}

impl Message {
    pub fn private(self, is_private: bool) -> Self {
        Self { flags: is_private.then_some(MessageFlags::EPHEMERAL), ..self }
    }

    /// Puts a line above the embeds.
    pub fn with_notice(self, notice: &Phrase, language: Language) -> Self {
        let content = format!("{}\n{}", markdown(language).say(notice), self.content);
        Self { content: content.trim_end().to_owned(), ..self }
    }

    /// The form to open in place of the message, unless it is too late for a form.
    pub fn form(&self) -> Option<&CreateModal> {
        self.form.as_ref()
    }

    /// A refusal is plain content, since a member who turned link previews off sees no embeds.
    pub fn problem(problem: &Problem, language: Language) -> Self {
        let text = markdown(language).say(&problem.message);
        // A character may count twice towards the limit.
        let most = if length(&text) > MAX_CONTENT { MAX_CONTENT / 2 } else { MAX_CONTENT };
        let mut message = Self { content: clip(&text, most).into_owned(), ..Self::default() };
        if problem.offers_set_up {
            let button = CreateButton::new(Click::set_up().id(1));
            let button = button.label(markdown(language).text("button-set-up"));
            message.components = vec![CreateActionRow::Buttons(vec![button])];
        }
        message
    }

    /// A refusal with a button that mends it, and the footer which that button reads.
    pub fn problem_with(
        problem: &Problem,
        language: Language,
        footer: String,
        button: CreateButton,
    ) -> Self {
        Self {
            embeds: vec![CreateEmbed::new().colour(RED).footer(CreateEmbedFooter::new(footer))],
            components: vec![CreateActionRow::Buttons(vec![button])],
            ..Self::problem(problem, language)
        }
    }

    /// The question's form, filled with the values that `footer` kept. A command with no form gives
    /// its answer.
    pub fn reopened(question: &Question, footer: &str) -> Result<Self, Problem> {
        let mut answer =
            match question.spec.own_form(question.args(), Formatter::plain(question.language)) {
                Some(form) => {
                    Answer { actions: vec![Action::Form(form.clone())], ..Answer::new(form.title) }
                }
                None => question.answer()?,
            };
        for action in &mut answer.actions {
            if let Action::Form(form) = action {
                form::refill(form, footer);
            }
        }
        Ok(Self::with_mentions(question, &answer, View::default(), &|_| None))
    }

    /// As [`Self::with_mentions`], where no command has been registered.
    #[cfg(any(test, fuzzing))]
    pub fn answer(question: &Question, answer: &Answer, view: View) -> Self {
        Self::with_mentions(question, answer, view, &|_| None)
    }

    /// Draws the chart when the answer has one, which is work for the blocking pool.
    pub fn with_mentions(
        question: &Question,
        answer: &Answer,
        view: View,
        mention: Mention,
    ) -> Self {
        let language = question.language;
        let mut files = Vec::new();
        let mut blocks = Vec::new();
        if let Some(drawn) = &answer.chart {
            files.push((chart::FILE_NAME, chart::png(drawn, language)));
        }
        for (name, bytes) in file::attachments(answer, language) {
            if bytes.len() <= MAX_FILE_BYTES && files.len() < MAX_FILES {
                files.push((name, bytes));
            } else {
                let note = markdown(language).say(&say!("file-too-large", file = name));
                blocks.push(note.into_owned());
            }
        }
        let text = text::blocks(answer, markdown(language));
        blocks.extend(text.into_iter().map(|block| linked(block, mention)));
        let Controls { rows, footer } = Controls::of(question, answer, view);
        let attached =
            |(id, (filename, _)): (usize, &File)| Attached { id: id.to_string(), filename };
        let commands = answer.actions.iter().flat_map(|action| match action {
            Action::Commands(lines) => &lines[..],
            _ => &[],
        });
        let commands = commands.map(|line| linked(markdown(language).say(line).into(), mention));
        Self {
            content: commands.collect::<Vec<_>>().join("\n"),
            embeds: embeds(answer, blocks, footer.as_deref(), language, view),
            components: rows,
            attachments: files.iter().enumerate().map(attached).collect(),
            files,
            form: form_among(&answer.actions).map(|form| form::modal(form, question, view)),
            ..Self::default()
        }
    }
}

fn markdown(language: Language) -> Formatter {
    Formatter { language, style: Style::Markdown }
}

/// The answer's embed, then one for its steps when they are shown. The last one has the footer.
fn embeds(
    answer: &Answer,
    blocks: Vec<String>,
    footer: Option<&str>,
    language: Language,
    view: View,
) -> Vec<CreateEmbed> {
    let colour = match answer.tone {
        Tone::Neutral => BLUE,
        Tone::Good => GREEN,
        Tone::Bad => RED,
    };
    let title = title(answer, language);
    let mut room = MAX_IN_ALL - length(&title) - footer.map_or(0, length);
    let body = fit(blocks, if view.explain { room / 2 } else { room });
    room -= length(&body);
    let mut embed = CreateEmbed::new().colour(colour).title(title);
    if !body.is_empty() {
        embed = embed.description(body);
    }
    if answer.chart.is_some() {
        embed = embed.attachment(chart::FILE_NAME);
    }
    let mut embeds = Vec::new();
    if view.explain && answer.has_explanation() {
        let heading = markdown(language).text("steps-title");
        let steps = text::step_lines(answer, markdown(language));
        embeds.push(embed);
        embed = CreateEmbed::new()
            .colour(colour)
            .description(fit(steps, room - length(&heading)))
            .title(heading);
    }
    if let Some(footer) = footer {
        embed = embed.footer(CreateEmbedFooter::new(footer));
    }
    embeds.push(embed);
    embeds
}

/// The title is not escaped as Markdown, since Discord would show the backslashes.
fn title(answer: &Answer, language: Language) -> String {
    let style = Style::Literal;
    let title = Formatter { language, style }.say(&answer.title);
    if length(&title) > MAX_TITLE {
        clip(&title, MAX_TITLE / 2).into_owned()
    } else {
        title.into_owned()
    }
}

/// Turns a command that stands alone in backticks into a mention, which a tap puts in the input
/// box. Users' own backticks are escaped, so they never match.
fn linked(mut block: String, mention: Mention) -> String {
    let quoted: Vec<_> = block
        .match_indices("`/")
        .filter_map(|(start, opening)| block[start + opening.len()..].split_once('`'))
        .filter_map(|(name, _)| commands::named(name))
        .collect();
    for spec in quoted {
        if let Some(mention) = mention(spec.name) {
            block = block.replace(&format!("`/{}`", spec.name), &mention);
        }
    }
    block
}

/// Joins as many whole blocks as fit in `room`.
fn fit(blocks: Vec<String>, room: usize) -> String {
    let mut text = String::new();
    let mut left = room.min(MAX_DESCRIPTION).saturating_sub(2);
    for block in blocks {
        let Some(rest) = left.checked_sub(length(&block) + 1) else {
            return text + "…";
        };
        left = rest;
        text += &block;
        text.push('\n');
    }
    text.pop();
    text
}
