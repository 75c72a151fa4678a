//! Every place of the server, from the best to farm down.

use super::super::ranking::{self, Foes, MAX_CHOICES};
use super::super::roster::Roster;
use super::super::{BETWEEN_KILLS, DUNGEON};
use super::{Cast, chart, figures, words};
use crate::answer::{Answer, Problem, Row, Table, Tone, Warning, WhatIf, warning};
use crate::calc::elitemobs::analysis::places::{Levelling, Visit};
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::keyed::Keyed;
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::Question;
use crate::server::ServerPlace;

/// In the text. The JSON has them all.
const MAX_LISTED: usize = 4;

struct Ranked<'r> {
    name: &'r str,
    saved: &'r ServerPlace,
    visit: Visit<'r>,
}

/// A server with no places gets a ranking of its bosses.
pub fn answer(question: &Question, roster: &Roster) -> Result<Answer, Problem> {
    let (guild_data, level) = (&*question.guild_data, ranking::level(roster)?);
    let (mut cast, mut places) = (Cast::default(), Vec::new());
    for (name, saved) in &guild_data.server.places {
        places.extend(cast.place(guild_data, saved).map(|it| (name, saved, it)));
    }
    if places.is_empty() {
        return ranking::answer(question, roster, level);
    }
    for key in ranking::farmable(guild_data) {
        cast.add(guild_data, key);
    }
    let foes = Foes::judge(question, roster, cast.bosses, level, Effort::for_places)?;
    let (players, between) = (foes.plain.party.size(), question.args().get(&BETWEEN_KILLS));
    let mut ranked = Vec::new();
    for (name, saved, place) in &places {
        let visit = place.visit(&foes.prospects, players, between);
        ranked.push(Ranked { name, saved, visit });
    }
    ranked.sort_by(|a, b| a.visit.order(&b.visit));
    let paying = &ranked[..ranked.partition_point(|it| it.visit.hour.xp > 0.0)];

    let mut answer = match paying.first() {
        Some(best) => recommend(best, paying.get(1), &foes),
        None => nothing_pays(&foes),
    };
    let limit = |it: &Ranked| words::party_limit(it.name, &it.visit, players);
    answer.lines.extend(ranked.iter().find_map(limit));
    add_next(&mut answer, &ranked, &foes);
    if paying.len() > 1 {
        answer.tables.push(table(paying));
    }
    let formatter = Formatter::plain(question.language);
    let rows = ranking::best_first(&foes).into_iter();
    answer.rows = rows.map(|foe| foes.row(foe, formatter)).collect();
    let rows = ranked.iter().map(Ranked::row);
    answer.lists.push(("places", rows.collect()));
    answer.warnings.extend(immune(&ranked, &foes));
    foes.add_notes(&mut answer, question, roster);
    if let Some(best) = paying.first() {
        words::add_cap(&mut answer, question, best.visit.farmed(), &foes);
        words::add_method(&mut answer, question, &best.visit);
    }
    answer.what_ifs.push(WhatIf::Menu {
        opt: &DUNGEON,
        clears: &[],
        current: String::new(),
        choices: Vec::from_iter(ranked.iter().take(MAX_CHOICES).map(Ranked::choice)),
    });
    answer.actions.push(roster.gather(&foes.plain));
    let rates = ranked.iter().map(|it| (it.name, it.visit.hour.xp));
    answer.chart = question.wants_chart.then(|| chart::pay(rates));
    Ok(answer)
}

impl Ranked<'_> {
    fn row(&self) -> Row {
        let names = vec![
            ("name", self.name.to_owned()),
            ("verdict", self.visit.hardest().verdict.key().to_owned()),
        ];
        Row::new(names, figures(&self.visit, self.saved))
    }

    fn choice(&self) -> (String, Arg) {
        let label = words::with_levels(self.name, &self.visit);
        (self.name.to_owned(), label.into())
    }
}

