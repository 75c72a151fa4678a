//! From whatever a raid leader knows to one of four questions.

use super::options::{
    ATTACKS_PER_SECOND, DPS, GAME_TYPE, GameType, HEALING, HEALTH, MARGIN, PHASES, REDUCTION,
    ROSTER, TIMER, UPTIME, WIPED_AFTER, WIPED_AT, WIPED_HEALTH,
};
use super::words::{RateOf, Wording};
use super::{elite, phases};
use crate::answer::{Answer, Problem, warning};
use crate::calc::enrage::analysis::{Clock, Wipe};
use crate::calc::enrage::{DpsCheck, Phase, Pool, ROUND_SECONDS, Raid};
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::{BOSS, PLAYERS};
use crate::i18n::Arg::{Amount, Flag};
use crate::i18n::say;
use crate::question::options::parse::Reader;
use crate::question::options::{Args, FromValue};
use crate::question::{Question, Typed, typed_for};
use crate::store::GuildData;

/// In each question, `dps` is what one player deals while attacking.
pub enum EnrageQuestion {
    /// What does it take, and do we have it?
    Timed { check: DpsCheck, dps: Option<f64> },
    /// How long does the kill take?
    Untimed { pool: Pool, dps: f64 },
    /// How much health lasts this long? The phase is the boss that does.
    Sizing { phase: Phase, dps: f64 },
    /// How far short were we? The boss's health is unknown, or else the time is.
    Wipe { wipe: Wipe, dps: Option<f64> },
}

/// Reads the question. Warnings and assumptions go into `answer`, and steps into `trace`.
pub fn read(
    question: &Question,
    answer: &mut Answer,
    trace: &mut Trace,
) -> Result<(EnrageQuestion, Wording), Problem> {
    let args = question.args();
    args.exclusive(&HEALTH, &PHASES)?;
    args.exclusive(&DPS, &ROSTER)?;
    args.exclusive(&PHASES, &WIPED_AT)?;
    args.exclusive(&WIPED_HEALTH, &WIPED_AT)?;
    let roster = args.get(&ROSTER);
    let (mut players, mut dps) = (args.get(&PLAYERS), args.get(&DPS));
    if !roster.is_empty() {
        players = roster.len() as u32;
        dps = Some(roster.iter().sum::<f64>() / f64::from(players));
    }
    let supplied = elite::read(&question.setup, players, answer)?;
    let words = Wording {
        raid: raid(args, players, supplied.attacks_per_second),
        game_type: args.get(&GAME_TYPE),
        who: match players {
            1 => RateOf::Alone,
            _ if roster.is_empty() => RateOf::Each,
            _ => RateOf::Together,
        },
    };
    let pool = args
        .get(&HEALTH)
        .or(supplied.health)
        .map(|health| Pool { health, healing: args.get(&HEALING) });
    let health_left = health_left(args, pool)?;
    let asked = match health_left {
        Some(left) => after_wipe(wipe(args, left, answer), pool, words.raid, dps, trace),
        None => ahead(question, pool, words.raid, dps.or(supplied.dps), answer)?,
    };
    if health_left.is_some() && !roster.is_empty() && matches!(asked, EnrageQuestion::Timed { .. })
    {
        let option = Flag(ROSTER.name);
        answer.warnings.push(warning!(NoEffect, "warn-no_effect-roster", option = option));
    }
    Ok((asked, words))
}

/// At a table, a bare `4` is four rounds, and a bare `15` is the damage of one round. A
/// `wiped_at` that is no percentage, such as `2.5M`, is the health that the boss's bar showed.
pub fn prepare(typed: &mut Typed, reader: &mut Reader, _: &GuildData) {
    let game_type =
        typed_for(typed, &GAME_TYPE).and_then(|(_, text)| reader.read(&GAME_TYPE, text).ok());
    if let Some(game_type) = game_type.as_ref().and_then(GameType::from_value) {
        reader.time_unit = game_type.time_unit();
    }
    if let Some((name, text)) = typed_for(typed, &WIPED_AT) {
        let mut trial = reader.clone();
        if trial.read(&WIPED_AT, text).is_err() && trial.read(&WIPED_HEALTH, text).is_ok() {
            WIPED_HEALTH.name.clone_into(name);
        }
    }
}

/// The share of the boss's health that a wipe left.
fn health_left(args: &Args, pool: Option<Pool>) -> Result<Option<f64>, Problem> {
    let Some(left) = args.get(&WIPED_HEALTH) else {
        return Ok(args.get(&WIPED_AT));
    };
    match pool {
        Some(pool) if left <= pool.health => Ok(Some(left / pool.health)),
        _ => {
            let (left, health) = (Amount(left), Flag(HEALTH.name));
            Err(Problem::input(&WIPED_AT, say!("bad-wiped-health", left = left, health = health)))
        }
    }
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

fn one_phase(raid: Raid, pool: Pool, seconds: f64) -> DpsCheck {
    DpsCheck { raid, phases: vec![Phase { pool, seconds }], timer: None }
}

/// The question about a fight that has not been tried yet.
fn ahead(
    question: &Question,
    pool: Option<Pool>,
    raid: Raid,
    dps: Option<f64>,
    answer: &mut Answer,
) -> Result<EnrageQuestion, Problem> {
    let args = question.args();
    let timer = args.get(&TIMER);
    if let Some(text) = args.text(&PHASES) {
        let mut reader = Reader::new(question.typed_in);
        reader.time_unit = args.get(&GAME_TYPE).time_unit();
        let phases = phases::read(text, args.get(&HEALING), &mut reader)?;
        answer.warnings.extend(reader.notes);
        let check = match phases[..] {
            [only] => one_phase(raid, only.pool, only.seconds.min(timer.unwrap_or(only.seconds))),
            _ => DpsCheck { raid, phases, timer },
        };
        return Ok(EnrageQuestion::Timed { check, dps });
    }
    if let (None, Some(seconds), Some(dps)) = (pool, timer, dps) {
        let pool = raid.pool_that_lasts(seconds, dps, args.get(&HEALING));
        return Ok(EnrageQuestion::Sizing { phase: Phase { pool, seconds }, dps });
    }
    let pool = pool.ok_or_else(no_health)?;
    match (timer, dps) {
        (Some(timer), _) => Ok(EnrageQuestion::Timed { check: one_phase(raid, pool, timer), dps }),
        (None, Some(dps)) => Ok(EnrageQuestion::Untimed { pool, dps }),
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

/// When only one of `timer` and `wiped_after` is given, the wipe is taken to be the enrage.
fn wipe(args: &Args, health_left: f64, answer: &mut Answer) -> Wipe {
    let (after, timer) = (args.get(&WIPED_AFTER), args.get(&TIMER));
    if after.is_none() || timer.is_none() {
        answer.caveats.push(say!("assumed-wiped-at-enrage"));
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
) -> EnrageQuestion {
    if let (Some(pool), Some(clock)) = (pool, wipe.clock) {
        return EnrageQuestion::Timed {
            check: one_phase(raid, pool, clock.timer),
            dps: Some(raid.dps_to_leave(pool, wipe.health_left, clock.wiped_after, trace)),
        };
    }
    EnrageQuestion::Wipe { wipe, dps }
}
