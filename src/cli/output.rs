//! What the terminal prints, and the files that it writes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;

use crate::answer::render;
use crate::answer::{Attachment, Problem};
use crate::calculator::Reply;
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::{Request, unpack_more};

const CHART: &str = "chart";
const OUTPUT: &str = "output";

/// Unlike `println!`, does not panic when the reader has gone.
pub fn print(text: &str) -> ExitCode {
    if writeln!(std::io::stdout(), "{}", text.trim_end()).is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// Ignores a closed pipe, which must not change the exit status.
pub fn print_error(text: &str) {
    drop(writeln!(std::io::stderr(), "{text}"));
}

/// Checks `--chart` and `--output` before the command runs, so that a save does not go through and
/// then report an error.
pub fn check(request: &Request, given: &ArgMatches) -> Result<(), Problem> {
    let spec = request.spec;
    let typed = unpack_more(request.typed.clone())?;
    let is_input = |name: &str| spec.file_options().any(|opt| opt.name == name);
    let mut inputs: Vec<&Path> =
        typed.iter().filter(|(name, _)| is_input(name)).map(|(_, path)| Path::new(path)).collect();
    inputs.extend(given.get_one::<PathBuf>(super::with_server::FLAG).map(PathBuf::as_path));
    for (flag, has_one) in [(CHART, spec.has_chart), (OUTPUT, spec.has_file)] {
        let Some(path) = given.get_one::<PathBuf>(flag) else {
            continue;
        };
        let refuse =
            |message: Phrase| Err(Problem { option: Some(flag), ..Problem::refused(message) });
        if !has_one {
            return refuse(say!("bad-no-output", option = Arg::Flag(flag)));
        }
        if inputs.iter().any(|input| would_overwrite(path, input)) {
            return refuse(say!("bad-output-is-input", option = Arg::Flag(flag)));
        }
    }
    Ok(())
}

/// Whether `output` is the input file, or one of the YAML files in the input folder.
fn would_overwrite(output: &Path, input: &Path) -> bool {
    let (Ok(output), Ok(input)) = (output.canonicalize(), input.canonicalize()) else {
        return false;
    };
    let extension = output.extension().unwrap_or_default();
    let is_yaml = extension.eq_ignore_ascii_case("yml") || extension.eq_ignore_ascii_case("yaml");
    output == input || is_yaml && output.starts_with(input)
}

fn write(path: &Path, flag: &'static str, bytes: Option<Vec<u8>>) -> Result<(), Problem> {
    let nothing = || Problem {
        option: Some(flag),
        ..Problem::refused(say!("bad-no-output", option = Arg::Flag(flag)))
    };
    std::fs::write(path, bytes.ok_or_else(nothing)?).map_err(|error| {
        let (file, cause) = (Arg::typed(&path.to_string_lossy()), Arg::typed(&error.to_string()));
        Problem::fault(say!("cannot-write", file = file, cause = cause))
    })
}

pub fn show(reply: &Reply, given: &ArgMatches) -> Result<ExitCode, Problem> {
    let language = reply.question.language;
    if let Some(path) = given.get_one::<PathBuf>(CHART) {
        write(path, CHART, reply.chart_png())?;
    }
    let output = given.get_one::<PathBuf>(OUTPUT);
    if let Some(path) = output {
        let first = render::file::attachments(&reply.answer, language).into_iter().next();
        write(path, OUTPUT, first.map(|(_, bytes)| bytes))?;
    }
    let text = || {
        if given.get_flag("explain") { reply.explained() } else { reply.text() }
    };
    let status = print(&match reply.answer.attachments.first().filter(|_| output.is_none()) {
        _ if given.get_flag("json") => reply.json(),
        Some(Attachment::Yaml(_, yaml)) => yaml.clone(),
        Some(Attachment::Bytes(file, _)) => {
            let hint = say!("output-not-written", file = *file, option = Arg::Flag(OUTPUT));
            format!("{}\n{}", text().trim_end(), Formatter::plain(language).say(&hint))
        }
        _ => text(),
    });
    if given.get_flag("fail-on-warning") && !reply.answer.warnings.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    Ok(status)
}
