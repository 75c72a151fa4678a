//! Durations: `90`, `90s`, `5m`, `5 min`, `5:30`, `1h30m`, `10 rounds`.

use super::number::{self, Reading};
use super::words::Word;
use crate::calc::enrage::ROUND_SECONDS;
use crate::calc::vanilla::TICKS_PER_SECOND;
use crate::i18n::Language;

/// Each with its length in seconds.
pub const UNITS: [(Word, f64); 6] = [
    (Word::Seconds, 1.0),
    (Word::Minutes, 60.0),
    (Word::Hours, 3600.0),
    (Word::Rounds, ROUND_SECONDS),
    (Word::Ticks, 1.0 / TICKS_PER_SECOND),
    (Word::Milliseconds, 0.001),
];

pub fn seconds(text: &str, language: Language) -> Option<Reading> {
    if text.contains(':') {
        return clock(text, language);
    }
    number::scaled(text, 0, language).or_else(|| with_units(text, language))
}

fn clock(text: &str, language: Language) -> Option<Reading> {
    let mut value = 0.0;
    for (index, part) in text.split(':').enumerate() {
        let part = number::scaled(part.trim(), 0, language)?.value;
        if index > 2 || part.is_sign_negative() || index > 0 && part >= 60.0 {
            return None;
        }
        value = value * 60.0 + part;
    }
    Some(Reading::sure(value))
}

fn with_units(text: &str, language: Language) -> Option<Reading> {
    let mut total = Reading::sure(0.0);
    let mut last_unit = f64::INFINITY;
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (amount, tail) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let (unit, tail) =
            tail.split_at(tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len()));
        let unit = match unit {
            // `1h30` and `2m30` leave the next unit down unsaid.
            "" if last_unit == 3600.0 || last_unit == 60.0 => last_unit / 60.0,
            _ => UNITS.iter().find(|(word, _)| word.is(unit))?.1,
        };
        let amount = number::scaled(amount.trim(), 0, language)
            .filter(|read| read.value >= 0.0 && unit < last_unit)?;
        total = Reading {
            value: total.value + amount.value * unit,
            doubt: total.doubt.or(amount.doubt),
        };
        last_unit = unit;
        rest = tail.trim_start();
    }
    last_unit.is_finite().then_some(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<f64> {
        seconds(text, Language::English).map(|read| read.value)
    }

    #[test]
    fn durations_as_people_write_them() {
        for (text, value) in [
            ("90", 90.0),
            ("90s", 90.0),
            ("5m", 300.0),
            ("5 min", 300.0),
            ("5:30", 330.0),
            ("1:00:05", 3605.0),
            ("1h30m", 5400.0),
            ("1H30", 5400.0),
            ("2 min 30", 150.0),
            ("1,5 minutes", 90.0),
            ("10 rounds", 60.0),
            ("30 ticks", 1.5),
        ] {
            assert_eq!(read(text), Some(value), "{text}");
        }
    }

    #[test]
    fn doubtful_durations_are_refused() {
        for text in
            ["", "m", "5:75", "1:2:3:4", "30s 5m", "5 days", "5m-3s", "5s30", ":30", "-0:30"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
