//! An answer for programs. Figures are unrounded, and percentages are fractions.

use serde_json::{Map, Value as Json, json};

use super::text;
use crate::answer::{Answer, Attachment, Figures, Problem, Row, warning_code};
use crate::calc::trace::Step;
use crate::i18n::{Arg, Phrase, Voice};
use crate::options::{Args, Opt, Origin};

pub fn answer(
    command: &str,
    options: impl Iterator<Item = &'static Opt>,
    args: &Args,
    answer: &Answer,
    voice: Voice,
) -> Json {
    let input = |opt: &Opt| {
        let (value, from) = args
            .given(opt)
            .map(|value| (value.clone(), args.origin(opt)))
            .or(opt.default().map(|value| (value, Origin::Default)))?;
        Some((opt.name.to_owned(), json!({"value": value, "from": from})))
    };
    let steps = answer.traces.iter().flat_map(|(heading, trace)| {
        trace
            .steps()
            .iter()
            .map(move |each| step(each, heading.as_ref(), voice))
    });
    let rows = |rows: &[Row]| rows.iter().map(|each| row(each, voice)).collect::<Json>();
    let mut object = json!({
        "command": command,
        "inputs": options.filter_map(input).collect::<Map<_, _>>(),
        "title": voice.say(&answer.title),
        "text": text::plain(answer, voice.language, false),
        "figures": figures(&answer.figures),
        "rows": rows(&answer.rows),
        "steps": steps.collect::<Json>(),
        "warnings": warnings(&answer.warnings, voice),
    });
    for (key, list) in &answer.lists {
        object[key] = rows(list);
    }
    if let Some(values) = &answer.saved {
        object["saved"] = json!(values);
    }
    if let Some(Attachment::Yaml(_, text)) = &answer.attachment {
        object["yaml"] = json!(text);
    }
    if !answer.snippets.is_empty() {
        object["yaml"] = json!(answer.snippets[0].1);
    }
    object
}

pub fn problem(problem: &Problem, voice: Voice) -> Json {
    json!({"error": {"option": problem.option, "message": voice.say(&problem.message)}})
}

fn figures(figures: &Figures) -> Json {
    figures
        .iter()
        .map(|(name, figure)| (*name, json!(figure)))
        .collect()
}

fn warnings(warnings: &[Phrase], voice: Voice) -> Json {
    warnings
        .iter()
        .map(|warning| json!({"code": warning_code(warning), "text": voice.say(warning)}))
        .collect()
}

fn row(row: &Row, voice: Voice) -> Json {
    let names = row.names.iter().map(|(key, name)| (*key, json!(name)));
    names
        .chain([
            ("figures", figures(&row.figures)),
            ("warnings", warnings(&row.warnings, voice)),
        ])
        .collect()
}

/// A step's arithmetic with unrounded numbers, as a calculator would take it.
pub fn formula(step: &Step) -> String {
    let digits = |input: f64| {
        if input == 0.0 || (1e-6..1e15).contains(&input.abs()) {
            input.to_string()
        } else {
            format!("{input:e}")
        }
    };
    text::fill(&step.formula, &step.inputs, digits)
        .replace('×', "*")
        .replace('÷', "/")
        .replace('−', "-")
}

fn step(step: &Step, heading: Option<&Arg>, voice: Voice) -> Json {
    json!({
        "key": step.key,
        "of": heading.map(|heading| voice.show(heading)),
        "formula": formula(step),
        "value": step.value,
        "text": text::step_line(step, voice),
    })
}
