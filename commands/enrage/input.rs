//! From whatever a raid leader knows to one of three questions.

use super::options::{
    ATTACKS_PER_SECOND, DPS, GAME_TYPE, GameType, HEALING, HEALTH, MARGIN, PHASES, REDUCTION,
    ROSTER, TIMER, UPTIME, WIPED_AFTER, WIPED_AT,
};
use super::words::{Who, Words};
use super::{elite, phases};
use crate::answer::{Answer, Problem, Warning, warning};
use crate::calc::enrage::analysis::{Clock, Wipe};
use crate::calc::enrage::{Check, Phase, Pool, ROUND_SECONDS, Raid};
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::{BOSS, PLAYERS};
use crate::i18n::Arg::{Amount, Flag};
use crate::i18n::say;
use crate::question::Question;
use crate::question::options::Args;
use crate::question::options::parse::Reader;

/// `dps` is each player's, while active.
pub enum Asked {
    /// What does it take, and do we have it?
    Timed { check: Check, dps: Option<f64> },
    /// How long does the kill take?
    Untimed { pool: Pool, dps: f64 },
    /// How far short were we? The boss's health is unknown, or else the time is.
    Wipe { wipe: Wipe, dps: Option<f64> },
}

/// What it finds along the way goes into `answer`, and its steps into `trace`.
pub fn read(
    question: &Question,
    answer: &mut Answer,
    trace: &mut Trace,
) -> Result<(Asked, Words), Problem> {
    let args = question.args();
    args.exclusive(&HEALTH, &PHASES)?;
    args.exclusive(&DPS, &ROSTER)?;
    args.exclusive(&PHASES, &WIPED_AT)?;
    let roster = args.get(&ROSTER);
    let (mut players, mut dps) = (args.get(&PLAYERS), args.get(&DPS));
    if !roster.is_empty() {
        players = roster.len() as u32;
        dps = Some(roster.iter().sum::<f64>() / f64::from(players));
    }
    let supplied = elite::read(&question.setup, players, answer)?;
    let words = Words {
        raid: raid(args, players, supplied.attacks_per_second),
        game_type: args.get(&GAME_TYPE),
        who: match players {
            1 => Who::Alone,
            _ if roster.is_empty() => Who::Each,
            _ => Who::Together,
        },
    };
    let pool = args
        .get(&HEALTH)
        .or(supplied.health)
        .map(|health| Pool { health, healing: args.get(&HEALING) });
    answer.warnings.extend(read_in_seconds(args, &question.unitless, None));
    let asked = match args.get(&WIPED_AT) {
        Some(left) => after_wipe(wipe(args, left, answer), pool, words.raid, dps, trace),
        None => ahead(question, pool, words.raid, dps.or(supplied.dps), answer)?,
    };
    if args.has(&WIPED_AT) && !roster.is_empty() && matches!(asked, Asked::Timed { .. }) {
        let option = Flag(ROSTER.name);
        answer.warnings.push(warning!(NoEffect, "warn-no_effect-roster", option = option));
    }
    Ok((asked, words))
}

/// At a table, a bare `12` is more likely meant by the round. `within` is the option whose text
/// held the numbers, if they are not their own options'.
fn read_in_seconds(
    args: &Args,
    unitless: &[(&'static str, f64)],
    within: Option<&'static str>,
) -> Vec<Warning> {
    if args.get(&GAME_TYPE) != GameType::Tabletop {
        return Vec::new();
    }
    let first = |name| unitless.iter().find(|it| it.0 == name && it.1 > 0.0);
    let rates = [DPS.name, ROSTER.name, HEALING.name].map(|name| {
        let (_, rate) = first(name)?;
        Some(("warn-read_as-rate", name, *rate, rate * ROUND_SECONDS))
    });
    let times = [TIMER.name, WIPED_AFTER.name].map(|name| {
        let (_, seconds) = first(name)?;
        Some(("warn-read_as-time", name, *seconds, seconds / ROUND_SECONDS))
    });
    let note = |(key, name, typed, by_round)| {
        warning!(
            ReadAs,
            key,
            option = Flag(within.unwrap_or(name)),
            typed = Amount(typed),
            read = Amount(by_round)
        )
    };
    rates.into_iter().chain(times).flatten().map(note).collect()
}

fn raid(args: &Args, players: u32, hit_rate: Option<f64>) -> Raid {
    let once_a_round = (args.get(&GAME_TYPE) == GameType::Tabletop).then_some(1.0 / ROUND_SECONDS);
    Raid {
        players,
        reduction: args.get(&REDUCTION),
        uptime: args.get(&UPTIME),
        margin: args.get(&MARGIN),
        attacks_per_second: args.get(&ATTACKS_PER_SECOND).or(once_a_round).or(hit_rate),
    }
}

fn one_phase(raid: Raid, pool: Pool, seconds: f64) -> Check {
    Check { raid, phases: vec![Phase { pool, seconds }], timer: None }
}

/// A fight that has not been tried yet.
fn ahead(
    question: &Question,
    pool: Option<Pool>,
    raid: Raid,
    dps: Option<f64>,
    answer: &mut Answer,
) -> Result<Asked, Problem> {
    let args = question.args();
    let timer = args.get(&TIMER);
    if let Some(text) = args.text(&PHASES) {
        let mut reader = Reader::new(question.typed_in);
        let phases = phases::read(text, args.get(&HEALING), &mut reader)?;
        answer.warnings.extend(reader.notes);
        answer.warnings.extend(read_in_seconds(args, &reader.unitless, Some(PHASES.name)));
        let check = match phases[..] {
            [only] => one_phase(raid, only.pool, only.seconds.min(timer.unwrap_or(only.seconds))),
            _ => Check { raid, phases, timer },
        };
        return Ok(Asked::Timed { check, dps });
    }
    let pool = pool.ok_or_else(no_health)?;
    match (timer, dps) {
        (Some(timer), _) => Ok(Asked::Timed { check: one_phase(raid, pool, timer), dps }),
        (None, Some(dps)) => Ok(Asked::Untimed { pool, dps }),
        (None, None) => Err(Problem::missing(&TIMER)),
    }
}

fn no_health() -> Problem {
    let message = say!(
        "bad-enrage-health",
        health = Flag(HEALTH.name),
        phases = Flag(PHASES.name),
        boss = Flag(BOSS.name),
        wiped_at = Flag(WIPED_AT.name)
    );
    Problem::input(&HEALTH, message)
}

/// Either time stands in for the other.
fn wipe(args: &Args, health_left: f64, answer: &mut Answer) -> Wipe {
    let (after, timer) = (args.get(&WIPED_AFTER), args.get(&TIMER));
    if after.is_none() || timer.is_none() {
        answer.assumed.push(say!("assumed-wiped-at-enrage"));
    }
    let times = after.or(timer).zip(timer.or(after));
    Wipe { health_left, clock: times.map(|(wiped_after, timer)| Clock { wiped_after, timer }) }
}

/// With the health and the time, the wipe gives the group's real DPS, which outranks a typed one.
fn after_wipe(
    wipe: Wipe,
    pool: Option<Pool>,
    raid: Raid,
    dps: Option<f64>,
    trace: &mut Trace,
) -> Asked {
    if let (Some(pool), Some(clock)) = (pool, wipe.clock) {
        return Asked::Timed {
            check: one_phase(raid, pool, clock.timer),
            dps: Some(raid.dps_to_leave(pool, wipe.health_left, clock.wiped_after, trace)),
        };
    }
    Asked::Wipe { wipe, dps }
}
