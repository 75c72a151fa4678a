//! The answer for a boss of known health on a timer.

use super::options::GameType;
use super::verdict;
use super::words::{RateOf, Wording};
use crate::answer::{Answer, Figure, Row, Table};
use crate::calc::enrage::analysis::{RequiredDps, is_in_time};
use crate::calc::enrage::{DpsCheck, Need, Phase};
use crate::calc::over;
use crate::calc::trace::Trace;
use crate::i18n::Arg::{Amount, Count, Percent};
use crate::i18n::{Phrase, say};

pub fn add(
    answer: &mut Answer,
    check: &DpsCheck,
    dps: Option<f64>,
    words: &Wording,
    trace: &mut Trace,
) {
    let (whole, required) = (check.whole(), check.required_dps());
    let need = check.raid.need(whole, trace);
    answer.add_figures(figures(&need));
    answer.add_figures([("binding_dps", required.with_margin)]);
    // With a verdict, quote the DPS that just wins. The safety margin then gets a line of its own.
    let quoted = if dps.is_some() { required.player_dps } else { required.with_margin };
    let mut lines = Vec::new();
    if let Some(dps) = dps {
        lines = verdict::add(answer, &check.outcome(dps, trace), Some(whole.seconds), words);
        lines.push(words.need(required.player_dps, dps));
        lines.extend(verdict::margin(answer, &check.raid, over(required.player_dps, dps)));
    } else {
        answer.title = need_alone(&required, whole.seconds, words);
        if check.raid.margin > 0.0 {
            answer.caveats.push(say!("assumed-margin", margin = Percent(check.raid.margin)));
        }
    }
    if let Some(index) = required.phase {
        lines.push(say!("enrage-hardest", phase = index + 1));
    }
    // With a verdict, the totals change nothing for the reader, so they wait behind Explain.
    match dps {
        Some(_) => answer.details.extend(totals(check, &need, quoted, words)),
        None => lines.extend(totals(check, &need, quoted, words)),
    }
    if let Some(damage) = check.raid.damage_per_hit(quoted, &mut Trace::off()) {
        lines.push(say!("enrage-per-hit", damage = Amount(damage)));
    }
    answer.lines.splice(0..0, lines);
    if check.phases.len() > 1 {
        add_phases(answer, check, dps, words);
    }
    if check.raid.margin == 0.0 {
        answer.assumed.push(say!("assumed-no-margin"));
    }
}

/// The answer for a designer, who knows the party and wants the boss's health.
pub fn add_sizing(answer: &mut Answer, phase: Phase, dps: f64, words: &Wording, trace: &mut Trace) {
    let (raid, health) = (&words.raid, phase.pool.health);
    answer.add_figures([("health", health)]);
    if health == 0.0 {
        answer.title = if dps == 0.0 { say!("enrage-no-damage") } else { say!("enrage-outhealed") };
        return;
    }
    answer.add_figures(figures(&raid.need(phase, trace)));
    answer.title = say!("enrage-sized", health = Amount(health), time = words.time(phase.seconds));
    let rate = words.rate(raid.group_dps(dps));
    answer.lines.push(say!(
        "enrage-dealt",
        players = raid.players,
        rate = rate,
        health = Amount(health)
    ));
    if raid.reduction > 0.0 {
        answer.lines.push(say!("enrage-reduction", reduction = Percent(raid.reduction)));
    }
    if raid.margin > 0.0 {
        answer.caveats.push(say!("assumed-margin", margin = Percent(raid.margin)));
    }
}

fn figures(need: &Need) -> Vec<(&'static str, f64)> {
    let mut figures = vec![
        ("effective_health", need.effective_health),
        ("raw_damage", need.raw_damage),
        ("group_dps", need.group_dps),
        ("player_dps", need.player_dps),
    ];
    if let Some(damage) = need.damage_per_hit {
        figures.push(("damage_per_hit", damage));
    }
    figures
}

fn need_alone(required: &RequiredDps, seconds: f64, words: &Wording) -> Phrase {
    let (rate, timer) = (words.rate(required.with_margin), words.time(seconds));
    match words.who {
        RateOf::Alone => say!("enrage-title", rate = rate, timer = timer),
        RateOf::Each | RateOf::Together => say!("enrage-title-each", rate = rate, timer = timer),
    }
}

fn totals(check: &DpsCheck, need: &Need, player_dps: f64, words: &Wording) -> Vec<Phrase> {
    let (raid, pool) = (&check.raid, check.whole().pool);
    let damage = Amount(need.raw_damage);
    let mut lines = vec![if words.who == RateOf::Each {
        say!(
            "enrage-total-group",
            damage = damage,
            rate = words.rate(raid.group_dps(player_dps)),
            players = raid.players
        )
    } else {
        say!("enrage-total", damage = damage)
    }];
    if pool.healing > 0.0 {
        let healed = Amount(need.effective_health - pool.health);
        lines.push(say!("enrage-healing", health = Amount(pool.health), healed = healed));
    }
    if raid.reduction > 0.0 {
        lines.push(say!("enrage-reduction", reduction = Percent(raid.reduction)));
    }
    lines
}

fn add_phases(answer: &mut Answer, check: &DpsCheck, dps: Option<f64>, words: &Wording) {
    let rate_heading = match (words.game_type, words.who) {
        (GameType::Tabletop, _) => say!("column-per-round"),
        (GameType::Video, RateOf::Each) => say!("column-dps-each"),
        (GameType::Video, _) => say!("column-dps"),
    };
    let mut table = Table::new([say!("column-phase-number"), say!("column-limit"), rate_heading]);
    if dps.is_some() {
        table.header.push(say!("column-time").into());
    }
    for (number, phase) in (1_u32..).zip(&check.phases) {
        let mut trace = Trace::default();
        let need = check.raid.need(*phase, &mut trace);
        // With a verdict, the table leaves the safety margin out, to agree with the lines above it.
        let margin = if dps.is_some() { check.raid.margin } else { 0.0 };
        let rate = words.amount(words.quoted(need.player_dps / (1.0 + margin)));
        let mut cells = vec![Count(number.into()), words.time(phase.seconds), rate];
        let mut row = Row::new(Vec::new(), figures(&need));
        if let Some(dps) = dps {
            let kill = check.raid.kill_seconds(phase.pool, dps, &mut trace);
            let is_beaten = kill.is_some_and(|seconds| is_in_time(seconds, phase.seconds));
            cells.push(words.time(kill.unwrap_or(f64::INFINITY)));
            row.figures.extend([
                ("kill_seconds", Figure::or_never(kill)),
                ("beats_timer", Figure::Flag(is_beaten)),
            ]);
        }
        table.rows.push(cells);
        answer.rows.push(row);
        answer.traces.push((Some(say!("enrage-phase", phase = number).into()), trace));
    }
    answer.tables.push(table);
}
