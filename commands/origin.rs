//! `/origin`: a hit in The Seven Deadly Sins: Origin.

use super::shared::games::origin::{
    self, ATK, CRIT_DAMAGE, CRIT_DAMAGE_RESISTANCE, CRIT_RESISTANCE, DAMAGE_BONUS, DAMAGE_TAKEN,
    DEBUFFS, DEFENSE, DEFENSE_CONSTANT, DISTANCE, ELEMENTAL_ATK, ELEMENTAL_RESISTANCE, SKILL,
    TARGET, WEAKNESS_POINTS,
};
use super::shared::options::player::CRIT_CHANCE;
use crate::answer::{Answer, Problem, warning};
use crate::calc::origin::{Attack, FULL_DAMAGE_RANGE, Hit};
use crate::calc::trace::Trace;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Gain, Percent, Times};
use crate::i18n::say;
use crate::options::Args;

pub static ORIGIN: Spec = Spec {
    shown: &[
        &ATK,
        &ELEMENTAL_ATK,
        &SKILL,
        &DAMAGE_BONUS,
        &CRIT_CHANCE,
        &CRIT_DAMAGE,
        &TARGET,
        &DEBUFFS,
        &DAMAGE_TAKEN,
        &WEAKNESS_POINTS,
        &ELEMENTAL_RESISTANCE,
        &DEFENSE,
        &DISTANCE,
        &CRIT_RESISTANCE,
        &CRIT_DAMAGE_RESISTANCE,
        &DEFENSE_CONSTANT,
    ],
    required: &[&ATK],
    example: "atk:12500 skill:185% damage_bonus:100% crit_chance:60% crit_damage:140% debuffs:deep_wound",
    ..Spec::new("origin", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let attack = origin::attack(args)?;
    let mut trace = Trace::default();
    let hit = attack.hit(&mut trace);

    let mut answer = Answer::explained(say!("origin-title", average = Amount(hit.average)), trace);
    answer.add_figures([
        ("normal_hit", hit.normal),
        ("critical_hit", hit.critical),
        ("average_hit", hit.average),
        ("debuff_gain", hit.debuff_gain),
        ("effective_chance", hit.criticals.chance),
    ]);
    answer.lines.push(say!(
        "origin-hits",
        normal = Amount(hit.normal),
        critical = Amount(hit.critical),
        chance = Percent(hit.criticals.chance)
    ));
    if hit.debuff_sum != 0.0 {
        answer.lines.push(say!(
            "origin-debuffs",
            sum = Gain(hit.debuff_sum),
            gain = Gain(hit.debuff_gain),
            own = Gain(attack.damage_bonus)
        ));
    }
    add_notes(&mut answer, args, &attack, &hit);
    Ok(answer)
}

fn add_notes(answer: &mut Answer, args: &Args, attack: &Attack, hit: &Hit) {
    if hit.distance_factor < 1.0 {
        answer.warnings.push(warning!(
            Distance,
            "warn-distance",
            range = Amount(FULL_DAMAGE_RANGE),
            factor = Times(hit.distance_factor)
        ));
    }
    if attack.defense_bonus > 0.0 && attack.defense == 0.0 {
        answer.warnings.push(warning!(
            NoEffect,
            "warn-no_effect-defense",
            bonus = Gain(attack.defense_bonus),
            option = Arg::Flag(DEFENSE.name)
        ));
    }
    if attack.defense > 0.0 && !args.has(&DEFENSE_CONSTANT) {
        answer.assumed.push(say!(
            "assumed-defense-constant",
            constant = Amount(attack.defense_constant)
        ));
    } else if !args.has(&DEFENSE) {
        answer.assumed.push(say!("assumed-no-defense"));
    }
    origin::add_crit_notes(answer, args, &attack.crit, &hit.criticals);
}
