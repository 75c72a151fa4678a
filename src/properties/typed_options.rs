//! No typed option is unused in silence, and none is called unused that is not.

use std::collections::BTreeMap;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::questions::{Asked, Values, questions, samples, written};
use super::{ask, config, numbers};
use crate::answer::{Answer, WarningCode};
use crate::engine::options::COMMON;
use crate::engine::{Access, NO_LOADOUT, Typed};
use crate::i18n::Arg;
use crate::options::{AnyOpt, Kind};

const QUESTIONS: u32 = 500;

/// Other things that could have been typed, the likeliest to matter first.
fn alternatives(kind: &Kind) -> Vec<String> {
    match kind {
        Kind::Number(range) => [range.min, range.max.min(1e9), 0.3, 1.0, 4.0, 7.0, 30.0]
            .map(|number| written(kind, range, number))
            .into(),
        Kind::Flag => vec!["true".to_owned(), "false".to_owned()],
        Kind::Choice(choices) | Kind::NumberOrChoice(_, choices) => (choices.keys)()
            .iter()
            .map(|key| (*key).to_owned())
            .collect(),
        Kind::List(each) => alternatives(each),
        _ => Vec::new(),
    }
}

/// What a program would read of an answer: its figures, and the warnings that are about the game.
fn outcome(answer: &Answer) -> String {
    let of_rows = answer.rows.iter().flat_map(|row| &row.warnings);
    let codes = answer.warnings.iter().chain(of_rows).map(|it| it.code);
    let codes: Vec<_> = codes
        .filter(|code| {
            ![
                WarningCode::NoEffect,
                WarningCode::IgnoredSetting,
                WarningCode::ReadAs,
                WarningCode::Loadout,
            ]
            .contains(code)
        })
        .collect();
    format!(
        "{:?} {:?} {:?} {codes:?}",
        numbers(answer),
        answer.facts,
        answer.snippets
    )
}

fn names(arg: &Arg, opt: &AnyOpt) -> bool {
    match arg {
        Arg::Flag(name) | Arg::Name(name) => *name == opt.name,
        Arg::List(items) => items.iter().any(|item| names(item, opt)),
        Arg::Phrase(phrase) => phrase.args.iter().any(|(_, arg)| names(arg, opt)),
        _ => false,
    }
}

/// The answers with the option left out, and with each other value that is accepted.
fn variations(asked: &Asked, opt: &AnyOpt) -> impl Iterator<Item = Answer> {
    let others: Typed = asked
        .typed
        .iter()
        .filter(|(name, _)| name != opt.name)
        .cloned()
        .collect();
    let texts = samples(opt)
        .iter()
        .map(|text| (*text).to_owned())
        .chain(alternatives(&opt.kind));
    [None]
        .into_iter()
        .chain(texts.map(Some))
        .filter_map(move |text| {
            let typed = others
                .iter()
                .cloned()
                .chain(text.map(|text| (opt.name.to_owned(), text)));
            Some(ask(asked.spec, typed.collect(), asked.language).ok()?.1)
        })
}

fn fault(asked: &Asked, answer: &Answer, opt: &AnyOpt) -> Option<&'static str> {
    let differs = |other: Answer| outcome(&other) != outcome(answer);
    let mentions: Vec<_> = answer
        .warnings
        .iter()
        .filter(|warning| names(&warning.message.clone().into(), opt))
        .collect();
    if mentions
        .iter()
        .any(|warning| warning.message.key == "warn-unused")
    {
        let without = asked
            .typed
            .iter()
            .filter(|(name, _)| name != opt.name)
            .cloned()
            .collect();
        let without = ask(asked.spec, without, asked.language).ok()?.1;
        return (numbers(&without) != numbers(answer))
            .then_some("is called unused, yet changes a figure");
    }
    // These say why nothing that the player changes would show.
    let is_held = |code| {
        [
            WarningCode::OneShotCap,
            WarningCode::NoXp,
            WarningCode::Distance,
        ]
        .contains(&code)
    };
    let is_explained =
        !mentions.is_empty() || answer.warnings.iter().any(|warning| is_held(warning.code));
    (!is_explained && !variations(asked, opt).any(differs))
        .then_some("changes nothing, and gets no note")
}

#[test]
fn every_typed_option_can_change_a_figure_or_else_is_pointed_out() {
    let (mut runner, strategy) = (
        TestRunner::new(config(QUESTIONS)),
        questions(Values::Everyday, 4),
    );
    let (mut faults, mut checked) = (BTreeMap::new(), 0);
    for _ in 0..QUESTIONS {
        let asked = strategy.new_tree(&mut runner).unwrap().current();
        let Ok((question, answer)) = ask(asked.spec, asked.typed.clone(), asked.language) else {
            continue;
        };
        for (opt, value, _) in question.args().iter() {
            let is_about_the_reply = COMMON.iter().any(|common| common.name == opt.name);
            // Asking for no loadout, or for an empty list, has nothing in it to lose.
            let is_nothing = opt.kind.write(value) == NO_LOADOUT;
            if !question.args().is_typed(opt)
                || is_nothing
                || is_about_the_reply
                || asked.spec.access == Access::Nothing
            {
                continue;
            }
            checked += 1;
            if let Some(fault) = fault(&asked, &answer, opt) {
                faults
                    .entry((asked.spec.name, opt.name))
                    .or_insert_with(|| format!("{} {fault} in {asked:?}", opt.name));
            }
        }
    }
    assert!(checked > 3 * QUESTIONS);
    assert!(
        faults.is_empty(),
        "{}",
        faults.into_values().collect::<Vec<_>>().join("\n")
    );
}
