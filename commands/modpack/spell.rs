//! `/modpack spell`: power, mana, cooldown and cast time.

use crate::answer::{Answer, Problem, Tone, Warning, warning};
use crate::calc::modpack::{Caster, Spell, SpellFigures};
use crate::calc::trace::Trace;
use crate::games::common::add_assumptions;
use crate::games::modpack::options::*;
use crate::games::modpack::{Modpack, model};
use crate::i18n::Arg::{self, Amount, Precise, Seconds};
use crate::i18n::{Phrase, say};
use crate::question::common_options::LOADOUT;
use crate::question::options::Args;
use crate::question::{Layers, Question, Spec};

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
        &LOADOUT,
    ],
    game: |_| Some(&Modpack),
    layers: Layers::Personal,
    example: "base_power:10 spell_power:1.5 cooldown:20s cooldown_reduction:2",
    needs_server: false,
    ..Spec::new("modpack spell", run)
};

fn run(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let (spell, caster) = (model::spell(args), model::caster(args));
    let mut trace = Trace::default();
    let cast = caster.cast(&spell, &mut trace);

    let mut lines = spell_lines(args, &spell, &cast);
    if cast.is_too_costly {
        lines.insert(0, say!("spell-too-costly", mana = Amount(caster.max_mana)));
    }
    if args.has_any(&[&MAX_MANA, &MANA_REGEN, &MANA_COST]) {
        lines.push(say!("spell-mana", mana = Amount(cast.mana_per_second)));
    }
    if lines.is_empty() {
        return Err(Problem::missing(&BASE_POWER));
    }
    let mut answer = Answer::explained(lines.remove(0), trace);
    answer.lines = lines;
    answer.add_figures([
        ("power", cast.power),
        ("mana_per_second", cast.mana_per_second),
        ("cooldown_seconds", cast.cooldown_seconds),
        ("cast_seconds", cast.cast_seconds),
    ]);
    if let Some(refill) = cast.refill_seconds {
        answer.add_figures([("mana_refill_seconds", refill)]);
        if cast.is_too_costly {
            answer.tone = Tone::Bad;
        } else {
            answer.lines.extend(mana_lines(&spell, &cast, refill));
        }
    }
    answer.warnings.extend(soft_cap(&caster, &spell));
    add_assumptions(&mut answer, &question.setup, guessed(args, &caster), Vec::new());
    Ok(answer)
}

fn guessed(args: &Args, caster: &Caster) -> Vec<Phrase> {
    let mut guessed = Vec::new();
    if args.has_any(&[&MANA_REGEN, &MANA_COST]) && !args.has(&MAX_MANA) {
        guessed.push(say!("assumed-mana", mana = Amount(caster.max_mana)));
    }
    if args.has_any(&[&BASE_POWER, &POWER_PER_LEVEL]) && !args.has(&PACK_MULTIPLIER) {
        guessed.push(say!("assumed-pack-multiplier"));
    }
    guessed
}

fn mana_lines(spell: &Spell, cast: &SpellFigures, refill_seconds: f64) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if spell.channelled {
        if cast.cast_seconds == 0.0 {
            return vec![say!("spell-channel-untimed", option = Arg::Flag(CAST_TIME.name))];
        }
        let (rate, total) = (Amount(spell.mana_cost), Amount(cast.mana_cost));
        lines.push(say!("spell-channel", rate = rate, total = total));
    }
    lines.push(match cast.dry_after_seconds {
        Some(seconds) => say!("spell-channel-dry", time = Seconds(seconds)),
        None if cast.waits_for_mana() => say!("spell-mana-short", time = Seconds(refill_seconds)),
        None => say!("spell-mana-enough", time = Seconds(refill_seconds)),
    });
    lines
}

/// One line for each part of the spell that was described.
fn spell_lines(args: &Args, spell: &Spell, cast: &SpellFigures) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if args.has_any(&[&BASE_POWER, &POWER_PER_LEVEL]) {
        lines.push(say!("spell-power", power = Amount(cast.power)));
    }
    if spell.cooldown_seconds > 0.0 {
        let time = changed(cast.cooldown_seconds, spell.cooldown_seconds);
        lines.push(say!("spell-cooldown", time = time));
    }
    if spell.cast_seconds > 0.0 {
        let time = changed(cast.cast_seconds, spell.cast_seconds);
        lines.push(say!("spell-cast", time = time));
    }
    lines
}

fn changed(seconds: f64, base: f64) -> Phrase {
    if seconds == base {
        say!("spell-time", time = Seconds(seconds))
    } else {
        say!("spell-time-changed", time = Seconds(seconds), base = Seconds(base))
    }
}

fn soft_cap(caster: &Caster, spell: &Spell) -> Option<Warning> {
    let mut softened = Vec::new();
    if caster.cooldown_is_soft_capped(spell) {
        softened.push(Arg::Name(COOLDOWN_REDUCTION.name));
    }
    if caster.cast_is_soft_capped(spell) {
        softened.push(Arg::Name(CAST_SPEED.name));
    }
    if softened.is_empty() {
        return None;
    }
    let knee = Precise(caster.soft_cap_knee);
    Some(warning!(SoftCap, "warn-soft_cap", options = Arg::List(softened), knee = knee))
}
