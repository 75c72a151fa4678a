//! The modpack's loadouts and comparisons: the higher DPS wins, then the higher effective health.

use std::sync::LazyLock;

use super::model::{attack, defence};
use super::options::*;
use super::words;
use crate::answer::chart::{Chart, Lines, up_to};
use crate::answer::{Answer, Problem, Row};
use crate::calc::modpack::compare::DefenceTrial;
use crate::calc::modpack::{Attack, Penetration};
use crate::games::common::damage_gain;
use crate::games::common::turning::{self, Axis};
use crate::i18n::Arg::{Amount, Flag};
use crate::i18n::{Phrase, say};
use crate::question::options::{AnyOpt, Args, Values};
use crate::question::{Comparison, Game, Score, Setup, Standing, Typed, typed_for};

#[derive(Debug)]
pub struct Modpack;

impl Game for Modpack {
    fn key(&self) -> &'static str {
        "modpack"
    }

    fn loadout_options(&self) -> &'static [&'static AnyOpt] {
        static ALL: LazyLock<Vec<&AnyOpt>> = LazyLock::new(|| {
            [OF_THE_ATTACK, OF_A_MELEE_WEAPON, OF_A_BOW, OF_THE_DEFENCE, OF_THE_CASTER].concat()
        });
        &ALL
    }

    fn other_options(&self) -> &'static [&'static [&'static AnyOpt]] {
        &[OF_THE_TARGET, &[&DAMAGE, &ARMOR_FORMULA, &CRIT_STACKING, &CRIT_DAMAGE]]
    }

    fn standing(&self, setup: &Setup, all: &[&Setup]) -> Result<Standing, Problem> {
        standing(&setup.args, all)
    }

    fn add_turning_points(
        &self,
        comparison: &Comparison,
        answer: &mut Answer,
    ) -> Result<(), Problem> {
        add_turning_points(comparison, answer)
    }

    fn reword(&self, typed: &mut Typed) {
        if let Some((name, _)) = typed_for(typed, &CRIT_DAMAGE) {
            CRIT_MULTIPLIER.name.clone_into(name);
        }
    }

    /// An attack speed puts a melee weapon in place of a saved bow.
    fn displaced(&self, typed: &Args, _: &Values) -> Vec<&'static AnyOpt> {
        if typed.is_typed(&ATTACK_SPEED) && !OF_A_BOW.iter().any(|opt| typed.is_typed(opt)) {
            OF_A_BOW.to_vec()
        } else {
            Vec::new()
        }
    }

    fn gain(&self, before: &Setup, after: &Setup) -> Option<Phrase> {
        let dps = |setup: &Setup| Some(attack(&setup.args).ok()?.dps());
        damage_gain(dps(before)?, dps(after)?)
    }
}

/// Sets are ranked on defence alone when they take a hit and some have no weapon.
fn compares_weapons(all: &[&Setup]) -> bool {
    !takes_a_hit(all) || all.iter().all(|setup| setup.args.has(&WEAPON_DAMAGE))
}

fn takes_a_hit(all: &[&Setup]) -> bool {
    all.iter().any(|setup| setup.args.has(&DAMAGE))
}

/// Whether the sets differ in their defences, with no weapon or the same one.
fn is_about_defence(all: &[&Setup]) -> bool {
    let differs = |opt: &&AnyOpt| all.iter().any(|it| it.args.value(opt) != all[0].args.value(opt));
    let of_weapons = [OF_THE_ATTACK, OF_A_MELEE_WEAPON, OF_A_BOW, OF_THE_TARGET].concat();
    let is_armed = all.iter().any(|setup| setup.args.has(&WEAPON_DAMAGE));
    OF_THE_DEFENCE.iter().any(differs) && !(is_armed && of_weapons.iter().any(differs))
}

fn struck(args: &Args) -> Result<DefenceTrial, Problem> {
    Ok(DefenceTrial { defence: defence(args), damage: args.require(&DAMAGE)? })
}

fn standing(args: &Args, all: &[&Setup]) -> Result<Standing, Problem> {
    if is_about_defence(all) && !takes_a_hit(all) {
        let message = say!("bad-needs-hit", option = Flag(DAMAGE.name));
        return Err(Problem::input(&DAMAGE, message));
    }
    let mut standing = Standing::default();
    if compares_weapons(all) {
        add_attack(&mut standing, args, &attack(args)?);
    } else if all.iter().any(|setup| setup.args.has(&WEAPON_DAMAGE)) {
        standing.assumed.push(say!("assumed-defence-only"));
    }
    if takes_a_hit(all) {
        add_defence(&mut standing, args, &struck(args)?);
    }
    Ok(standing)
}

