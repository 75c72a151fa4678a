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

const BASE_POWER: Opt = stat("base_power");
const POWER_PER_LEVEL: Opt = stat("power_per_level");
const SPELL_LEVEL: Opt = Opt::whole("spell_level", 1, 1000).or(1.0);
const SPELL_POWER: Opt = multiplier("spell_power");
const SCHOOL_POWER: Opt = multiplier("school_power");
const PACK_MULTIPLIER: Opt = multiplier("pack_multiplier");
const MAX_MANA: Opt = Opt::decimal("max_mana", 0.0, HUGE).or(100.0);
const MANA_REGEN: Opt = multiplier("mana_regen");
const MANA_COST: Opt = stat("mana_cost");
const COOLDOWN: Opt = Opt::duration("cooldown", 0.0, 1e6).or(0.0);
const COOLDOWN_REDUCTION: Opt = multiplier("cooldown_reduction");
const CAST_TIME: Opt = Opt::duration("cast_time", 0.0, 1e6).or(0.0);
const CAST_SPEED: Opt = multiplier("cast_speed");
const CHANNELLED: Opt = Opt::flag("channelled", false);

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
    let (knee, channelled) = (args.number(&SOFT_CAP_KNEE), args.flag(&CHANNELLED));
    let mut trace = Trace::default();
    let multipliers = [&SPELL_POWER, &SCHOOL_POWER, &PACK_MULTIPLIER].map(|opt| args.number(opt));
    let power = spell_power(
        args.number(&BASE_POWER),
        args.number(&POWER_PER_LEVEL),
        args.number(&SPELL_LEVEL),
        &multipliers,
        &mut trace,
    );
    let mana = mana_per_second(args.number(&MAX_MANA), args.number(&MANA_REGEN), &mut trace);
    let (base_cooldown, base_cast) = (args.number(&COOLDOWN), args.number(&CAST_TIME));
    let cooldown = if base_cooldown > 0.0 {
        cooldown_seconds(
            base_cooldown,
            args.number(&COOLDOWN_REDUCTION),
            knee,
            &mut trace,
        )
    } else {
        0.0
    };
    let cast = if base_cast > 0.0 {
        cast_seconds(
            base_cast,
            args.number(&CAST_SPEED),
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
    if lines.is_empty()
        && ![&MAX_MANA, &MANA_REGEN, &MANA_COST]
            .iter()
            .any(|opt| args.has(opt))
    {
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
    if args.number(&MANA_COST) > 0.0 {
        let refill = over(args.number(&MANA_COST), mana);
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
        .filter(|(opt, applies)| *applies && args.number(opt) > knee);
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
        (!args.has(&MAX_MANA)).then(|| say!("assumed-mana", mana = Amount(args.number(&MAX_MANA)))),
    );
    Ok(answer)
}
