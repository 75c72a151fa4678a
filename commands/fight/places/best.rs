//! Every place of the server, from the best to farm down.

use std::cmp::Ordering;

use super::super::roster::Roster;
use super::outing::Outing;
use super::{JudgedPlace, MAX_CHOICES, bosses, chart, words};
use crate::answer::{Answer, Problem, Row, Table, Tone, Warning, WhatIf, warning};
use crate::calc::elitemobs::analysis::places::{Levelling, Pay, Visit};
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::boss::{BOSS, DUNGEON};
use crate::games::elitemobs::options::player::LEVEL;
use crate::games::elitemobs::places;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::server::findings::some_of;

/// How many the text lists. The JSON has them all.
const MAX_LISTED: usize = 4;

pub fn answer(question: &Question, roster: &Roster) -> Result<Answer, Problem> {
    let level = roster.level().ok_or_else(|| {
        let (level, boss) = (Arg::Flag(LEVEL.name), Arg::Flag(BOSS.name));
        let message = say!("bad-nobody-to-rank-for", level = level, boss = boss);
        Problem::input(&LEVEL, message).offering_set_up()
    })?;
    let (server, outing) = (&question.guild_data.server, Outing::new(question, roster, level)?);
    let mut places = places::open_places(server, question.args())?;
    let place_count = places.len();
    places.extend(bosses::unplaced(question)?);
    let visits = outing.visit(&places)?;
    let best_bosses = bosses::best_first(&visits);

    let mut answer = if place_count > 0 {
        let judged = visits[..place_count].iter();
        let judged = judged.map(|(visit, pay)| JudgedPlace::new(server, visit, pay));
        rank(&outing, judged.collect())
    } else if best_bosses.is_empty() {
        nowhere_to_go(&outing)
    } else {
        bosses::answer(&outing, &best_bosses)
    };
    answer.rows = best_bosses.iter().map(|boss| boss.row()).collect();
    outing.add_notes(&mut answer, &Vec::from_iter(visits.iter().map(|(visit, _)| visit)));
    Ok(answer)
}

fn rank(outing: &Outing, mut ranked: Vec<JudgedPlace>) -> Answer {
    ranked.sort_by(better_first);
    let paying = &ranked[..ranked.partition_point(|it| it.pay.farmed.weapon > 0.0)];
    let (hourly, locked) = paying.split_at(paying.partition_point(|it| it.pay.hourly().is_some()));
    let mut answer = match paying.first() {
        Some(best) => recommend(best),
        None => wild_only(outing, say!("visit-none-pays")),
    };
    if let Some(best) = paying.first() {
        let others = if hourly.is_empty() { &locked[1..] } else { locked };
        answer.lines.extend(once_a_lockout(others));
        answer.lines.extend(wild_beside(outing, hourly.first()));
        words::add_method(&mut answer, outing.question, best.visit);
    }
    answer.lines.extend(ranked.iter().find_map(|it| words::second_weapon(outing, it.visit)));
    answer
        .lines
        .extend(ranked.iter().find_map(|it| words::party_limit(it.visit, outing.players())));
    add_next(&mut answer, outing, &ranked);
    if hourly.len() > 1 {
        answer.tables.push(table(hourly));
    }
    answer.lists.push(("places", ranked.iter().map(row).collect()));
    answer.warnings.extend(immune(&ranked, outing));
    let choice = |it: &JudgedPlace| (it.name().to_owned(), words::with_levels(it.visit).into());
    answer.what_ifs.push(WhatIf::Menu {
        opt: &DUNGEON,
        clears: &[],
        current: String::new(),
        choices: ranked.iter().take(MAX_CHOICES).map(choice).collect(),
    });
    answer.actions.push(outing.roster.gather(outing.plain()));
    answer.chart = match (hourly, locked) {
        _ if !outing.question.wants_chart => None,
        ([_, ..], _) => Some(chart::pay(hourly, say!("chart-xp-an-hour"))),
        ([], [_, ..]) => Some(chart::pay(locked, say!("chart-xp-a-clear"))),
        ([], []) => None,
    };
    answer
}

/// Orders the ranking: places with an hourly rate, then those with a lock-out, each by what it
/// pays. Places that are still too hard come last, the nearest first.
fn better_first(a: &JudgedPlace, b: &JudgedPlace) -> Ordering {
    let xp = |it: &JudgedPlace| it.pay.farmed.weapon;
    let group = |it: &JudgedPlace| (xp(it) == 0.0, it.pay.hourly().is_none());
    let rest = |it: &JudgedPlace| (it.visit.is_open(), it.visit.gate_level());
    group(a).cmp(&group(b)).then(xp(b).total_cmp(&xp(a))).then_with(|| rest(a).cmp(&rest(b)))
}

fn row(place: &JudgedPlace) -> Row {
    let verdict = place.visit.hardest().verdict.key().to_owned();
    Row::new(vec![("name", place.name().to_owned()), ("verdict", verdict)], place.figures())
}

fn recommend(best: &JudgedPlace) -> Answer {
    let JudgedPlace { visit, pay, .. } = best;
    let mut answer = Answer::new(say!("farm-title", boss = words::with_levels(visit)));
    answer.tone = Tone::Good;
    let (xp, time) = (words::rounded(pay.farmed.weapon), words::minutes(pay.farmed_seconds));
    answer.lines.push(match words::lockout(visit) {
        Some(lockout) => words::both(say!("visit-run", xp = xp, time = time), lockout),
        None if pay.runs_out() => say!("visit-short-hour", xp = xp, time = time),
        None => say!("visit-hour", xp = xp),
    });
    if visit.place.is_arena() {
        let (passed, stop) = visit.reach();
        let last = passed.last().map_or(0, |stage| stage.wave);
        answer.lines.push(match stop {
            Some(stop) => {
                let verdict = Arg::label(stop.verdict);
                say!("visit-restart", last = last, stop = stop.wave, verdict = verdict)
            }
            None => say!("visit-every-wave", last = last),
        });
    } else {
        let targets = words::some_bosses(visit, pay.targets.iter().copied());
        answer.lines.extend(targets.map(|names| say!("visit-kill", names = names)));
        answer.lines.extend(leave_alone(visit));
    }
    answer.lines.extend(words::way(best));
    answer
}

