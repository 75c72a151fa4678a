//! An EliteMobs loadout in a comparison: more sustained damage wins, then the longer life.

use super::loadouts::shown_dps;
use super::model::yardstick::{self, PRESET, names_a_boss, shared_fight};
use super::{assumed, boss_name, model, warnings, what_if, whole_fight};
use crate::answer::chart::{Bar, Bars, Chart};
use crate::answer::{Answer, Figure, Problem, Row, WhatIf};
use crate::calc::elitemobs::defence::IncomingHit;
use crate::calc::elitemobs::kill::Kill;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::{CRIT_MULTIPLIER, Fight};
use crate::calc::trace::Trace;
use crate::games::elitemobs::options::boss::BOSS;

use crate::i18n::Arg::{Amount, Seconds};
use crate::i18n::{Arg, Phrase, say};
use crate::question::{Comparison, Contender, Score, Setup, Standing};

/// Where each score stands in [`scores`].
const DAMAGE: usize = 0;
const SURVIVAL: usize = 1;

pub fn standing(setup: &Setup, all: &[&Setup]) -> Result<Standing, Problem> {
    let fight = shared_fight(setup, all)?;
    let mut trace = Trace::default();
    let kill = fight.kill(&mut trace);
    let threat = fight.threat(fight.player(), Budget::QUESTION);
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
    if !names_a_boss(&setup.args) {
        yardstick::quieten(&mut warnings);
    }
    Ok(Standing {
        scores: scores(&fight, &kill, &incoming, survived),
        figures: Row::new(Vec::new(), figures).figures,
        columns: vec![
            (say!("column-hit"), Amount(kill.hit.damage)),
            (say!("column-dps"), shown_dps(kill.dps)),
            (say!("column-to-die"), Amount(warnings::tenths(survived))),
        ],
        warnings,
        trace,
        ..Standing::default()
    })
}

fn scores(fight: &Fight, kill: &Kill, incoming: &IncomingHit, survived: f64) -> Vec<Score> {
    let ends = kill.seconds.is_finite();
    let gear = incoming.gear.adjustment;
    let (boss, rules) = (fight.boss(), &fight.rules);
    let its_hit =
        boss.damage_multiplier * boss.special_multiplier * rules.to_player[boss.mode as usize];
    vec![
        Score {
            // Single precision, so that the last digit of a float does not break a tie.
            value: ends.then_some(f64::from(kill.pace() as f32)),
            shown: say!("compare-dps", dps = shown_dps(kill.dps * f64::from(fight.party.size())))
                .into(),
            factors: damage_factors(fight, kill),
        },
        Score {
            value: ends.then_some(survived),
            shown: say!("compare-hits-to-die", hits = Amount(survived)).into(),
            factors: vec![
                (incoming.skill_adjustment.recip(), say!("decider-armor-skill")),
                (gear.recip(), say!("decider-armor")),
                (incoming.class.recip(), say!("decider-class")),
                (its_hit.recip(), say!("decider-multipliers")),
                (
                    1.0 / (1.0
                        - f64::from(fight.player().defender.resistance)
                            * rules.resistance_per_level)
                        .max(0.0),
                    say!("factor-potions"),
                ),
                (
                    1.0 + fight.player().defender.absorption / incoming.player_health,
                    say!("decider-absorption"),
                ),
                (
                    survived * incoming.before_bonuses * incoming.class
                        / (incoming.player_health + fight.player().defender.absorption),
                    say!("factor-bonuses"),
                ),
            ],
        },
    ]
}

fn damage_factors(fight: &Fight, kill: &Kill) -> Vec<(f64, Phrase)> {
    let (hit, factors) = (kill.hit, kill.hit.factors);
    let boss = fight.boss();
    let criticals = 1.0 + hit.crit_chance * (CRIT_MULTIPLIER - 1.0);
    let mut named = vec![
        (factors.skill, say!("decider-skill")),
        (factors.weapon, say!("decider-weapon")),
        (factors.speed * factors.delivery * kill.hits_per_second, say!("decider-pace")),
        (factors.enchantments, say!("factor-enchantments")),
        (factors.potions, say!("factor-potions")),
        (criticals, say!("decider-criticals")),
        (factors.class, say!("decider-class")),
        (factors.modifier, say!("factor-modifier")),
        (factors.server, say!("factor-server")),
        (f64::from(kill.plan.players()), say!("decider-players")),
        (
            (boss.health_multiplier * boss.party_factor(fight.party.size())).recip(),
            say!("decider-boss-health"),
        ),
    ];
    // Bonuses work over the whole fight, so they are what it deals beyond plain hits.
    let has_bonuses = kill.has_bonuses() || factors.bonuses != 1.0;
    let beyond = kill.dps / (hit.plain * criticals * kill.hits_per_second);
    named.push((if has_bonuses { beyond } else { 1.0 }, say!("factor-bonuses")));
    named
}

