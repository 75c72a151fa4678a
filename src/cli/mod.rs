//! The terminal front end, which answers a question, runs a utility, or with no arguments starts
//! the bot.

mod flags;
mod output;
mod with_server;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use clap::error::{ContextKind, ContextValue};

use self::output::{print, print_error};
use crate::answer::Blame;
use crate::answer::render;
use crate::calculator::{Calculator, Error, Reply};
use crate::i18n::{Formatter, Language};
use crate::question::{Caller, Request, Spec};
use crate::store::{self, Scope};
use crate::{commands, discord};

const BAD_INPUT: u8 = 2;

/// Runs the program as its command line and environment ask.
pub fn run() -> ExitCode {
    // dotenvy's error is not shown, since it would quote the line, which may hold the token.
    if dotenvy::from_path(".env").is_err_and(|error| !error.not_found()) {
        print_error("warning: .env could not be read to its end; each line must be NAME=value");
    }
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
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
            let (name, given) =
                given.subcommand().map_or((name.to_owned(), given), |(leaf, given)| {
                    (format!("{name} {leaf}"), given)
                });
            ask(commands::named(&name).expect("clap knows only our commands"), given, language)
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
        let message = message.lines().next().unwrap_or_default().trim_start_matches("error: ");
        print(&serde_json::json!({"error": {"option": option, "message": message}}).to_string());
    } else {
        drop(error.print());
    }
    if error.use_stderr() { BAD_INPUT.into() } else { ExitCode::SUCCESS }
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

fn answer(request: Request, given: &ArgMatches) -> Result<Reply, Error> {
    let folder = given.get_one::<PathBuf>(with_server::FLAG);
    let copy = folder.map(|folder| with_server::synced_copy(folder, &request)).transpose()?;
    let state = copy.as_ref().map_or_else(store::dir_from_env, |copy| copy.path().to_owned());
    Calculator::new(state).answer(request)
}

fn ask(spec: &'static Spec, given: &ArgMatches, language: Language) -> ExitCode {
    let scope = given.get_one("guild").map_or(Scope::Terminal, |id| Scope::Guild(*id));
    let request = Request {
        spec,
        typed: flags::typed(spec, given),
        caller: Caller::terminal(scope, language),
        typed_in: None,
    };
    let shown = output::check(&request, given)
        .map_err(|problem| Error((problem, language)))
        .and_then(|()| answer(request, given));
    let shown = shown.and_then(|reply| {
        output::show(&reply, given).map_err(|problem| Error((problem, reply.question.language)))
    });
    let Error((problem, language)) = match shown {
        Ok(status) => return status,
        Err(error) => error,
    };
    let formatter = Formatter::plain(language);
    if given.get_flag("json") {
        print(&render::json::problem(&problem, formatter).to_string());
    } else {
        print_error(&formatter.say(&problem.message));
    }
    if problem.blame == Blame::Input { BAD_INPUT.into() } else { ExitCode::FAILURE }
}
