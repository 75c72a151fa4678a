//! What the commands that save options share.

use super::common_options::UNSET;
use crate::answer::Problem;
use crate::i18n::{Arg, Phrase, say};
use crate::question::option_named;
use crate::question::options::parse::is_name;
use crate::question::options::{AnyOpt, Args, Opt, Text, Values};

/// The options that `opt` names, such as `sharpness crit_chance`.
pub fn named_options(
    args: &Args,
    opt: &Opt<Text>,
    among: impl Iterator<Item = &'static AnyOpt> + Clone,
) -> Result<Vec<&'static AnyOpt>, Problem> {
    let words = args
        .text(opt)
        .unwrap_or_default()
        .split([' ', ',', ';', '\r', '\n'])
        .filter(|word| !word.is_empty());
    words
        .map(|word| {
            option_named(
                &word.trim_start_matches('-').to_lowercase().replace('-', "_"),
                among.clone(),
                opt,
            )
        })
        .collect()
}

pub fn without_unset(
    args: &Args,
    group: &'static [&'static AnyOpt],
    saved: &Values,
) -> Result<Values, Problem> {
    let mut values = saved.clone();
    for opt in named_options(args, &UNSET, group.iter().copied())? {
        values.remove(opt.name);
    }
    Ok(values)
}

pub fn new_name(opt: &AnyOpt, name: &str) -> Result<String, Problem> {
    if is_name(name) { Ok(name.to_owned()) } else { Err(Problem::invalid(opt, name)) }
}

/// One line for each saved option, in the order of their declaration.
pub fn lines(values: &Values, group: impl IntoIterator<Item = &'static AnyOpt>) -> Vec<Phrase> {
    let line = |opt: &AnyOpt| {
        Some(say!(
            "saved-option",
            option = Arg::Name(opt.name),
            value = opt.kind.show(values.get(opt.name)?)
        ))
    };
    group.into_iter().filter_map(line).collect()
}

/// `weapon: axe, level: 30`, on one line.
pub fn summary(values: &Values, group: &'static [&'static AnyOpt]) -> Arg {
    if values.is_empty() {
        say!("saved-nothing").into()
    } else {
        Arg::list(lines(values, group.iter().copied()))
    }
}
