//! EliteMobs charts, each point of which is the whole formula run again.

use crate::answer::chart::{Chart, Lines, Mark, Series};
use crate::calc::elitemobs::{Fight, MAX_LEVEL, Mode, USEFUL_EXTRA_LEVELS};
use crate::calc::trace::Trace;
use crate::i18n::{Arg, Phrase, say};

const LEVELS_EACH_SIDE: f64 = 15.0;

pub fn levels(low: f64, high: f64) -> impl Iterator<Item = f64> + Clone {
    (low.max(1.0) as u32..=high.clamp(2.0, 2.0 * f64::from(MAX_LEVEL)) as u32).map(f64::from)
}

fn against_level(fight: &Fight, level: f64) -> Fight {
    let mut moved = fight.clone();
    for phase in &mut moved.phases {
        phase.boss.level += level - fight.boss.level;
    }
    moved.boss.level = level;
    moved
}

/// A player who keeps up with the boss, in skills and in gear.
fn matched(fight: &Fight, level: f64) -> Fight {
    let mut moved = against_level(fight, level);
    (moved.attacker.skill, moved.attacker.weapon_level) = (level, level);
    (moved.defender.skill, moved.defender.pieces) = (level, [level; 4]);
    moved
}

fn by_boss_level(
    fight: &Fight,
    title: Phrase,
    mark: Option<(f64, Phrase)>,
    hits: fn(&Fight) -> f64,
) -> Chart {
    let level = fight.boss.level;
    let near = levels(level - LEVELS_EACH_SIDE, level + LEVELS_EACH_SIDE);
    // Wide enough to show where the cap starts, and what happens past it.
    let reach = mark.as_ref().map_or(level, |(at, _)| *at);
    let wide = levels(
        (level - LEVELS_EACH_SIDE).min(reach - 8.0),
        (level + LEVELS_EACH_SIDE).max(reach + LEVELS_EACH_SIDE),
    );
    Chart::Lines(Lines {
        title,
        x_label: say!("chart-boss-level"),
        series: vec![
            Series::of(say!("chart-you"), near, Some(level), |level| {
                hits(&against_level(fight, level))
            }),
            Series::of(say!("chart-matched"), wide, None, |level| {
                hits(&matched(fight, level))
            }),
        ],
        marks: mark
            .map(|(at, label)| Mark::AtX(at, label))
            .into_iter()
            .collect(),
        may_be_logarithmic: true,
    })
}

pub fn hits_to_kill(fight: &Fight) -> Chart {
    let cap = fight.rules.max_health_cap;
    let capped_from = fight
        .boss
        .first_level(|boss| boss.cap_needed(fight.players) > cap.ceil());
    let mark = capped_from
        .filter(|from| *from < fight.boss.level + 60.0)
        .map(|from| (from, say!("chart-health-cap", level = Arg::Count(from))));
    by_boss_level(fight, say!("chart-hits-to-kill"), mark, |fight| {
        fight.kill(&mut Trace::off()).hits
    })
}

fn hits_survived(fight: &Fight) -> f64 {
    fight.incoming_hit(&fight.boss, &mut Trace::off()).hits
}

pub fn hits_to_die(fight: &Fight) -> Chart {
    let ceiling_from = fight.boss.first_level(|boss| {
        fight
            .incoming_hit(boss, &mut Trace::off())
            .over_ceiling
            .is_some()
    });
    let mark = ceiling_from.filter(|from| {
        *from < fight.boss.level + 2.0 * LEVELS_EACH_SIDE && fight.boss.mode != Mode::Scaled
    });
    let mark = mark.map(|from| (from, say!("chart-ceiling", level = Arg::Count(from))));
    by_boss_level(fight, say!("chart-hits-to-die"), mark, hits_survived)
}

pub fn by_gear_level(fight: &Fight) -> Chart {
    let mob = fight.mob_level_faced(&fight.boss);
    let (weapon, armor) = (
        fight.attacker.weapon_level,
        fight.defender.pieces.iter().sum::<f64>() / 4.0,
    );
    let range = levels(
        (mob - LEVELS_EACH_SIDE).min(weapon).min(armor),
        (mob + LEVELS_EACH_SIDE).max(weapon).max(armor),
    );
    let geared = |level: f64| {
        let mut geared = fight.clone();
        (geared.attacker.weapon_level, geared.defender.pieces) = (level, [level; 4]);
        geared
    };
    Chart::Lines(Lines {
        title: say!("chart-gear"),
        x_label: say!("chart-item-level"),
        series: vec![
            Series::of(
                say!("chart-hits-to-kill"),
                range.clone(),
                Some(weapon),
                |level| geared(level).kill(&mut Trace::off()).hits,
            ),
            Series::of(say!("chart-hits-to-die"), range, Some(armor), |level| {
                hits_survived(&geared(level))
            }),
        ],
        marks: vec![Mark::AtX(
            mob + USEFUL_EXTRA_LEVELS,
            say!(
                "chart-gear-cap",
                level = Arg::Count(mob + USEFUL_EXTRA_LEVELS)
            ),
        )],
        may_be_logarithmic: true,
    })
}
