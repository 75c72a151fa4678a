//! EliteMobs charts, each point of which is the whole formula run again.

use crate::answer::chart::{Band, Chart, Lines, Mark, Series};
use crate::calc::elitemobs::kill::{Kill, Luck};
use crate::calc::elitemobs::simulation::{Budget, HealthAt};
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Mode, USEFUL_EXTRA_LEVELS};
use crate::calc::trace::Trace;
use crate::i18n::{Arg, Phrase, say};

const LEVELS_EACH_SIDE: i32 = 15;
/// The most points on one line, each of which may take a simulation.
const MAX_POINTS: u32 = 100;
const EACH_POINT: Budget = Budget::QUESTION.split(MAX_POINTS as usize);
const HEALTH_STEPS: usize = 120;
/// More labels would cover each other.
const MAX_PHASES_MARKED: usize = 8;

pub fn levels(low: i32, high: i32) -> impl Iterator<Item = f64> + Clone {
    let (low, high) = (low.max(1), high.clamp(2, 2 * MAX_LEVEL as i32));
    let stride = high.abs_diff(low).div_ceil(MAX_POINTS).max(1);
    (low..=high).step_by(stride as usize).map(f64::from)
}

fn by_boss_level(
    fight: &Fight,
    title: Phrase,
    mark: Option<(i32, Phrase)>,
    hits: fn(&Fight) -> f64,
) -> Chart {
    let level = fight.encounter.level();
    let near = levels(level - LEVELS_EACH_SIDE, level + LEVELS_EACH_SIDE);
    // The axis is wide enough to show where the cap starts, and what happens past it.
    let reach = mark.as_ref().map_or(level, |(at, _)| *at);
    let wide =
        levels((level - LEVELS_EACH_SIDE).min(reach - 8), level.max(reach) + LEVELS_EACH_SIDE);
    let yours = |level: f64| hits(&fight.against_level(level as i32));
    let matched = |level: f64| {
        let player = fight.player().matched_to(level as u32);
        hits(&fight.against_level(level as i32).with_player(player))
    };
    Chart::Lines(Lines {
        title,
        x_label: say!("chart-boss-level"),
        series: vec![
            Series::of(say!("chart-you"), near, Some(level.into()), yours),
            Series::of(say!("chart-matched"), wide, None, matched),
        ],
        marks: mark.map(|(at, label)| Mark::AtX(at.into(), label)).into_iter().collect(),
        may_be_logarithmic: true,
    })
}

/// Health over the average hit, unless bonuses make the whole fight differ from that.
fn hits_needed(fight: &Fight) -> f64 {
    let kill = fight.kill_with(EACH_POINT, &mut Trace::off());
    if kill.has_more_than_plain_hits() { kill.fight_hits } else { kill.hits }
}

fn hits_survived(fight: &Fight) -> f64 {
    fight.duel().survival(fight.boss(), EACH_POINT).hits
}

pub fn hits_to_kill(fight: &Fight) -> Chart {
    let cap = fight.rules.max_health_cap.ceil();
    let capped_from =
        fight.encounter.first_level(|encounter| encounter.cap_needed(fight.party.size()) > cap);
    let mark = capped_from
        .filter(|from| *from < fight.encounter.level() + 60)
        .map(|from| (from, say!("chart-health-cap", level = from)));
    by_boss_level(fight, say!("chart-hits-to-kill"), mark, hits_needed)
}

pub fn hits_to_die(fight: &Fight) -> Chart {
    let ceiling_from = fight.encounter.first_level(|encounter| {
        let incoming = fight.duel().incoming_hit(encounter.first(), &mut Trace::off());
        incoming.over_ceiling.is_some()
    });
    let mark = ceiling_from
        .filter(|from| *from < fight.encounter.level() + 2 * LEVELS_EACH_SIDE)
        .filter(|_| fight.boss().mode != Mode::Scaled)
        .map(|from| (from, say!("chart-ceiling", level = from)));
    by_boss_level(fight, say!("chart-hits-to-die"), mark, hits_survived)
}

pub fn by_gear_level(fight: &Fight) -> Chart {
    let (player, mob) = (fight.player(), fight.duel().mob_level_faced(fight.boss()));
    let weapon = f64::from(player.attacker.weapon_level);
    let armor = f64::from(player.defender.pieces.iter().sum::<u32>()) / 4.0;
    let range = levels(
        (mob - LEVELS_EACH_SIDE).min(weapon.min(armor) as i32),
        (mob + LEVELS_EACH_SIDE).max(weapon.max(armor) as i32),
    );
    let geared = |level: f64| fight.with_player(player.geared_at(level.round() as u32));
    let cap = mob + USEFUL_EXTRA_LEVELS;
    Chart::Lines(Lines {
        title: say!("chart-gear"),
        x_label: say!("chart-item-level"),
        series: vec![
            Series::of(say!("chart-hits-to-kill"), range.clone(), Some(weapon), |level| {
                hits_needed(&geared(level))
            }),
            Series::of(say!("chart-hits-to-die"), range, Some(armor.round()), |level| {
                hits_survived(&geared(level))
            }),
        ],
        marks: vec![Mark::AtX(cap.into(), say!("chart-gear-cap", level = cap))],
        may_be_logarithmic: true,
    })
}

/// The boss's health in the median fight, within a band that holds nine fights in ten.
pub fn health_over_time(kill: &Kill, luck: &Luck, timer: Option<f64>) -> Chart {
    let longest = Some(luck.high_seconds).filter(|seconds| seconds.is_finite());
    let longest = longest.or(timer).unwrap_or(60.0);
    let end = 1.08 * longest.max(timer.unwrap_or(0.0).min(2.0 * longest));
    let healths = kill.plan.health_over_time(end, HEALTH_STEPS);
    let unit = if end > 600.0 { 60.0 } else { 1.0 };
    let curve = |share: fn(&HealthAt) -> f64| -> Vec<(f64, f64)> {
        let point = |at: &HealthAt| (at.seconds / unit, 100.0 * share(at));
        healths.iter().map(point).collect()
    };
    let phases = (2_u32..).zip(&kill.stages[1..]).take(MAX_PHASES_MARKED);
    let phases = phases
        .map(|(number, stage)| Mark::AtY(100.0 * stage.from, say!("chart-phase", number = number)));
    let timer = timer.map(|at| Mark::AtX(at / unit, say!("chart-timer", time = Arg::Seconds(at))));
    let lines = Lines {
        title: say!("chart-health"),
        x_label: if unit > 1.0 {
            say!("chart-health-minutes")
        } else {
            say!("chart-health-seconds")
        },
        series: vec![Series {
            name: say!("chart-usual-fight").into(),
            points: curve(|at| at.median),
            dot: None,
        }],
        marks: phases.chain(timer).collect(),
        may_be_logarithmic: false,
    };
    if !kill.plan.has_luck() {
        return Chart::Lines(lines);
    }
    let band =
        Band { name: say!("chart-spread"), low: curve(|at| at.low), high: curve(|at| at.high) };
    Chart::Spread(lines, band)
}
