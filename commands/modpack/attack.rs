//! `/modpack attack`: a weapon's or a bow's damage on a target, with chained criticals.

use crate::answer::{Answer, Problem};
use crate::calc::modpack::{Attack, Dealt};
use crate::calc::trace::Trace;
use crate::games::common::add_assumptions;
use crate::games::modpack::options::*;
use crate::games::modpack::{Modpack, model, words};
use crate::i18n::Arg::{Amount, Gain, Percent, Times};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::{Layers, Question, Spec};

pub static ATTACK: Spec = Spec {
    shown: &[
        &WEAPON_DAMAGE,
        &ATTACK_BONUS,
        &FIRE,
        &COLD,
        &DAMAGE_BONUS,
        &ATTACK_SPEED,
        &CRIT_CHANCE,
        &CRIT_MULTIPLIER,
        &ARROW_DAMAGE,
        &DRAW_TIME,
        &DRAW_SPEED,
        &TARGET_HEALTH,
        &TARGET_ARMOR,
        &TARGET_TOUGHNESS,
        &TARGET_PROTECTION,
        &ARMOR_PIERCE,
        &ARMOR_SHRED,
        &PROTECTION_PIERCE,
        &PROTECTION_SHRED,
        &ARMOR_FORMULA,
        &CRIT_STACKING,
        &LOADOUT,
    ],
    groups: &[&[&BREACH, &CRIT_DAMAGE]],
    game: |_| Some(&Modpack),
    layers: Layers::Personal,
    example: "weapon_damage:8 fire:3 damage_bonus:20% crit_chance:120% crit_multiplier:2",
    needs_server: false,
    ..Spec::new("modpack attack", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let attack = model::attack(args)?;
    let mut trace = Trace::default();
    let dealt = attack.dealt(&mut trace);
    let kill = words::kill(args, &dealt, &mut trace);

    let title =
        say!("attack-title", dps = Amount(dealt.dps), average = Amount(dealt.average_taken));
    let mut answer = Answer::explained(title, trace);
    answer.add_figures(words::attack_figures(&dealt, kill.as_ref()));
    answer.lines.extend(kill.map(|(kill, seconds)| kill.line(Some(seconds))));
    answer.lines.extend(lines(&attack, &dealt));
    let vanilla = Attack { target: attack.target.as_vanilla(), ..attack };
    let guides = vanilla.dealt(&mut Trace::off()).average_taken;
    answer.lines.extend(words::by_the_guide(args, dealt.average_taken, guides));
    answer.warnings.extend(words::crit_cap(&attack.crit));
    add_assumptions(
        &mut answer,
        &question.setup,
        words::guessed_of_attack(args, &attack),
        words::assumed_of_attack(args, &attack),
    );
    Ok(answer)
}

fn lines(attack: &Attack, dealt: &Dealt) -> Vec<Phrase> {
    let (hit, rate) = (Amount(dealt.hit), Amount(dealt.hits_per_second));
    let mut lines = vec![if attack.target.is_bare() {
        say!("attack-hits", hit = hit, rate = rate)
    } else {
        say!("attack-hits-target", hit = hit, taken = Amount(dealt.hit_taken), rate = rate)
    }];
    if attack.crit.chance > 0.0 {
        lines.push(say!(
            "attack-criticals",
            chance = Percent(attack.crit.chance),
            average = Times(dealt.criticals.average_multiplier),
            best = Amount(dealt.best_hit)
        ));
    }
    let Some(advice) = attack.armor_advice() else {
        return lines;
    };
    if advice.penetration_gain > 1e-9 {
        lines.push(say!("attack-penetration", gain = Gain(advice.penetration_gain)));
    }
    lines.push(say!(
        "attack-next",
        pierce = Gain(advice.pierce_gain),
        shred = Gain(advice.shred_gain),
        damage = Gain(advice.damage_gain)
    ));
    lines
}
