//! The buttons and menus under an answer, and the footer that they read.

use std::sync::Arc;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::click::{Click, IN_FOOTER, Intent, SET_UP, View};
use super::fingerprint::SaveTarget;
use super::limits::{MAX_BUTTON_LABEL, MAX_ID, MAX_IN_ROW, MAX_MENU_TEXT, MAX_ROWS, length};
use crate::answer::Answer;
use crate::answer::action::{Action, Audience, Call, Change, Entry, WhatIf};
use crate::discord::reply::autocomplete::MAX_CHOICES;
use crate::i18n::{Arg, Formatter, Phrase, Style, clip, say};
use crate::question::options::AnyOpt;
use crate::question::options::parse::pairs;
use crate::question::{Access, Question};
use crate::store::{Extent, GuildData};

/// Discord allows 2048, but the footer shares the message's total with the answer.
const MAX_FOOTER: usize = 1500;

#[derive(Debug)]
pub struct Controls {
    pub rows: Vec<CreateActionRow>,
    /// The question, then a line for each text that was too long for its id.
    pub footer: Option<String>,
}

impl Controls {
    pub fn of(question: &Question, answer: &Answer, view: View) -> Self {
        let view = View { example: question.is_example, ..view };
        let mut builder = Builder::new(question, answer, view);
        if builder.can_ask_again() && is_asked_again(answer) {
            builder.shows_footer = true;
            builder.add_toggles();
            for what_if in &answer.what_ifs {
                builder.add_what_if(what_if);
            }
        }
        if question.is_example && !question.spec.form.is_empty() {
            let form = builder.click(Intent::Retry, String::new());
            let button = builder.button(say!("button-own-numbers"), form);
            builder.actions.extend(button);
        }
        for action in &answer.actions {
            builder.add_action(action);
        }
        builder.finish()
    }
}

fn is_asked_again(answer: &Answer) -> bool {
    let gathers = |action| matches!(action, &Action::Party { .. });
    answer.has_explanation() || !answer.what_ifs.is_empty() || answer.actions.iter().any(gathers)
}

/// Setting up a character is a saving command too, but it starts by asking for the figures.
fn saves_figures(click: &Click) -> bool {
    click.fingerprint.is_some() && click.text != SET_UP
}

struct Builder<'a> {
    question: &'a Question,
    answer: &'a Answer,
    /// The saved data as the question left it, of which buttons that save take a fingerprint.
    saved: Arc<GuildData>,
    view: View,
    formatter: Formatter,
    footer: String,
    shows_footer: bool,
    ids_made: usize,
    toggles: Vec<CreateButton>,
    actions: Vec<CreateButton>,
    what_ifs: Vec<CreateButton>,
    menus: Vec<CreateSelectMenu>,
}

impl<'a> Builder<'a> {
    fn new(question: &'a Question, answer: &'a Answer, view: View) -> Self {
        let may_have_saved = question.spec.access.saves();
        let saved = may_have_saved
            .then(|| question.store.read_part(question.caller.scope, Extent::WithoutServer).ok());
        Self {
            question,
            answer,
            saved: saved.flatten().unwrap_or_else(|| question.guild_data.clone()),
            view,
            formatter: Formatter { language: question.language, style: Style::Literal },
            footer: question.as_typed().replace('\n', " "),
            shows_footer: false,
            ids_made: 0,
            toggles: Vec::new(),
            actions: Vec::new(),
            what_ifs: Vec::new(),
            menus: Vec::new(),
        }
    }

    fn can_ask_again(&self) -> bool {
        self.question.spec.access == Access::Reads
            && self.question.uploads.is_empty()
            && length(&self.footer) <= MAX_FOOTER
    }

    fn click(&self, intent: Intent, text: String) -> Click {
        Click {
            view: self.view,
            intent,
            text,
            ..Click::on(&self.question.caller, self.question.typed_in)
        }
    }

    /// A click that runs `call`. The next step of the same command replaces the message, as from a
    /// sheet to its menus, but a calculation stays in the channel.
    fn run(&self, audience: Audience, call: &Call) -> Click {
        let is_own = call.command.split(' ').next() == Some(self.question.spec.path().0);
        let (text, asker) = (call.to_string(), self.question.caller.user);
        Click {
            view: View::default(),
            fingerprint: SaveTarget::of_call(&text).map(|it| it.fingerprint(&self.saved, asker)),
            replaces: is_own && !self.answer.has_explanation(),
            ..self.click(Intent::Run(audience), text)
        }
    }

    /// `None` for a control that is left out: one that would save an example's made-up figures, or
    /// one whose text fits neither in its id nor in the footer.
    fn id(&mut self, mut click: Click) -> Option<String> {
        if self.question.is_example && saves_figures(&click) {
            return None;
        }
        self.ids_made += 1;
        let id = click.id(self.ids_made);
        if length(&id) <= MAX_ID {
            return Some(id);
        }
        let slash = if let Intent::Run(_) = click.intent { "/" } else { "" };
        let footer = format!("{}\n{slash}{}", self.footer, click.text.replace('\n', " "));
        if length(&footer) > MAX_FOOTER {
            return None;
        }
        click.text = format!("{IN_FOOTER}{}", self.footer.lines().count());
        self.footer = footer;
        self.shows_footer = true;
        Some(click.id(self.ids_made))
    }

    fn button(&mut self, label: impl Into<Arg>, click: Click) -> Option<CreateButton> {
        let button = CreateButton::new(self.id(click)?).style(ButtonStyle::Secondary);
        Some(button.label(clip(&self.formatter.show(&label.into()), MAX_BUTTON_LABEL)))
    }

