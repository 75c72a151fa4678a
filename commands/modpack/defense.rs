//! `/modpack defense`: what a hit does after armor, Protection and avoidance.

use super::stat;
use crate::answer::{Answer, Problem, warning};
use crate::calc::apotheosis::Bypass;
use crate::calc::modpack::{ArmorFormula, Defence, Race};
use crate::calc::trace::Trace;
use crate::commands::shared::options::HUGE;
use crate::commands::shared::options::player::RESISTANCE;
use crate::commands::shared::options::rules::ARMOR_FORMULA;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Gain, Percent};
use crate::i18n::say;
use crate::options::Opt;

const DAMAGE: Opt<Option<f64>> = Opt::decimal("damage", 0.001, HUGE);
const HEALTH: Opt<f64> = Opt::decimal("health", 0.01, HUGE).or(20.0);
const ARMOR: Opt<f64> = stat("armor");
const TOUGHNESS: Opt<f64> = stat("toughness");
const PROTECTION_POINTS: Opt<f64> = stat("protection_points");
const BREACH: Opt<u32> = Opt::whole("breach", 0, 255).or(0);
const ARMOR_PIERCE: Opt<f64> = stat("armor_pierce");
const ARMOR_SHRED: Opt<f64> = Opt::percent("armor_shred", 0.0, 2.0).or(0.0);
const PROTECTION_PIERCE: Opt<f64> = stat("protection_pierce");
const PROTECTION_SHRED: Opt<f64> = Opt::percent("protection_shred", 0.0, 1.0).or(0.0);
const EVASION_POINTS: Opt<f64> = stat("evasion_points");
const BLOCK_POINTS: Opt<f64> = stat("block_points");
const DODGE: Opt<f64> = Opt::percent("dodge", 0.0, 1.0).or(0.0);
const ORIGIN: Opt<&Race> = Opt::choice("origin").or_key("none");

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
    let defence = Defence {
        formula: args.get(&ARMOR_FORMULA),
        health: args.get(&HEALTH),
        armor: args.get(&ARMOR),
        toughness: args.get(&TOUGHNESS),
        protection_points: args.get(&PROTECTION_POINTS),
        resistance: f64::from(args.get(&RESISTANCE)),
        breach: f64::from(args.get(&BREACH)),
        armor_bypass: Bypass {
            shred: args.get(&ARMOR_SHRED),
            pierce: args.get(&ARMOR_PIERCE),
        },
        protection_bypass: Bypass {
            shred: args.get(&PROTECTION_SHRED),
            pierce: args.get(&PROTECTION_PIERCE),
        },
        evasion_points: args.get(&EVASION_POINTS),
        block_points: args.get(&BLOCK_POINTS),
        dodge: args.get(&DODGE),
        origin: args.get(&ORIGIN),
    };
    let mut trace = Trace::default();
    let result = defence.against(damage, &mut trace);
    let mut answer = Answer::explained(
        say!(
            "defense-title",
            damage = Amount(damage),
            taken = Amount(result.damage_taken)
        ),
        trace,
    );
    answer.add_figures([
        ("after_armor", result.after_armor),
        ("damage_taken", result.damage_taken),
        ("avoid_chance", result.avoid_chance),
        ("effective_health", result.effective_health),
    ]);
    answer.lines.push(say!(
        "defense-armor",
        share = Percent(1.0 - result.after_armor / damage),
        left = Amount(result.after_armor)
    ));
    answer.lines.extend(
        (result.avoid_chance > 0.0)
            .then(|| say!("defense-avoid", chance = Percent(result.avoid_chance))),
    );
    answer.lines.push(say!(
        "defense-effective",
        effective = Amount(result.effective_health),
        health = Amount(defence.health)
    ));

    if result.effective_health.is_finite() {
        let gain = |better: Defence| {
            better.against(damage, &mut Trace::off()).effective_health / result.effective_health
                - 1.0
        };
        answer.lines.push(say!(
            "defense-next",
            armor = Gain(gain(Defence {
                armor: defence.armor + 5.0,
                ..defence
            })),
            evasion = Gain(gain(Defence {
                evasion_points: defence.evasion_points + 5.0,
                ..defence
            })),
            health = Gain(gain(Defence {
                health: defence.health + 5.0,
                ..defence
            })),
        ));
        // However much more: a small step can also be lost to pierce, which is no cap.
        let stats = [
            (
                &ARMOR,
                Defence {
                    armor: HUGE * 2.0,
                    ..defence
                },
            ),
            (
                &TOUGHNESS,
                Defence {
                    toughness: HUGE * 2.0,
                    ..defence
                },
            ),
            (
                &PROTECTION_POINTS,
                Defence {
                    protection_points: HUGE * 2.0,
                    ..defence
                },
            ),
        ];
        let spent: Vec<_> = stats
            .into_iter()
            .filter(|(opt, most)| args.get(opt) > 0.0 && gain(*most) <= 1e-12)
            .map(|(opt, _)| Arg::Flag(opt.name))
            .collect();
        answer.warnings.extend(
            (!spent.is_empty())
                .then(|| warning!(StatCapped, "warn-stat_capped", options = Arg::List(spent))),
        );
    }
    answer.assumed.extend(
        (!args.has(&HEALTH)).then(|| say!("assumed-health", health = Amount(defence.health))),
    );
    answer
        .assumed
        .extend((defence.block_points > 0.0).then(|| say!("assumed-shield")));
    answer
        .assumed
        .push(if defence.formula == ArmorFormula::Vanilla {
            say!("assumed-vanilla-armor")
        } else {
            say!("assumed-apothic-armor")
        });
    Ok(answer)
}
