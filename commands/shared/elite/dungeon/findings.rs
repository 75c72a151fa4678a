//! Many files' warnings as a short list, with each thing said once.

use std::collections::HashMap;

use super::Server;
use crate::answer::{Warning, WarningCode, warning};
use crate::commands::shared::elite::warnings::yaml_number;
use crate::commands::shared::options::rules::MAX_HEALTH_CAP;
use crate::i18n::{Arg, say};

const FILES_NAMED: usize = 3;
/// Of one code. The rows have them all.
const MAX_LISTED: usize = 200;
/// The gravest first.
const GRAVITY: [WarningCode; 14] = [
    WarningCode::NotPatched,
    WarningCode::BrokenFile,
    WarningCode::MissingPhase,
    WarningCode::HealthCap,
    WarningCode::CapUnknown,
    WarningCode::Misread,
    WarningCode::MissingFile,
    WarningCode::OneShotCap,
    WarningCode::ToughReinforcement,
    WarningCode::IgnoredSetting,
    WarningCode::OutOfRange,
    WarningCode::DuplicateFile,
    WarningCode::TooOld,
    WarningCode::ArrowImmune,
];

/// "a.yml, b.yml, c.yml and 20 more"
pub fn some_of<T>(items: &[T], name: impl Fn(&T) -> Arg) -> Arg {
    let named = Arg::list(items.iter().take(FILES_NAMED).map(name));
    match items.len().saturating_sub(FILES_NAMED) {
        0 => named,
        more => say!("and-more", list = named, count = Arg::Count(more as f64)).into(),
    }
}

fn file_of(warning: &Warning) -> Option<&Arg> {
    let mut args = warning.message.args.iter();
    args.find(|(name, _)| *name == "file").map(|(_, file)| file)
}

/// Warnings that differ only in their file become one. A phone shows only the first few, so one
/// of each code goes ahead of the rest.
pub fn grouped<'w>(warnings: impl IntoIterator<Item = &'w Warning>) -> Vec<Warning> {
    let (mut groups, mut places) = (Vec::<Vec<&Warning>>::new(), HashMap::new());
    for warning in warnings {
        let args = warning.message.args.iter();
        let rest: Vec<_> = args.filter(|(name, _)| *name != "file").collect();
        let likeness = (warning.message.key, format!("{rest:?}"));
        let place = *places.entry(likeness).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(warning);
    }
    let gravity = |code| GRAVITY.iter().position(|known| *known == code);
    groups.sort_by_key(|group| gravity(group[0].code).unwrap_or(GRAVITY.len()));

    let (mut firsts, mut others) = (Vec::new(), Vec::new());
    for kind in groups.chunk_by(|a, b| a[0].code == b[0].code) {
        let mut listed = kind.iter().take(MAX_LISTED).map(|group| merged(group));
        firsts.extend(listed.next());
        others.extend(listed);
        if kind.len() > MAX_LISTED {
            let (code, count) = (
                kind[0][0].code,
                Arg::Count((kind.len() - MAX_LISTED) as f64),
            );
            let message = say!("warn-more-alike", kind = Arg::label(code), count = count);
            others.push(Warning {
                code,
                message,
                is_detail: false,
                about_file: None,
            });
        }
    }
    firsts.append(&mut others);
    firsts
}

fn merged(group: &[&Warning]) -> Warning {
    let files: Vec<&Arg> = group.iter().filter_map(|each| file_of(each)).collect();
    let mut warning = group[0].clone();
    for (name, arg) in &mut warning.message.args {
        if *name == "file" {
            *arg = some_of(&files, |file| (*file).clone());
        }
    }
    warning
}

/// The one warning for all the bosses that the cap flattens, with the one value that frees them.
pub fn health_cap(server: &Server, flattened: &[usize], needed: f64) -> Option<Warning> {
    if flattened.is_empty() {
        return None;
    }
    let name = |index: &usize| Arg::typed(&server.files.bosses[*index].file.name);
    let (files, count) = (some_of(flattened, name), Arg::Count(flattened.len() as f64));
    let cap = Arg::Amount(server.setup.args.get(&MAX_HEALTH_CAP));
    Some(if server.is_cap_known() {
        warning!(
            HealthCap,
            "warn-health_cap-server",
            cap = cap,
            count = count,
            files = files,
            needed = yaml_number(needed)
        )
    } else {
        let option = Arg::Flag(MAX_HEALTH_CAP.name);
        warning!(
            CapUnknown,
            "warn-cap_unknown-upload",
            cap = cap,
            count = count,
            files = files,
            option = option
        )
    })
}
