//! One dungeon or arena: how far in the party can go, what stops it, and what a clear pays.

use super::super::roster::Roster;
use super::super::{BETWEEN_KILLS, TIMER};
use super::bosses::Ranked;
use super::outing::Outing;
use super::words::stage_name;
use super::{Judged, MAX_CHOICES, chart, words};
use crate::answer::{Answer, Figure, Problem, Row, Tone, WhatIf, warning};
use crate::calc::elitemobs::analysis::places::{Levelling, Place, Stage, Visit};
use crate::calc::elitemobs::analysis::remedy::PARTY_SIZE;
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::{Fight, MAX_LEVEL};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL, DUNGEON};
use crate::games::elitemobs::options::player::LEVEL;
use crate::games::elitemobs::{bosses, places};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::Question;

/// The search for advice judges a fight some dozens of times, so a huge wave gets none.
const MAX_ADVISED_WORK: usize = 50_000;

pub fn answer(question: &Question, roster: &Roster, text: &str) -> Result<Answer, Problem> {
    let (server, args) = (&question.guild_data.server, question.args());
    args.exclusive(&BOSS, &DUNGEON)?;
    let (name, saved) = bosses::find_place(server, text, &DUNGEON)?;
    let place = places::place(server, name, saved, args)?.ok_or_else(|| {
        Problem::input(&DUNGEON, say!("bad-empty-place", name = Arg::typed(name)))
    })?;
    let level = match roster.level() {
        Some(level) => level,
        None => typical_level(question, &place)?,
    };
    let outing = Outing::new(question, roster, level)?;
    let (visit, pay) = &outing.visit(std::slice::from_ref(&place))?[0];
    let judged = Judged { saved, visit, pay };

    let mut answer = verdict(&outing, visit, level);
    answer.add_figures(judged.figures());
    answer.lines.extend(words::party_limit(visit, outing.players()));
    answer.lines.push(how_far(visit));
    answer.advice = Some(Vec::new());
    let visits = [visit];
    let levelling = Levelling::new(&visits);
    let opening = levelling.next_to_open().map(|(_, level)| level);
    if let (_, Some(stop)) = visit.reach() {
        add_stop(&mut answer, visit, stop);
        let said = answer.lines.len();
        advise(&mut answer, roster, visit, stop);
        // On lines of its own, "Fair with…" would seem to be about the whole place.
        let sentences = answer.lines.split_off(said - 1).into_iter();
        answer.lines.extend(sentences.reduce(words::both));
        add_the_rest(&mut answer, visit, stop, &levelling);
    }
    add_pay(&mut answer, &judged, opening);
    if let Some(timer) = args.get(&TIMER) {
        add_timer(&mut answer, pay.clear_seconds, timer);
    }
    answer.lines.extend(words::way(saved));
    add_rows(&mut answer, &judged, question);
    add_menu(&mut answer, visit);
    add_notes(&mut answer, question, &judged);
    outing.add_notes(&mut answer, &visits);
    words::add_method(&mut answer, question, visit);
    answer.actions.push(roster.gather(outing.plain()));
    answer.chart = question.wants_chart.then(|| chart::danger(visit));
    Ok(answer)
}

/// With no level of their own, the player is a typical one for the place.
fn typical_level(question: &Question, place: &Place) -> Result<u32, Problem> {
    let level = place.highest_fixed_level().or(question.args().get(&BOSS_LEVEL));
    level.map(|level| level.clamp(1, MAX_LEVEL as i32) as u32).ok_or_else(|| {
        let (name, level) = (Arg::typed(&place.name), Arg::Flag(LEVEL.name));
        let message = say!("bad-nobody-to-visit", name = name, level = level);
        Problem::input(&LEVEL, message).offering_set_up()
    })
}

