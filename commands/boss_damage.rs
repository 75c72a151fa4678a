//! `/boss-damage`: how hard does it hit me?

use super::shared::elite::{self, assumed, boss_name, charts, warnings, what_if};
use super::shared::options::boss::*;
use super::shared::options::player::*;
use crate::answer::{Answer, Problem, Tone};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::steps::Step;
use crate::calc::trace::Trace;
use crate::commands::shared::elite::model;
use crate::engine::options::LOADOUT;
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
    game: elite::game,
    layers: Layers::Personal,
    has_chart: true,
    example: "boss_level:30 level:25 protection:4",
    ..Spec::new("boss-damage", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    let fight = model::fight(setup)?;
    let mut trace = Trace::default();
    let incoming = fight.duel().incoming_hit(fight.boss(), &mut trace);
    let boss = boss_name(setup, &fight);

    let (title, tone) = if fight.duel().blocks_projectile() {
        (say!("blow-blocked", boss = boss), Tone::Good)
    } else if incoming.hits.is_finite() {
        (
            say!("blow-title", boss = boss, hits = Count(incoming.whole_hits)),
            if incoming.whole_hits <= 2.0 {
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
        ("player_health", incoming.player_health),
        ("damage", incoming.damage),
        ("average_damage", incoming.damage * incoming.lands),
        ("hits", incoming.hits),
        ("whole_hits", incoming.whole_hits),
        ("skill_adjustment", incoming.skill_adjustment),
        ("gear_score", incoming.gear.score),
        ("gear_reduction", incoming.gear.reduction),
        ("gear_adjustment", incoming.gear.adjustment),
    ]);
    add_lines(&mut answer, &fight, &incoming);
    answer.warnings = warnings::defence(setup, &fight, &incoming);
    answer.assumed = assumed::boss(setup, &fight);
    answer.assumed.extend(
        assumed::defence(setup, &fight)
            .into_iter()
            .chain(assumed::no_bonuses(setup, &BONUS_REDUCTION)),
    );
    answer.what_ifs = what_if::levels(
        setup,
        &fight,
        &[(&ARMOR_SKILL, fight.player().defender.skill)],
    );
    answer.chart = question.wants_chart.then(|| charts::hits_to_die(&fight));
    Ok(answer)
}

fn add_lines(answer: &mut Answer, fight: &Fight, incoming: &IncomingHit) {
    let (damage, health) = (Amount(incoming.damage), Amount(incoming.player_health));
    if fight.duel().blocks_projectile() {
        let mut open = fight.clone();
        open.party.lead_mut().defender.blocking = false;
        answer.lines.push(say!(
            "blow-unblocked",
            damage = Amount(
                open.duel()
                    .incoming_hit(open.boss(), &mut Trace::off())
                    .damage
            ),
            health = health
        ));
        return;
    }
    answer
        .lines
        .push(say!("blow-damage", damage = damage, health = health));
    if incoming.hits.is_finite() {
        answer.lines.push(say!(
            "blow-ratio",
            hits = Amount(incoming.hits),
            reduction = Percent(incoming.gear.reduction)
        ));
    }
    if fight.player().defender.absorption > 0.0 {
        answer.lines.push(say!(
            "blow-absorption",
            absorption = Amount(fight.player().defender.absorption)
        ));
    }
    if incoming.lands < 1.0 {
        answer
            .lines
            .push(say!("blow-evasion", chance = Percent(1.0 - incoming.lands)));
    }
    if answer.traces[0].1.has(Step::TotalReductionCap) {
        answer.lines.push(say!("blow-reduction-cap"));
    }
    if !fight.player().bonuses.is_empty() {
        let mut trace = Trace::default();
        let best = fight
            .duel()
            .with_everything_up()
            .incoming_hit(fight.boss(), &mut trace);
        answer.add_figures([("best_damage", best.damage), ("best_hits", best.hits)]);
        if best.hits > incoming.hits {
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
        .zip(&fight.encounter.phases()[1..])
        .map(|(number, phase)| {
            (
                number,
                fight.duel().incoming_hit(&phase.boss, &mut Trace::off()),
            )
        });
    if let Some((number, hardest)) = phases
        .max_by(|a, b| a.1.damage.total_cmp(&b.1.damage))
        .filter(|(_, hardest)| hardest.damage > incoming.damage)
    {
        answer.lines.push(say!(
            "blow-phase",
            phase = Count(f64::from(number)),
            damage = Amount(hardest.damage),
            hits = Count(hardest.whole_hits)
        ));
    }
    answer.lines.extend(
        main_factor(fight, incoming).filter(|_| fight.player().defender.raw_damage.is_none()),
    );
}

fn main_factor(fight: &Fight, incoming: &IncomingHit) -> Option<Phrase> {
    let mob = || fight.duel().mob_level_faced(fight.boss());
    let named = [
        (
            incoming.skill_adjustment,
            say!(
                "factor-armor-skill",
                skill = fight.rules.skill(fight.player().defender.skill),
                mob = mob()
            ),
        ),
        (
            incoming.gear.adjustment,
            say!(
                "factor-gear",
                score = Amount(incoming.gear.score),
                mob = mob()
            ),
        ),
        (
            fight.boss().damage_multiplier * fight.boss().special_multiplier,
            say!("factor-boss"),
        ),
        (
            fight.rules.to_player[fight.boss().mode as usize],
            say!("factor-server"),
        ),
    ];
    elite::main_factor(named, f64::recip)
}
