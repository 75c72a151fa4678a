//! `/help`: the questions that people ask, then each command, then each option.

mod command;
mod option;
mod overview;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::answer::action::Call;
use crate::answer::{Answer, Problem};
use crate::games::elitemobs::options::player::LEVEL;
use crate::i18n::{Arg, OPTION_NAMES};
use crate::question::common_options::LOADOUT;
use crate::question::options::parse::pairs;
use crate::question::options::{Choices, Opt, Text};
use crate::question::{Access, Layers, NO_LOADOUT, Question, Spec};

const COMMAND: Opt<Text> = Opt::one_of("command", Choices { set: "command", keys: command_names });
const OPTION: Opt<Text> = Opt::one_of("option", Choices { set: OPTION_NAMES, keys: option_names });
const ALL_OPTIONS: Opt<bool> = Opt::flag("all_options", false);

pub static HELP: Spec = Spec {
    shown: &[&COMMAND, &OPTION, &ALL_OPTIONS],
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

fn option_names() -> &'static [&'static str] {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let options = super::ALL.iter().flat_map(|spec| spec.options().chain(spec.registered()));
        let names: BTreeSet<_> = options.map(|opt| opt.name).collect();
        names.into_iter().collect()
    });
    &NAMES
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let named = super::top_level().find(|(name, _)| Some(*name) == args.text(&COMMAND));
    match (named, args.text(&OPTION)) {
        (Some((_, specs)), Some(option)) => option::answer(question, specs, option),
        (None, Some(option)) => option::answer(question, super::ALL, option),
        (Some((name, specs)), None) => Ok(command::answer(question, name, specs)),
        (None, None) => Ok(overview::answer(question)),
    }
}

/// Reads a call such as `hits boss_level:25`, unless it names a command or an option that does not
/// exist.
fn call(text: &str) -> Option<Call> {
    let (spec, typed) = Spec::find_in(super::ALL, text).ok()?;
    let mut call = Call::to(spec.name);
    for (name, value) in typed {
        call = call.with(spec.option(&name)?, value);
    }
    Some(call)
}

/// An example that gives its own level must not mix that with the reader's default loadout.
fn for_a_button(example: Call) -> Call {
    let has_level = example.options.iter().any(|(opt, _)| opt.name == LEVEL.name);
    let is_personal = super::named(example.command).is_some_and(|it| it.layers == Layers::Personal);
    if has_level && is_personal { example.with(&LOADOUT, NO_LOADOUT) } else { example }
}

/// Writes a call as it is typed in the caller's front end.
fn spelled(question: &Question, call: &Call) -> Arg {
    if !question.caller.in_terminal {
        return Arg::Plain(format!("/{call}").into());
    }
    let mut text = format!("bossmath {}", call.command);
    for (opt, value) in &call.options {
        let flag = opt.name.replace('_', "-");
        if value.contains([' ', ';']) {
            text += &format!(" --{flag} \"{value}\"");
        } else {
            text += &format!(" --{flag} {value}");
        }
    }
    Arg::Plain(text.into())
}

/// Lists commands in backticks, which the Discord front end turns into mentions.
fn quoted(names: impl Iterator<Item = &'static str>) -> Arg {
    Arg::list(names.map(|name| Arg::Plain(format!("`/{name}`").into())))
}

fn example(spec: &Spec) -> Call {
    let mut call = Call::to(spec.name);
    for (name, value) in pairs::split(spec.example).pairs {
        let opt = spec.option(&name).expect("an example's options exist");
        call = call.with(opt, value);
    }
    call
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::option_names;
    use crate::i18n::aliases;
    use crate::question::options::parse::fold;

    #[test]
    fn every_option_has_names_and_none_is_another_options() {
        let mut owners: HashMap<_, _> = option_names().iter().map(|it| (fold(it), it)).collect();
        let mut faults = Vec::new();
        for option in option_names() {
            let names = aliases("name", option);
            if names.is_empty() {
                faults.push(format!("name-{option} is missing"));
            }
            for name in names {
                let owner = *owners.entry(fold(&name)).or_insert(option);
                if owner != option {
                    faults.push(format!("{name} names both {owner} and {option}"));
                }
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
