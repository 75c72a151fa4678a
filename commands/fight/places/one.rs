//! One dungeon or arena: how far in the party can go, what stops it, and what a clear pays.

use super::super::ranking::{Foes, MAX_CHOICES};
use super::super::roster::Roster;
use super::super::{BETWEEN_KILLS, DUNGEON, TIMER};
use super::words::fight_name;
use super::{Cast, chart, figures, words};
use crate::answer::{Answer, Figure, Problem, Row, Tone, WhatIf, warning};
use crate::calc::elitemobs::analysis::places::{Bout, Levelling, Place, Visit};
use crate::calc::elitemobs::analysis::remedy::PARTY_SIZE;
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::{Fight, MAX_LEVEL};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::elitemobs::bosses;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL};
use crate::games::elitemobs::options::player::LEVEL;
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::options::FromValue;
use crate::question::{NamedBoss, Question};
use crate::server::ServerPlace;

/// The search for advice judges a fight some dozens of times, so a huge wave gets none.
const MAX_ADVISED_WORK: usize = 50_000;

pub fn answer(question: &Question, roster: &Roster, text: &str) -> Result<Answer, Problem> {
    let (guild_data, args) = (&*question.guild_data, question.args());
    args.exclusive(&BOSS, &DUNGEON)?;
    let (name, saved) = bosses::find_place(guild_data, text, &DUNGEON)?;
    let mut cast = Cast::default();
    let place = cast.place(guild_data, saved).ok_or_else(|| {
        Problem::input(&DUNGEON, say!("bad-empty-place", name = Arg::typed(name)))
    })?;
    // With no level of their own, the player is a typical one for the place.
    let typical = highest_level(&cast.bosses).or(args.get(&BOSS_LEVEL));
    let typical = typical.map(|level| level.clamp(1, MAX_LEVEL as i32) as u32);
    let level = roster.level().or(typical).ok_or_else(|| {
        let (name, level) = (Arg::typed(name), Arg::Flag(LEVEL.name));
        let message = say!("bad-nobody-to-visit", name = name, level = level);
        Problem::input(&LEVEL, message).offering_set_up()
    })?;
    let foes = Foes::judge(question, roster, cast.bosses, level, Effort::for_places)?;
    let players = foes.plain.party.size();
    let visit = place.visit(&foes.prospects, players, args.get(&BETWEEN_KILLS));

    let made_up = roster.level().is_none().then_some(level);
    let whom = if players == 1 && !roster.is_the_asker() {
        roster.name(0, &foes.plain)
    } else {
        say!("fight-whom", players = players).into()
    };
    let mut answer = verdict(name, &visit, whom, players, made_up);
    answer.add_figures(figures(&visit, saved));
    let lines = &mut answer.lines;
    lines.extend(words::party_limit(name, &visit, players));
    lines.push(how_far(&visit, &foes));
    answer.advice = Some(Vec::new());
    let levelling = Levelling::new(&foes.fights, foes.effort);
    let opening = levelling.next_to_open(&[&visit]).map(|(_, level)| level);
    if let (_, Some(stop)) = visit.reach() {
        add_stop(&mut answer, &visit, stop, &foes);
        let said = answer.lines.len();
        advise(&mut answer, roster, &place, stop, &foes);
        // On lines of its own, "Fair with…" would seem to be about the whole place.
        let sentences = answer.lines.split_off(said - 1).into_iter();
        answer.lines.extend(sentences.reduce(words::both));
        add_the_rest(&mut answer, &visit, stop, &foes, &levelling);
    }
    add_pay(&mut answer, &visit, saved, opening);
    if let Some(timer) = args.get(&TIMER) {
        add_timer(&mut answer, &visit, timer);
    }
    answer.lines.extend(words::way(saved, &visit));
    add_rows(&mut answer, &visit, &foes, question);
    add_notes(&mut answer, question, saved, &foes);
    foes.add_notes(&mut answer, question, roster);
    words::add_cap(&mut answer, question, visit.bouts.iter(), &foes);
    words::add_method(&mut answer, question, &visit);
    answer.actions.push(roster.gather(&foes.plain));
    answer.chart = (question.wants_chart).then(|| chart::danger(name, &visit, &foes));
    Ok(answer)
}

