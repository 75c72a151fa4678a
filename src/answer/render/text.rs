//! An answer as lines of text: the verdict, figures, warnings and assumptions.

use super::table;
use crate::answer::Answer;
use crate::calc::trace::RecordedStep;
use crate::i18n::{Arg, Formatter, Language, Style, say};

const PHONE_WARNINGS: usize = 7;

/// Everything under the title, in blocks that may be left out but not cut.
pub fn blocks(answer: &Answer, formatter: Formatter) -> Vec<String> {
    let markdown = formatter.style == Style::Markdown;
    let fenced = |syntax: &str, text: &str| {
        if markdown { format!("```{syntax}\n{text}\n```") } else { format!("\n{text}\n") }
    };
    let mut blocks: Vec<String> =
        answer.lines.iter().map(|line| formatter.say(line).into_owned()).collect();
    blocks.extend(answer.tables.iter().map(|rows| fenced("", &table::draw(rows, formatter))));
    blocks.extend(answer.snippets.iter().map(|(syntax, text)| fenced(syntax, text)));
    let before_warnings = blocks.len();
    let sign = if markdown { "⚠️" } else { "!" };
    let shown = if markdown { PHONE_WARNINGS } else { usize::MAX };
    let mut warnings = answer.warnings.iter().filter(|warning| !warning.is_detail);
    for warning in warnings.by_ref().take(shown) {
        blocks.push(format!("{sign} {}", formatter.say(&warning.message)));
    }
    let count = warnings.count();
    if count > 0 {
        let more = say!("more-warnings", count = count);
        blocks.push(formatter.say(&more).into_owned());
    }
    if answer.leads_with_warnings {
        blocks.rotate_left(before_warnings);
    }
    if !answer.caveats.is_empty() {
        let assumed =
            formatter.say(&say!("assumed", list = Arg::list(answer.caveats.iter().cloned())));
        blocks.push(if markdown { format!("*{assumed}*") } else { assumed.into_owned() });
    }
    blocks
}

/// What Explain shows: the notes that waited for it, then the steps.
pub fn step_lines(answer: &Answer, formatter: Formatter) -> Vec<String> {
    let waiting = answer.warnings.iter().filter(|warning| warning.is_detail);
    let details = answer.all_details();
    let notes = details.iter().chain(waiting.map(|it| &it.message));
    let mut lines: Vec<String> = notes.map(|it| formatter.say(it).into_owned()).collect();
    for (heading, trace) in &answer.traces {
        lines.extend(heading.iter().map(|heading| {
            formatter.say(&say!("steps-heading", name = heading.clone())).into_owned()
        }));
        lines.extend(trace.steps().iter().map(|step| step_line(step, formatter)));
    }
    lines
}

pub fn step_line(step: &RecordedStep, formatter: Formatter) -> String {
    let (label, value) = (Arg::Label(step.set, step.key), Arg::Precise(step.value));
    if !step.formula.contains(' ') {
        return formatter.say(&say!("steps-value", label = label, value = value)).into_owned();
    }
    let formula = if formatter.language.has_decimal_comma() {
        step.formula.replace(", ", " ; ").replace('.', ",").into()
    } else {
        step.formula.clone()
    };
    let formula =
        fill(&formula, &step.inputs, |input| formatter.show(&Arg::Precise(input)).into_owned());
    formatter
        .say(&say!(
            "steps-line",
            label = label,
            formula = Arg::Plain(formula.into()),
            value = value
        ))
        .into_owned()
}

/// A step's formula with its numbers in place.
pub fn fill(formula: &str, inputs: &[f64], show: impl Fn(f64) -> String) -> String {
    let mut parts = formula.split("{}");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (input, part) in inputs.iter().zip(parts) {
        if *input >= 0.0 {
            text += &show(input.abs());
        } else if let Some(before) = text.strip_suffix("+ ") {
            text = format!("{before}− {}", show(-input));
        } else {
            text += &format!("({})", show(*input));
        }
        text += part;
    }
    text
}

/// The whole answer for a terminal.
pub fn plain(answer: &Answer, language: Language, explain: bool) -> String {
    let formatter = Formatter::plain(language);
    let mut lines = vec![formatter.say(&answer.title).into_owned()];
    lines.extend(blocks(answer, formatter));
    if explain && answer.has_explanation() {
        lines.push(format!("\n{}", formatter.text("steps-title")));
        lines.extend(step_lines(answer, formatter).iter().map(|line| format!("  {line}")));
    }
    lines.join("\n").replace("\n\n\n", "\n\n").replace('\u{a0}', " ").trim_end().to_owned()
}
