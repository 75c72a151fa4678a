//! What holds of every answer, whatever the question.

use proptest::prelude::*;

use super::questions::{Asked, Values, questions};
use super::{answer, ask, caller, config, numbers, said};
use crate::answer::{Answer, Blame};
use crate::discord::reply::click::{Click, View};
use crate::discord::reply::message::Message;
use crate::i18n::Language;
use crate::question::{Access, Question};

/// A refusal must be the asker's to mend, and is then no case at all.
fn accepted(asked: Asked) -> Result<(Question, Answer), TestCaseError> {
    ask(asked.spec, asked.typed, asked.language).map_err(|problem| match problem.blame {
        Blame::Input if problem.option.is_some() => TestCaseError::reject(said(&problem)),
        _ => TestCaseError::fail(said(&problem)),
    })
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn no_accepted_input_gives_a_panic_a_nan_or_an_overlong_reply(asked in questions(Values::Any, 10)) {
        let (question, answer) = accepted(asked)?;
        for (name, number) in numbers(&answer) {
            prop_assert!(!number.is_nan(), "{name} is NaN");
        }
        let view = View { explain: true, ..View::default() };
        let message = serde_json::to_value(Message::answer(&question, &answer, view)).unwrap();
        prop_assert!(!message.to_string().contains("NaN"), "{message}");
        let length = |text: &serde_json::Value| text.as_str().map_or(0, |text| text.encode_utf16().count());
        let mut total = 0;
        for embed in message["embeds"].as_array().unwrap() {
            prop_assert!(length(&embed["title"]) <= 256 && length(&embed["description"]) <= 4096 && length(&embed["footer"]["text"]) <= 2048);
            total += length(&embed["title"]) + length(&embed["description"]) + length(&embed["footer"]["text"]);
        }
        prop_assert!(total <= 6000);
        for component in message["components"].as_array().unwrap().iter().flat_map(|row| row["components"].as_array().unwrap()) {
            prop_assert!(length(&component["custom_id"]) <= 100);
        }
    }

    #[test]
    fn a_question_read_back_from_its_footer_has_the_same_answer(asked in questions(Values::Any, 10)) {
        let (question, first) = accepted(asked)?;
        prop_assume!(question.spec.access == Access::Reads);
        let id = Click::on(&question.caller, question.typed_in).id(1);
        let footer = question.as_typed();
        let click = Click::read(&id, None).unwrap();
        let again = answer(click.request(&footer, &caller(Language::French)).unwrap());
        let again = again.map(|(_, again)| numbers(&again)).map_err(|problem| said(&problem));
        prop_assert_eq!(again, Ok(numbers(&first)), "{}", footer);
    }

    #[test]
    fn each_step_shows_arithmetic_that_gives_its_value(asked in questions(Values::Any, 10)) {
        let (_, answer) = accepted(asked)?;
        let steps = answer.traces.iter().flat_map(|(_, trace)| trace.steps());
        for step in steps.filter(|step| step.inputs.iter().chain([&step.value]).all(|number| number.is_finite())) {
            let formula = crate::answer::render::json::formula(step);
            let worked = fasteval::ez_eval(&formula, &mut fasteval::EmptyNamespace).unwrap();
            // Float noise may put a number on either side of the one that it is rounded to.
            let rounds = ["floor", "ceil", "round"].iter().any(|name| formula.contains(name));
            let largest = step.inputs.iter().fold(step.value.abs(), |largest, input| largest.max(input.abs() * 1e-5));
            let slack = largest * 1e-9 + if rounds { if formula.ends_with(')') { 1.0 } else { 0.0501 } } else { 1e-12 };
            prop_assert!((worked - step.value).abs() <= slack, "{}: {formula} is {worked}, not {}", step.key, step.value);
        }
    }
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn every_chart_can_be_drawn(asked in questions(Values::Any, 10).prop_filter("has a chart", |asked| asked.spec.has_chart)) {
        let (question, _) = accepted(asked)?;
        let chart = Question { wants_chart: true, ..question.clone() }.answer().unwrap().chart;
        // A one-hit kill has none.
        let chart = chart.ok_or(TestCaseError::reject("no chart"))?;
        prop_assert!(crate::answer::render::chart::png(&chart, question.language).starts_with(b"\x89PNG"));
    }
}
