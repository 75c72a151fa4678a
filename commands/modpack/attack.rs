//! `/modpack attack`: a weapon's or a bow's damage, with chained criticals.

use crate::answer::{Answer, Problem, warning};
use crate::calc::modpack::{Attack, Weapon};
use crate::calc::trace::Trace;
use crate::commands::shared::games::modpack::{
    self, ARROW_DAMAGE, ATTACK_BONUS, ATTACK_SPEED, COLD, CRIT_CHANCE, CRIT_MULTIPLIER,
    DAMAGE_BONUS, DRAW_SPEED, DRAW_TIME, FIRE, WEAPON_DAMAGE,
};
use crate::commands::shared::options::rules::CRIT_STACKING;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Percent, Times};
use crate::i18n::say;
use crate::options::Args;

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
        &CRIT_STACKING,
    ],
    required: &[&WEAPON_DAMAGE],
    example: "weapon_damage:8 fire:3 damage_bonus:20% crit_chance:120% crit_multiplier:2",
    ..Spec::new("modpack attack", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let attack = modpack::attack(args)?;
    let mut trace = Trace::default();
    let dealt = attack.dealt(&mut trace);

    let title = say!(
        "attack-title",
        dps = Amount(dealt.dps),
        average = Amount(dealt.average_hit)
    );
    let mut answer = Answer::explained(title, trace);
    answer.add_figures([
        ("hit", dealt.hit),
        ("average_hit", dealt.average_hit),
        ("best_hit", dealt.best_hit),
        ("dps", dealt.dps),
    ]);
    answer.lines.push(say!(
        "attack-hits",
        hit = Amount(dealt.hit),
        best = Amount(dealt.best_hit),
        rate = Amount(dealt.hits_per_second)
    ));
    answer.lines.push(say!(
        "attack-criticals",
        chance = Percent(attack.crit.chance),
        average = Times(dealt.criticals.average_multiplier)
    ));
    add_notes(&mut answer, args, &attack);
    Ok(answer)
}

fn add_notes(answer: &mut Answer, args: &Args, attack: &Attack) {
    let useful = attack.crit.useful_chance();
    if attack.crit.chance >= useful && attack.crit.chance > 0.0 {
        answer
            .warnings
            .push(warning!(CritCap, "warn-crit_cap", cap = Percent(useful)));
    }
    if matches!(attack.weapon, Weapon::Bow { .. }) {
        let mut idle = vec![&ATTACK_BONUS, &FIRE, &COLD, &ATTACK_SPEED];
        idle.retain(|opt| args.has(*opt));
        if !idle.is_empty() {
            let options = Arg::list(idle.iter().map(|opt| Arg::Flag(opt.name)));
            answer
                .warnings
                .push(warning!(NoEffect, "warn-no_effect", options = options));
        }
    } else if !args.has(&ATTACK_SPEED) {
        answer.assumed.push(say!("assumed-sword-speed"));
    }
    answer
        .assumed
        .push(modpack::assumed_criticals(&attack.crit));
    answer.assumed.push(say!("assumed-unarmored"));
}
