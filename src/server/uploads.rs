//! Reading a question's upload, and saying what was left out of it.

use super::files::{ServerFiles, Upload};
use crate::answer::Problem;
use crate::games::elitemobs::options::rules;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::question::options::AnyOpt;

pub fn upload<'q>(question: &'q Question, opt: &AnyOpt) -> Result<&'q Upload, Problem> {
    question.upload(opt).ok_or_else(|| Problem::missing(opt))
}

pub fn read(question: &Question, opt: &AnyOpt) -> Result<ServerFiles, Problem> {
    let contents = upload(question, opt)?.open();
    let files = contents.and_then(|contents| ServerFiles::read(contents, rules::ELITEMOBS));
    files.map_err(|message| Problem::input(opt, message))
}

/// Refuses an upload with nothing of use in it, naming the cause when a file shows one.
pub fn nothing_usable(files: &ServerFiles, opt: &AnyOpt, otherwise: Phrase) -> Problem {
    let message = match files.unusable.first() {
        Some(cause) => say!("upload-nothing-usable", cause = cause.clone()),
        None => otherwise,
    };
    Problem::input(opt, message)
}

/// Refuses a name that the upload lacks, with any file that was skipped and may have held it.
pub fn not_found(files: &ServerFiles, opt: &AnyOpt, mut message: Phrase) -> Problem {
    if let Some(cause) = files.unusable.first().cloned() {
        message = say!("upload-perhaps-skipped", refusal = message, cause = cause);
    }
    Problem::input(opt, message)
}

/// Refuses an upload with no boss in it.
pub fn read_bosses(question: &Question, opt: &AnyOpt) -> Result<ServerFiles, Problem> {
    let files = read(question, opt)?;
    if files.bosses.is_empty() {
        return Err(nothing_usable(&files, opt, say!("upload-no-boss")));
    }
    Ok(files)
}

/// Names what was skipped, so that a boss file which was not recognised does not go missing in
/// silence.
pub fn left_out(files: &ServerFiles) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if let Some(first) = files.passed_over.first() {
        let count = Arg::Count(files.passed_over.len() as f64);
        lines.push(say!("upload-passed-over", count = count, file = Arg::typed(first)));
    }
    if files.backups > 0 {
        lines.push(say!("upload-backups", count = Arg::Count(files.backups as f64)));
    }
    lines.extend(old_version(files));
    lines
}

pub fn old_version(files: &ServerFiles) -> Option<Phrase> {
    files.is_before_version_10().then(|| say!("upload-before-version-10"))
}
