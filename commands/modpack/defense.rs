//! `/modpack defense`: what a hit does after armor, Protection and avoidance.

use crate::answer::{Answer, Problem, warning};
use crate::calc::modpack::analysis::{DefenceAdvice, DefenceStat};
use crate::calc::modpack::{Defence, Defended, Penetration};
use crate::calc::trace::Trace;
use crate::games::common::add_assumptions;
use crate::games::modpack::options::*;
use crate::games::modpack::{Modpack, model, words};
use crate::i18n::Arg::{self, Amount, Gain, Percent};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::{Args, Layer};
use crate::question::{Layers, Question, Spec};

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
        &LOADOUT,
    ],
    required: &[&DAMAGE],
    game: |_| Some(&Modpack),
    layers: Layers::Personal,
    example: "damage:40 health:60 armor:30 toughness:12 evasion_points:20",
    needs_server: false,
    ..Spec::new("modpack defense", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let damage = args.require(&DAMAGE)?;
    let (defence, attacker) = (model::defence(args), attacker(args));
    let mut trace = Trace::default();
    let result = defence.against(damage, attacker, &mut trace);

    let title = say!("defense-title", damage = Amount(damage), taken = Amount(result.damage_taken));
    let mut answer = Answer::explained(title, trace);
    answer.add_figures(words::defence_figures(&result));
    answer.lines = lines(&defence, &result);
    let vanilla = Defence { armor: defence.armor.as_vanilla(), ..defence };
    let guides = vanilla.against(damage, attacker, &mut Trace::off()).damage_taken;
    answer.lines.splice(1..1, words::by_the_guide(args, result.damage_taken, guides));
    if let Some(advice) = defence.advice(damage, attacker) {
        add_advice(&mut answer, &advice);
    }
    add_assumptions(
        &mut answer,
        &question.setup,
        Vec::from_iter((defence.block_points > 0.0).then(|| say!("assumed-shield"))),
        words::assumed_of_defence(args, &defence),
    );
    Ok(answer)
}

/// A loadout's pierce and shred are the player's own, so only typed ones are the attacker's.
fn attacker(args: &Args) -> Penetration {
    let mut typed = args.clone();
    typed.retain(|_, layer| layer == Layer::Typed);
    model::penetration(&typed)
}

fn lines(defence: &Defence, result: &Defended) -> Vec<Phrase> {
    let mut lines = vec![say!(
        "defense-armor",
        share = Percent(1.0 - result.after_armor / result.before_armor),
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
        let options = Arg::list(advice.capped.iter().map(option).map(Arg::Name));
        answer.warnings.push(warning!(StatCapped, "warn-stat_capped", options = options));
    }
}
