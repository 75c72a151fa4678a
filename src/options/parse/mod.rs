//! Text, as people type it, into values.

mod choice;
mod duration;
mod number;
pub mod pairs;

pub use self::choice::{choice, fold};
use super::kind::{MAX_LIST_ITEMS, MAX_NAME_CHARS};
use super::{AnyOpt, Kind, Notation, Range, Value};
use crate::answer::Problem;
use crate::answer::{Warning, warning};
use crate::i18n::{Arg, Language, ZERO_WIDTH_SPACE, say};

pub const MAX_VALUE_CHARS: usize = 1000;

/// Reads values in one language, and notes each one that could have been meant another way.
#[derive(Debug)]
pub struct Reader {
    language: Language,
    pub notes: Vec<Warning>,
}

impl Reader {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            notes: Vec::new(),
        }
    }

    pub fn read(&mut self, opt: &AnyOpt, text: &str) -> Result<Value, Problem> {
        within_limit(opt, text)?;
        // A name copied from one of our messages may have one.
        let text = text.replace(ZERO_WIDTH_SPACE, "");
        let text = unquoted(text.trim());
        self.value(opt, &opt.kind, text).map_err(|bad| {
            let problem = Problem::invalid(opt, bad);
            match opt.kind {
                Kind::Choice(choices)
                | Kind::NumberOrChoice(_, choices)
                | Kind::List(&Kind::Choice(choices)) => {
                    problem.suggesting(bad, (choices.keys)().iter().copied())
                }
                _ => problem,
            }
        })
    }

    /// The error is the part of the text that is at fault.
    fn value<'t>(&mut self, opt: &AnyOpt, kind: &Kind, text: &'t str) -> Result<Value, &'t str> {
        let value = match kind {
            Kind::Number(range) => self.number(opt, range, text).map(Value::Number),
            Kind::Flag => flag(text).map(Value::Flag),
            Kind::Choice(choices) => choice(choices, text).map(Value::from),
            Kind::NumberOrChoice(range, choices) => self
                .number(opt, range, text)
                .map(Value::Number)
                .or_else(|| choice(choices, text).map(Value::from)),
            Kind::List(kind) => return self.list(opt, kind, text),
            Kind::Text | Kind::Name(_) | Kind::Saved(_) | Kind::File => {
                (!text.is_empty()).then(|| text.into())
            }
        };
        value.ok_or(text)
    }

    fn number(&mut self, opt: &AnyOpt, range: &Range, text: &str) -> Option<f64> {
        let read = match range.notation {
            Notation::Whole => number::roman(text).or_else(|| number::plain(text, self.language)),
            Notation::Percent => number::percent(text, self.language),
            Notation::Share => number::share(text, self.language),
            Notation::Duration => duration::seconds(text, self.language),
            _ => number::plain(text, self.language),
        };
        let read = read.filter(|read| range.contains(read.value))?;
        if read.doubtful {
            let (option, value) = (Arg::Flag(opt.name), range.show(read.value));
            // Ungrouped, since the grouping mark is the very thing in doubt.
            let value = if let Arg::Precise(number) = value {
                Arg::Plain(ungrouped(number, self.language).into())
            } else {
                value
            };
            self.notes.push(warning!(
                ReadAs,
                "warn-read_as",
                option = option,
                text = Arg::typed(text),
                value = value
            ));
        }
        // Adding 0 turns -0 into 0.
        Some(read.value + 0.0)
    }

    fn list<'t>(&mut self, opt: &AnyOpt, kind: &Kind, text: &'t str) -> Result<Value, &'t str> {
        let mut items = Vec::new();
        if matches!(fold(text).as_str(), "none" | "aucun" | "aucune") {
            return Ok(Value::List(items));
        }
        let of_names = matches!(kind, Kind::Choice(_));
        // Between digits, a bare comma is a decimal one.
        let separates = |at: usize, c: char| {
            c == ';'
                || c == ','
                    && (of_names
                        || text[..at].ends_with('%')
                        || !text[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
        };
        let mut start = 0;
        let ends = text
            .char_indices()
            .filter(|(at, c)| separates(*at, *c))
            .map(|(at, _)| at);
        for end in ends.chain([text.len()]) {
            let mut rest = text[start..end].trim();
            start = end + 1;
            while !rest.is_empty() {
                let (item, length) = self.first_item(opt, kind, rest, of_names)?;
                if !(of_names && items.contains(&item)) {
                    items.push(item);
                }
                if items.len() > MAX_LIST_ITEMS {
                    return Err(text);
                }
                rest = rest[length..].trim_start();
            }
        }
        if items.is_empty() {
            Err(text)
        } else {
            Ok(Value::List(items))
        }
    }

    /// A name may run over several words, and a number takes a `%` that stands apart.
    fn first_item<'t>(
        &mut self,
        opt: &AnyOpt,
        kind: &Kind,
        text: &'t str,
        is_name: bool,
    ) -> Result<(Value, usize), &'t str> {
        const MAX_WORDS: usize = 5;
        let word_end = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize + word.len();
        let ends: Vec<usize> = text
            .split_whitespace()
            .take(MAX_WORDS)
            .map(word_end)
            .collect();
        let longer = ends[1..]
            .iter()
            .rev()
            .filter(|end| is_name || text[ends[0]..**end].trim() == "%");
        let mut candidates = longer.chain(&ends[..1]);
        candidates
            .find_map(|end| Some((self.value(opt, kind, &text[..*end]).ok()?, *end)))
            .ok_or(&text[..ends[0]])
    }
}

pub fn within_limit(opt: &AnyOpt, text: &str) -> Result<(), Problem> {
    if text.chars().nth(MAX_VALUE_CHARS).is_some() {
        let most = Arg::Count(MAX_VALUE_CHARS as f64);
        return Err(Problem::input(
            opt,
            say!("bad-too-long", option = Arg::Flag(opt.name), most = most),
        ));
    }
    Ok(())
}

fn ungrouped(number: f64, language: Language) -> String {
    number
        .to_string()
        .replace('.', &language.conventions().decimal_mark.to_string())
}

/// Phones curl quotes, and people copy them from examples.
const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('«', '»'), ('\'', '\'')];

pub fn unquoted(text: &str) -> &str {
    let inside = |(open, close): &(char, char)| text.strip_prefix(*open)?.strip_suffix(*close);
    QUOTES.iter().find_map(inside).map_or(text, str::trim)
}

pub fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '-' || c == '_'
}

pub fn is_name(text: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && text.chars().all(is_name_char)
}

fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" | "oui" | "vrai" => Some(true),
        "false" | "no" | "off" | "0" | "non" | "faux" => Some(false),
        _ => None,
    }
}

pub fn plain_number(text: &str, language: Language) -> Option<f64> {
    number::plain(text, language).map(|read| read.value)
}