fn add_attack(standing: &mut Standing, args: &Args, attack: &Attack) {
    let (dealt, factors) = (attack.dealt(&mut standing.trace), attack.factors());
    let kill = words::kill(args, &dealt, &mut standing.trace);
    standing.scores.push(Score {
        value: (dealt.dps > 0.0).then_some(dealt.dps),
        shown: say!("compare-dps", dps = Amount(dealt.dps)).into(),
        factors: vec![
            (factors.hit, say!("decider-hit")),
            (factors.criticals, say!("decider-criticals")),
            (factors.speed, say!("decider-speed")),
            (factors.through_armor, say!("decider-through-armor")),
        ],
    });
    standing
        .figures
        .extend(Row::new(Vec::new(), words::attack_figures(&dealt, kill.as_ref())).figures);
    standing.columns.push(match kill {
        Some((kill, _)) => (say!("column-kill-hits"), Amount(kill.hits)),
        None => (say!("column-hit"), Amount(dealt.hit_taken)),
    });
    standing.columns.push((say!("column-dps"), Amount(dealt.dps)));
    standing.warnings.extend(words::crit_cap(&attack.crit));
    standing.assumed.extend(words::assumed_of_attack(args, attack));
}

/// Pierce and shred are the set's own here, so the hit that it takes has none.
fn add_defence(standing: &mut Standing, args: &Args, struck: &DefenceTrial) {
    let (defence, attacker) = (&struck.defence, Penetration::default());
    let defended = defence.against(struck.damage, attacker, &mut standing.trace);
    let (health, factors) = (defended.effective_health, struck.factors());
    standing.scores.push(Score {
        value: Some(health),
        shown: say!("score-effective-health", health = Amount(health)).into(),
        factors: vec![
            (factors.health, say!("decider-health")),
            (factors.armor, say!("decider-armor")),
            (factors.reductions, say!("decider-reductions")),
            (factors.avoidance, say!("decider-avoidance")),
        ],
    });
    standing.figures.extend(Row::new(Vec::new(), words::defence_figures(&defended)).figures);
    standing.columns.push((say!("column-effective-health"), Amount(health.round())));
    standing.assumed.extend(words::assumed_of_defence(args, defence));
}

fn add_turning_points(comparison: &Comparison, answer: &mut Answer) -> Result<(), Problem> {
    let all: Vec<&Setup> =
        comparison.contenders.iter().map(|contender| &contender.slot.setup).collect();
    let chart = if compares_weapons(&all) {
        let chart = along_armor(comparison, answer)?;
        if takes_a_hit(&all) {
            add_toughest(comparison, answer);
        }
        chart
    } else {
        along_hit_size(comparison, answer)?
    };
    answer.chart = comparison.question.wants_chart.then_some(Chart::Lines(chart));
    Ok(())
}

fn along_armor(comparison: &Comparison, answer: &mut Answer) -> Result<Lines, Problem> {
    let attacks = turning::builds(comparison, attack)?;
    let axis = Axis {
        leads: Attack::leads_over,
        number: Amount,
        point: |armor| say!("turn-armor", armor = Amount(armor)),
        anywhere: say!("turn-any-armor"),
    };
    let turns = turning::add_turns(answer, comparison, &attacks, &axis);
    let now = |attack: &Attack| attack.target.points;
    let end = turning::end_of(attacks.iter().map(now).chain(turns), 40.0);
    // The game drops the fraction, so points between would only draw stairs.
    let whole_points = up_to(end).map(f64::floor);
    Ok(Lines {
        title: say!("chart-dps"),
        x_label: say!("chart-target-armor"),
        series: turning::curves(comparison, &attacks, whole_points, now, Attack::dps_against),
        marks: Vec::new(),
        may_be_logarithmic: false,
    })
}

fn along_hit_size(comparison: &Comparison, answer: &mut Answer) -> Result<Lines, Problem> {
    let sets = turning::builds(comparison, struck)?;
    let axis = Axis {
        leads: DefenceTrial::leads_over,
        number: Amount,
        point: |damage| say!("turn-hit-size", damage = Amount(damage)),
        anywhere: say!("turn-any-hit-size"),
    };
    let turns = turning::add_turns(answer, comparison, &sets, &axis);
    let now = |set: &DefenceTrial| set.damage;
    let end = turning::end_of(sets.iter().map(now).chain(turns), 40.0);
    Ok(Lines {
        title: say!("chart-effective-health"),
        x_label: say!("chart-hit-size"),
        series: turning::curves(comparison, &sets, up_to(end), now, |set, damage| {
            set.defence.effective_health(damage)
        }),
        marks: Vec::new(),
        may_be_logarithmic: false,
    })
}

/// Names the set that survives longest, when that is not the one with the best DPS.
fn add_toughest(comparison: &Comparison, answer: &mut Answer) {
    let ranked = comparison.ranked();
    let mut toughest = ranked[0];
    for contender in &ranked {
        if contender.standing.scores[1].value > toughest.standing.scores[1].value {
            toughest = contender;
        }
    }
    if comparison.rank(toughest) > 1 {
        let score = toughest.standing.scores[1].shown.clone();
        answer.lines.push(say!("modpack-toughest", name = toughest.name.clone(), score = score));
    }
}
