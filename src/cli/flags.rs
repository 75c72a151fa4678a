//! The command line, built from the commands' specs.

use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::commands;
use crate::i18n::{Formatter, Language};
use crate::question::common_options::{LANGUAGE, MORE};
use crate::question::options::{AnyOpt, Kind};
use crate::question::{Spec, Typed};

pub const HEALTH: &str = "health";
pub const COMPLETIONS: &str = "completions";
/// The id of the positional argument, which stands for a command's main option, as in `audit
/// FOLDER`.
const SUBJECT: &str = "subject";

/// Builds the command line. To start quickly, only the commands that are `wanted` get their flags,
/// and ranges are described only for `--help`.
pub fn program(language: Language, wanted: impl Fn(&str) -> bool) -> Command {
    let formatter = Formatter::plain(language);
    let with_options =
        |command, spec: &Spec| with_options(command, spec, formatter, wanted("--help"));
    let text = |key: &str| formatter.text(key).into_owned();
    let global = |name: &'static str| {
        Arg::new(name)
            .long(name)
            .global(true)
            .help(text(&format!("flag-{name}")))
            .help_heading(text("flags-output"))
    };
    let file =
        |name: &'static str| global(name).value_name("FILE").value_parser(value_parser!(PathBuf));
    let top_level = commands::top_level().map(|(name, specs)| {
        let command = Command::new(name).about(text(&format!("about-{name}")));
        let leaf = |spec: &&Spec| {
            with_options(
                Command::new(spec.path().1.unwrap_or(name))
                    .about(spec.description(formatter).into_owned()),
                spec,
            )
        };
        match specs {
            _ if !wanted(name) => command,
            [only] => with_options(command, only),
            _ => command
                .subcommand_required(true)
                .arg_required_else_help(true)
                .subcommands(specs.iter().map(leaf)),
        }
    });
    let shell = Arg::new("shell").required(true).value_parser(value_parser!(clap_complete::Shell));
    Command::new("bossmath")
        .version(env!("CARGO_PKG_VERSION"))
        .about(text("about-program"))
        .disable_help_subcommand(true)
        .args(
            ["json", "explain", "fail-on-warning"]
                .map(|name| global(name).action(ArgAction::SetTrue)),
        )
        .args([
            file("chart"),
            file("output").visible_alias("csv"),
            file(super::with_server::FLAG).value_name("FOLDER"),
            global("guild").value_name("ID").value_parser(value_parser!(u64)),
        ])
        .arg(
            flag(&LANGUAGE)
                .global(true)
                .help(text("opt-language"))
                .help_heading(text("flags-output")),
        )
        .subcommands(top_level)
        .subcommand(Command::new(HEALTH).about(text("about-health")))
        .subcommand(Command::new(COMPLETIONS).about(text("about-completions")).arg(shell))
}

fn subject(spec: &Spec) -> Option<&'static AnyOpt> {
    spec.shown.first().copied().filter(|opt| ["file", "name", "command"].contains(&opt.name))
}

fn with_options(command: Command, spec: &Spec, formatter: Formatter, is_long: bool) -> Command {
    let described = |opt: &'static AnyOpt| {
        let about = spec.describe(opt, formatter);
        let long = is_long.then(|| format!("{about}\n{}", formatter.say(&Spec::usage(opt))));
        let flag = flag(opt).help(about.into_owned());
        match long {
            Some(long) => flag.long_help(long),
            None => flag,
        }
    };
    let options =
        spec.distinct_options().chain([MORE.any()]).filter(|opt| opt.name != LANGUAGE.name);
    let positional = subject(spec).map(|opt| {
        Arg::new(SUBJECT)
            .value_name(opt.name.to_uppercase())
            .help(spec.describe(opt, formatter).into_owned())
    });
    command.args(options.map(described)).args(positional)
}

fn flag(opt: &AnyOpt) -> Arg {
    let flag = Arg::new(opt.name)
        .long(opt.name.replace('_', "-"))
        .value_name("VALUE")
        .action(ArgAction::Append)
        .hide_possible_values(true);
    match opt.kind {
        Kind::Flag => flag
            .num_args(0..=1)
            .default_missing_value("true")
            .value_parser(Suggesting(|| &["true", "false"])),
        Kind::Choice(choices)
        | Kind::NumberOrChoice(_, choices)
        | Kind::List(&Kind::Choice(choices)) => flag.value_parser(Suggesting(choices.keys)),
        Kind::File => flag.value_hint(ValueHint::AnyPath),
        _ => flag.allow_hyphen_values(true),
    }
}

/// Gives the shell its completions, and leaves checking to the parser that Discord uses too.
#[derive(Clone)]
struct Suggesting(fn() -> &'static [&'static str]);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        Ok(value.to_string_lossy().into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0().iter().copied().map(PossibleValue::new)))
    }
}

pub fn typed(spec: &Spec, given: &ArgMatches) -> Typed {
    let ids = spec
        .distinct_options()
        .chain([MORE.any()])
        .map(|opt| (opt.name, opt.name))
        .chain(subject(spec).map(|opt| (SUBJECT, opt.name)));
    let texts = |id: &str| given.get_many::<String>(id).into_iter().flatten();
    ids.flat_map(|(id, name)| texts(id).map(move |text| (name.to_owned(), text.clone()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_flags_clash_in_any_command() {
        for language in Language::ALL {
            let program = program(language, |_| true);
            assert_eq!(program.get_subcommands().count(), commands::top_level().count() + 2);
            program.debug_assert();
        }
    }
}
