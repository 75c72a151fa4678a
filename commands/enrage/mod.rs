//! `/enrage`: do we beat the timer?

mod input;

use self::input::*;
use super::shared::elite;
use super::shared::options::boss::{BOSS, BOSS_LEVEL, PLAYERS};
use crate::answer::chart::{Chart, Lines, Mark, Series};
use crate::answer::{Answer, Figure, Problem, Row, Table, Tone};
use crate::calc::enrage::{Need, Phase, ROUND_SECONDS, whole_fight};
use crate::calc::trace::Trace;
use crate::engine::options::LOADOUT;
use crate::engine::{Layers, Question, Spec};
use crate::i18n::Arg::{self, Amount, Count, Gain, Percent, Seconds};
use crate::i18n::{Phrase, say};

pub static ENRAGE: Spec = Spec {
    shown: &[
        &HEALTH,
        &TIMER,
        &PLAYERS,
        &DPS,
        &HEALING,
        &REDUCTION,
        &ATTACKS_PER_SECOND,
        &UPTIME,
        &MARGIN,
        &PHASES,
        &GAME_TYPE,
        &BOSS,
        &BOSS_LEVEL,
        &LOADOUT,
    ],
    groups: elite::GROUPS,
    game: elite::game,
    layers: Layers::Personal,
    has_chart: true,
    example: "health:2.4M timer:5m players:8 dps:1100",
    ..Spec::new("enrage", run)
};

impl Encounter {
    fn time(&self, seconds: f64) -> Arg {
        if self.tabletop {
            say!(
                "enrage-rounds",
                rounds = Count(elite::warnings::tenths(seconds / ROUND_SECONDS))
            )
            .into()
        } else {
            Seconds(seconds)
        }
    }

    fn rate(&self, dps: f64) -> Phrase {
        if self.tabletop {
            say!("enrage-per-round", damage = Amount(dps * ROUND_SECONDS))
        } else {
            say!("enrage-dps", damage = Amount(dps))
        }
    }

    fn kill_seconds(&self, phase: Phase, trace: &mut Trace) -> Option<f64> {
        Some(self.raid.kill_seconds(phase, self.dps?, trace))
    }
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let mut answer = Answer::untitled();
    let encounter = Encounter::read(question, &mut answer)?;
    let Encounter { raid, phases, .. } = &encounter;
    let whole = whole_fight(phases, encounter.timer);
    let mut trace = Trace::default();
    let need = raid.need(whole, &mut trace);
    let kill_times: Option<Vec<f64>> = match phases[..] {
        [_] => encounter
            .kill_seconds(whole, &mut trace)
            .map(|seconds| vec![seconds]),
        _ => add_phases(&mut answer, &encounter),
    };
    answer.traces.push((
        (phases.len() > 1).then(|| say!("enrage-whole").into()),
        trace,
    ));
    answer.add_figures(figures(&need));

    let (each, timer) = (
        encounter.rate(need.player_dps),
        encounter.time(whole.seconds),
    );
    let mut lines = Vec::new();
    answer.title = match &kill_times {
        None if raid.players > 1.0 => say!("enrage-title-each", rate = each, timer = timer),
        None => say!("enrage-title", rate = each, timer = timer),
        Some(times) => {
            lines.push(say!(
                "enrage-need",
                rate = each,
                have = encounter.rate(encounter.dps.unwrap_or_default())
            ));
            verdict(&mut answer, &mut lines, &encounter, times, &need)
        }
    };
    lines.push(say!(
        "enrage-total",
        damage = Amount(need.raw_damage),
        rate = encounter.rate(need.group_dps),
        players = Count(raid.players)
    ));
    if whole.healing > 0.0 {
        lines.push(say!(
            "enrage-healing",
            health = Amount(whole.health),
            healed = Amount(need.effective_health - whole.health)
        ));
    }
    lines.extend(
        (raid.reduction > 0.0)
            .then(|| say!("enrage-reduction", reduction = Percent(raid.reduction))),
    );
    lines.extend(
        need.damage_per_hit
            .map(|damage| say!("enrage-per-hit", damage = Amount(damage))),
    );
    answer.lines.splice(0..0, lines);
    if raid.uptime < 1.0 {
        answer.lines.push(say!(
            "enrage-uptime",
            uptime = Percent(raid.uptime),
            more = Gain(1.0 / raid.uptime - 1.0)
        ));
    } else {
        answer.assumed.push(say!("assumed-no-downtime"));
    }
    answer.assumed.push(if raid.margin > 0.0 {
        say!("assumed-margin", margin = Percent(raid.margin))
    } else {
        say!("assumed-no-margin")
    });
    answer.chart = question
        .wants_chart
        .then(|| chart(&encounter, whole, kill_times.as_deref()));
    Ok(answer)
}

fn figures(need: &Need) -> impl Iterator<Item = (&'static str, f64)> {
    [
        ("effective_health", need.effective_health),
        ("raw_damage", need.raw_damage),
        ("group_dps", need.group_dps),
        ("player_dps", need.player_dps),
    ]
    .into_iter()
    .chain(need.damage_per_hit.map(|damage| ("damage_per_hit", damage)))
}

