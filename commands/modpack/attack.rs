//! `/modpack attack`: a weapon's or a bow's damage, with chained criticals.

use super::{multiplier, stat};
use crate::answer::{Answer, Problem, warning};
use crate::calc::apotheosis::{self, BASE_CRIT_CHANCE};
use crate::calc::modpack::{arrow_hit, melee_hit};
use crate::calc::steps::Step;
use crate::calc::trace::Trace;
use crate::commands::crit::CRIT_MULTIPLIER;
use crate::commands::shared::options::HUGE;
use crate::commands::shared::options::rules::CRIT_STACKING;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Percent, Times};
use crate::i18n::say;
use crate::options::Opt;

const WEAPON_DAMAGE: Opt<Option<f64>> = Opt::decimal("weapon_damage", 0.0, HUGE);
const ATTACK_BONUS: Opt<f64> = Opt::decimal("attack_bonus", -HUGE, HUGE).or(0.0);
const FIRE: Opt<f64> = stat("fire");
const COLD: Opt<f64> = stat("cold");
const DAMAGE_BONUS: Opt<f64> = Opt::percent("damage_bonus", -1.0, 1e6).or(0.0);
/// A sword's.
const ATTACK_SPEED: Opt<f64> = Opt::decimal("attack_speed", 0.01, 1024.0).or(1.6);
const CRIT_CHANCE: Opt<f64> =
    Opt::percent("crit_chance", 0.0, apotheosis::MAX_CRIT_CHANCE).or(BASE_CRIT_CHANCE);
const ARROW_DAMAGE: Opt<f64> = multiplier("arrow_damage");
const DRAW_TIME: Opt<f64> = Opt::duration("draw_time", 0.01, 3600.0).or(1.0);
const DRAW_SPEED: Opt<f64> = Opt::decimal("draw_speed", 0.01, 1000.0).or(1.0);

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
    let (weapon, bonus) = (args.require(&WEAPON_DAMAGE)?, args.get(&DAMAGE_BONUS));
    let is_bow = args.has_any(&[&ARROW_DAMAGE, &DRAW_TIME, &DRAW_SPEED]);
    let mut trace = Trace::default();
    let (hit, rate) = if is_bow {
        let (time, speed) = (args.get(&DRAW_TIME), args.get(&DRAW_SPEED));
        (
            arrow_hit(weapon, args.get(&ARROW_DAMAGE), bonus, &mut trace),
            trace.step(Step::HitRate, "{} ÷ {}", &[speed, time], speed / time),
        )
    } else {
        (
            melee_hit(
                weapon,
                &[&ATTACK_BONUS, &FIRE, &COLD].map(|opt| args.get(opt)),
                bonus,
                &mut trace,
            ),
            args.get(&ATTACK_SPEED),
        )
    };
    let (chance, multiplier, stacking) = (
        args.get(&CRIT_CHANCE),
        args.get(&CRIT_MULTIPLIER),
        args.get(&CRIT_STACKING),
    );
    let criticals = apotheosis::criticals(chance, multiplier, stacking, &mut trace);
    let average = trace.product(Step::AverageDamage, hit, &[criticals.average_multiplier]);
    let dps = trace.step(Step::Dps, "{} × {}", &[average, rate], average * rate);

    let mut answer = Answer::explained(
        say!("attack-title", dps = Amount(dps), average = Amount(average)),
        trace,
    );
    answer.add_figures([
        ("hit", hit),
        ("average_hit", average),
        ("best_hit", hit * criticals.max_multiplier),
        ("dps", dps),
    ]);
    answer.lines.push(say!(
        "attack-hits",
        hit = Amount(hit),
        best = Amount(hit * criticals.max_multiplier),
        rate = Amount(rate)
    ));
    answer.lines.push(say!(
        "attack-criticals",
        chance = Percent(chance),
        average = Times(criticals.average_multiplier)
    ));
    let useful = apotheosis::useful_crit_chance(multiplier);
    answer.warnings.extend(
        (chance >= useful && chance > 0.0)
            .then(|| warning!(CritCap, "warn-crit_cap", cap = Percent(useful))),
    );
    let idle: Vec<_> = [&ATTACK_BONUS, &FIRE, &COLD, &ATTACK_SPEED]
        .into_iter()
        .filter(|opt| is_bow && args.has(*opt))
        .map(|opt| Arg::Flag(opt.name))
        .collect();
    answer.warnings.extend(
        (!idle.is_empty()).then(|| warning!(NoEffect, "warn-no_effect", options = Arg::List(idle))),
    );
    answer
        .assumed
        .extend((!is_bow && !args.has(&ATTACK_SPEED)).then(|| say!("assumed-sword-speed")));
    answer.assumed.push(say!(
        "assumed-apotheosis",
        multiplier = Times(multiplier),
        stacking = Arg::label(stacking)
    ));
    answer.assumed.push(say!("assumed-unarmored"));
    Ok(answer)
}