pub fn add_turning_points(comparison: &Comparison, answer: &mut Answer) -> Result<(), Problem> {
    let (question, contenders) = (comparison.question, &comparison.contenders);
    let all: Vec<&Setup> = contenders.iter().map(|contender| &contender.slot.setup).collect();
    let fight_of = |contender: &Contender| shared_fight(&contender.slot.setup, &all);
    let winner = comparison.ranked()[0];
    let best = fight_of(winner)?;
    let kill = best.kill(&mut Trace::off());
    let is_named = all.iter().any(|setup| names_a_boss(&setup.args));
    let boss = if is_named {
        boss_name(&question.setup, &best)
    } else {
        say!("compare-usual-boss", level = best.boss().level)
    };
    let against = say!("compare-against", boss = boss, health = Amount(kill.boss_health));
    let opening = if kill.seconds.is_finite() {
        let (name, time) = (winner.name.clone(), Seconds(kill.seconds));
        say!("compare-against-time", against = against, name = name, time = time)
    } else {
        against
    };
    answer.lines.insert(0, opening);

    let fights = contenders.iter().map(fight_of).collect::<Result<Vec<_>, _>>()?;
    for ((contender, fight), row) in contenders.iter().zip(&fights).zip(&mut answer.rows) {
        let is_slower =
            contender.standing.scores[DAMAGE].value < winner.standing.scores[DAMAGE].value;
        let skill = if is_slower { fight.break_even_skill(kill.pace()) } else { None };
        row.figures.push(("break_even_skill", Figure::or_never(skill)));
        let (name, now) = (contender.name.clone(), fight.player().attacker.skill);
        // Only the runner-up's is shown, to keep a comparison of four short.
        let is_runner_up = std::ptr::eq(contender, comparison.ranked()[1]);
        let lines = if is_runner_up { &mut answer.lines } else { &mut answer.details };
        match skill {
            Some(skill) => lines.push(say!(
                "compare-break-even",
                name = name,
                levels = skill - now,
                skill = skill
            )),
            None if is_slower => lines.push(say!("compare-never", name = name)),
            None => {}
        }
    }
    answer.lines.extend(idle_bonuses(&fights));
    add_survival(comparison, answer);
    answer.assumed.extend(assumed::boss_alone(&question.setup, &best));
    answer.assumed.push(say!("assumed-unsaid"));
    if all.iter().all(|setup| model::own_level(&setup.args).is_none()) {
        answer.caveats.push(say!("assumed-matched", level = best.player().attacker.skill));
    } else if best.encounter.follows_players {
        answer.caveats.extend(assumed::combat_level(all[0]));
    }
    for mut button in what_if::boss_levels(&best, None) {
        // A level alone would name a plain elite in place of the usual boss.
        if let WhatIf::Button { changes: Some(changes), .. } = &mut button
            && !is_named
        {
            changes.push((&BOSS, PRESET.to_owned()));
        }
        answer.what_ifs.push(button);
    }
    answer.chart = question.wants_chart.then(|| chart(contenders));
    Ok(())
}

/// Names each bonus that is being compared and gives nothing, which would otherwise look forgotten.
fn idle_bonuses(fights: &[Fight]) -> Option<Phrase> {
    let is_shared = |bonus| fights.iter().all(|it| it.player().bonuses.contains(&bonus));
    // Telling a share from none takes far fewer runs than measuring it.
    let (budget, mut idle) = (Budget::QUESTION.split(4 * fights.len()), Vec::new());
    for fight in fights {
        if fight.player().bonuses.iter().all(|&it| is_shared(it)) {
            continue;
        }
        for (bonus, percent) in
            whole_fight::bonus_shares(&fight.kill_with(budget, &mut Trace::off()))
        {
            if percent == 0.0 && !is_shared(bonus) && !idle.contains(&bonus) {
                idle.push(bonus);
            }
        }
    }
    let names = Arg::list(idle.iter().map(|&bonus| Arg::label(bonus)));
    (!idle.is_empty()).then(|| say!("hits-no-share", names = names))
}

/// Between two that deal the same damage, survival gives the title. Otherwise it adds a line on the
/// one that outlasts all the others.
fn add_survival(comparison: &Comparison, answer: &mut Answer) {
    let score = |contender: &Contender, which: usize| contender.standing.scores[which].value;
    let survived = |contender: &Contender| score(contender, SURVIVAL).unwrap_or(0.0);
    let mut ranked = comparison.ranked();
    let decides = score(ranked[0], DAMAGE) == score(ranked[1], DAMAGE);
    if !decides {
        ranked.sort_by(|a, b| survived(b).total_cmp(&survived(a)));
    }
    let (name, hits, next) = (ranked[0].name.clone(), survived(ranked[0]), survived(ranked[1]));
    if hits <= next {
        return;
    }
    if decides {
        answer.title =
            say!("compare-survivor", winner = name, hits = Amount(hits), other = Amount(next));
    } else {
        answer.lines.push(say!("compare-toughest", name = name, hits = Amount(hits)));
    }
}

fn chart(contenders: &[Contender]) -> Chart {
    let bar = |contender: &Contender| {
        let dps = contender.standing.figures.iter().find_map(|figure| match figure {
            ("dps", Figure::Number(dps)) => Some(*dps),
            _ => None,
        });
        let value = dps.unwrap_or(0.0);
        Bar { name: contender.name.clone(), value, uncapped: value }
    };
    Chart::Bars(Bars {
        title: say!("chart-compared-damage"),
        legend: (say!("column-dps"), say!("column-dps")),
        bars: contenders.iter().map(bar).collect(),
    })
}
