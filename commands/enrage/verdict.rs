//! Who wins the race, and by how much.

use super::options::GameType;
use super::words::Wording;
use crate::answer::{Answer, Figure, Tone};
use crate::calc::enrage::analysis::{Enrage, Outcome, Wipe};
use crate::calc::enrage::{Pool, Raid};
use crate::calc::trace::Trace;
use crate::i18n::Arg::{Amount, Gain, Percent};
use crate::i18n::{Phrase, say};

/// Sets the title and the figures, and returns the lines that go right under the title.
pub fn add(
    answer: &mut Answer,
    outcome: &Outcome,
    timer: Option<f64>,
    words: &Wording,
) -> Vec<Phrase> {
    if timer.is_some() {
        answer.figures.push(("kill_seconds", Figure::or_never(outcome.kill_seconds)));
    }
    answer.figures.extend([
        ("beats_timer", Figure::Flag(outcome.enrage.is_none())),
        ("extra_needed", Figure::or_never(outcome.extra_needed)),
        ("health_left", Figure::Number(outcome.enrage.map_or(0.0, |enrage| enrage.health_left))),
    ]);
    let Some(enrage) = outcome.enrage else {
        answer.tone = Tone::Good;
        answer.title = match outcome.kill_seconds.zip(timer) {
            Some((kill, timer)) => {
                say!("enrage-beaten", time = words.time(kill), gap = words.time(spare(kill, timer)))
            }
            None => say!("enrage-just-beaten"),
        };
        return Vec::new();
    };
    answer.tone = Tone::Bad;
    let Some(extra) = outcome.extra_needed else {
        answer.title = say!("enrage-no-damage");
        return Vec::new();
    };
    answer.title = match words.game_type {
        GameType::Video => say!("enrage-short", more = Gain(extra)),
        GameType::Tabletop => say!("enrage-short-tabletop", more = Gain(extra)),
    };
    how_late(&enrage, outcome.kill_seconds, timer, words)
}

fn how_late(
    enrage: &Enrage,
    kill: Option<f64>,
    timer: Option<f64>,
    words: &Wording,
) -> Vec<Phrase> {
    let left = Percent(enrage.health_left);
    // The other phases' spare time does not help the one that fails, so its own overrun is quoted.
    let (line, kill, timer, late) = match enrage.phase {
        Some(phase) => (
            say!("enrage-in-phase", phase = phase.index + 1, left = left),
            phase.kill_seconds,
            Some(phase.limit_seconds),
            "enrage-phase-late",
        ),
        None => (say!("enrage-left", left = left), kill, timer, "enrage-late"),
    };
    let mut lines = vec![line];
    match (kill, timer) {
        (Some(kill), Some(timer)) if kill > timer => {
            lines.push(say!(late, time = words.time(kill), gap = words.time(kill - timer)))
        }
        (None, Some(_)) => lines.push(say!("enrage-never")),
        _ => {}
    }
    lines
}

/// The time to spare, a hair under its true value, so that 13.65 s and 16.35 s are not both rounded up past a 30 s timer.
fn spare(kill: f64, timer: f64) -> f64 {
    ((timer - kill) - timer * 1e-11).max(0.0)
}

/// Adds the safety margin's figure and returns its line. `pace` is the DPS that just wins, as a multiple of the
/// group's own.
pub fn margin(answer: &mut Answer, raid: &Raid, pace: f64) -> Option<Phrase> {
    if raid.margin == 0.0 || pace.is_infinite() {
        return None;
    }
    let (margin, more) = (Percent(raid.margin), raid.extra_with_margin(pace));
    answer.add_figures([("extra_with_margin", more)]);
    Some(if more > 1e-12 {
        say!("enrage-margin-short", margin = margin, more = Gain(more))
    } else {
        say!("enrage-margin-met", margin = margin)
    })
}

pub fn add_untimed(answer: &mut Answer, pool: Pool, dps: f64, words: &Wording, trace: &mut Trace) {
    let seconds = words.raid.kill_seconds(pool, dps, trace);
    answer.figures.push(("kill_seconds", Figure::or_never(seconds)));
    answer.title = match seconds {
        Some(seconds) => say!("enrage-untimed", time = words.time(seconds)),
        None if dps == 0.0 => say!("enrage-no-damage"),
        None => say!("enrage-outhealed"),
    };
    let line = say!(
        "enrage-dealt",
        players = words.raid.players,
        rate = words.rate(words.raid.group_dps(dps)),
        health = Amount(pool.health)
    );
    answer.lines.insert(0, line);
}

pub fn add_wipe(
    answer: &mut Answer,
    wipe: &Wipe,
    dps: Option<f64>,
    words: &Wording,
    trace: &mut Trace,
) {
    let timer = wipe.clock.map(|clock| clock.timer);
    let mut lines = add(answer, &wipe.outcome(trace), timer, words);
    let pace = wipe.needed_pace();
    if let Some(dps) = dps.filter(|_| pace.is_finite()) {
        let with_margin = dps * pace * (1.0 + words.raid.margin);
        answer.add_figures([
            ("player_dps", with_margin),
            ("group_dps", words.raid.group_dps(with_margin)),
        ]);
        lines.push(words.need(dps * pace, dps));
    }
    lines.extend(margin(answer, &words.raid, pace));
    answer.lines.splice(0..0, lines);
    answer.assumed.push(say!("assumed-steady-pace"));
}
