//! `/origin`: a hit in The Seven Deadly Sins: Origin.

use super::shared::options::HUGE;
use super::shared::options::player::CRIT_CHANCE;
use crate::answer::{Answer, Problem, warning};
use crate::calc::Criticals;
use crate::calc::origin::{
    Attack, CritStats, Debuff, FULL_DAMAGE_RANGE, SUSPECTED_RATE_CAP, Target,
};
use crate::calc::trace::Trace;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Gain, Percent, Times};
use crate::i18n::say;
use crate::options::{Args, Opt};

const ATK: Opt<Option<f64>> = Opt::decimal("atk", 0.0, HUGE);
const ELEMENTAL_ATK: Opt<f64> = Opt::decimal("elemental_atk", 0.0, HUGE).or(0.0);
const SKILL: Opt<f64> = Opt::percent("skill", 0.0, 10_000.0).or(1.0);
const DAMAGE_BONUS: Opt<f64> = Opt::percent("damage_bonus", -1.0, 10_000.0).or(0.0);
const DAMAGE_TAKEN: Opt<f64> = Opt::percent("damage_taken", -1.0, 10_000.0).or(0.0);
const WEAKNESS_POINTS: Opt<i32> = Opt::signed("weakness_points", -10_000, 1_000_000).or(0);
const ELEMENTAL_RESISTANCE: Opt<f64> = Opt::percent("elemental_resistance", -10.0, 1.0).or(0.0);
const DEFENSE: Opt<f64> = Opt::decimal("defense", 0.0, HUGE).or(0.0);
/// Disputed: 5128 was measured, and another model uses 5600.
const DEFENSE_CONSTANT: Opt<f64> = Opt::decimal("defense_constant", 1.0, HUGE).or(5128.0);
const DISTANCE: Opt<f64> = Opt::decimal("distance", 0.0, 1e6).or(0.0);
pub const TARGET: Opt<&Target> = Opt::choice("target").or_key("normal");
pub const DEBUFFS: Opt<Vec<&Debuff>> = Opt::choices("debuffs");
pub const CRIT_DAMAGE: Opt<f64> = Opt::percent("crit_damage", 0.0, 1000.0).or(0.0);
pub const CRIT_RESISTANCE: Opt<Option<f64>> = Opt::percent("crit_resistance", 0.0, 10.0);
pub const CRIT_DAMAGE_RESISTANCE: Opt<Option<f64>> =
    Opt::percent("crit_damage_resistance", 0.0, 1000.0);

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

pub fn crit_stats(args: &Args) -> CritStats {
    let target: &Target = args.get(&TARGET);
    CritStats {
        chance: args.get(&CRIT_CHANCE).unwrap_or(0.0),
        damage: args.get(&CRIT_DAMAGE),
        resistance: args.get(&CRIT_RESISTANCE).unwrap_or(target.crit_resistance),
        damage_resistance: args
            .get(&CRIT_DAMAGE_RESISTANCE)
            .unwrap_or(target.crit_damage_resistance),
        debuffs: args.get(&DEBUFFS),
    }
}

pub fn add_crit_notes(answer: &mut Answer, args: &Args, stats: &CritStats, criticals: &Criticals) {
    if stats.damage_resistance > 0.0 && stats.damage <= stats.damage_resistance {
        answer.warnings.push(warning!(
            CritFloor,
            "warn-crit_floor",
            resistance = Percent(stats.damage_resistance)
        ));
    }
    if criticals.chance > SUSPECTED_RATE_CAP + 1e-12 {
        answer.warnings.push(warning!(
            SuspectedCritCap,
            "warn-suspected_crit_cap",
            cap = Percent(SUSPECTED_RATE_CAP)
        ));
    }
    if criticals.chance > 0.0 && !args.has(&CRIT_DAMAGE) {
        answer.assumed.push(say!("assumed-no-crit-damage"));
    }
    if !args.has(&CRIT_RESISTANCE) {
        answer.assumed.push(say!(
            "assumed-crit-resistance",
            resistance = Percent(stats.resistance)
        ));
    }
    answer.assumed.push(say!("assumed-community-model"));
}

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let target: &Target = args.get(&TARGET);
    let attack = Attack {
        atk: args.require(&ATK)?,
        elemental_atk: args.get(&ELEMENTAL_ATK),
        skill: args.get(&SKILL),
        damage_bonus: args.get(&DAMAGE_BONUS),
        damage_taken: args.get(&DAMAGE_TAKEN),
        weakness_points: f64::from(args.get(&WEAKNESS_POINTS)),
        elemental_resistance: args.get(&ELEMENTAL_RESISTANCE),
        defense: args.get(&DEFENSE),
        defense_bonus: target.defense_bonus,
        defense_constant: args.get(&DEFENSE_CONSTANT),
        distance: args.get(&DISTANCE),
        crit: crit_stats(args),
    };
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
    if hit.distance_factor < 1.0 {
        answer.warnings.push(warning!(
            Distance,
            "warn-distance",
            range = Amount(FULL_DAMAGE_RANGE),
            factor = Times(hit.distance_factor)
        ));
    }
    if target.defense_bonus > 0.0 && attack.defense == 0.0 {
        answer.warnings.push(warning!(
            NoEffect,
            "warn-no_effect-defense",
            bonus = Gain(target.defense_bonus),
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
    add_crit_notes(&mut answer, args, &attack.crit, &hit.criticals);
    Ok(answer)
}
