//! A comparison's warnings and assumptions, each said once.

use super::{given_slots, letter};
use crate::answer::{Answer, Warning, warning};
use crate::engine::options::LOADOUT;
use crate::engine::{Comparison, Contender};
use crate::i18n::{Arg, say};
use crate::options::AnyOpt;

pub fn warnings_of(contender: &Contender) -> Vec<Warning> {
    let Contender { slot, standing, .. } = contender;
    let mut warnings: Vec<Warning> = slot
        .setup
        .notes
        .iter()
        .chain(&standing.warnings)
        .cloned()
        .collect();
    warnings.extend(slot.own.unused_note(&standing.unused));
    warnings
}

/// What holds for all is said once, and the rest under the name of its loadout.
pub fn add_warnings(answer: &mut Answer, comparison: &Comparison) {
    let contenders = &comparison.contenders;
    for (contender, row) in contenders.iter().zip(&answer.rows) {
        for warning in &row.warnings {
            if !answer
                .rows
                .iter()
                .all(|other| other.warnings.contains(warning))
            {
                answer.warnings.push(warning!(
                    Loadout,
                    "warn-loadout",
                    name = contender.name.clone(),
                    warning = warning.clone()
                ));
            } else if !answer.warnings.contains(warning)
                && !comparison.question.setup.notes.contains(warning)
            {
                answer.warnings.push(warning.clone());
            }
        }
    }
    let is_unused_by = |opt: &AnyOpt, contender: &Contender| {
        contender.slot.own.has(opt)
            || contender
                .standing
                .unused
                .iter()
                .any(|unused| unused.name == opt.name)
    };
    for (opt, ..) in comparison.question.args().iter() {
        if contenders
            .iter()
            .all(|contender| is_unused_by(opt, contender))
        {
            answer.unused.push(opt);
        }
    }
    if !contenders.iter().any(|contender| contender.slot.inherits) {
        answer.unused.push(&LOADOUT);
    }
}

pub fn add_assumptions(answer: &mut Answer, comparison: &Comparison) {
    let slots = given_slots(comparison.question).zip(&comparison.contenders);
    let heirs: Vec<_> = slots
        .filter(|(_, contender)| contender.slot.inherits)
        .collect();
    if let Some(loadout) = heirs
        .first()
        .and_then(|(_, heir)| heir.slot.setup.loadout.as_deref())
    {
        let letters = Arg::list(heirs.iter().map(|(opt, _)| letter(opt.any())));
        answer.assumed.push(say!(
            "assumed-builds-on",
            slots = letters,
            name = Arg::typed(loadout)
        ));
    }
    let assumed = comparison
        .contenders
        .iter()
        .flat_map(|contender| &contender.standing.assumed);
    for phrase in assumed {
        let holds_for = |contender: &Contender| contender.standing.assumed.contains(phrase);
        if comparison.contenders.iter().all(holds_for) && !answer.assumed.contains(phrase) {
            answer.assumed.push(phrase.clone());
        }
    }
}
