//! An answer as a Discord message, within Discord's limits.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateEmbedFooter, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    MessageFlags,
};

use super::click::Click;
use super::click::View;
use crate::answer::{Answer, Problem, Tone, WhatIf};
use crate::discord::transport::rest::File;
use crate::engine::Question;
use crate::i18n::{Formatter, Language, Style, clip, say};
use crate::render::{chart, file, text};
use crate::store::Scope;

const MAX_TITLE: usize = 256;
const MAX_DESCRIPTION: usize = 4096;
const MAX_IN_ALL: usize = 6000;
/// Of the 2048 allowed, so that the answer keeps most of the room.
const MAX_FOOTER: usize = 1500;
const MAX_FILE_BYTES: usize = 10 << 20;
const BLUE: u32 = 0x0072b2;
const GREEN: u32 = 0x009e73;
const RED: u32 = 0xd55e00;

#[derive(Debug, Default, Serialize)]
pub struct Message {
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    /// Always sent, so that an update drops the chart that it no longer shows.
    attachments: Vec<Attached>,
    /// Empty: nobody is ever pinged.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip)]
    pub files: Vec<File>,
}

#[derive(Debug, Serialize)]
struct Attached {
    id: usize,
    filename: &'static str,
}

/// Discord counts in UTF-16 in places, which is never less than in characters.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Whole blocks, as many as fit in `room`.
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

impl Message {
    pub fn private(self, is_private: bool) -> Self {
        Self {
            flags: is_private.then_some(MessageFlags::EPHEMERAL),
            ..self
        }
    }

    pub fn problem(problem: &Problem, language: Language) -> Self {
        let text = Formatter {
            language,
            style: Style::Markdown,
        }
        .say(&problem.message);
        Self {
            embeds: vec![
                CreateEmbed::new()
                    .colour(RED)
                    .description(clip(&text, MAX_DESCRIPTION / 2)),
            ],
            ..Self::default()
        }
    }

    /// Draws the chart when the answer has one, which is work for the blocking pool.
    pub fn answer(question: &Question, answer: &Answer, view: View) -> Self {
        let formatter = Formatter {
            language: question.language,
            style: Style::Markdown,
        };
        let title = formatter.say(&answer.title).replace("**", "");
        let title = if length(&title) > MAX_TITLE {
            clip(&title, MAX_TITLE / 2).into_owned()
        } else {
            title
        };
        let can_be_asked_again = !answer.traces.is_empty();
        let footer = can_be_asked_again
            .then(|| question.as_typed())
            .filter(|typed| length(typed) <= MAX_FOOTER);
        let mut room = MAX_IN_ALL - length(&title) - footer.as_deref().map_or(0, length);

        let colour = match answer.tone {
            Tone::Neutral => BLUE,
            Tone::Good => GREEN,
            Tone::Bad => RED,
        };
        let (mut files, unsent): (Vec<File>, Vec<File>) =
            file::attachments(answer, question.language)
                .into_iter()
                .partition(|(_, bytes)| bytes.len() <= MAX_FILE_BYTES);
        let mut blocks = text::blocks(answer, formatter);
        blocks.splice(
            0..0,
            unsent.iter().map(|(name, _)| {
                formatter
                    .say(&say!("file-too-large", file = *name))
                    .into_owned()
            }),
        );
        let body = fit(blocks, if view.explain { room / 2 } else { room });
        room -= length(&body);
        let mut embed = CreateEmbed::new().colour(colour).title(title);
        if !body.is_empty() {
            embed = embed.description(body);
        }
        if let Some(drawn) = &answer.chart {
            files.push((chart::FILE_NAME, chart::png(drawn, question.language)));
            embed = embed.attachment(chart::FILE_NAME);
        }
        let mut embeds = Vec::new();
        if view.explain {
            let heading = formatter.text("steps-title");
            let steps = fit(text::step_lines(answer, formatter), room - length(&heading));
            embeds.push(embed);
            embed = CreateEmbed::new()
                .colour(colour)
                .title(heading)
                .description(steps);
        }
        let components = if footer.is_some() {
            components(question, answer, view)
        } else {
            Vec::new()
        };
        if let Some(footer) = footer {
            embed = embed.footer(CreateEmbedFooter::new(footer));
        }
        embeds.push(embed);
        let attachments = files
            .iter()
            .enumerate()
            .map(|(id, (filename, _))| Attached { id, filename })
            .collect();
        Self {
            embeds,
            components,
            attachments,
            files,
            ..Self::default()
        }
    }
}

fn components(question: &Question, answer: &Answer, view: View) -> Vec<CreateActionRow> {
    let formatter = Formatter {
        language: question.language,
        style: Style::Literal,
    };
    let mut place = 0;
    let mut id = |view: View, changes: String| {
        place += 1;
        let in_guild = matches!(question.caller.scope, Scope::Guild(_));
        Click {
            asker: question.caller.user,
            in_guild,
            typed_in: question.typed_in,
            view,
            changes,
        }
        .id(place)
    };
    let mut toggle = |view: View, label: &str| {
        CreateButton::new(id(view, String::new())).label(formatter.text(label))
    };
    let mut toggles = vec![toggle(
        View {
            explain: !view.explain,
            ..view
        },
        if view.explain {
            "button-hide-steps"
        } else {
            "button-explain"
        },
    )];
    if question.spec.has_chart {
        toggles.push(toggle(
            View {
                chart: !view.chart,
                ..view
            },
            if view.chart {
                "button-hide-chart"
            } else {
                "button-chart"
            },
        ));
    }

    let (mut buttons, mut menus) = (Vec::new(), Vec::new());
    for what_if in &answer.what_ifs {
        match what_if {
            WhatIf::Button { label, changes } => {
                let pairs: Vec<String> = changes
                    .iter()
                    .flatten()
                    .map(|(opt, text)| [opt.name, ":", text].concat())
                    .collect();
                let button =
                    CreateButton::new(id(view, pairs.join(" "))).label(formatter.say(label));
                buttons.push(
                    button
                        .style(ButtonStyle::Secondary)
                        .disabled(changes.is_none()),
                );
            }
            WhatIf::Menu {
                opt,
                clears,
                current,
                choices,
            } => {
                let pairs: Vec<String> = clears
                    .iter()
                    .chain([opt])
                    .map(|opt| [opt.name, ":"].concat())
                    .collect();
                let options = choices.iter().map(|(value, label)| {
                    CreateSelectMenuOption::new(formatter.show(label), value)
                        .default_selection(value == current)
                });
                let menu = CreateSelectMenu::new(
                    id(view, pairs.join(" ")),
                    CreateSelectMenuKind::String {
                        options: options.collect(),
                    },
                );
                menus.push(CreateActionRow::SelectMenu(
                    menu.placeholder(formatter.text("menu-what-if")),
                ));
            }
        }
    }
    [toggles, buttons]
        .into_iter()
        .filter(|row| !row.is_empty())
        .map(CreateActionRow::Buttons)
        .chain(menus)
        .collect()
}
