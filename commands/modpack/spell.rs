//! `/modpack spell`: power, mana, cooldown and cast time.

use super::{multiplier, stat};
use crate::answer::{Answer, Problem, warning};
use crate::calc::modpack::{cast_seconds, cooldown_seconds, mana_per_second, spell_power};
use crate::calc::over;
use crate::calc::trace::Trace;
use crate::commands::shared::options::HUGE;
use crate::commands::shared::options::rules::SOFT_CAP_KNEE;
use crate::engine::{Question, Spec};
use crate::i18n::Arg::{self, Amount, Precise, Seconds};
use crate::i18n::say;
use crate::options::Opt;

const BASE_POWER: Opt<f64> = stat("base_power");
const POWER_PER_LEVEL: Opt<f64> = stat("power_per_level");
const SPELL_LEVEL: Opt<u32> = Opt::whole("spell_level", 1, 1000).or(1);
const SPELL_POWER: Opt<f64> = multiplier("spell_power");
const SCHOOL_POWER: Opt<f64> = multiplier("school_power");
const PACK_MULTIPLIER: Opt<f64> = multiplier("pack_multiplier");
const MAX_MANA: Opt<f64> = Opt::decimal("max_mana", 0.0, HUGE).or(100.0);
const MANA_REGEN: Opt<f64> = multiplier("mana_regen");
const MANA_COST: Opt<f64> = stat("mana_cost");
const COOLDOWN: Opt<f64> = Opt::duration("cooldown", 0.0, 1e6).or(0.0);
const COOLDOWN_REDUCTION: Opt<f64> = multiplier("cooldown_reduction");
const CAST_TIME: Opt<f64> = Opt::duration("cast_time", 0.0, 1e6).or(0.0);
const CAST_SPEED: Opt<f64> = multiplier("cast_speed");
const CHANNELLED: Opt<bool> = Opt::flag("channelled", false);

pub static SPELL: Spec = Spec {
    shown: &[
        &BASE_POWER,
        &POWER_PER_LEVEL,
        &SPELL_LEVEL,
        &SPELL_POWER,
        &SCHOOL_POWER,
        &PACK_MULTIPLIER,
        &MAX_MANA,
        &MANA_REGEN,
        &MANA_COST,
        &COOLDOWN,
        &COOLDOWN_REDUCTION,
        &CAST_TIME,
        &CAST_SPEED,
        &CHANNELLED,
        &SOFT_CAP_KNEE,
    ],
    example: "base_power:10 spell_power:1.5 cooldown:20s cooldown_reduction:2",
    ..Spec::new("modpack spell", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let (knee, channelled) = (args.get(&SOFT_CAP_KNEE), args.get(&CHANNELLED));
    let mut trace = Trace::default();
    let multipliers = [&SPELL_POWER, &SCHOOL_POWER, &PACK_MULTIPLIER].map(|opt| args.get(opt));
    let power = spell_power(
        args.get(&BASE_POWER),
        args.get(&POWER_PER_LEVEL),
        f64::from(args.get(&SPELL_LEVEL)),
        &multipliers,
        &mut trace,
    );
    let mana = mana_per_second(args.get(&MAX_MANA), args.get(&MANA_REGEN), &mut trace);
    let (base_cooldown, base_cast) = (args.get(&COOLDOWN), args.get(&CAST_TIME));
    let cooldown = if base_cooldown > 0.0 {
        cooldown_seconds(
            base_cooldown,
            args.get(&COOLDOWN_REDUCTION),
            knee,
            &mut trace,
        )
    } else {
        0.0
    };
    let cast = if base_cast > 0.0 {
        cast_seconds(
            base_cast,
            args.get(&CAST_SPEED),
            knee,
            channelled,
            &mut trace,
        )
    } else {
        0.0
    };

    let mut lines = Vec::new();
    lines.extend(
        (args.has(&BASE_POWER) || args.has(&POWER_PER_LEVEL))
            .then(|| say!("spell-power", power = Amount(power))),
    );
    lines.extend((base_cooldown > 0.0).then(|| {
        say!(
            "spell-cooldown",
            time = Seconds(cooldown),
            base = Seconds(base_cooldown)
        )
    }));
    lines.extend((base_cast > 0.0).then(|| {
        say!(
            "spell-cast",
            time = Seconds(cast),
            base = Seconds(base_cast)
        )
    }));
    if lines.is_empty() && !args.has_any(&[&MAX_MANA, &MANA_REGEN, &MANA_COST]) {
        return Err(Problem::missing(&BASE_POWER));
    }
    lines.push(say!("spell-mana", mana = Amount(mana)));
    let mut answer = Answer::explained(lines.remove(0), trace);
    answer.lines = lines;
    answer.add_figures([
        ("power", power),
        ("mana_per_second", mana),
        ("cooldown_seconds", cooldown),
        ("cast_seconds", cast),
    ]);
    if args.get(&MANA_COST) > 0.0 {
        let refill = over(args.get(&MANA_COST), mana);
        answer.add_figures([("mana_refill_seconds", refill)]);
        let time = Seconds(refill);
        answer.lines.push(if refill > cooldown + cast {
            say!("spell-mana-short", time = time)
        } else {
            say!("spell-mana-enough", time = time)
        });
    }
    let softened = [(&COOLDOWN_REDUCTION, true), (&CAST_SPEED, !channelled)]
        .into_iter()
        .filter(|(opt, applies)| *applies && args.get(opt) > knee);
    let softened: Vec<_> = softened.map(|(opt, _)| Arg::Flag(opt.name)).collect();
    answer.warnings.extend((!softened.is_empty()).then(|| {
        warning!(
            SoftCap,
            "warn-soft_cap",
            options = Arg::List(softened),
            knee = Precise(knee)
        )
    }));
    answer.assumed.extend(
        (!args.has(&MAX_MANA)).then(|| say!("assumed-mana", mana = Amount(args.get(&MAX_MANA)))),
    );
    Ok(answer)
}
