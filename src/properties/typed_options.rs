//! An option that an answer calls unused never changes a figure.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::questions::{Values, questions};
use super::{ask, config, numbers};

const QUESTIONS: u32 = 500;

#[test]
fn leaving_out_an_option_that_is_called_unused_changes_no_figure() {
    let mut runner = TestRunner::new(config(QUESTIONS));
    let (strategy, mut checked) = (questions(Values::Everyday, 4), 0);
    for _ in 0..QUESTIONS {
        let asked = strategy.new_tree(&mut runner).unwrap().current();
        let Ok((question, answer)) = ask(asked.spec, asked.typed.clone(), asked.language) else {
            continue;
        };
        for opt in question.unread_options(answer.reads) {
            let mut without = asked.typed.clone();
            without.retain(|(name, _)| name != opt.name);
            if let Ok((_, other)) = ask(asked.spec, without, asked.language) {
                checked += 1;
                assert_eq!(numbers(&other), numbers(&answer), "{} in {asked:?}", opt.name);
            }
        }
    }
    assert!(checked > QUESTIONS / 5, "only {checked} notes");
}
