//! Text, as people type it, into values.

mod choice;
mod dice;
mod duration;
mod list;
mod names;
mod number;
pub mod pairs;
pub mod party;
mod repeat;
mod stat;
mod sum;
mod units;
mod words;

pub use self::choice::choice;
pub use self::names::{fold, is_letter_or_digit, is_name, is_name_char, without_accents};
use self::number::Doubt;
pub use self::stat::names_protection;
pub use self::sum::without_noise;
pub use self::words::Word;
use super::{AnyOpt, Kind, Range, Value};
use crate::answer::Problem;
use crate::answer::{Warning, warning};
use crate::i18n::{Arg, Language, ZERO_WIDTH_SPACE, say};

pub const MAX_VALUE_CHARS: usize = 1000;
/// What always ends an item of a list, a member of a party or a phase.
pub const ITEM_ENDS: [char; 3] = [';', '\n', '\r'];

/// Reads values in one language, and notes each one that could have been meant another way.
#[derive(Clone, Debug)]
pub struct Reader {
    language: Language,
    pub notes: Vec<Warning>,
    /// The seconds in the unit of a time or a rate that names none: 1, or a round at a table.
    pub time_unit: f64,
}

impl Reader {
    pub fn new(language: Language) -> Self {
        Self { language, notes: Vec::new(), time_unit: 1.0 }
    }

    pub fn read(&mut self, opt: &AnyOpt, text: &str) -> Result<Value, Problem> {
        within_limit(opt, text)?;
        // A name copied from one of our messages may have one.
        let text = text.replace(ZERO_WIDTH_SPACE, "");
        let text = unquoted(text.trim());
        self.value(opt, &opt.kind, text).map_err(|bad| self.refusal(opt, bad))
    }

    fn refusal(&self, opt: &AnyOpt, bad: &str) -> Problem {
        let problem = Problem::invalid(opt, bad);
        match opt.kind {
            Kind::Choice(choices)
            | Kind::NumberOrChoice(_, choices)
            | Kind::List(&Kind::Choice(choices)) => {
                problem.suggesting(bad, (choices.keys)().iter().copied())
            }
            // A number that is only out of range has the right unit.
            Kind::Number(range) | Kind::List(&Kind::Number(range))
                if sum::read(opt, range.notation, bad, self.language).is_none() =>
            {
                units::named_in(bad, self.language).map_or(problem, |unit| {
                    let message = say!(
                        "bad-unit",
                        option = Arg::Flag(opt.name),
                        unit = Arg::typed(unit),
                        accepted = opt.kind.accepted()
                    );
                    Problem::input(opt, message)
                })
            }
            _ => problem,
        }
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
        let read = sum::read(opt, range.notation, text, self.language);
        let mut read = read?;
        read.value =
            units::in_seconds(read.value, self.time_unit, range.notation, text, self.language);
        if !range.contains(read.value) {
            return None;
        }
        if let Some(doubt) = read.doubt {
            self.note(opt, text, range.show(read.value), doubt);
        }
        // Adding 0 turns -0 into 0.
        Some(read.value + 0.0)
    }

    fn note(&mut self, opt: &AnyOpt, text: &str, value: Arg, doubt: Doubt) {
        let value = match value {
            // Ungrouped, since the grouping mark may be the very thing in doubt.
            Arg::Precise(number) => Arg::Plain(ungrouped(number, self.language).into()),
            // Unrounded, or 0.12 % would be said to have been read as 0.1 %.
            Arg::Percent(share) => {
                let digits = ungrouped((share * 1e12).round() / 1e10, self.language);
                Arg::Plain((digits + self.language.conventions().percent_sign).into())
            }
            other => other,
        };
        let key = match doubt {
            Doubt::Scale => "warn-read_as",
            Doubt::Bonus => "warn-read_as-bonus",
            Doubt::Level => "warn-read_as-level",
            Doubt::Several => "warn-read_as-several",
        };
        let (option, text) = (Arg::Flag(opt.name), Arg::typed(text));
        self.notes.push(warning!(ReadAs, key, option = option, text = text, value = value));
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
    number.to_string().replace('.', &language.conventions().decimal_mark.to_string())
}

/// Phones curl quotes, and people copy them from examples.
const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('«', '»'), ('\'', '\'')];

pub fn unquoted(text: &str) -> &str {
    let inside = |(open, close): &(char, char)| text.strip_prefix(*open)?.strip_suffix(*close);
    QUOTES.iter().find_map(inside).map_or(text, str::trim)
}

fn flag(text: &str) -> Option<bool> {
    // Programs send these, and are spared loading every language's words.
    match text {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ if Word::Yes.is(text) => Some(true),
        _ => Word::No.is(text).then_some(false),
    }
}

pub fn plain_number(text: &str, language: Language) -> Option<f64> {
    number::plain(text, language).map(|read| read.value)
}
