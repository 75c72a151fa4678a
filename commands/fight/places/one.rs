//! One dungeon or arena: how far in the party can go, what stops it, and what a clear pays.

use super::super::roster::Roster;
use super::super::{BETWEEN_KILLS, TIMER};
use super::bosses::RankedBoss;
use super::outing::Outing;
use super::words::stage_name;
use super::{JudgedPlace, MAX_CHOICES, chart, words};
use crate::answer::{Answer, Figure, Problem, Row, Tone, WhatIf, warning};
use crate::calc::elitemobs::adviser::{PARTY_SIZE, Planner};
use crate::calc::elitemobs::analysis::places::{JudgedFight, Levelling, Place, Stage, Visit};
use crate::calc::elitemobs::analysis::powers::Effect;
use crate::calc::elitemobs::{MAX_LEVEL, Party};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::{BOSS, BOSS_LEVEL, DIFFICULTY, DUNGEON};
use crate::games::elitemobs::options::player::LEVEL;
use crate::games::elitemobs::{bosses, model, places};
use crate::i18n::{Arg, Formatter, Phrase, say};
use crate::question::Question;
use crate::server::findings::some_of;

/// The search for advice judges a fight some dozens of times, so a huge wave gets none.
const MAX_ADVISED_WORK: usize = 50_000;

