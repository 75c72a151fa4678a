//! `/hits`: how long until it dies?

use super::shared::elite::{self, about, assumed, boss_name, charts, warnings, what_if};
use super::shared::options::boss::*;
use super::shared::options::player::*;
use crate::answer::{Answer, Problem, Row, Tone};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::round_up;
use crate::calc::trace::Trace;
use crate::commands::shared::elite::model;
use crate::engine::options::LOADOUT;
use crate::engine::{Layers, Question, Spec};
use crate::i18n::Arg::{self, Amount, Count, Percent, Times};
use crate::i18n::{Phrase, say};

pub static HITS: Spec = Spec {
    shown: &[
        &BOSS_LEVEL,
        &BOSS,
        &LOADOUT,
        &LEVEL,
        &WEAPON,
        &WEAPON_SKILL,
        &WEAPON_LEVEL,
        &SHARPNESS,
        &CRIT_CHANCE,
        &BONUSES,
        &STRENGTH,
        &ATTACK,
        &PLAYERS,
        &INSTANCED,
        &HEALTH_MULTIPLIER,
        &MODE,
        &HITS_PER_SECOND,
    ],
    groups: elite::GROUPS,
    game: elite::game,
    layers: Layers::Personal,
    has_chart: true,
    example: "boss_level:35 boss:boss level:28",
    ..Spec::new("hits", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let setup = &question.setup;
    let fight = model::fight(setup)?;
    let mut trace = Trace::default();
    let kill = fight.kill(&mut trace);
    let thorns = fight
        .duel()
        .thorns_damage(fight.boss(), kill.boss_health, &mut trace);
    let throttled = fight.throttled_seconds(&kill, &mut trace);
    let (hit, boss) = (kill.hit, boss_name(setup, &fight));

    let mut answer = if kill.hits.is_finite() {
        Answer::explained(
            say!(
                "hits-title",
                boss = boss,
                hits = Count(kill.fight_hits.round()),
                time = about(kill.seconds)
            ),
            trace,
        )
    } else {
        Answer {
            tone: Tone::Bad,
            ..Answer::explained(say!("hits-never", boss = boss), trace)
        }
    };
    answer.add_figures([
        ("boss_health", kill.boss_health),
        ("damage", hit.damage),
        ("critical_damage", hit.critical),
        ("average_damage", hit.average),
        ("hits", kill.hits),
        ("whole_hits", kill.whole_hits),
        ("hits_per_second", kill.hits_per_second),
        ("dps", kill.dps),
        ("seconds", kill.seconds),
        ("skill_adjustment", hit.factors.skill),
        ("weapon_adjustment", hit.factors.weapon),
        ("attack_speed_factor", hit.factors.speed),
        ("thorns_damage", thorns),
    ]);
    answer.add_figures(throttled.map(|seconds| ("throttled_seconds", seconds)));
    answer.lines.push(say!(
        "hits-damage",
        damage = Amount(hit.damage),
        health = Amount(kill.boss_health)
    ));
    if kill.hits.is_finite() {
        answer.lines.push(say!(
            "hits-ratio",
            hits = Amount(kill.hits),
            dps = Amount(kill.dps)
        ));
        add_luck(&mut answer, &fight, &kill);
        add_party_and_phases(&mut answer, &fight, &kill);
    }
    add_best_case(&mut answer, &fight);
    if thorns > 0.0 {
        answer
            .lines
            .push(say!("hits-thorns", damage = Amount(thorns)));
    }
    answer.lines.extend(main_factor(&fight, &kill));

    answer.warnings = warnings::attack(setup, &fight, &kill);
    answer.assumed = assumed::boss(setup, &fight);
    answer.assumed.extend(
        assumed::attack(setup, &fight)
            .into_iter()
            .chain(assumed::no_bonuses(setup, &BONUS_DAMAGE)),
    );
    answer.what_ifs = what_if::levels(
        setup,
        &fight,
        &[(&WEAPON_SKILL, fight.player().attacker.skill)],
    );
    answer.what_ifs.push(what_if::weapons(&fight));
    answer.chart = question.wants_chart.then(|| charts::hits_to_kill(&fight));
    Ok(answer)
}

fn add_luck(answer: &mut Answer, fight: &Fight, kill: &Kill) {
    let hit = kill.hit;
    if hit.crit_chance > 0.0 {
        answer.lines.push(say!(
            "hits-criticals",
            chance = Percent(hit.crit_chance),
            critical = Amount(hit.critical),
            average = Amount(hit.average)
        ));
    } else if hit.average != hit.damage {
        answer
            .lines
            .push(say!("hits-procs", average = Amount(hit.average)));
    }
    let Some(odds) = kill.luck().odds else { return };
    answer.add_figures([
        ("hits_median", odds.half_the_time),
        ("hits_95", odds.nineteen_in_twenty),
    ]);
    if odds.half_the_time == kill.whole_hits {
        return;
    }
    let (half, most, worst) = (
        Count(odds.half_the_time),
        Count(odds.nineteen_in_twenty),
        Count(kill.whole_hits),
    );
    answer
        .lines
        .push(if odds.exact && !fight.duel().has_procs() {
            say!("hits-odds", half = half, most = most, worst = worst)
        } else {
            say!("hits-odds-about", half = half, most = most, worst = worst)
        });
}

fn add_party_and_phases(answer: &mut Answer, fight: &Fight, kill: &Kill) {
    if fight.party.size() > 1 {
        let (players, each, factor) = (
            fight.party.size(),
            Amount(warnings::tenths(
                round_up(kill.hits) / f64::from(fight.party.size()),
            )),
            fight.boss().party_factor(fight.party.size()),
        );
        answer.lines.push(if factor > 1.0 {
            say!(
                "hits-party-instanced",
                players = players,
                each = each,
                factor = Times(factor)
            )
        } else {
            say!("hits-party", players = players, each = each)
        });
    }
    if kill.stages.len() > 1 {
        let hits = kill
            .stages
            .iter()
            .map(|stage| stage.hits_of(stage.hit.average));
        answer.lines.push(say!(
            "hits-phases",
            count = Count(kill.stages.len() as f64),
            hits = Arg::list(hits.clone().map(Count))
        ));
        let rows = fight
            .encounter
            .phases()
            .iter()
            .zip(&kill.stages)
            .zip(hits)
            .map(|((phase, stage), hits)| {
                Row::new(
                    Vec::new(),
                    [
                        ("threshold", phase.threshold),
                        ("health", stage.health),
                        ("damage", stage.hit.damage),
                        ("hits", hits),
                    ],
                )
            });
        answer.lists.push(("phases", rows.collect()));
    }
}

fn add_best_case(answer: &mut Answer, fight: &Fight) {
    if fight.player().bonuses.is_empty() {
        return;
    }
    let best = fight.everything_up();
    answer.add_figures([
        ("best_average_damage", best.average_damage),
        ("best_hits", best.hits),
        ("best_seconds", best.seconds),
    ]);
}

fn main_factor(fight: &Fight, kill: &Kill) -> Option<Phrase> {
    let factors = kill.hit.factors;
    let (skill, weapon_level) = fight.duel().wielded_levels();
    let mob = || fight.boss().level_against(skill);
    let named = [
        (
            factors.skill,
            say!("factor-skill", skill = skill, mob = mob()),
        ),
        (
            factors.weapon,
            say!("factor-weapon", level = weapon_level, mob = mob()),
        ),
        (factors.delivery, say!("factor-delivery")),
        (factors.potions, say!("factor-potions")),
        (factors.enchantments, say!("factor-enchantments")),
        (factors.modifier, say!("factor-modifier")),
        (factors.server, say!("factor-server")),
        (factors.bonuses, say!("factor-bonuses")),
    ];
    elite::main_factor(named, |factor| factor)
}
