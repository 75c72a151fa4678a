//! A comparison's warnings and assumptions, each said once.

use super::characters::Supposed;
use super::{given_slots, letter};
use crate::answer::{Answer, Warning, WarningCode};
use crate::i18n::{Arg, say};
use crate::question::options::Part;
use crate::question::{Comparison, Contender};

pub fn warnings_of(contender: &Contender) -> Vec<Warning> {
    let Contender { slot, standing, .. } = contender;
    let all = slot.setup.notes.iter().chain(&standing.warnings);
    all.cloned().collect()
}

pub fn add_warnings(answer: &mut Answer, comparison: &Comparison) {
    let named = |contender: &Contender| (contender.name.clone(), warnings_of(contender));
    let each: Vec<_> = comparison.contenders.iter().map(named).collect();
    answer.warnings = Warning::merged(&each, |_| WarningCode::Loadout);
    // The question's own notes are added to every answer later.
    let notes = &comparison.question.setup.notes;
    answer.warnings.retain(|warning| !notes.contains(warning));
    answer.reads = Part::COMBAT;
}

pub fn add_assumptions(answer: &mut Answer, comparison: &Comparison) {
    let slots = given_slots(comparison.question).zip(&comparison.contenders);
    let heirs: Vec<_> = slots.filter(|(_, contender)| contender.slot.inherits).collect();
    if let Some(loadout) = heirs.first().and_then(|(_, heir)| heir.slot.setup.loadout.as_deref()) {
        let letters = Arg::list(heirs.iter().map(|(opt, _)| letter(opt.any())));
        answer.caveats.push(say!("assumed-builds-on", slots = letters, name = Arg::typed(loadout)));
    }
    let assumed = comparison.contenders.iter().flat_map(|contender| &contender.standing.assumed);
    for phrase in assumed {
        let holds_for = |contender: &Contender| contender.standing.assumed.contains(phrase);
        if comparison.contenders.iter().all(holds_for) && !answer.assumed.contains(phrase) {
            answer.assumed.push(phrase.clone());
        }
    }
}

/// What was supposed comes right under the title. Of the bonuses that were picked, those of the
/// best two are shown, and the others wait behind Explain.
pub fn add_supposed(answer: &mut Answer, comparison: &Comparison, supposed: Supposed) {
    answer.lines.splice(0..0, supposed.lines);
    let ranked = comparison.ranked();
    for (contender, picks) in comparison.contenders.iter().zip(supposed.picks) {
        if picks.is_empty() {
            continue;
        }
        let is_shown = ranked[..2].iter().any(|it| std::ptr::eq(*it, contender));
        let lines = if is_shown { &mut answer.lines } else { &mut answer.details };
        let bonuses = Arg::list(picks.into_iter().map(Arg::label));
        lines.push(say!("compare-picked", name = contender.name.clone(), bonuses = bonuses));
    }
}
