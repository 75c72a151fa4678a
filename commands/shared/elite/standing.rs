//! An EliteMobs loadout in a comparison: the quicker kill wins, then the longer life.

use super::{assumed, boss_name, charts, model, warnings, what_if};
use crate::answer::chart::{Chart, Lines, Series};
use crate::answer::{Answer, Figure, Problem, Row};
use crate::calc::elitemobs::analysis::compare::{break_even_skill, seconds_at_skill};
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::elitemobs::simulation::Effort;
use crate::calc::elitemobs::{CRIT_MULTIPLIER, Fight};
use crate::calc::trace::Trace;

use crate::engine::{Comparison, Contender, Score, Setup, Standing};
use crate::i18n::Arg::{Amount, Seconds};
use crate::i18n::{Phrase, say};

/// Where each score stands in [`scores`].
const TIME: usize = 0;
const DAMAGE: usize = 1;
const SURVIVAL: usize = 2;

/// Everyone fights the same boss, even one that takes its level from the first loadout that has one.
fn fight(setup: &Setup, all: &[&Setup]) -> Result<Fight, Problem> {
    let level = all
        .iter()
        .find_map(|setup| model::met_level(&setup.args))
        .ok_or_else(model::no_level)?;
    model::fight_at(setup, level)
}

pub fn standing(setup: &Setup, all: &[&Setup]) -> Result<Standing, Problem> {
    let fight = fight(setup, all)?;
    let mut trace = Trace::default();
    let kill = fight.kill(&mut trace);
    let threat = fight.threat(fight.player(), Effort::FULL);
    let (incoming, survived) = (threat.incoming, threat.survival.hits);
    let figures = [
        ("damage", kill.hit.damage),
        ("average_damage", kill.hit.average),
        ("dps", kill.dps),
        ("hits", kill.hits),
        ("seconds", kill.seconds),
        ("hits_to_die", survived),
    ];
    let mut warnings = warnings::kill_itself(setup, &fight, &kill);
    warnings.extend(warnings::player(&setup.args, &fight, &incoming));
    Ok(Standing {
        scores: scores(&fight, &kill, &incoming, survived),
        figures: Row::new(Vec::new(), figures).figures,
        columns: vec![
            (say!("column-hit"), Amount(kill.hit.damage)),
            (say!("column-time"), Seconds(kill.seconds)),
            (say!("column-to-die"), Amount(warnings::tenths(survived))),
        ],
        warnings,
        trace,
        ..Standing::default()
    })
}

fn scores(fight: &Fight, kill: &Kill, incoming: &IncomingHit, survived: f64) -> Vec<Score> {
    let ends = kill.seconds.is_finite();
    let damage_factors = damage_factors(kill);
    let gear = incoming.gear.adjustment;
    vec![
        Score {
            value: ends.then_some(-kill.seconds),
            shown: Seconds(kill.seconds),
            factors: damage_factors.clone(),
        },
        Score {
            value: ends.then_some(kill.dps),
            shown: say!("compare-dps", dps = Amount(kill.dps)).into(),
            factors: damage_factors,
        },
        Score {
            value: ends.then_some(survived),
            shown: say!("compare-hits-to-die", hits = Amount(survived)).into(),
            factors: vec![
                (
                    incoming.skill_adjustment.recip(),
                    say!("decider-armor-skill"),
                ),
                (gear.recip(), say!("decider-armor")),
                (
                    1.0 + fight.player().defender.absorption / incoming.player_health,
                    say!("decider-absorption"),
                ),
                (
                    survived * incoming.before_bonuses
                        / (incoming.player_health + fight.player().defender.absorption),
                    say!("factor-bonuses"),
                ),
            ],
        },
    ]
}

fn damage_factors(kill: &Kill) -> Vec<(f64, Phrase)> {
    let (hit, factors) = (kill.hit, kill.hit.factors);
    let mut named = vec![
        (factors.skill, say!("decider-skill")),
        (factors.weapon, say!("decider-weapon")),
        (
            factors.speed * factors.delivery * kill.hits_per_second,
            say!("decider-pace"),
        ),
        (factors.enchantments, say!("factor-enchantments")),
        (factors.potions, say!("factor-potions")),
        (
            1.0 + hit.crit_chance * (CRIT_MULTIPLIER - 1.0),
            say!("decider-criticals"),
        ),
        (factors.modifier, say!("factor-modifier")),
    ];
    // Bonuses work over the whole fight, so they are whatever the others leave unexplained.
    let explained: f64 = named.iter().map(|(factor, _)| factor).product();
    named.push((kill.dps / explained, say!("factor-bonuses")));
    named
}