/// `None` where every boss is dynamic.
fn highest_level(bosses: &[NamedBoss]) -> Option<i32> {
    let phases = bosses.iter().flat_map(|boss| {
        let later = boss.saved.phases.iter().map(|phase| &phase.options);
        later.chain([&boss.saved.options])
    });
    let levels = phases.filter_map(|options| i32::from_value(options.get(BOSS_LEVEL.name)?));
    levels.max()
}

fn verdict(name: &str, visit: &Visit, whom: Arg, players: u32, made_up: Option<u32>) -> Answer {
    let verdict = visit.hardest().verdict;
    let (place, word) = (words::with_levels(name, visit), Arg::label(verdict));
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

fn how_far(visit: &Visit, foes: &Foes) -> Phrase {
    let (passed, Some(stop)) = visit.reach() else {
        let hardest = fight_name(visit, visit.hardest(), foes);
        return say!("visit-all-the-way", fight = hardest);
    };
    if visit.place.is_arena {
        let last = visit.bouts[visit.bouts.len() - 1].first().wave;
        return match passed.last() {
            Some(wave) => say!("visit-to-wave", wave = wave.first().wave, last = last),
            None => say!("visit-no-wave"),
        };
    }
    let (fair, all) = (visit.fair_spawns(), visit.spawns);
    match passed.iter().rfind(|bout| bout.level < stop.level) {
        Some(last) => say!("visit-to-level", level = last.level, fair = fair, all = all),
        None if fair > 0 => say!("visit-some", fair = fair, all = all),
        None => say!("visit-nothing"),
    }
}

fn add_stop(answer: &mut Answer, visit: &Visit, stop: &Bout, foes: &Foes) {
    let (fight, mut verdict) = (fight_name(visit, stop, foes), Arg::label(stop.verdict));
    if stop.seconds.is_infinite() {
        verdict = say!("visit-cannot-hurt", verdict = verdict).into();
    } else if stop.hits_too_hard() {
        verdict = say!("visit-two-hits", verdict = verdict).into();
    }
    let line = say!("visit-stop", fight = fight, verdict = verdict);
    answer.lines.push(line);
    if visit.place.is_arena {
        answer.add_figures([("stopping_wave", stop.first().wave.into())]);
    } else {
        let key = foes.key(stop.first().fight);
        answer.facts.push(("stopping_boss", key.into()));
    }
}

/// What lies past the fight that stops the party, unless that one is the last of the unfair.
fn add_the_rest(answer: &mut Answer, visit: &Visit, stop: &Bout, foes: &Foes, levels: &Levelling) {
    let level = levels.all_fair(visit);
    answer.add_figures(level.map(|level| ("all_fair_at_level", level.into())));
    if visit.bouts.iter().filter(|bout| !bout.is_fair()).count() == 1 {
        return;
    }
    let hardest = visit.hardest();
    let worst = (hardest.verdict > stop.verdict)
        .then(|| say!("visit-worst", fight = fight_name(visit, hardest, foes)));
    let whole = level.map(|level| say!("visit-all-fair", level = level));
    answer.lines.extend(worst.into_iter().chain(whole).reduce(words::both));
}

/// A wave is tried whole, and its most dangerous mob suggests what to change.
fn advise(answer: &mut Answer, roster: &Roster, place: &Place, stop: &Bout, foes: &Foes) {
    let mobs = || stop.spawns.iter().map(|spawn| spawn.fight);
    let work: usize = mobs().map(|foe| foes.fights[foe].work(foes.effort)).sum();
    let danger = |foe: &usize| foes.prospects[*foe].danger;
    let worst = mobs().max_by(|a, b| danger(a).total_cmp(&danger(b)));
    let Some(worst) = worst.filter(|_| work <= MAX_ADVISED_WORK) else {
        return;
    };
    let is_fair = |changed: &Fight| {
        let prospect = |foe: usize| {
            let fight = foes.fights[foe].with_party(changed.party.clone());
            fight.prospect(foes.effort)
        };
        place.bout(stop.spawns, prospect).is_fair()
    };
    let fight = &foes.fights[worst];
    let now = fight.judge(foes.effort, &mut Trace::off());
    let most_players = PARTY_SIZE.min(*place.players.end());
    roster.advise(answer, fight, &now, most_players, &is_fair);
}

fn add_pay(answer: &mut Answer, visit: &Visit, saved: &ServerPlace, opening: Option<u32>) {
    let (xp, time) = (visit.xp_per_clear, words::minutes(visit.total_seconds));
    let clear = visit.total_seconds.is_finite().then(|| {
        if xp > 0.0 {
            say!("visit-clear", time = time, xp = Arg::Amount(xp))
        } else {
            say!("visit-clear-unpaid", time = time)
        }
    });
    answer.add_figures(opening.map(|level| ("opens_at_level", level.into())));
    // Where an hour is just one clear, the clear has said it.
    let is_news = visit.hour.xp > 0.0 && (visit.hour.xp - xp).abs() > 0.05 * xp;
    let farmed = match opening {
        Some(level) => Some(say!("visit-opens", level = level)),
        None => is_news.then(|| say!("visit-farmed", xp = words::hourly(saved, visit))),
    };
    answer.lines.extend(clear.into_iter().chain(farmed).reduce(words::both));
    answer.lines.extend(words::lockout(saved));
}

fn add_timer(answer: &mut Answer, visit: &Visit, timer: f64) {
    let beats = visit.total_seconds <= timer;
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

/// A row for each boss or wave, and a menu of the bosses, the hardest first.
fn add_rows(answer: &mut Answer, visit: &Visit, foes: &Foes, question: &Question) {
    let formatter = Formatter::plain(question.language);
    for bout in &visit.bouts {
        let mut row = if visit.place.is_arena {
            let name = formatter.say(&fight_name(visit, bout, foes)).into_owned();
            let names = vec![("name", name), ("verdict", bout.verdict.key().to_owned())];
            let figures = [
                ("wave", bout.first().wave.into()),
                ("level", bout.level.into()),
                ("danger", bout.danger),
                ("seconds", bout.seconds),
                ("xp", bout.xp),
            ];
            Row::new(names, figures)
        } else {
            foes.row(bout.first().fight, formatter)
        };
        let spawns = Figure::Number(bout.count.into());
        row.figures.push(("spawns", spawns));
        answer.rows.push(row);
    }
    // What stops the party comes first, though the menu may have no room for the rest.
    let stop = visit.reach().1.map_or(&[][..], |stop| stop.spawns);
    let mut order: Vec<usize> = (0..foes.fights.len()).collect();
    order.sort_by(|a, b| foes.prospects[*b].danger.total_cmp(&foes.prospects[*a].danger));
    order.sort_by_cached_key(|foe| stop.iter().all(|spawn| spawn.fight != *foe));
    order.truncate(MAX_CHOICES);
    // With `boss`, a `boss_level` would move the bosses that have a level of their own too.
    let all_follow = foes.fights.iter().all(|it| it.encounter.is_dynamic());
    answer.what_ifs.push(WhatIf::Menu {
        opt: &BOSS,
        clears: if all_follow {
            const { &[DUNGEON.any(), BETWEEN_KILLS.any(), TIMER.any()] }
        } else {
            const { &[DUNGEON.any(), BETWEEN_KILLS.any(), TIMER.any(), BOSS_LEVEL.any()] }
        },
        current: String::new(),
        choices: order.into_iter().map(|foe| foes.choice(foe)).collect(),
    });
}

fn add_notes(answer: &mut Answer, question: &Question, saved: &ServerPlace, foes: &Foes) {
    if saved.unknown_spawns > 0 {
        let count = saved.unknown_spawns;
        let unknown = warning!(MissingFile, "warn-visit-unknown", count = count);
        answer.warnings.push(unknown);
    }
    let dynamic = foes.fights.iter().find(|it| it.encounter.is_dynamic());
    match dynamic.map(|fight| fight.encounter.level()) {
        Some(level) => answer.assumed.push(say!("assumed-chosen-level", level = level)),
        None if question.args().is_typed(&BOSS_LEVEL) => {
            let option = Arg::Flag(BOSS_LEVEL.name);
            let note = warning!(NoEffect, "warn-visit-fixed", option = option);
            answer.warnings.push(note);
        }
        None => {}
    }
}