fn verdict(
    answer: &mut Answer,
    lines: &mut Vec<Phrase>,
    encounter: &Encounter,
    times: &[f64],
    need: &Need,
) -> Phrase {
    let whole = whole_fight(&encounter.phases, encounter.timer);
    let total: f64 = times.iter().sum();
    let late_phase = encounter
        .phases
        .iter()
        .zip(times)
        .position(|(phase, seconds)| !phase.allows(*seconds));
    let beats = late_phase.is_none() && whole.allows(total);
    answer.figures.extend([
        ("kill_seconds", Figure::Number(total)),
        ("beats_timer", Figure::Flag(beats)),
    ]);
    answer.tone = if beats { Tone::Good } else { Tone::Bad };
    let dps = encounter.dps.unwrap_or_default();
    let each_phase = encounter
        .phases
        .iter()
        .map(|phase| encounter.raid.need(*phase, &mut Trace::off()).player_dps);
    let needed = each_phase.fold(need.player_dps, f64::max);
    if dps > 0.0 && dps < needed * (1.0 - 1e-12) {
        let more = Gain(needed / dps - 1.0);
        lines.push(if beats {
            say!("enrage-inside-margin", more = more)
        } else {
            say!("enrage-short", more = more)
        });
    }
    let (time, gap) = (
        encounter.time(total),
        encounter.time((whole.seconds - total).abs()),
    );
    match late_phase {
        _ if beats => say!("enrage-beaten", time = time, gap = gap),
        _ if total.is_infinite() => say!("enrage-never"),
        Some(index) if whole.allows(total) => {
            say!("enrage-phase-late", phase = Count(index as f64 + 1.0))
        }
        _ => say!("enrage-late", time = time, gap = gap),
    }
}

/// Returns each phase's kill time, when the group's damage is known.
fn add_phases(answer: &mut Answer, encounter: &Encounter) -> Option<Vec<f64>> {
    let per_player = if encounter.tabletop {
        say!("column-per-round")
    } else {
        say!("column-dps-each")
    };
    let mut table = Table::new(
        [say!("column-phase"), say!("column-limit"), per_player]
            .into_iter()
            .chain(encounter.dps.map(|_| say!("column-time"))),
    );
    let mut times = Vec::new();
    let mut hardest = (0.0, 0.0);
    for (number, phase) in (1..).map(f64::from).zip(&encounter.phases) {
        let mut trace = Trace::default();
        let need = encounter.raid.need(*phase, &mut trace);
        let kill = encounter.kill_seconds(*phase, &mut trace);
        let rate = need.player_dps
            * if encounter.tabletop {
                ROUND_SECONDS
            } else {
                1.0
            };
        table.rows.push(
            [Count(number), encounter.time(phase.seconds), Amount(rate)]
                .into_iter()
                .chain(kill.map(|seconds| encounter.time(seconds)))
                .collect(),
        );
        let mut row = Row::new(
            Vec::new(),
            figures(&need).chain(kill.map(|seconds| ("kill_seconds", seconds))),
        );
        row.figures
            .extend(kill.map(|seconds| ("beats_timer", Figure::Flag(phase.allows(seconds)))));
        answer.rows.push(row);
        answer.traces.push((
            Some(say!("enrage-phase", phase = Count(number)).into()),
            trace,
        ));
        times.push(kill);
        if need.player_dps > hardest.1 {
            hardest = (number, need.player_dps);
        }
    }
    answer.tables.push(table);
    answer.lines.push(say!(
        "enrage-hardest",
        phase = Count(hardest.0),
        rate = encounter.rate(hardest.1)
    ));
    times.into_iter().collect()
}

fn chart(encounter: &Encounter, whole: Phase, kill_times: Option<&[f64]>) -> Chart {
    let unit = if encounter.tabletop {
        ROUND_SECONDS
    } else {
        1.0
    };
    let end = kill_times
        .map_or(0.0, |times| times.iter().sum::<f64>())
        .clamp(whole.seconds, 2.0 * whole.seconds)
        * 1.1;
    let pace = |name: Phrase, times: &[f64]| {
        let (mut now, mut left) = (0.0, whole.health);
        let mut points = vec![(0.0, left)];
        for (phase, seconds) in encounter.phases.iter().zip(times) {
            let spent = seconds.min(end - now);
            (now, left) = (
                now + spent,
                (left - phase.health * spent / seconds).max(0.0),
            );
            points.push((now / unit, left));
        }
        points.push((end / unit, left));
        Series {
            name: name.into(),
            points,
            dot: None,
        }
    };
    let squeeze = whole.seconds
        / encounter
            .phases
            .iter()
            .map(|phase| phase.seconds)
            .sum::<f64>();
    let needed = pace(
        say!("chart-needed-pace"),
        &encounter
            .phases
            .iter()
            .map(|phase| phase.seconds * squeeze)
            .collect::<Vec<_>>(),
    );
    Chart::Lines(Lines {
        title: say!("chart-boss-health"),
        x_label: if encounter.tabletop {
            say!("chart-rounds")
        } else {
            say!("chart-seconds")
        },
        series: kill_times
            .map(|times| pace(say!("chart-your-group"), times))
            .into_iter()
            .chain([needed])
            .collect(),
        marks: vec![Mark::AtX(
            whole.seconds / unit,
            say!("chart-enrage", time = encounter.time(whole.seconds)),
        )],
        may_be_logarithmic: false,
    })
}
