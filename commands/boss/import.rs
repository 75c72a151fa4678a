//! `/boss import`: a saved boss for each file.

use std::collections::HashMap;

use super::describe::{described, listed, row};
use crate::answer::{Answer, Problem, Tone, Warning, warning};
use crate::commands::shared::elite::bosses::save_name;
use crate::commands::shared::elite::dungeon::{self, findings, saved};
use crate::commands::shared::options::FILE;
use crate::engine::Question;
use crate::i18n::Arg::{self, Count};
use crate::i18n::say;
use crate::plugin_files::{ServerFiles, whole_path};

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let files = dungeon::read_bosses(question, &FILE)?;
    let (names, clashes) = names(&files);
    let mut rows = Vec::new();
    let replaced = question.store.update(question.caller.scope, |guild_data| {
        let bosses = names.iter().map(|(index, name)| {
            let boss = saved::saved_boss(&files, *index);
            rows.push(row(name, &boss));
            (name.clone(), boss)
        });
        saved::put_all(guild_data, bosses, &FILE)
    })?;

    let (count, replaced) = (names.len() as f64, replaced as f64);
    let mut answer = match &names[..] {
        [(index, name)] => described(
            say!("boss-saved", name = Arg::typed(name)),
            &saved::saved_boss(&files, *index),
        ),
        _ => listed(
            say!(
                "boss-imported",
                count = Count(count),
                replaced = Count(replaced)
            ),
            rows,
            &question.caller,
        ),
    };
    answer.tone = Tone::Good;
    answer.add_figures([("imported", count), ("replaced", replaced)]);
    answer.lines.extend(dungeon::left_out(&files));
    if !files.settings.is_empty() {
        answer.lines.push(say!("boss-settings-left"));
    }
    let in_bosses = files.bosses.iter().flat_map(|boss| &boss.file.warnings);
    answer.warnings = findings::grouped(files.unusable.iter().chain(in_bosses).chain(&clashes));
    Ok(answer)
}

/// The name that each boss is saved under, and a warning for each that finds its name taken.
fn names(files: &ServerFiles) -> (Vec<(usize, String)>, Vec<Warning>) {
    let (mut names, mut clashes, mut taken) = (Vec::new(), Vec::new(), HashMap::new());
    for (index, boss) in files.bosses.iter().enumerate() {
        let name = save_name(&boss.file.name);
        let first = *taken.entry(name.to_lowercase()).or_insert(index);
        if first == index {
            names.push((index, name));
        } else if !boss.is_duplicate {
            clashes.push(warning!(
                DuplicateFile,
                "warn-duplicate_file-saved",
                file = whole_path(&boss.file.path),
                first = whole_path(&files.bosses[first].file.path)
            ));
        }
    }
    (names, clashes)
}
