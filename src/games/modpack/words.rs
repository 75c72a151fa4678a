//! What `/modpack` and a comparison both say of an attack or a defence.

use super::options::{ARMOR_FORMULA, ATTACK_SPEED, CRIT_MULTIPLIER, HEALTH, TARGET_ARMOR};
use crate::answer::{Warning, warning};
use crate::calc::apotheosis::{CritStats, Stacking};
use crate::calc::modpack::{ArmorFormula, Attack, Dealt, Defence, Defended, Weapon};
use crate::calc::trace::Trace;
use crate::games::common::Kill;
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::Args;

/// The kill and its length in seconds, when the target's health is given.
pub fn kill(args: &Args, dealt: &Dealt, trace: &mut Trace) -> Option<(Kill, f64)> {
    let kill = Kill::read(args, dealt.hit_taken, dealt.roll, trace)?;
    let seconds = dealt.seconds_for(kill.hits, trace);
    Some((kill, seconds))
}

pub fn attack_figures(dealt: &Dealt, kill: Option<&(Kill, f64)>) -> Vec<(&'static str, f64)> {
    let mut figures = vec![
        ("hit", dealt.hit),
        ("average_hit", dealt.average_hit),
        ("best_hit", dealt.best_hit),
        ("hit_taken", dealt.hit_taken),
        ("average_taken", dealt.average_taken),
        ("dps", dealt.dps),
    ];
    if let Some((kill, seconds)) = kill {
        figures.extend([("whole_hits", kill.hits), ("seconds", *seconds)]);
    }
    figures
}

pub fn defence_figures(defended: &Defended) -> [(&'static str, f64); 4] {
    [
        ("after_armor", defended.after_armor),
        ("damage_taken", defended.damage_taken),
        ("avoid_chance", defended.avoid_chance),
        ("effective_health", defended.effective_health),
    ]
}

/// Players know the guide's figure, which comes from vanilla's armor. Whoever chose a formula
/// knows that there are two.
pub fn by_the_guide(args: &Args, ours: f64, guides: f64) -> Option<Phrase> {
    let differs = (ours - guides).abs() > 0.005 * ours;
    (differs && !args.has(&ARMOR_FORMULA))
        .then(|| say!("modpack-by-guide", figure = Arg::Amount(guides)))
}

pub fn crit_cap(stats: &CritStats) -> Option<Warning> {
    let useful = stats.useful_chance();
    (stats.chance >= useful && stats.chance > 0.0)
        .then(|| warning!(CritCap, "warn-crit_cap", cap = Arg::Percent(useful)))
}

/// The stats that were not given, and that we made up.
pub fn guessed_of_attack(args: &Args, attack: &Attack) -> Vec<Phrase> {
    let mut guessed = Vec::new();
    if matches!(attack.weapon, Weapon::Melee { .. }) && !args.has(&ATTACK_SPEED) {
        guessed.push(say!("assumed-sword-speed"));
    }
    if attack.target.is_bare() && !args.has(&TARGET_ARMOR) {
        guessed.push(say!("assumed-unarmored"));
    }
    guessed
}

pub fn assumed_of_attack(args: &Args, attack: &Attack) -> Vec<Phrase> {
    let mut assumed = guessed_of_attack(args, attack);
    assumed.extend(assumed_of_criticals(args, &attack.crit));
    if !attack.target.is_bare() {
        assumed.push(assumed_formula(attack.target.formula));
    }
    assumed
}

pub fn assumed_of_criticals(args: &Args, stats: &CritStats) -> Vec<Phrase> {
    let mut assumed = Vec::new();
    if !args.has(&CRIT_MULTIPLIER) {
        assumed.push(say!("assumed-crit-damage", multiplier = Arg::Times(stats.multiplier)));
    }
    if stats.can_chain() {
        assumed.push(match stats.stacking {
            Stacking::Multiplicative => say!("assumed-criticals-multiply"),
            Stacking::Additive => say!("assumed-criticals-add"),
        });
    }
    assumed
}

pub fn assumed_of_defence(args: &Args, defence: &Defence) -> Vec<Phrase> {
    let mut assumed = Vec::new();
    if !args.has(&HEALTH) {
        assumed.push(say!("assumed-health", health = Arg::Amount(defence.health)));
    }
    if defence.block_points > 0.0 {
        assumed.push(say!("assumed-shield"));
    }
    assumed.push(assumed_formula(defence.armor.formula));
    assumed
}

fn assumed_formula(formula: ArmorFormula) -> Phrase {
    match formula {
        ArmorFormula::Vanilla => say!("assumed-vanilla-armor"),
        ArmorFormula::Apothic => say!("assumed-apothic-armor"),
    }
}