fn verdict(outing: &Outing, visit: &Visit, level: u32) -> Answer {
    let (roster, players, verdict) = (outing.roster, outing.players(), visit.hardest().verdict);
    let made_up = roster.level().is_none().then_some(level);
    let whom = if players == 1 && !roster.is_the_asker() {
        roster.name(0, outing.plain())
    } else {
        say!("fight-whom", players = players).into()
    };
    let (place, word) = (words::with_levels(visit), Arg::label(verdict));
    let mut answer = Answer::new(match made_up {
        Some(level) => say!(
            "visit-title-typical",
            place = place,
            verdict = word,
            level = level,
            players = players
        ),
        None => say!("fight-title", boss = place, verdict = word, whom = whom),
    });
    answer.tone = match verdict {
        _ if made_up.is_some() || !visit.admits => Tone::Neutral,
        Verdict::Trivial | Verdict::Easy | Verdict::Fair => Tone::Good,
        Verdict::Hard => Tone::Neutral,
        Verdict::Deadly => Tone::Bad,
    };
    answer.facts.push(("verdict", verdict.key().into()));
    answer
}

fn how_far(visit: &Visit) -> Phrase {
    let (passed, Some(stop)) = visit.reach() else {
        let hardest = stage_name(visit, visit.hardest());
        return say!("visit-all-the-way", fight = hardest);
    };
    if visit.place.is_arena() {
        let last = visit.stages[visit.stages.len() - 1].wave;
        return match passed.last() {
            Some(wave) => say!("visit-to-wave", wave = wave.wave, last = last),
            None => say!("visit-no-wave"),
        };
    }
    let (fair, all) = (visit.fair_spawns(), visit.spawns());
    match passed.iter().rfind(|stage| stage.level < stop.level) {
        Some(last) => say!("visit-to-level", level = last.level, fair = fair, all = all),
        None if fair > 0 => say!("visit-some", fair = fair, all = all),
        None => say!("visit-nothing"),
    }
}

fn add_stop(answer: &mut Answer, visit: &Visit, stop: &Stage) {
    let (fight, mut verdict) = (stage_name(visit, stop), Arg::label(stop.verdict));
    if stop.seconds.is_infinite() {
        verdict = say!("visit-cannot-hurt", verdict = verdict).into();
    } else if stop.hits_too_hard() {
        verdict = say!("visit-two-hits", verdict = verdict).into();
    }
    let line = say!("visit-stop", fight = fight, verdict = verdict);
    answer.lines.push(line);
    if visit.place.is_arena() {
        answer.add_figures([("stopping_wave", stop.wave.into())]);
    } else {
        let key = visit.fights[stop.fight()].boss.key.as_str();
        answer.facts.push(("stopping_boss", key.into()));
    }
}

/// What lies past the fight that stops the party, unless that one is the last of the unfair.
fn add_the_rest(answer: &mut Answer, visit: &Visit, stop: &Stage, levels: &Levelling) {
    let level = levels.all_fair(visit);
    answer.add_figures(level.map(|level| ("all_fair_at_level", level.into())));
    if visit.stages.iter().filter(|stage| !stage.is_fair()).count() == 1 {
        return;
    }
    let hardest = visit.hardest();
    let worst = (hardest.verdict > stop.verdict)
        .then(|| say!("visit-worst", fight = stage_name(visit, hardest)));
    let whole = level.map(|level| say!("visit-all-fair", level = level));
    answer.lines.extend(worst.into_iter().chain(whole).reduce(words::both));
}

/// A wave is tried whole, and its most dangerous mob suggests what to change.
fn advise(answer: &mut Answer, roster: &Roster, visit: &Visit, stop: &Stage) {
    let mobs = || stop.fought().map(|(index, _)| &visit.fights[index]);
    let work: usize = mobs().map(|mob| mob.fight.work(visit.effort)).sum();
    let worst = mobs().max_by(|a, b| a.summary.danger.total_cmp(&b.summary.danger));
    let Some(worst) = worst.filter(|_| work <= MAX_ADVISED_WORK) else {
        return;
    };
    let is_fair =
        |changed: &Fight| visit.would_be_fair(stop, |fight| fight.met_by(changed.party.clone()));
    let now = worst.fight.judge(visit.effort, &mut Trace::off());
    let most_players = PARTY_SIZE.min(*visit.place.players.end());
    roster.advise(answer, &worst.fight, &now, most_players, &is_fair);
}