    fn add_toggles(&mut self) {
        let view = self.view;
        if self.answer.has_explanation() {
            let label =
                if view.explain { say!("button-hide-steps") } else { say!("button-explain") };
            let explain = !view.explain;
            self.add_toggle(label, View { explain, ..view });
        }
        if self.question.spec.has_chart && !self.answer.is_chart_plain {
            let label = if view.chart { say!("button-hide-chart") } else { say!("button-chart") };
            let chart = !view.chart;
            self.add_toggle(label, View { chart, ..view });
        }
    }

    fn add_toggle(&mut self, label: Phrase, view: View) {
        let unchanged = self.click(Intent::Change, String::new());
        let button = self.button(label, Click { view, ..unchanged });
        self.toggles.extend(button);
    }

    fn add_what_if(&mut self, what_if: &WhatIf) {
        match what_if {
            WhatIf::Button { label, changes } => {
                let text = self.written(changes.as_deref().unwrap_or_default());
                let button = self.button(label.clone(), self.click(Intent::Change, text));
                self.what_ifs.extend(button.map(|it| it.disabled(changes.is_none())));
            }
            WhatIf::Menu { opt, clears, current, choices } => {
                let emptied: Vec<_> = clears.iter().map(|opt| (*opt, String::new())).collect();
                let text = format!("{} {}:", self.written(&emptied), opt.name);
                let entry = |(value, label): &(String, Arg)| Entry {
                    is_picked: value == current,
                    ..Entry::new(value, label.clone())
                };
                let entries: Vec<_> = choices.iter().map(entry).collect();
                let click = self.click(Intent::Change, text);
                self.add_menu(&say!("menu-what-if"), click, &entries, None);
            }
        }
    }

    fn add_action(&mut self, action: &Action) {
        match action {
            Action::Button { label, call, audience } => {
                let button = self.button(label.clone(), self.run(*audience, call));
                self.actions.extend(button);
            }
            Action::Choice(buttons) => {
                for (label, call) in buttons {
                    let button = self.button(label.clone(), self.run(Audience::Anyone, call));
                    self.what_ifs.extend(button);
                }
            }
            Action::Menu(menu) => {
                let click = self.run(menu.audience, &menu.call.clone().with(menu.opt, ""));
                self.add_menu(&menu.placeholder, click, &menu.entries, menu.most);
            }
            Action::Party { opt, changes } => self.add_party(opt, changes),
            // This button is seen only when the reply came too late to be the form itself.
            Action::Form(form) => {
                self.add_action(&Action::for_asker(say!("button-open-form"), form.call.clone()));
            }
            Action::Commands(_) => {}
        }
    }

    /// Adds Join and Leave, but only to a public message that uses the server's file, where other
    /// members have their loadouts.
    fn add_party(&mut self, opt: &AnyOpt, changes: &[Change]) {
        let join = self.click(Intent::Join, format!("{} {}", opt.name, self.written(changes)));
        let is_private = self.view.private || self.question.is_private();
        if is_private || !join.in_guild || !self.can_ask_again() {
            return;
        }
        let join = self.button(say!("button-join"), join);
        self.actions.extend(join);
        if changes.is_empty() {
            let leave = self.click(Intent::Leave, opt.name.to_owned());
            let leave = self.button(say!("button-leave"), leave);
            self.actions.extend(leave);
        }
    }

    fn add_menu(&mut self, about: &Phrase, click: Click, entries: &[Entry], most: Option<usize>) {
        let formatter = self.formatter;
        let option = |entry: &Entry| {
            let label = formatter.show(&entry.label);
            let option = CreateSelectMenuOption::new(clip(&label, MAX_MENU_TEXT), &entry.value)
                .default_selection(entry.is_picked);
            match &entry.about {
                Some(about) => option.description(clip(&formatter.say(about), MAX_MENU_TEXT)),
                None => option,
            }
        };
        let options: Vec<_> = entries.iter().take(MAX_CHOICES).map(option).collect();
        let count = options.len();
        let Some(id) = self.id(click).filter(|_| count > 0) else {
            return;
        };
        let mut menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options });
        if let Some(most) = most {
            menu = menu.min_values(0).max_values(most.min(count) as u8);
        }
        self.menus.push(menu.placeholder(formatter.say(about)));
    }

    /// Writes changes as `option:value` pairs, leaving out the removal of an option that was never
    /// typed.
    fn written(&self, changes: &[Change]) -> String {
        let args = self.question.args();
        let needed = changes.iter().filter(|(opt, text)| !text.is_empty() || args.is_typed(opt));
        let pairs = needed.map(|(opt, text)| pairs::write(opt.name, text));
        pairs.collect::<Vec<_>>().join(" ")
    }

    fn finish(mut self) -> Controls {
        // One button stands out: the first thing to do, or else the first thing to see.
        if let Some(first) = self.actions.first_mut().or(self.toggles.first_mut()) {
            *first = first.clone().style(ButtonStyle::Primary);
        }
        self.toggles.append(&mut self.actions);
        // What-ifs have rows of their own, unless that would push a menu out.
        let rows = |buttons: &[CreateButton]| buttons.len().div_ceil(MAX_IN_ROW);
        if rows(&self.toggles) + rows(&self.what_ifs) + self.menus.len() > MAX_ROWS {
            self.toggles.append(&mut self.what_ifs);
        }
        let buttons = [&self.toggles, &self.what_ifs]
            .into_iter()
            .flat_map(|buttons| buttons.chunks(MAX_IN_ROW))
            .map(|row| CreateActionRow::Buttons(row.to_vec()));
        let menus = self.menus.into_iter().map(CreateActionRow::SelectMenu);
        Controls {
            rows: buttons.chain(menus).take(MAX_ROWS).collect(),
            footer: self.shows_footer.then_some(self.footer),
        }
    }
}
