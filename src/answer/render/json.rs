//! An answer for programs. Figures are unrounded, and percentages are fractions.

use std::collections::HashSet;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value as Json, json};

use super::text;
use crate::answer::{Advice, Answer, Attachment, Figure, Figures, Problem, Row, Warning};
use crate::calc::keyed::Keyed;
use crate::calc::trace::RecordedStep;
use crate::i18n::{Arg, Formatter};
use crate::question::options::{AnyOpt, Args, Layer};

#[derive(Serialize)]
struct Whole<'a> {
    #[serde(flatten)]
    object: Json,
    rows: Rows<'a>,
}

/// Written one at a time, since a large audit's would take many megabytes as a tree.
struct Rows<'a>(&'a [Row], Formatter);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|each| row(each, self.1)))
    }
}

pub fn answer(
    command: &str,
    options: impl Iterator<Item = &'static AnyOpt>,
    args: &Args,
    answer: &Answer,
    formatter: Formatter,
) -> String {
    let input = |opt: &AnyOpt| {
        let (value, from) = args
            .value(opt)
            .map(|value| (value.clone(), args.layer(opt)))
            .or(opt.default().map(|value| (value, Layer::Default)))?;
        Some((opt.name.to_owned(), json!({"value": value, "from": from})))
    };
    let steps = answer.traces.iter().flat_map(|(heading, trace)| {
        trace.steps().iter().map(move |each| step(each, heading.as_ref(), formatter))
    });
    // Where games share a name, the first declaration is the one that was read.
    let mut seen = HashSet::new();
    let inputs: Map<_, _> = options.filter(|opt| seen.insert(opt.name)).filter_map(input).collect();
    let mut object = json!({
        "command": command,
        "inputs": inputs,
        "title": formatter.say(&answer.title),
        "text": text::plain(answer, formatter.language, false),
        "details": answer.all_details().iter().map(|it| formatter.say(it)).collect::<Json>(),
        "figures": figures(&answer.figures),
        "steps": steps.collect::<Json>(),
        "warnings": warnings(&answer.warnings, formatter),
    });
    for (key, list) in &answer.lists {
        object[key] = json!(Rows(list, formatter));
    }
    if let Some(all) = &answer.advice {
        object["advice"] = all.iter().map(|each| advice(each, formatter)).collect();
    }
    for (key, fact) in &answer.facts {
        object[key] = fact.clone();
    }
    if let Some(values) = &answer.saved {
        object["saved"] = json!(values);
    }
    if let Some(Attachment::Yaml(_, text)) = answer.attachments.first() {
        object["yaml"] = json!(text);
    }
    if !answer.snippets.is_empty() {
        object["yaml"] = json!(answer.snippets[0].1);
    }
    let rows = Rows(&answer.rows, formatter);
    serde_json::to_string(&Whole { object, rows }).expect("an answer is plain data")
}

pub fn problem(problem: &Problem, formatter: Formatter) -> Json {
    json!({"error": {"option": problem.option, "message": formatter.say(&problem.message)}})
}

fn figures(figures: &Figures) -> Json {
    // JSON would write it as `null`, which reads as "never".
    debug_assert!(
        !figures
            .iter()
            .any(|(_, figure)| matches!(figure, Figure::Number(number) if number.is_nan())),
        "a figure is NaN: {figures:?}"
    );
    figures.iter().map(|(name, figure)| (*name, json!(figure))).collect()
}

fn warnings(warnings: &[Warning], formatter: Formatter) -> Json {
    warnings
        .iter()
        .map(|warning| json!({"code": warning.code.key(), "text": formatter.say(&warning.message)}))
        .collect()
}

fn row(row: &Row, formatter: Formatter) -> Json {
    let names = row.names.iter().map(|(key, name)| (*key, json!(name)));
    names
        .chain([
            ("figures", figures(&row.figures)),
            ("warnings", warnings(&row.warnings, formatter)),
        ])
        .collect()
}

fn advice(advice: &Advice, formatter: Formatter) -> Json {
    let options = advice.options.iter();
    let mut object = row(&advice.row, formatter);
    object["text"] = json!(formatter.say(&advice.text));
    object["options"] = options.map(|(opt, text)| (opt.name, json!(text))).collect();
    object
}

/// A step's arithmetic with unrounded numbers, as a calculator would take it.
pub fn formula(step: &RecordedStep) -> String {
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

fn step(step: &RecordedStep, heading: Option<&Arg>, formatter: Formatter) -> Json {
    json!({
        "key": step.key,
        "of": heading.map(|heading| formatter.show(heading)),
        "formula": formula(step),
        "value": step.value,
        "text": text::step_line(step, formatter),
    })
}
