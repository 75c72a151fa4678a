//! `/help`: what each command answers, with examples that work when pasted.

use std::sync::LazyLock;

use super::shared::options::rules;
use crate::answer::{Answer, Problem};
use crate::engine::options::{COMMON, MORE};
use crate::engine::{Access, Layers, Question, Spec};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::options::parse::{fold, pairs};
use crate::options::{AnyOpt, Choices, Kind, MAX_LISTED_CHOICES, Opt, Text};

const COMMAND: Opt<Text> = Opt::one_of(
    "command",
    Choices {
        set: "command",
        keys: command_names,
    },
);
const OPTION: Opt<Text> = Opt::text("option");

pub static HELP: Spec = Spec {
    shown: &[&COMMAND, &OPTION],
    access: Access::Nothing,
    layers: Layers::None,
    example: "command:hits option:ticks",
    ..Spec::new("help", run)
};

fn command_names() -> &'static [&'static str] {
    static NAMES: LazyLock<Vec<&str>> =
        LazyLock::new(|| super::top_level().map(|(name, _)| name).collect());
    &NAMES
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let specs = super::top_level().find(|(name, _)| Some(*name) == args.text(&COMMAND));
    match (specs, args.text(&OPTION)) {
        (_, Some(name)) => option(question, specs.map_or(super::ALL, |(_, specs)| specs), name),
        (Some((name, specs)), None) => Ok(command(question, name, specs)),
        (None, None) => Ok(overview(question)),
    }
}

fn spelled(question: &Question, name: &str) -> Arg {
    Arg::Plain(
        format!(
            "{}{name}",
            if question.caller.in_terminal {
                "bossmath "
            } else {
                "/"
            }
        )
        .into(),
    )
}

/// With an example, in the caller's front end.
fn example(question: &Question, spec: &Spec) -> Arg {
    let write =
        |(name, value): (String, &str)| match (question.caller.in_terminal, value.contains(' ')) {
            (true, true) => format!(" --{} \"{value}\"", name.replace('_', "-")),
            (true, false) => format!(" --{} {value}", name.replace('_', "-")),
            (false, _) => format!(" {}", pairs::write(&name, value)),
        };
    spelled(
        question,
        &pairs::split(spec.example)
            .pairs
            .into_iter()
            .map(write)
            .fold(spec.name.to_owned(), |text, pair| text + &pair),
    )
}

fn about(name: &'static str) -> Arg {
    Arg::Label("about", name)
}

fn overview(question: &Question) -> Answer {
    let mut answer = Answer::new(say!("help-title"));
    answer
        .lines
        .push(say!("help-try", example = example(question, super::ALL[0])));
    answer.lines.extend(super::top_level().map(|(name, _)| {
        say!(
            "help-command",
            name = spelled(question, name),
            about = about(name)
        )
    }));
    answer
        .lines
        .push(say!("help-details", option = Arg::Flag(COMMAND.name)));
    answer
}

fn command(question: &Question, name: &'static str, specs: &[&Spec]) -> Answer {
    let mut answer = Answer::new(say!(
        "help-command-title",
        name = spelled(question, name),
        about = about(name)
    ));
    for spec in specs {
        if specs.len() > 1 {
            let about = Arg::Plain(spec.description(Formatter::plain(question.language)));
            answer.lines.push(say!(
                "help-command",
                name = spelled(question, spec.name),
                about = about
            ));
        }
        if !spec.example.is_empty() {
            answer
                .lines
                .push(say!("help-try", example = example(question, spec)));
        }
        answer.lines.extend(hidden_options(question, spec));
    }
    answer
        .lines
        .push(say!("help-option-details", option = Arg::Flag(OPTION.name)));
    answer
}

fn hidden_options(question: &Question, spec: &Spec) -> Option<Phrase> {
    let is_among =
        |group: &[&AnyOpt], opt: &AnyOpt| group.iter().any(|member| member.name == opt.name);
    let own = spec.distinct_options().filter(|opt| !is_among(COMMON, opt));
    if question.caller.in_terminal {
        let names: Vec<Arg> = own.map(|opt| Arg::Flag(opt.name)).collect();
        return (!names.is_empty()).then(|| say!("help-flags", names = Arg::List(names)));
    }
    // The server's rules would double the list, and `/settings show` has them.
    let is_override =
        |opt: &&AnyOpt| spec.layers != Layers::None && is_among(rules::ELITEMOBS, opt);
    let (overrides, names): (Vec<&AnyOpt>, Vec<&AnyOpt>) =
        own.filter(|opt| !spec.shows(opt)).partition(is_override);
    let names = names
        .iter()
        .map(|opt| Arg::Flag(opt.name))
        .chain((!overrides.is_empty()).then(|| say!("help-rules").into()));
    Some(names.collect::<Vec<_>>())
        .filter(|names| !names.is_empty())
        .map(|names| {
            say!(
                "help-more",
                more = Arg::Flag(MORE.name),
                names = Arg::List(names)
            )
        })
}

fn option(question: &Question, specs: &[&Spec], name: &str) -> Result<Answer, Problem> {
    let every = || {
        specs
            .iter()
            .flat_map(|spec| spec.options().map(move |opt| (spec, opt)))
    };
    let wanted = fold(name);
    let Some((spec, opt)) = every().find(|(_, opt)| opt.name.replace('_', "") == wanted) else {
        return Err(
            Problem::input(&OPTION, say!("bad-unknown-option", name = Arg::typed(name)))
                .suggesting(name, every().map(|(_, opt)| opt.name)),
        );
    };
    let about = Arg::Plain(spec.describe(opt, Formatter::plain(question.language)));
    let mut answer = Answer::new(say!(
        "help-option-title",
        command = spelled(question, spec.name),
        option = Arg::Flag(opt.name)
    ));
    answer.lines = vec![say!("help-option", about = about), Spec::usage(opt)];
    if let Kind::Choice(choices) | Kind::List(&Kind::Choice(choices)) = opt.kind {
        let keys = (choices.keys)();
        answer.lines.extend(
            (keys.len() > MAX_LISTED_CHOICES)
                .then(|| say!("help-choices", names = Arg::list(keys.iter().copied()))),
        );
    }
    Ok(answer)
}
