//! Origin's loadouts and comparisons: the higher average hit wins.

use super::model::attack;
use super::options::*;
use super::words;
use crate::answer::chart::{Chart, Lines, up_to};
use crate::answer::{Answer, Problem, Row};
use crate::calc::origin::Attack;
use crate::calc::trace::Trace;
use crate::games::common::turning::{self, Axis};
use crate::games::common::{Kill, damage_gain};
use crate::i18n::Arg::{Amount, Percent};
use crate::i18n::{Phrase, say};
use crate::question::options::AnyOpt;
use crate::question::{Comparison, Game, Score, Setup, Standing};

#[derive(Debug)]
pub struct Origin;

impl Game for Origin {
    fn key(&self) -> &'static str {
        "origin"
    }

    /// Debuffs are on the target, but it is a weapon or a team that brings them.
    fn loadout_options(&self) -> &'static [&'static AnyOpt] {
        &[
            &ATK,
            &ELEMENTAL_ATK,
            &ATK_BONUS,
            &POTENTIAL,
            &SKILL,
            &DAMAGE_BONUS,
            &CRIT_CHANCE,
            &CRIT_DAMAGE,
            &DEBUFFS,
            &DAMAGE_TAKEN,
        ]
    }

    fn other_options(&self) -> &'static [&'static [&'static AnyOpt]] {
        &[&[
            &TARGET,
            &TARGET_HEALTH,
            &CRIT_RESISTANCE,
            &CRIT_DAMAGE_RESISTANCE,
            &WEAKNESS_POINTS,
            &ELEMENTAL_RESISTANCE,
            &DEFENSE,
            &DEFENSE_CONSTANT,
            &DISTANCE,
        ]]
    }

    fn standing(&self, setup: &Setup, _: &[&Setup]) -> Result<Standing, Problem> {
        let args = &setup.args;
        let attack = attack(args)?;
        let mut trace = Trace::default();
        let hit = attack.hit(&mut trace);
        let kill = Kill::read(args, hit.normal, hit.roll(), &mut trace);
        let is_undefended = args.has(&TARGET) && !args.has(&DEFENSE);
        Ok(Standing {
            scores: vec![Score {
                value: (hit.average > 0.0).then_some(hit.average),
                shown: say!(
                    if is_undefended { "score-damage-undefended" } else { "score-damage" },
                    damage = words::damage(hit.average)
                )
                .into(),
                factors: factors(&attack),
            }],
            figures: Row::new(Vec::new(), words::figures(&hit, kill.as_ref())).figures,
            columns: vec![
                match kill {
                    Some(kill) => (say!("column-kill-hits"), Amount(kill.hits)),
                    None => (say!("column-normal"), words::damage(hit.normal)),
                },
                (say!("column-average"), words::damage(hit.average)),
            ],
            warnings: words::warnings(args, &attack, &hit),
            assumed: words::assumed(args, &attack),
            trace,
        })
    }

    fn add_turning_points(
        &self,
        comparison: &Comparison,
        answer: &mut Answer,
    ) -> Result<(), Problem> {
        let attacks = turning::builds(comparison, attack)?;
        if attacks.iter().any(|attack| attack.crit.chance > 0.0) {
            let axis = Axis {
                leads: Attack::leads_over,
                number: Percent,
                point: |resistance| say!("turn-crit-resistance", resistance = Percent(resistance)),
                anywhere: say!("turn-any-crit-resistance"),
            };
            turning::add_turns(answer, comparison, &attacks, &axis);
        }
        if comparison.question.wants_chart {
            let now = |attack: &Attack| attack.crit.resistance * 100.0;
            let last =
                |attack: &Attack| now(attack).max(attack.crit.nullifying_resistance() * 100.0);
            let end = turning::end_of(attacks.iter().map(last), 50.0);
            answer.chart = Some(Chart::Lines(Lines {
                title: say!("chart-average-hit"),
                x_label: say!("chart-crit-resistance"),
                series: turning::curves(
                    comparison,
                    &attacks,
                    up_to(end),
                    now,
                    |attack, percent| attack.average_against(percent / 100.0),
                ),
                marks: Vec::new(),
                may_be_logarithmic: false,
            }));
        }
        Ok(())
    }

    fn gain(&self, before: &Setup, after: &Setup) -> Option<Phrase> {
        let average = |setup: &Setup| Some(attack(&setup.args).ok()?.average());
        damage_gain(average(before)?, average(after)?)
    }
}

fn factors(attack: &Attack) -> Vec<(f64, Phrase)> {
    let factors = attack.factors();
    vec![
        (factors.atk, say!("decider-atk")),
        (factors.elemental, say!("decider-elemental")),
        (factors.atk_bonus, say!("decider-atk-bonus")),
        (factors.potential, say!("decider-potential")),
        (factors.skill, say!("decider-origin-skill")),
        (factors.bonuses, say!("decider-damage-bonus")),
        (factors.criticals, say!("decider-criticals")),
        (factors.target, say!("decider-target")),
    ]
}
