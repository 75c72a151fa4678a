//! Saved bosses in tables, a place at a time.

use std::collections::HashMap;

use super::{PAGE, SEARCH};
use crate::answer::action::Call;
use crate::answer::{Action, Answer, Problem, Row, Table};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::bosses::{labelled, preset_names};
use crate::i18n::{Arg, say};
use crate::question::Question;
use crate::question::options::parse::fold;
use crate::server::{Route, Server, ServerBoss};

/// What a phone shows of one table.
pub const PAGE_ROWS: usize = 15;

pub type NamedBoss<'b> = (&'b String, &'b ServerBoss);

pub fn run(question: &Question) -> Result<Answer, Problem> {
    let (args, server) = (question.args(), &question.guild_data.server);
    let wanted = fold(args.text(&SEARCH).unwrap_or_default());
    let matches = |(key, boss): &NamedBoss| {
        let mut names =
            [Some(*key), boss.title.as_ref(), boss.place.as_ref()].into_iter().flatten();
        names.any(|name| fold(name).contains(&wanted))
    };
    let found: Vec<NamedBoss> =
        server.bosses.iter().map(|(key, boss)| (key, &**boss)).filter(matches).collect();
    let mut answer = Answer::new(say!("boss-list", count = found.len()));
    answer.rows = found.iter().map(|boss| row(server, boss)).collect();

    let (in_terminal, pages) =
        (question.caller.in_terminal, found.len().div_ceil(PAGE_ROWS).max(1));
    let found = in_order(server, found);
    let mut shown = &found[..];
    if pages > 1 && (!in_terminal || args.has(&PAGE)) {
        let page = pages.min(args.get(&PAGE) as usize);
        shown = found.chunks(PAGE_ROWS).nth(page - 1).unwrap_or_default();
        answer.lines.push(say!("boss-page", page = page, pages = pages));
        // The pages go round, so that neither button moves under a finger.
        let previous = if page == 1 { pages } else { page - 1 };
        for (label, to) in
            [(say!("button-previous-page"), previous), (say!("button-next-page"), page % pages + 1)]
        {
            let mut call = Call::to("boss list").with(&PAGE, to.to_string());
            if let Some(search) = args.text(&SEARCH) {
                call = call.with(&SEARCH, search);
            }
            answer.actions.push(Action::for_anyone(label, call));
        }
    }
    answer.tables = tables(server, shown, in_terminal);
    if shown.len() == found.len() {
        answer.lines.push(say!("boss-presets", presets = preset_names()));
    }
    Ok(answer)
}

/// The heading that a boss is listed under. The variants are in the order of the list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group<'b> {
    /// Saved by hand, or from a file that came alone.
    Unplaced,
    Place(&'b String),
    Other(Route),
}

impl<'b> Group<'b> {
    fn of(server: &Server, boss: &'b ServerBoss) -> Self {
        match (server.home_of(boss), boss.route) {
            (Some(place), _) => Self::Place(place),
            (None, Some(route)) => Self::Other(route),
            (None, None) => Self::Unplaced,
        }
    }
}

/// Places from the lowest level up, and in each the fights by level, then their phases and summons.
pub fn in_order<'b>(server: &Server, mut bosses: Vec<NamedBoss<'b>>) -> Vec<NamedBoss<'b>> {
    let places = server.places.iter();
    let levels: HashMap<_, _> =
        places.map(|(name, place)| (name, server.lowest_level(place))).collect();
    bosses.sort_by_cached_key(|(_, boss)| {
        let group = Group::of(server, boss);
        let section = match group {
            Group::Unplaced => (0, None),
            Group::Place(name) => (1, levels.get(name).copied().flatten()),
            Group::Other(_) => (2, None),
        };
        (section, group, boss.is_secondary(), boss.stats.level)
    });
    bosses
}

/// Discord shows the names that players know, and the terminal the saved ones as well.
pub fn tables(server: &Server, bosses: &[NamedBoss], in_terminal: bool) -> Vec<Table> {
    let groups = bosses.chunk_by(|(_, a), (_, b)| Group::of(server, a) == Group::of(server, b));
    let table = |group: &[NamedBoss]| {
        let mut table = Table::new([
            say!("column-boss"),
            say!("column-level"),
            say!("column-health-multiplier"),
        ]);
        match Group::of(server, group[0].1) {
            Group::Unplaced => {}
            Group::Place(name) => table.header[0] = Arg::typed(name),
            Group::Other(route) => table.header[0] = Arg::label(route),
        }
        for (key, boss) in group {
            let mut name = Arg::Typed(if in_terminal {
                labelled(key, boss)
            } else {
                boss.name(key).to_owned()
            });
            if server.home_of(boss).is_some() && boss.is_secondary() {
                name = say!("boss-of-another", name = name).into();
            }
            let level = boss.level().map_or_else(|| say!("dynamic-short").into(), Arg::Count);
            table.rows.push(vec![name, level, Arg::Precise(boss.stats.multipliers()[0])]);
        }
        table
    };
    groups.map(table).collect()
}

pub fn row(server: &Server, (key, boss): &NamedBoss) -> Row {
    let [health, damage] = boss.stats.multipliers();
    let names = vec![
        ("name", (*key).clone()),
        ("title", boss.title.clone().unwrap_or_default()),
        ("place", server.home_of(boss).cloned().unwrap_or_default()),
        ("route", boss.route.map_or("", Route::key).to_owned()),
    ];
    let figures = [
        ("boss_level", boss.level().unwrap_or(f64::INFINITY)),
        ("health_multiplier", health),
        ("damage_multiplier", damage),
    ];
    Row::new(names, figures)
}
