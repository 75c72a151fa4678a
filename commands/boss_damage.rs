//! `/boss-damage`: how hard does it hit me?

use super::shared::elite::{self, assumed, boss_name, charts, warnings, what_if};
use super::shared::options::boss::*;
use super::shared::options::player::*;
use crate::answer::{Answer, Problem, Tone};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::defence::Blow;
use crate::calc::trace::Trace;
use crate::engine::{Layers, Question, Spec};
use crate::i18n::Arg::{Amount, Count, Percent};
use crate::i18n::{Phrase, say};

pub static BOSS_DAMAGE: Spec = Spec {
    shown: &[
        &BOSS_LEVEL,
        &BOSS,
        &LOADOUT,
        &LEVEL,
        &ARMOR_SKILL,
        &ARMOR_LEVEL,
        &ARMOR_MATERIAL,
        &PROTECTION,
        &DAMAGE_TYPE,
        &TYPE_PROTECTION,
        &RESISTANCE,
        &BLOCKING,
        &BONUSES,
        &DAMAGE_MULTIPLIER,
        &MODE,
    ],
    groups: elite::GROUPS,
    layers: Layers::Personal,
    has_chart: true,
    example: "boss_level:30 level:25 protection:4",
    ..Spec::new("boss-damage", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    let fight = setup.fight()?;
    let mut trace = Trace::default();
    let blow = fight.blow(&fight.boss, &mut trace);
    let boss = boss_name(setup, &fight);

    let (title, tone) = if fight.blocks_projectile() {
        (say!("blow-blocked", boss = boss), Tone::Good)
    } else if blow.hits.is_finite() {
        (
            say!("blow-title", boss = boss, hits = Count(blow.whole_hits)),
            if blow.whole_hits <= 2.0 {
                Tone::Bad
            } else {
                Tone::Neutral
            },
        )
    } else {
        (say!("blow-harmless", boss = boss), Tone::Good)
    };
    let mut answer = Answer {
        tone,
        ..Answer::explained(title, trace)
    };
    answer.add_figures([
        ("player_health", blow.player_health),
        ("damage", blow.damage),
        ("average_damage", blow.damage * blow.lands),
        ("hits", blow.hits),
        ("whole_hits", blow.whole_hits),
        ("skill_adjustment", blow.skill_adjustment),
        ("gear_score", blow.gear.score),
        ("gear_reduction", blow.gear.reduction),
        ("gear_adjustment", blow.gear.adjustment),
    ]);
    add_lines(&mut answer, &fight, &blow);
    answer.warnings = warnings::defence(setup, &fight, &blow);
    answer.assumed = assumed::boss(setup, &fight);
    answer.assumed.extend(
        assumed::defence(setup, &fight)
            .into_iter()
            .chain(assumed::no_bonuses(setup, &BONUS_REDUCTION)),
    );
    answer.what_ifs = what_if::levels(setup, &fight, &[(&ARMOR_SKILL, fight.defender.skill)]);
    answer.chart = question.wants_chart.then(|| charts::hits_to_die(&fight));
    Ok(answer)
}

fn add_lines(answer: &mut Answer, fight: &Fight, blow: &Blow) {
    let (damage, health) = (Amount(blow.damage), Amount(blow.player_health));
    if fight.blocks_projectile() {
        let mut open = fight.clone();
        open.defender.blocking = false;
        answer.lines.push(say!(
            "blow-unblocked",
            damage = Amount(open.blow(&open.boss, &mut Trace::off()).damage),
            health = health
        ));
        return;
    }
    answer
        .lines
        .push(say!("blow-damage", damage = damage, health = health));
    if blow.hits.is_finite() {
        answer.lines.push(say!(
            "blow-ratio",
            hits = Amount(blow.hits),
            reduction = Percent(blow.gear.reduction)
        ));
    }
    if fight.defender.absorption > 0.0 {
        answer.lines.push(say!(
            "blow-absorption",
            absorption = Amount(fight.defender.absorption)
        ));
    }
    if blow.lands < 1.0 {
        answer
            .lines
            .push(say!("blow-evasion", chance = Percent(1.0 - blow.lands)));
    }
    if answer.traces[0].1.has("total_reduction_cap") {
        answer.lines.push(say!("blow-reduction-cap"));
    }
    if !fight.bonuses.is_empty() {
        let mut trace = Trace::default();
        let best = Fight {
            everything_up: true,
            ..fight.clone()
        }
        .blow(&fight.boss, &mut trace);
        answer.add_figures([("best_damage", best.damage), ("best_hits", best.hits)]);
        if best.hits > blow.hits {
            answer.lines.push(say!(
                "blow-best",
                hits = Count(best.whole_hits),
                damage = Amount(best.damage)
            ));
            answer.traces.push((
                Some(say!("everything-up").into()),
                trace.beyond(&answer.traces[0].1),
            ));
        }
    }
    let phases = (2..)
        .zip(&fight.phases)
        .map(|(number, phase)| (number, fight.blow(&phase.boss, &mut Trace::off())));
    if let Some((number, hardest)) = phases
        .max_by(|a, b| a.1.damage.total_cmp(&b.1.damage))
        .filter(|(_, hardest)| hardest.damage > blow.damage)
    {
        answer.lines.push(say!(
            "blow-phase",
            phase = Count(f64::from(number)),
            damage = Amount(hardest.damage),
            hits = Count(hardest.whole_hits)
        ));
    }
    answer
        .lines
        .extend(main_factor(fight, blow).filter(|_| fight.defender.raw_damage.is_none()));
}

fn main_factor(fight: &Fight, blow: &Blow) -> Option<Phrase> {
    let mob = || Count(fight.mob_level_faced(&fight.boss));
    let named = [
        (
            blow.skill_adjustment,
            say!(
                "factor-armor-skill",
                skill = Count(fight.rules.skill(fight.defender.skill)),
                mob = mob()
            ),
        ),
        (
            blow.gear.adjustment,
            say!("factor-gear", score = Amount(blow.gear.score), mob = mob()),
        ),
        (
            fight.boss.damage_multiplier * fight.boss.special_multiplier,
            say!("factor-boss"),
        ),
        (
            fight.rules.to_player[fight.boss.mode as usize],
            say!("factor-server"),
        ),
    ];
    elite::main_factor(named, f64::recip)
}