fn add_pay(answer: &mut Answer, place: &Judged, opening: Option<u32>) {
    let pay = place.pay;
    let (xp, time) = (pay.clear.weapon, words::minutes(pay.clear_seconds));
    let clear = pay.clear_seconds.is_finite().then(|| {
        if xp > 0.0 {
            say!("visit-clear", time = time, xp = Arg::Amount(xp))
        } else {
            say!("visit-clear-unpaid", time = time)
        }
    });
    answer.add_figures(opening.map(|level| ("opens_at_level", level.into())));
    // Where an hour is just one clear, the clear has said it.
    let is_news = pay.farmed.weapon > 0.0 && (pay.farmed.weapon - xp).abs() > 0.05 * xp;
    let farmed = match opening {
        Some(level) => Some(say!("visit-opens", level = level)),
        None => is_news.then(|| say!("visit-farmed", xp = words::hourly(place))),
    };
    answer.lines.extend(clear.into_iter().chain(farmed).reduce(words::both));
    answer.lines.extend(words::lockout(place.saved));
}

fn add_timer(answer: &mut Answer, clear_seconds: f64, timer: f64) {
    let beats = clear_seconds <= timer;
    answer.figures.push(("beats_timer", Figure::Flag(beats)));
    let timer = Arg::Seconds(timer);
    if beats {
        answer.lines.push(say!("visit-in-time", timer = timer));
    } else {
        answer.tone = Tone::Bad;
        let title = answer.title.clone();
        answer.title = say!("visit-title-slow", timer = timer, title = title);
    }
}

/// A row for each boss, or for each wave.
fn add_rows(answer: &mut Answer, &Judged { visit, pay, .. }: &Judged, question: &Question) {
    for stage in &visit.stages {
        let xp = pay.of_stage(stage).weapon;
        let mut row = if visit.place.is_arena() {
            let name = Formatter::plain(question.language).say(&stage_name(visit, stage));
            let names = vec![("name", name.into_owned()), ("verdict", stage.verdict.key().into())];
            let figures = [
                ("wave", stage.wave.into()),
                ("level", stage.level.into()),
                ("danger", stage.danger),
                ("seconds", stage.seconds),
                ("xp", xp),
            ];
            Row::new(names, figures)
        } else {
            Ranked { judged: &visit.fights[stage.fight()], xp }.row()
        };
        row.figures.push(("spawns", Figure::Number(stage.spawns().into())));
        answer.rows.push(row);
    }
}

/// The place's bosses, the hardest first.
fn add_menu(answer: &mut Answer, visit: &Visit) {
    let mut order = Vec::from_iter(visit.fights.iter().enumerate());
    order.sort_by(|(_, a), (_, b)| b.summary.danger.total_cmp(&a.summary.danger));
    // What stops the party comes first, since the menu may have no room for the rest.
    let stop = visit.reach().1.map_or(&[][..], |stop| &stop.mobs);
    order.sort_by_cached_key(|(index, _)| stop.iter().all(|(fight, _)| fight != index));
    order.truncate(MAX_CHOICES);
    // With `boss`, a `boss_level` would move the bosses that have a level of their own too.
    let all_follow = visit.place.is_dynamic();
    answer.what_ifs.push(WhatIf::Menu {
        opt: &BOSS,
        clears: if all_follow {
            const { &[DUNGEON.any(), BETWEEN_KILLS.any(), TIMER.any()] }
        } else {
            const { &[DUNGEON.any(), BETWEEN_KILLS.any(), TIMER.any(), BOSS_LEVEL.any()] }
        },
        current: String::new(),
        choices: order.into_iter().map(|(_, judged)| words::choice(judged)).collect(),
    });
}

fn add_notes(answer: &mut Answer, question: &Question, &Judged { saved, visit, .. }: &Judged) {
    if saved.unknown_spawns > 0 {
        let count = saved.unknown_spawns;
        let unknown = warning!(MissingFile, "warn-visit-unknown", count = count);
        answer.warnings.push(unknown);
    }
    let dynamic = visit.fights.iter().find(|it| it.fight.encounter.is_dynamic());
    match dynamic.map(|judged| judged.summary.level) {
        Some(level) => answer.assumed.push(say!("assumed-chosen-level", level = level)),
        None if question.args().is_typed(&BOSS_LEVEL) => {
            let option = Arg::Flag(BOSS_LEVEL.name);
            let note = warning!(NoEffect, "warn-visit-fixed", option = option);
            answer.warnings.push(note);
        }
        None => {}
    }
}
