//! `/boss import`: a saved boss for each file.

use super::describe::{described, listed, row};
use crate::answer::{Answer, Problem, Tone};
use crate::commands::shared::elite::dungeon::saved::{Import, put_all};
use crate::commands::shared::elite::dungeon::{self, findings};
use crate::commands::shared::options::FILE;
use crate::engine::Question;
use crate::i18n::{Arg, say};
use crate::plugin_files::ServerFiles;
use crate::store::GuildData;

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let files = dungeon::read_bosses(question, &FILE)?;
    let scope = question.caller.scope;
    question
        .store
        .update(scope, |guild_data| import(question, &files, guild_data))
}

fn import(
    question: &Question,
    files: &ServerFiles,
    guild_data: &mut GuildData,
) -> Result<Answer, Problem> {
    let import = Import::new(files, guild_data);
    let replaced = put_all(guild_data, import.bosses(), &FILE)?;
    let places = import.put_places(guild_data, &FILE)?;

    let saved = Vec::from_iter(import.keys().map(|key| (key, &guild_data.bosses[key])));
    let mut answer = match saved[..] {
        [(name, boss)] => described(say!("boss-saved", name = Arg::typed(name)), boss),
        _ => listed(
            say!("boss-imported", count = saved.len(), replaced = replaced),
            saved.iter().map(|(name, boss)| row(name, boss)).collect(),
            &question.caller,
        ),
    };
    if places > 0 && saved.len() > 1 {
        answer
            .lines
            .push(say!("boss-imported-places", count = places));
    }
    answer.tone = Tone::Good;
    answer.add_figures(
        [
            ("imported", saved.len()),
            ("replaced", replaced),
            ("places", places),
        ]
        .map(|(key, count)| (key, count as f64)),
    );
    answer.lines.extend(dungeon::left_out(files));
    if !files.settings.is_empty() {
        answer.lines.push(say!("boss-settings-left"));
    }
    let in_bosses = files.bosses.iter().flat_map(|boss| &boss.file.warnings);
    answer.warnings = findings::grouped(
        files
            .unusable
            .iter()
            .chain(in_bosses)
            .chain(&import.clashes),
    );
    Ok(answer)
}
