//! `/modpack defense`: what a hit does after armor, Protection and avoidance.

use crate::answer::{Answer, Problem, warning};
use crate::calc::modpack::analysis::{DefenceAdvice, DefenceStat};
use crate::calc::modpack::{ArmorFormula, Defence, Defended};
use crate::calc::trace::Trace;
use crate::commands::shared::games::modpack::{
    self, ARMOR, ARMOR_PIERCE, ARMOR_SHRED, BLOCK_POINTS, BREACH, DAMAGE, DODGE, EVASION_POINTS,
    HEALTH, ORIGIN, PROTECTION_PIERCE, PROTECTION_POINTS, PROTECTION_SHRED, TOUGHNESS,
};
use crate::commands::shared::options::player::RESISTANCE;
use crate::commands::shared::options::rules::ARMOR_FORMULA;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Gain, Percent};
use crate::i18n::{Phrase, say};
use crate::options::Args;

pub static DEFENSE: Spec = Spec {
    shown: &[
        &DAMAGE,
        &HEALTH,
        &ARMOR,
        &TOUGHNESS,
        &PROTECTION_POINTS,
        &RESISTANCE,
        &EVASION_POINTS,
        &BLOCK_POINTS,
        &DODGE,
        &ORIGIN,
        &BREACH,
        &ARMOR_PIERCE,
        &ARMOR_SHRED,
        &PROTECTION_PIERCE,
        &PROTECTION_SHRED,
        &ARMOR_FORMULA,
    ],
    required: &[&DAMAGE],
    example: "damage:40 health:60 armor:30 toughness:12 evasion_points:20",
    ..Spec::new("modpack defense", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let damage = args.require(&DAMAGE)?;
    let (defence, attacker) = (modpack::defence(args), modpack::penetration(args));
    let mut trace = Trace::default();
    let result = defence.against(damage, attacker, &mut trace);

    let title = say!(
        "defense-title",
        damage = Amount(damage),
        taken = Amount(result.damage_taken)
    );
    let mut answer = Answer::explained(title, trace);
    answer.add_figures([
        ("after_armor", result.after_armor),
        ("damage_taken", result.damage_taken),
        ("avoid_chance", result.avoid_chance),
        ("effective_health", result.effective_health),
    ]);
    answer.lines = lines(&defence, damage, &result);
    if let Some(advice) = defence.advice(damage, attacker) {
        add_advice(&mut answer, &advice);
    }
    answer.assumed = assumed(args, &defence);
    Ok(answer)
}

fn lines(defence: &Defence, damage: f64, result: &Defended) -> Vec<Phrase> {
    let mut lines = vec![say!(
        "defense-armor",
        share = Percent(1.0 - result.after_armor / damage),
        left = Amount(result.after_armor)
    )];
    if result.avoid_chance > 0.0 {
        lines.push(say!("defense-avoid", chance = Percent(result.avoid_chance)));
    }
    lines.push(say!(
        "defense-effective",
        effective = Amount(result.effective_health),
        health = Amount(defence.health)
    ));
    lines
}

fn add_advice(answer: &mut Answer, advice: &DefenceAdvice) {
    answer.lines.push(say!(
        "defense-next",
        armor = Gain(advice.armor_gain),
        evasion = Gain(advice.evasion_gain),
        health = Gain(advice.health_gain),
    ));
    if !advice.capped.is_empty() {
        let option = |stat: &DefenceStat| match stat {
            DefenceStat::Health => HEALTH.name,
            DefenceStat::Armor => ARMOR.name,
            DefenceStat::Toughness => TOUGHNESS.name,
            DefenceStat::Protection => PROTECTION_POINTS.name,
            DefenceStat::Evasion => EVASION_POINTS.name,
        };
        let options = Arg::list(advice.capped.iter().map(option).map(Arg::Flag));
        answer
            .warnings
            .push(warning!(StatCapped, "warn-stat_capped", options = options));
    }
}

fn assumed(args: &Args, defence: &Defence) -> Vec<Phrase> {
    let mut assumed = Vec::new();
    if !args.has(&HEALTH) {
        assumed.push(say!("assumed-health", health = Amount(defence.health)));
    }
    if defence.block_points > 0.0 {
        assumed.push(say!("assumed-shield"));
    }
    assumed.push(match defence.armor.formula {
        ArmorFormula::Vanilla => say!("assumed-vanilla-armor"),
        ArmorFormula::Apothic => say!("assumed-apothic-armor"),
    });
    assumed
}