pub fn add_turning_points(comparison: &Comparison, answer: &mut Answer) -> Result<(), Problem> {
    let (question, contenders) = (comparison.question, &comparison.contenders);
    let all: Vec<&Setup> = contenders
        .iter()
        .map(|contender| &contender.slot.setup)
        .collect();
    let fight_of = |contender: &Contender| fight(&contender.slot.setup, &all);
    let winner = comparison.ranked()[0];
    let best = fight_of(winner)?;
    let kill = best.kill(&mut Trace::off());
    let against = say!(
        "compare-against",
        boss = boss_name(&question.setup, &best),
        health = Amount(kill.boss_health)
    );
    answer.lines.insert(0, against);

    let fights = contenders
        .iter()
        .map(fight_of)
        .collect::<Result<Vec<_>, _>>()?;
    for ((contender, fight), row) in contenders.iter().zip(&fights).zip(&mut answer.rows) {
        let is_slower = contender.standing.scores[TIME].value < winner.standing.scores[TIME].value;
        let skill = if is_slower {
            break_even_skill(fight, kill.seconds)
        } else {
            None
        };
        row.figures
            .push(("break_even_skill", Figure::or_never(skill)));
        let (name, now) = (contender.name.clone(), fight.player().attacker.skill);
        match skill {
            Some(skill) => answer.lines.push(say!(
                "compare-break-even",
                name = name,
                skill = skill,
                now = now
            )),
            None if is_slower => answer.lines.push(say!("compare-never", name = name)),
            None => {}
        }
    }
    add_survival(comparison, answer);
    answer
        .assumed
        .extend(assumed::boss_alone(&question.setup, &best));
    answer.assumed.push(say!("assumed-unsaid"));
    answer.what_ifs.extend(what_if::boss_levels(&best, None));
    answer.chart = question.wants_chart.then(|| chart(contenders, &fights));
    Ok(())
}

/// The verdict between two that deal the same damage, or else a line on the one that outlasts all.
fn add_survival(comparison: &Comparison, answer: &mut Answer) {
    let score = |contender: &Contender, which: usize| contender.standing.scores[which].value;
    let survived = |contender: &Contender| score(contender, SURVIVAL).unwrap_or(0.0);
    let mut ranked = comparison.ranked();
    let decides = [TIME, DAMAGE]
        .iter()
        .all(|which| score(ranked[0], *which) == score(ranked[1], *which));
    if !decides {
        ranked.sort_by(|a, b| survived(b).total_cmp(&survived(a)));
    }
    let (name, hits, next) = (
        ranked[0].name.clone(),
        survived(ranked[0]),
        survived(ranked[1]),
    );
    if hits <= next {
        return;
    }
    if decides {
        answer.title = say!(
            "compare-survivor",
            winner = name,
            hits = Amount(hits),
            other = Amount(next)
        );
    } else {
        answer
            .lines
            .push(say!("compare-toughest", name = name, hits = Amount(hits)));
    }
}

fn chart(contenders: &[Contender], fights: &[Fight]) -> Chart {
    let skills = fights
        .iter()
        .map(|fight| fight.player().attacker.skill as i32);
    let range = charts::levels(
        skills.clone().min().unwrap_or(1) - 5,
        skills.max().unwrap_or(1) + 12,
    );
    let series = |(contender, fight): (&Contender, &Fight)| {
        let now = f64::from(fight.player().attacker.skill);
        Series::of(contender.name.clone(), range.clone(), Some(now), |skill| {
            seconds_at_skill(fight, skill as u32)
        })
    };
    Chart::Lines(Lines {
        title: say!("chart-seconds-to-kill"),
        x_label: say!("chart-weapon-skill"),
        series: contenders.iter().zip(fights).map(series).collect(),
        marks: Vec::new(),
        may_be_logarithmic: true,
    })
}