pub fn answer(question: &Question, roster: &Roster, text: &str) -> Result<Answer, Problem> {
    let (server, args) = (&question.guild_data.server, question.args());
    args.exclusive(&BOSS, &DUNGEON)?;
    let (name, saved) = bosses::find_place(server, text, &DUNGEON)?;
    model::difficulty(&server.difficulties_of(saved), args)?;
    let place = places::place(server, name, saved, args)?.ok_or_else(|| {
        Problem::input(&DUNGEON, say!("bad-empty-place", name = Arg::typed(name)))
    })?;
    let level = match roster.level() {
        Some(level) => level,
        None => typical_level(question, &place)?,
    };
    let outing = Outing::new(question, roster, level)?;
    let (visit, pay) = &outing.visit(std::slice::from_ref(&place))?[0];
    let judged = JudgedPlace { saved, visit, pay };

    let mut answer = headline(&outing, &judged, level);
    answer.add_figures(judged.figures());
    answer.lines.extend(words::party_limit(visit, outing.players()));
    answer.advice = Some(Vec::new());
    let visits = [visit];
    let levelling = Levelling::new(&visits);
    let opening = levelling.next_to_open().map(|(_, level)| level);
    if let (_, Some(stop)) = visit.reach() {
        add_stop(&mut answer, visit, stop);
        let said = answer.lines.len();
        advise(&mut answer, roster, visit, stop)?;
        // A plan on lines of its own would seem to be about the whole place.
        let mut lines = answer.lines.split_off(said - 1);
        let steps = if lines.len() > 2 { lines.split_off(1) } else { Vec::new() };
        lines.extend((!steps.is_empty()).then(|| say!("visit-plan")));
        answer.lines.extend(lines.into_iter().reduce(words::both).into_iter().chain(steps));
        add_the_rest(&mut answer, visit, stop, &levelling, &outing);
    } else {
        let (fight, verdict) =
            (stage_name(visit, visit.hardest()), Arg::label(visit.hardest().verdict));
        answer.lines.push(say!("visit-hardest", fight = fight, verdict = verdict));
    }
    answer.lines.extend(harder_difficulty(question, &judged));
    add_pay(&mut answer, &outing, &judged, opening);
    if let Some(timer) = args.get(&TIMER) {
        add_timer(&mut answer, pay.clear_seconds, timer);
    }
    answer.lines.extend(words::way(&judged));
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

/// The title says how far the party gets, since "deadly" would put them off a place that may be
/// their best to farm. `level` is the one assumed for a player who gave none.
fn headline(outing: &Outing, place: &JudgedPlace, level: u32) -> Answer {
    let (roster, players, visit) = (outing.roster, outing.players(), place.visit);
    let is_made_up = roster.level().is_none();
    let whom: Arg = if is_made_up {
        say!("visit-whom-typical", players = players, level = level).into()
    } else if players == 1 && !roster.is_the_asker() {
        roster.name(0, outing.plain())
    } else {
        say!("fight-whom", players = players).into()
    };
    let (passed, stop) = visit.reach();
    let (key, reached, all) = match (stop, passed.last()) {
        _ if !visit.admits => ("visit-title-shut", 0, 0),
        (None, _) => ("visit-title-all", 0, 0),
        (Some(_), Some(wave)) if visit.place.is_arena() => {
            ("visit-title-waves", wave.wave, visit.stages[visit.stages.len() - 1].wave)
        }
        (Some(_), None) if visit.place.is_arena() => ("visit-title-no-wave", 0, 0),
        _ if visit.fair_spawns() == 0 => ("visit-title-none", 0, 0),
        _ if is_stopped_by_its_boss(place) => {
            ("visit-title-but-boss", visit.fair_spawns(), visit.spawns())
        }
        _ => ("visit-title-some", visit.fair_spawns(), visit.spawns()),
    };
    let name = words::with_levels(visit);
    let mut answer =
        Answer::new(say!(key, place = name, whom = whom, reached = reached, all = all));
    answer.tone = match stop {
        _ if is_made_up || !visit.admits => Tone::Neutral,
        None => Tone::Good,
        Some(_) if visit.is_open() => Tone::Neutral,
        Some(stop) => words::tone(stop.verdict),
    };
    answer.facts.push(("verdict", visit.hardest().verdict.key().into()));
    answer
}

/// Whether the dungeon's last boss is among the fights that are too hard: one of its objectives, or
/// else a boss that spawns once and is its hardest fight.
fn is_stopped_by_its_boss(&JudgedPlace { saved, visit, .. }: &JudgedPlace) -> bool {
    let mut unfair = visit.stages.iter().filter(|stage| !stage.is_fair());
    if saved.objectives.is_empty() {
        return visit.hardest().repeats == 1
            && visit.hardest().level == visit.stages[visit.stages.len() - 1].level;
    }
    unfair.any(|stage| saved.objectives.contains(&visit.fights[stage.fight()].boss.key))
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
fn add_the_rest(
    answer: &mut Answer,
    visit: &Visit,
    stop: &Stage,
    levels: &Levelling,
    outing: &Outing,
) {
    let level = levels.all_fair(visit);
    answer.add_figures(level.map(|level| ("all_fair_at_level", level.into())));
    if visit.stages.iter().filter(|stage| !stage.is_fair()).count() == 1 {
        return;
    }
    let hardest = visit.hardest();
    let worst = hardest
        .compare(stop)
        .is_gt()
        .then(|| say!("visit-worst", fight = stage_name(visit, hardest)));
    let whole =
        level.map(|level| say!("visit-all-fair", skills = words::skills_of_level(outing, level)));
    answer.lines.extend(worst.into_iter().chain(whole).reduce(words::both));
}

/// Adds the plan for the fight that stops the party. For a wave, the plan is made for its most
/// dangerous mob, and must make the whole wave fair.
fn advise(
    answer: &mut Answer,
    roster: &Roster,
    visit: &Visit,
    stop: &Stage,
) -> Result<(), Problem> {
    let mobs = || stop.fought().map(|(index, _)| &visit.fights[index]);
    let work: usize = mobs().map(|mob| mob.fight.work(visit.budget)).sum();
    let worst = mobs().max_by(|a, b| a.summary.danger.total_cmp(&b.summary.danger));
    let Some(worst) = worst.filter(|_| work <= MAX_ADVISED_WORK) else {
        return Ok(());
    };
    let is_fair =
        &|party: Party| visit.would_be_fair(stop, |fight| visit.met_by(fight, party.clone()));
    let now = worst.fight.judge(visit.budget, &mut Trace::off());
    let most_players = PARTY_SIZE.min(*visit.place.players.end());
    roster.advise(answer, &Planner { fight: &worst.fight, now: &now, most_players, is_fair })
}

fn add_pay(answer: &mut Answer, outing: &Outing, place: &JudgedPlace, opening: Option<u32>) {
    let JudgedPlace { visit, pay, .. } = place;
    if visit.place.skills_excluded {
        answer.lines.push(say!("visit-skills-excluded"));
        return;
    }
    let (xp, time) = (pay.clear.weapon, words::minutes(pay.clear_seconds));
    let clear = pay.clear_seconds.is_finite().then(|| {
        if xp > 0.0 {
            say!("visit-clear", time = time, xp = Arg::Amount(xp))
        } else {
            say!("visit-clear-unpaid", time = time)
        }
    });
    answer.add_figures(opening.map(|level| ("opens_at_level", level.into())));
    // Leave out what farming pays when it is the same as what a clear pays.
    let is_news = pay.farmed.weapon > 0.0 && (pay.farmed.weapon - xp).abs() > 0.05 * xp;
    let key = if pay.hourly().is_some() { "visit-farmed" } else { "visit-farmed-once" };
    let farmed = match opening {
        Some(level) => Some(say!("visit-opens", skills = words::skills_of_level(outing, level))),
        None => is_news.then(|| say!(key, xp = words::rounded(pay.farmed.weapon))),
    };
    let lockout = words::lockout(visit).filter(|_| xp > 0.0);
    answer.lines.extend(clear.into_iter().chain(farmed).chain(lockout).reduce(words::both));
    answer.lines.extend(words::second_weapon(outing, visit));
}

/// Names the first harder difficulty that would stop this player, unless they asked about one.
fn harder_difficulty(question: &Question, place: &JudgedPlace) -> Option<Phrase> {
    let mut names = question.guild_data.server.difficulties_of(place.saved).into_iter().skip(1);
    let stop = names.find_map(|name| Some((name, place.visit.stopped_on(name)?)));
    let (name, judged) = stop.filter(|_| !question.args().has(&DIFFICULTY))?;
    Some(say!("visit-harder", difficulty = Arg::typed(name), boss = Arg::typed(&judged.boss.name)))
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
fn add_rows(
    answer: &mut Answer,
    &JudgedPlace { visit, pay, .. }: &JudgedPlace,
    question: &Question,
) {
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
            RankedBoss { judged: &visit.fights[stage.fight()], xp }.row()
        };
        row.figures.push(("spawns", Figure::Number(stage.spawns().into())));
        answer.rows.push(row);
    }
}

/// Adds a menu of the place's bosses, the hardest first.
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

fn add_notes(
    answer: &mut Answer,
    question: &Question,
    &JudgedPlace { saved, visit, .. }: &JudgedPlace,
) {
    if saved.unknown_spawns > 0 {
        let count = saved.unknown_spawns;
        let unknown = warning!(MissingFile, "warn-visit-unknown", count = count);
        answer.warnings.push(unknown);
    }
    let has_unread = |judged: &&JudgedFight| {
        let mut powers =
            judged.fight.encounter.phases().iter().flat_map(|phase| phase.powers.iter());
        powers.any(|power| power.effect == Effect::Unread)
    };
    if let unread @ [_, ..] = &Vec::from_iter(visit.fought().filter(has_unread))[..] {
        answer
            .lines
            .push(say!("visit-unread", names = some_of(unread, |it| Arg::typed(&it.boss.name))));
    }
    if visit.place.difficulty.is_none() && question.args().has(&DIFFICULTY) {
        let option = Arg::Flag(DIFFICULTY.name);
        answer.warnings.push(warning!(NoEffect, "warn-visit-no-difficulty", option = option));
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
