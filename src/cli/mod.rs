//! The terminal: a question, a utility, or with no arguments the bot.

mod flags;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;
use clap::error::{ContextKind, ContextValue};

use crate::answer::{Attachment, Blame, Problem};
use crate::calculator::{Calculator, Error, Reply};
use crate::engine::{Caller, Request, Spec};
use crate::i18n::{Arg, Formatter, Language, say};
use crate::store::{self, Scope};
use crate::{commands, discord, render};

const BAD_INPUT: u8 = 2;

/// Runs the program as its command line and environment ask.
pub fn run() -> ExitCode {
    // The error would quote the line, which may hold the token.
    if dotenvy::from_path(".env").is_err_and(|error| !error.not_found()) {
        eprintln!("warning: .env could not be read to its end; each line must be NAME=value");
    }
    let words: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let language = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|locale| !locale.is_empty()));
    let language = Language::of_locale(&language.unwrap_or_default());
    // Describing every command's hundred flags would take longer than any answer.
    let is_named = |name: &str| words.iter().any(|word| word == name);
    let matches = match flags::program(language, is_named).try_get_matches() {
        Ok(matches) => matches,
        Err(error) => return misuse(&error, is_named("--json")),
    };
    match matches.subcommand() {
        None => discord::run(),
        Some((flags::HEALTH, _)) => discord::check_health(),
        Some((flags::COMPLETIONS, given)) => completions(given, language),
        Some((name, given)) => {
            let (name, given) = given
                .subcommand()
                .map_or((name.to_owned(), given), |(leaf, given)| {
                    (format!("{name} {leaf}"), given)
                });
            ask(
                commands::named(&name).expect("clap knows only our commands"),
                given,
                language,
            )
        }
    }
}

fn misuse(error: &clap::Error, as_json: bool) -> ExitCode {
    if as_json && error.use_stderr() {
        let option = match error.get(ContextKind::InvalidArg) {
            Some(ContextValue::String(flag)) => flag
                .trim_start_matches('-')
                .split([' ', '='])
                .next()
                .map(|name| name.replace('-', "_")),
            _ => None,
        };
        let message = error.to_string();
        let message = message
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ");
        print(&serde_json::json!({"error": {"option": option, "message": message}}).to_string());
    } else {
        drop(error.print());
    }
    if error.use_stderr() {
        BAD_INPUT.into()
    } else {
        ExitCode::SUCCESS
    }
}

fn completions(given: &ArgMatches, language: Language) -> ExitCode {
    let shell: clap_complete::Shell = *given.get_one("shell").expect("clap requires it");
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut flags::program(language, |_| true),
        "bossmath",
        &mut script,
    );
    print(&String::from_utf8_lossy(&script))
}

/// Unlike `println!`, does not panic when the reader has gone.
fn print(text: &str) -> ExitCode {
    if writeln!(std::io::stdout(), "{}", text.trim_end()).is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn ask(spec: &'static Spec, given: &ArgMatches, language: Language) -> ExitCode {
    let scope = given
        .get_one("guild")
        .map_or(Scope::Terminal, |id| Scope::Guild(*id));
    let request = Request {
        spec,
        typed: flags::typed(spec, given),
        caller: Caller::terminal(scope, language),
        typed_in: None,
    };
    let shown = check_outputs(spec, given)
        .map_err(|problem| Error((problem, language)))
        .and_then(|()| Calculator::new(store::dir_from_env()).answer(request));
    let Error((problem, language)) = match shown.and_then(|reply| show(&reply, given)) {
        Ok(status) => return status,
        Err(error) => error,
    };
    let formatter = Formatter::plain(language);
    if given.get_flag("json") {
        print(&render::json::problem(&problem, formatter).to_string());
    } else {
        eprintln!("{}", formatter.say(&problem.message));
    }
    if problem.blame == Blame::Input {
        BAD_INPUT.into()
    } else {
        ExitCode::FAILURE
    }
}

/// Before the command runs, so that a save does not go through and then report an error.
fn check_outputs(spec: &Spec, given: &ArgMatches) -> Result<(), Problem> {
    let lacking = [("chart", spec.has_chart), ("output", spec.has_file)]
        .into_iter()
        .find(|(flag, has)| !has && given.contains_id(flag));
    lacking.map_or(Ok(()), |(flag, _)| {
        Err(Problem {
            option: Some(flag),
            ..Problem::refused(say!("bad-no-output", option = Arg::Flag(flag)))
        })
    })
}

fn show(reply: &Reply, given: &ArgMatches) -> Result<ExitCode, Error> {
    let language = reply.question.language;
    let write = |path: &Path, bytes: Option<Vec<u8>>| {
        std::fs::write(path, bytes.unwrap_or_default()).map_err(|error| {
            Error((
                Problem::fault(say!(
                    "cannot-write",
                    file = Arg::typed(&path.to_string_lossy()),
                    cause = Arg::typed(&error.to_string())
                )),
                language,
            ))
        })
    };
    if let Some(path) = given.get_one::<PathBuf>("chart") {
        write(path, reply.chart_png())?;
    }
    let output = given.get_one::<PathBuf>("output");
    if let Some(path) = output {
        write(
            path,
            render::file::attachments(&reply.answer, language)
                .into_iter()
                .next()
                .map(|(_, bytes)| bytes),
        )?;
    }
    let status = print(&match reply.answer.attachments.first() {
        _ if given.get_flag("json") => reply.json(),
        Some(Attachment::Yaml(_, text)) if output.is_none() => text.clone(),
        _ if given.get_flag("explain") => reply.explained(),
        _ => reply.text(),
    });
    Ok(
        if given.get_flag("fail-on-warning") && !reply.answer.warnings.is_empty() {
            ExitCode::FAILURE
        } else {
            status
        },
    )
}
