//! `/boss import`: a saved boss for each file.

use super::describe::described;
use super::list;
use crate::answer::action::Call;
use crate::answer::{Action, Answer, Problem, Tone};
use crate::i18n::{Arg, say};
use crate::question::Question;
use crate::question::common_options::FILE;
use crate::server::files::ServerFiles;
use crate::server::{findings, uploads};
use crate::store::GuildData;

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let files = uploads::read_bosses(question, &FILE)?;
    let scope = question.caller.scope;
    question.store.update(scope, |guild_data| import(question, &files, guild_data))
}

fn import(
    question: &Question,
    files: &ServerFiles,
    guild_data: &mut GuildData,
) -> Result<Answer, Problem> {
    let server = &mut guild_data.server;
    let (uploaded, clashes) = files.to_server_for(server);
    let (keys, places) =
        (Vec::from_iter(uploaded.bosses.keys().cloned()), uploaded.open_places().count());
    let replaced = server.import(uploaded).map_err(|why| Problem::input(&FILE, why))?;

    let saved = Vec::from_iter(keys.iter().map(|key| (key, &*server.bosses[key])));
    let mut answer = match saved[..] {
        [(name, boss)] => described(say!("boss-saved", name = Arg::typed(name)), boss),
        _ => {
            let mut answer =
                Answer::new(say!("boss-imported", count = saved.len(), replaced = replaced));
            answer.rows = saved.iter().map(|boss| list::row(server, boss)).collect();
            // A phone has room for a few, and `/boss list` pages through the rest.
            if question.caller.in_terminal || saved.len() <= list::PAGE_ROWS {
                let ordered = list::in_order(server, saved.clone());
                answer.tables = list::tables(server, &ordered, question.caller.in_terminal);
            } else {
                answer
                    .actions
                    .push(Action::for_anyone(say!("button-list-bosses"), Call::to("boss list")));
            }
            answer
        }
    };
    if places > 0 && saved.len() > 1 {
        answer.lines.push(say!("boss-imported-places", count = places));
    }
    answer.tone = Tone::Good;
    answer.add_figures(
        [("imported", saved.len()), ("replaced", replaced), ("places", places)]
            .map(|(key, count)| (key, count as f64)),
    );
    answer.lines.extend(uploads::left_out(files));
    if !files.settings.is_empty() {
        answer.lines.push(say!("boss-use-sync"));
    }
    answer.warnings = findings::grouped(files.content_warnings().chain(&clashes));
    Ok(answer)
}