/// Says which mobs to avoid. Players read a mob's level over its head, so a level says more than a
/// long list of names.
fn leave_alone(visit: &Visit) -> Option<Phrase> {
    let highest_fair = visit.farmed().map(|stage| stage.level).max()?;
    let unfair = || visit.stages.iter().filter(|stage| !stage.is_fair());
    let names_up_to = |highest: i32| {
        let stages = unfair().filter(|stage| stage.level <= highest);
        words::some_bosses(visit, stages.map(|stage| stage.fight()))
    };
    let mut above = unfair().filter(|stage| stage.level > highest_fair);
    let (Some(lowest), Some(_)) = (above.next(), above.next()) else {
        return names_up_to(i32::MAX).map(|names| say!("visit-leave", names = names));
    };
    Some(match names_up_to(highest_fair) {
        Some(names) => say!("visit-leave-both", level = lowest.level, names = names),
        None => say!("visit-leave-from", level = lowest.level),
    })
}

/// The places that pay by the clear, which a table of hourly rates has no room for.
fn once_a_lockout(locked: &[JudgedPlace]) -> Option<Phrase> {
    let told = |place: &JudgedPlace| {
        let (name, xp) = (Arg::typed(place.name()), words::rounded(place.pay.farmed.weapon));
        let time = Arg::Seconds(place.visit.place.lockout_seconds.unwrap_or_default());
        say!("visit-locked-one", name = name, xp = xp, time = time).into()
    };
    (!locked.is_empty()).then(|| say!("visit-locked", list = some_of(locked, told)))
}

/// Wild elites are worth a line when the best place leaves time for them, or may pay less.
fn wild_beside(outing: &Outing, best: Option<&JudgedPlace>) -> Option<Phrase> {
    let most = outing.skills().wild_xp_per_hour(&outing.plain().rules);
    let pays_less = |pay: &Pay| most.is_some_and(|most| pay.farmed.weapon < most);
    best.is_none_or(|best| best.pay.runs_out() || pays_less(best.pay))
        .then(|| say!("visit-wild-beside", pay = wild_pay(outing)))
}

/// What wild elites pay. Nobody knows how fast they can be found, so this gives a ceiling and never
/// a time.
fn wild_pay(outing: &Outing) -> Phrase {
    let (skills, rules) = (outing.skills(), &outing.plain().rules);
    let xp = Arg::Amount(skills.wild_xp());
    match skills.wild_xp_per_hour(rules) {
        Some(most) => say!("visit-wild-pay-capped", xp = xp, most = Arg::Amount(most)),
        None => say!("visit-wild-pay", xp = xp),
    }
}

fn wild_only(outing: &Outing, title: Phrase) -> Answer {
    if !outing.plain().rules.skills_work() {
        let mut answer = Answer::new(say!("visit-none-pays"));
        answer.warnings.push(warning!(NoXp, "warn-no_xp"));
        return answer;
    }
    let mut answer = Answer::new(title);
    answer.lines.push(say!("visit-wild", pay = wild_pay(outing)));
    answer
}

/// For a server with nothing that a player can go and fight, or with nothing saved.
fn nowhere_to_go(outing: &Outing) -> Answer {
    let guild_data = &outing.question.guild_data;
    let mut answer = wild_only(outing, say!("visit-wild-title"));
    answer.lines.push(say!("visit-wild-try", boss = Arg::Flag(BOSS.name)));
    answer.lines.push(say!(match guild_data.server.is_empty() && !guild_data.has_places() {
        true => "visit-no-server",
        false => "visit-no-place",
    }));
    answer
}

/// Warns of the places that the party could farm but for a mob that is immune to its weapon.
fn immune(ranked: &[JudgedPlace], outing: &Outing) -> Option<Warning> {
    let own = outing.plain().player().attacker.skill as i32;
    let is_shut = |place: &&JudgedPlace| {
        place.visit.reach().1.is_some_and(|stop| stop.seconds.is_infinite() && stop.level <= own)
    };
    let shut = ranked.iter().filter(is_shut).take(MAX_LISTED);
    let names = Vec::from_iter(shut.map(|place| Arg::typed(place.name())));
    (!names.is_empty())
        .then(|| warning!(ArrowImmune, "warn-visit-immune", names = Arg::List(names)))
}

fn add_next(answer: &mut Answer, outing: &Outing, ranked: &[JudgedPlace]) {
    let visits = Vec::from_iter(ranked.iter().map(|place| place.visit));
    if let Some((visit, level)) = Levelling::new(&visits).next_to_open() {
        let name = visit.place.name.as_str();
        answer.lines.push(say!(
            "visit-next",
            name = Arg::typed(name),
            skills = words::skills_of_level(outing, level)
        ));
        answer.facts.push(("next_place", name.into()));
        answer.add_figures([("next_place_level", level.into())]);
    }
}

fn table(paying: &[JudgedPlace]) -> Table {
    let mut table = Table::new([say!("column-where"), say!("column-xp-an-hour")]);
    for place in paying.iter().take(MAX_LISTED) {
        let xp = words::rounded(place.pay.farmed.weapon);
        table.rows.push(vec![Arg::typed(place.name()), xp]);
    }
    table
}
