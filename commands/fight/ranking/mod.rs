//! Every boss of the server, or the presets, from the best to farm down.

mod foes;

use std::collections::HashSet;

pub use self::foes::Foes;
use super::roster::Roster;
use crate::answer::chart::{Bar, Bars, Chart};
use crate::answer::{Answer, Problem, Table, Tone, Warning, WhatIf, warning};
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::keyed::Keyed;
use crate::calc::round_up;
use crate::games::elitemobs::options::boss::BOSS;
use crate::games::elitemobs::options::player::LEVEL;
use crate::games::elitemobs::{about, bosses};
use crate::i18n::Arg::{self, Amount, Count};
use crate::i18n::{Formatter, say};
use crate::question::{NamedBoss, Question};
use crate::server::Route;
use crate::store::GuildData;

/// In the text. The JSON has them all.
const MAX_LISTED: usize = 8;
/// What a menu of Discord's holds.
pub const MAX_CHOICES: usize = 25;

/// The level to rank for.
pub fn level(roster: &Roster) -> Result<u32, Problem> {
    roster.level().ok_or_else(|| {
        let (level, boss) = (Arg::Flag(LEVEL.name), Arg::Flag(BOSS.name));
        let message = say!("bad-nobody-to-rank-for", level = level, boss = boss);
        Problem::input(&LEVEL, message).offering_set_up()
    })
}

/// The saved bosses, less those known to be in no place.
pub fn farmable(guild_data: &GuildData) -> impl Iterator<Item = &str> {
    // A later phase is saved under its own name too, but is met only through the first.
    let phases = guild_data.server.bosses.values().flat_map(|boss| &boss.phases);
    let later: HashSet<String> = phases
        .filter_map(|phase| Some(bosses::save_name(phase.file.as_ref()?).to_lowercase()))
        .collect();
    // Where no file has a location, having none says nothing of a boss.
    let unplaced = guild_data.server.places.is_empty().then_some(Route::Nowhere);
    let kept = guild_data.server.bosses.iter().filter(move |(key, boss)| {
        [None, Some(Route::Place), unplaced].contains(&boss.route)
            && (!boss.phases.is_empty() || !later.contains(&key.to_lowercase()))
    });
    kept.map(|(key, _)| key.as_str())
}

pub fn best_first(foes: &Foes) -> Vec<usize> {
    let mut order: Vec<usize> = (0..foes.prospects.len()).collect();
    order.sort_by(|a, b| foes.prospects[*a].order(&foes.prospects[*b]));
    order
}

pub fn answer(question: &Question, roster: &Roster, level: u32) -> Result<Answer, Problem> {
    let guild_data = &question.guild_data;
    let saved = |key: &str| NamedBoss::new(key, guild_data.server.bosses[key].clone());
    let mut bosses: Vec<NamedBoss> = farmable(guild_data).map(saved).collect();
    let has_none = bosses.is_empty();
    if has_none {
        for key in <&Preset>::keys() {
            bosses.push(bosses::find_boss(&GuildData::default(), key, &BOSS)?);
        }
    }
    let foes = Foes::judge(question, roster, bosses, level, Effort::for_bosses)?;
    let (order, formatter) = (best_first(&foes), Formatter::plain(question.language));
    let first = |count: usize| &order[..order.len().min(count)];

    let mut answer = verdict(&foes, order[0]);
    answer.tables.push(table(&foes, first(MAX_LISTED)));
    answer.rows = order.iter().map(|foe| foes.row(*foe, formatter)).collect();
    answer.what_ifs.push(WhatIf::Menu {
        opt: &BOSS,
        clears: &[],
        current: String::new(),
        choices: Vec::from_iter(first(MAX_CHOICES).iter().map(|foe| foes.choice(*foe))),
    });
    foes.add_notes(&mut answer, question, roster);
    if has_none {
        answer.assumed.push(say!("assumed-presets"));
    }
    answer.assumed.push(say!("assumed-only-hitting"));
    answer.warnings.extend(health_cap(&foes, first(MAX_LISTED)));
    answer.chart = (question.wants_chart).then(|| chart(&foes, first(2 * MAX_LISTED)));
    Ok(answer)
}

fn health_cap(foes: &Foes, listed: &[usize]) -> Option<Warning> {
    let flattened = listed.iter().filter(|foe| foes.fights[**foe].is_flattened());
    let names: Vec<Arg> = flattened.map(|foe| foes.name(*foe)).collect();
    let cap = Amount(foes.plain.rules.max_health_cap);
    (!names.is_empty())
        .then(|| warning!(HealthCap, "warn-health_cap-farm", cap = cap, names = Arg::List(names)))
}

fn verdict(foes: &Foes, best: usize) -> Answer {
    let (prospect, boss) = (foes.prospects[best], foes.full_name(best));
    let (title, tone) = match prospect.verdict {
        Verdict::Deadly => (say!("farm-all-deadly"), Tone::Bad),
        _ if prospect.xp_per_kill == 0.0 => (say!("farm-no-xp"), Tone::Neutral),
        Verdict::Hard => (say!("farm-title-hard", boss = boss), Tone::Neutral),
        Verdict::Trivial | Verdict::Easy | Verdict::Fair => {
            (say!("farm-title", boss = boss), Tone::Good)
        }
    };
    let mut answer = Answer { tone, ..Answer::new(title) };
    if prospect.verdict != Verdict::Deadly && prospect.xp_per_kill > 0.0 {
        answer.lines.push(say!(
            "farm-best",
            xp = Amount(prospect.xp_per_kill),
            time = about(prospect.seconds),
            hits = Count(round_up(prospect.hits_to_die))
        ));
    }
    let all = foes.prospects.len();
    let beaten = foes.prospects.iter().filter(|it| it.verdict <= Verdict::Fair);
    answer.lines.push(match beaten.count() {
        fair if fair == all => say!("farm-all-fair"),
        fair => say!("farm-count", fair = fair, all = all),
    });
    answer
}

/// A phone has room for two columns of figures, and the verdict takes one only if it varies.
fn table(foes: &Foes, listed: &[usize]) -> Table {
    let verdict = |foe: &usize| foes.prospects[*foe].verdict;
    let mut table = Table::new([
        say!("column-foe"),
        say!("column-xp-a-minute"),
        say!("column-time"),
        say!("column-lasts"),
    ]);
    for &foe in listed {
        let prospect = foes.prospects[foe];
        table.rows.push(vec![
            foes.name(foe),
            Amount(prospect.xp_per_minute().round()),
            about(prospect.seconds),
            Count(round_up(prospect.hits_to_die) - 1.0),
        ]);
    }
    if listed.iter().any(|foe| verdict(foe) != verdict(&listed[0])) {
        table.header.insert(1, say!("column-verdict").into());
        for (row, foe) in table.rows.iter_mut().zip(listed) {
            row.insert(1, Arg::label(verdict(foe)));
        }
    }
    table.phone_columns = 3;
    table
}

fn chart(foes: &Foes, listed: &[usize]) -> Chart {
    let bar = |foe: &usize| {
        let prospect = foes.prospects[*foe];
        let (name, verdict) = (foes.name(*foe), Arg::label(prospect.verdict));
        Bar {
            name: say!("farm-choice", boss = name, verdict = verdict).into(),
            value: prospect.xp_per_minute(),
            uncapped: prospect.xp_per_minute(),
        }
    };
    Chart::Bars(Bars {
        title: say!("chart-farm"),
        legend: (say!("chart-xp-a-minute"), say!("chart-xp-a-minute")),
        bars: listed.iter().map(bar).collect(),
    })
}
