//! Many files' warnings as a short list, with each thing said once.

use std::collections::HashMap;

use crate::answer::{Warning, WarningCode};
use crate::i18n::{Arg, say};

const FILES_NAMED: usize = 3;
/// How many warnings of one code are listed. The rows have them all.
const MAX_LISTED: usize = 200;
/// The codes of warnings, the gravest first.
const GRAVITY: [WarningCode; 19] = [
    WarningCode::SecretFile,
    WarningCode::NotPatched,
    WarningCode::BrokenFile,
    WarningCode::MissingPhase,
    WarningCode::HealthCap,
    WarningCode::CapUnknown,
    WarningCode::Misread,
    WarningCode::MissingFile,
    WarningCode::NeverSpawns,
    WarningCode::EmptySummon,
    WarningCode::DisabledFile,
    WarningCode::OldKeys,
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

/// Warnings that differ only in their file become one. A phone shows only the first few, so one
/// of each code goes ahead of the rest.
pub fn grouped<'w>(warnings: impl IntoIterator<Item = &'w Warning>) -> Vec<Warning> {
    let (mut groups, mut places) = (Vec::<Vec<&Warning>>::new(), HashMap::new());
    for warning in warnings {
        let unnamed = warning.about_file.as_ref().map_or(&warning.message, |about| &about.1);
        let likeness = format!("{unnamed:?}");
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
            let (code, count) = (kind[0][0].code, Arg::Count((kind.len() - MAX_LISTED) as f64));
            let message = say!("warn-more-alike", kind = Arg::label(code), count = count);
            others.push(Warning { code, message, is_detail: false, about_file: None });
        }
    }
    firsts.append(&mut others);
    firsts
}

fn merged(group: &[&Warning]) -> Warning {
    let about: Vec<_> = group.iter().filter_map(|each| each.about_file.as_deref()).collect();
    let Some((_, unnamed)) = about.first() else {
        return group[0].clone();
    };
    let warning = Warning { message: unnamed.clone(), ..group[0].clone() };
    warning.in_file(some_of(&about, |(file, _)| file.clone()))
}
