//! `/help command:`: what one command answers, an example, and the options that matter most.

use super::{ALL_OPTIONS, COMMAND, HELP, OPTION, example, for_a_button, quoted, spelled};
use crate::answer::Answer;
use crate::answer::action::{Action, Call, Entry};
use crate::games::elitemobs::options::rules;
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::common_options::{COMMON, MORE};
use crate::question::options::AnyOpt;
use crate::question::{Access, Layers, Question, Spec};

/// How many options a command's page describes. A spec lists the most used ones first.
const MAIN_OPTIONS: usize = 5;

pub fn answer(question: &Question, name: &'static str, specs: &[&Spec]) -> Answer {
    let in_terminal = question.caller.in_terminal;
    let lists_all = question.args().get(&ALL_OPTIONS);
    let mut answer = Answer::new(say!(
        "help-command-title",
        name = spelled(question, &Call::to(name)),
        about = Arg::Label("about", name)
    ));
    for spec in specs {
        answer.lines.extend(usage(question, spec, specs.len() > 1));
        if in_terminal {
            answer.lines.extend(flags(spec));
        } else if lists_all {
            answer.lines.extend(hidden_options(spec));
        } else if specs.len() == 1 {
            let main = spec.shown.iter().take(MAIN_OPTIONS);
            answer.lines.extend(main.map(|opt| described(question, spec, opt)));
        }
    }
    if in_terminal {
        let details = say!("help-option-details", option = Arg::Flag(OPTION.name));
        answer.lines.push(details);
    }
    answer.actions = actions(name, specs);
    if !lists_all && specs.iter().any(|spec| hidden_options(spec).is_some()) {
        let call = about(name).with(&ALL_OPTIONS, "true");
        let button = Action::for_anyone(say!("button-all-options"), call);
        answer.actions.push(button);
    }
    let back = Action::for_anyone(say!("button-help"), Call::to(HELP.name));
    answer.actions.push(back);
    answer
}

pub fn about(command: &str) -> Call {
    Call::to(HELP.name).with(&COMMAND, command)
}

fn usage(question: &Question, spec: &Spec, is_one_of_several: bool) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if is_one_of_several {
        lines.push(say!(
            "help-command",
            name = spelled(question, &Call::to(spec.name)),
            about = Arg::Plain(spec.description(Formatter::plain(question.language)))
        ));
    }
    if !spec.example.is_empty() {
        lines.push(say!("help-try", example = spelled(question, &example(spec))));
    }
    lines
}

fn described(question: &Question, spec: &Spec, opt: &AnyOpt) -> Phrase {
    say!(
        "help-main-option",
        option = Arg::Flag(opt.name),
        about = Arg::Plain(spec.describe(opt, Formatter::plain(question.language)))
    )
}

fn actions(name: &'static str, specs: &[&Spec]) -> Vec<Action> {
    let mut actions = Vec::new();
    // The example of a subcommand may save something, or rest on what another one saved.
    if let [spec] = specs
        && spec.access == Access::Reads
        && !spec.example.is_empty()
    {
        actions.push(Action::for_anyone(say!("button-try"), for_a_button(example(spec))));
    }
    let mut shown: Vec<&AnyOpt> = Vec::new();
    for opt in specs.iter().flat_map(|spec| spec.shown) {
        if !is_among(&shown, opt) {
            shown.push(*opt);
        }
    }
    let entries = shown.iter().map(|opt| Entry::new(opt.name, Arg::Name(opt.name)));
    let menu = Action::menu(say!("menu-options"), about(name), &OPTION, entries.collect());
    actions.push(menu);
    let names = quoted(specs.iter().map(|spec| spec.name));
    actions.push(Action::Commands(vec![say!("help-tap", commands = names)]));
    actions
}

fn is_among(group: &[&AnyOpt], opt: &AnyOpt) -> bool {
    group.iter().any(|member| member.name == opt.name)
}

fn own_options(spec: &Spec) -> impl Iterator<Item = &'static AnyOpt> {
    spec.distinct_options().filter(|opt| !is_among(COMMON, opt))
}

fn flags(spec: &Spec) -> Option<Phrase> {
    let names: Vec<Arg> = own_options(spec).map(|opt| Arg::Flag(opt.name)).collect();
    (!names.is_empty()).then(|| say!("help-flags", names = Arg::List(names)))
}

fn hidden_options(spec: &Spec) -> Option<Phrase> {
    // The server's rules are left out, since they would double the list and `/settings show` has
    // them.
    let (overrides, hidden): (Vec<&AnyOpt>, Vec<&AnyOpt>) = own_options(spec)
        .filter(|opt| !spec.shows(opt))
        .partition(|opt| spec.layers != Layers::None && is_among(rules::ELITEMOBS, opt));
    let mut names: Vec<Arg> = hidden.iter().map(|opt| Arg::Flag(opt.name)).collect();
    if !overrides.is_empty() {
        names.push(say!("help-rules").into());
    }
    let more = Arg::Flag(MORE.name);
    (!names.is_empty()).then(|| say!("help-more", more = more, names = Arg::List(names)))
}
