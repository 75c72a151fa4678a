//! What `/origin`, `/crit` and a comparison all say of a hit.

use super::options::{CRIT_DAMAGE, CRIT_RESISTANCE, DEFENSE, DEFENSE_CONSTANT, SKILL};
use crate::answer::{Warning, warning};
use crate::calc::origin::{Attack, CritStats, FULL_DAMAGE_RANGE, Hit, SUSPECTED_RATE_CAP};
use crate::games::common::Kill;
use crate::i18n::Arg::{self, Amount, Flag, Gain, Percent, Times};
use crate::i18n::{Phrase, say};
use crate::question::options::{Args, Opt};

/// A skill or crit damage of a few percent was more likely meant as a multiplier.
const LIKE_A_MULTIPLIER: std::ops::RangeInclusive<f64> = 0.01..=0.05;

pub fn figures(hit: &Hit, kill: Option<&Kill>) -> Vec<(&'static str, f64)> {
    let mut figures = vec![
        ("normal_hit", hit.normal),
        ("critical_hit", hit.critical),
        ("average_hit", hit.average),
        ("debuff_gain", hit.debuff_gain),
        ("effective_chance", hit.criticals.chance),
    ];
    figures.extend(kill.map(|kill| ("whole_hits", kill.hits)));
    figures
}

/// Decimals of a large hit are noise.
pub fn damage(amount: f64) -> Arg {
    Amount(if amount >= 1000.0 { amount.round() } else { amount })
}

pub fn warnings(args: &Args, attack: &Attack, hit: &Hit) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = read_as_percent(args, &SKILL).into_iter().collect();
    if hit.distance_factor < 1.0 {
        let (range, factor) = (Amount(FULL_DAMAGE_RANGE), Times(hit.distance_factor));
        warnings.push(warning!(Distance, "warn-distance", range = range, factor = factor));
    }
    if attack.defense_bonus > 0.0 && attack.defense == 0.0 {
        let (bonus, option) = (Gain(attack.defense_bonus), Flag(DEFENSE.name));
        warnings.push(warning!(NoEffect, "warn-no_effect-defense", bonus = bonus, option = option));
    }
    warnings.extend(crit_warnings(args, &attack.crit));
    warnings
}

pub fn crit_warnings(args: &Args, stats: &CritStats) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = read_as_percent(args, &CRIT_DAMAGE).into_iter().collect();
    if stats.is_floored() {
        warnings.push(warning!(
            CritFloor,
            "warn-crit_floor",
            resistance = Percent(stats.damage_resistance)
        ));
    }
    if stats.passes_suspected_cap() {
        warnings.push(warning!(
            SuspectedCritCap,
            "warn-suspected_crit_cap",
            cap = Percent(SUSPECTED_RATE_CAP)
        ));
    }
    warnings
}

fn read_as_percent(args: &Args, opt: &Opt<f64>) -> Option<Warning> {
    let value = args.get(opt);
    (args.is_typed(opt) && LIKE_A_MULTIPLIER.contains(&value)).then(|| {
        warning!(ReadAs, "warn-read_as-percent", option = Flag(opt.name), value = Percent(value))
    })
}

pub fn assumed(args: &Args, attack: &Attack) -> Vec<Phrase> {
    let mut assumed = Vec::new();
    if !args.has(&DEFENSE) {
        assumed.push(say!("assumed-no-defense"));
    } else if attack.defense > 0.0 && !args.has(&DEFENSE_CONSTANT) {
        assumed.push(say!("assumed-defense-constant", constant = Amount(attack.defense_constant)));
    }
    assumed.extend(assumed_of_criticals(args, &attack.crit));
    assumed
}

/// The hero's stats that were not given, and that we made up.
pub fn guessed(args: &Args, stats: &CritStats) -> Vec<Phrase> {
    let lacks_damage = stats.chance > 0.0 && !args.has(&CRIT_DAMAGE);
    Vec::from_iter(lacks_damage.then(|| say!("assumed-no-crit-damage")))
}

pub fn assumed_of_criticals(args: &Args, stats: &CritStats) -> Vec<Phrase> {
    let mut assumed = guessed(args, stats);
    if !args.has(&CRIT_RESISTANCE) {
        assumed.push(say!("assumed-crit-resistance", resistance = Percent(stats.resistance)));
    }
    assumed.push(say!("assumed-community-model"));
    assumed
}
