//! The boss's health over time, at the group's pace and at the pace that wins.

use super::input::EnrageQuestion;
use super::options::GameType;
use super::words::Wording;
use crate::answer::chart::{Chart, Lines, Mark, Series};
use crate::calc::enrage::analysis::Wipe;
use crate::calc::enrage::{DpsCheck, Pool};
use crate::calc::over;
use crate::calc::trace::Trace;
use crate::i18n::{Phrase, say};

/// How much of a fight that never ends is drawn, when there is no timer either.
const ENDLESS_SECONDS: f64 = 60.0;

/// A part of the health bar, and the time that it takes. An infinite time never removes it.
#[derive(Clone, Copy)]
struct Segment {
    health: f64,
    time: f64,
}

pub fn draw(asked: &EnrageQuestion, words: &Wording) -> Chart {
    Chart::Lines(match asked {
        EnrageQuestion::Timed { check, dps } => timed(check, *dps, words),
        EnrageQuestion::Untimed { pool, dps } => {
            race(Some(vec![leg(*pool, *dps, words)]), None, words)
        }
        EnrageQuestion::Sizing { phase, dps } => {
            race(Some(vec![leg(phase.pool, *dps, words)]), None, words)
        }
        EnrageQuestion::Wipe { wipe, .. } => after_wipe(wipe, words),
    })
}

/// Whether the chart would be one straight line: no second pace to race, and no phases to bend it.
pub fn is_plain(asked: &EnrageQuestion) -> bool {
    match asked {
        EnrageQuestion::Timed { check, dps } => dps.is_none() && check.phases.len() == 1,
        EnrageQuestion::Untimed { .. } | EnrageQuestion::Sizing { .. } => true,
        EnrageQuestion::Wipe { .. } => false,
    }
}

fn leg(pool: Pool, dps: f64, words: &Wording) -> Segment {
    let seconds = words.raid.kill_seconds(pool, dps, &mut Trace::off());
    Segment {
        health: pool.health,
        time: seconds.unwrap_or(f64::INFINITY) / words.game_type.time_unit(),
    }
}

fn timed(check: &DpsCheck, dps: Option<f64>, words: &Wording) -> Lines {
    let legs = |dps| check.phases.iter().map(|phase| leg(phase.pool, dps, words)).collect();
    // A phase's own limit can run out long before the whole fight's.
    let enrage = dps.and_then(|dps| check.outcome(dps, &mut Trace::off()).enrage?.seconds);
    let timer = enrage.unwrap_or(check.whole().seconds);
    let needed = Needed {
        legs: legs(check.required_dps().player_dps),
        timer: timer / words.game_type.time_unit(),
        label: say!("chart-enrage", time = words.time(timer)),
    };
    race(dps.map(legs), Some(needed), words)
}

/// After a wipe, health is drawn in percent, and so is time when no timer is known.
fn after_wipe(wipe: &Wipe, words: &Wording) -> Lines {
    let (timer, label) = match wipe.clock {
        Some(clock) => (
            clock.timer / words.game_type.time_unit(),
            say!("chart-enrage", time = words.time(clock.timer)),
        ),
        None => (100.0, say!("chart-enrage-untimed")),
    };
    let whole_bar = |time| vec![Segment { health: 100.0, time }];
    let needed = Needed { legs: whole_bar(timer), timer, label };
    let mut lines = race(Some(whole_bar(timer * wipe.needed_pace())), Some(needed), words);
    lines.title = say!("chart-boss-health-share");
    if wipe.clock.is_none() {
        lines.x_label = say!("chart-timer-share");
    }
    lines
}

struct Needed {
    legs: Vec<Segment>,
    timer: f64,
    label: Phrase,
}

fn race(group: Option<Vec<Segment>>, needed: Option<Needed>, words: &Wording) -> Lines {
    let kill: f64 = group.iter().flatten().map(|leg| leg.time).sum();
    let end = match &needed {
        Some(needed) => kill.clamp(needed.timer, 2.0 * needed.timer),
        None if kill.is_finite() => kill,
        None => ENDLESS_SECONDS / words.game_type.time_unit(),
    } * 1.1;
    let mut lines = Lines {
        title: say!("chart-boss-health"),
        x_label: match words.game_type {
            GameType::Video => say!("chart-seconds"),
            GameType::Tabletop => say!("chart-rounds"),
        },
        series: Vec::new(),
        marks: Vec::new(),
        may_be_logarithmic: false,
    };
    if let Some(legs) = group {
        lines.series.push(pace(say!("chart-your-group"), &legs, end));
    }
    if let Some(needed) = needed {
        lines.series.push(pace(say!("chart-needed-pace"), &needed.legs, end));
        lines.marks.push(Mark::AtX(needed.timer, needed.label));
    }
    lines
}

fn pace(name: Phrase, legs: &[Segment], end: f64) -> Series {
    let (mut now, mut left) = (0.0, legs.iter().map(|leg| leg.health).sum::<f64>());
    let mut points = vec![(now, left)];
    for leg in legs {
        let spent = leg.time.min(end - now);
        now += spent;
        left = (left - leg.health * over(spent, leg.time).min(1.0)).max(0.0);
        points.push((now, left));
    }
    points.push((end, left));
    Series { name: name.into(), points, dot: None }
}