fn recommend(best: &Ranked, second: Option<&Ranked>, foes: &Foes) -> Answer {
    let (visit, hour) = (&best.visit, &best.visit.hour);
    let place = words::with_levels(best.name, visit);
    let mut answer = Answer::new(say!("farm-title", boss = place));
    answer.tone = Tone::Good;
    let (xp, time) = (words::hourly(best.saved, visit), words::minutes(hour.busy_seconds));
    answer.lines.push(match second {
        _ if !hour.runs_out() => say!("visit-hour", xp = xp),
        Some(_) => say!("visit-short-hour", xp = xp, time = time),
        None => say!("visit-short-hour-wild", xp = xp, time = time),
    });
    if visit.place.is_arena {
        let (passed, stop) = visit.reach();
        let last = passed.last().map_or(0, |wave| wave.first().wave);
        answer.lines.push(match stop {
            Some(stop) => say!(
                "visit-restart",
                last = last,
                stop = stop.first().wave,
                verdict = Arg::label(stop.verdict)
            ),
            None => say!("visit-every-wave", last = last),
        });
    } else {
        let targets = words::some_of(foes, hour.targets.iter().copied());
        let lines = &mut answer.lines;
        lines.extend(targets.map(|names| say!("visit-kill", names = names)));
        lines.extend(leave_alone(visit, foes));
    }
    answer.lines.extend(words::lockout(best.saved));
    answer.lines.extend(words::way(best.saved, visit));
    answer
}

/// Players read a mob's level over its head, so a level says more than a long list of names.
fn leave_alone(visit: &Visit, foes: &Foes) -> Option<Phrase> {
    let fair = visit.bouts.iter().filter(|bout| bout.is_fair());
    let highest_fair = fair.map(|bout| bout.level).max()?;
    let unfair = || visit.bouts.iter().filter(|bout| !bout.is_fair());
    let foes_of = |highest: i32| {
        let bouts = unfair().filter(|bout| bout.level <= highest);
        words::some_of(foes, bouts.map(|bout| bout.first().fight))
    };
    let mut above = unfair().filter(|bout| bout.level > highest_fair);
    let (Some(lowest), Some(_)) = (above.next(), above.next()) else {
        return foes_of(i32::MAX).map(|names| say!("visit-leave", names = names));
    };
    Some(match foes_of(highest_fair) {
        Some(names) => say!("visit-leave-both", level = lowest.level, names = names),
        None => say!("visit-leave-from", level = lowest.level),
    })
}

fn nothing_pays(foes: &Foes) -> Answer {
    let mut answer = Answer::new(say!("visit-none-pays"));
    if !foes.plain.rules.skills_work() {
        answer.warnings.push(warning!(NoXp, "warn-no_xp"));
        return answer;
    }
    answer.lines.push(say!("visit-wild"));
    answer
}

/// A mob that the weapon cannot hurt shuts a place that its level would not.
fn immune(ranked: &[Ranked], foes: &Foes) -> Option<Warning> {
    let own = foes.plain.player().attacker.skill as i32;
    let is_shut = |each: &&Ranked| {
        let stop = each.visit.reach().1;
        stop.is_some_and(|stop| stop.seconds.is_infinite() && stop.level <= own)
    };
    let shut = ranked.iter().filter(is_shut).take(MAX_LISTED);
    let names: Vec<Arg> = shut.map(|each| Arg::typed(each.name)).collect();
    (!names.is_empty())
        .then(|| warning!(ArrowImmune, "warn-visit-immune", names = Arg::List(names)))
}

fn add_next(answer: &mut Answer, ranked: &[Ranked], foes: &Foes) {
    let visits: Vec<&Visit> = ranked.iter().map(|it| &it.visit).collect();
    if let Some((index, level)) = Levelling::new(&foes.fights, foes.effort).next_to_open(&visits) {
        let name = ranked[index].name;
        let line = say!("visit-next", name = Arg::typed(name), level = level);
        answer.lines.push(line);
        answer.facts.push(("next_place", name.into()));
        answer.add_figures([("next_place_level", level.into())]);
    }
}

fn table(paying: &[Ranked]) -> Table {
    let mut table = Table::new([say!("column-where"), say!("column-xp-an-hour")]);
    for each in paying.iter().take(MAX_LISTED) {
        let xp = Arg::Amount(words::two_digits(each.visit.hour.xp));
        table.rows.push(vec![Arg::typed(each.name), xp]);
    }
    table
}
