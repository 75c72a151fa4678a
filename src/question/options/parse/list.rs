//! Lists of names or numbers, separated by spaces, commas, semicolons or plus signs.

use super::number::Doubt;
use super::{Reader, Word, choice, stat, sum, units};
use crate::question::options::kind::MAX_LIST_ITEMS;
use crate::question::options::{AnyOpt, Kind, Notation, Range, Value};

const MAX_ITEM_WORDS: usize = 5;

impl Reader {
    /// The error is the part of the text that is at fault.
    pub(super) fn list<'t>(
        &mut self,
        opt: &AnyOpt,
        kind: &Kind,
        text: &'t str,
    ) -> Result<Value, &'t str> {
        let mut items = Vec::new();
        if Word::None.is(text) {
            return Ok(Value::List(items));
        }
        let of_names = matches!(kind, Kind::Choice(_));
        let scale_of = |text| match kind {
            Kind::Number(range) => units::split(opt.name, range.notation, text).1,
            _ => None,
        };
        // In `12 15 9 a round`, the unit is everyone's.
        let shared_scale = scale_of(text);
        let mut reader = Self::new(self.language);
        if units::period(text).is_none() {
            reader.time_unit = self.time_unit;
        }
        for mut rest in pieces(text, kind).into_iter().flat_map(sum::terms) {
            while !rest.is_empty() {
                let (mut item, length) = reader.first_item(opt, kind, rest)?;
                if let (Value::Number(number), Some(scale), None) =
                    (&mut item, shared_scale, scale_of(&rest[..length]))
                {
                    *number = scale.apply(*number);
                    if !kind.allows(&item) {
                        return Err(&rest[..length]);
                    }
                }
                if !(of_names && items.contains(&item)) {
                    items.push(item);
                }
                if items.len() > MAX_LIST_ITEMS {
                    return Err(text);
                }
                rest = rest[length..].trim_start();
            }
        }
        // One item shows how they were all read.
        self.notes.extend(reader.notes.into_iter().take(1));
        if items.is_empty() {
            return Err(text);
        }
        Ok(Value::List(items))
    }

    /// The longest run of words that makes an item, and its length.
    fn first_item<'t>(
        &mut self,
        opt: &AnyOpt,
        kind: &Kind,
        text: &'t str,
    ) -> Result<(Value, usize), &'t str> {
        let word_end = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize + word.len();
        let words = text.split_whitespace().take(MAX_ITEM_WORDS);
        let ends: Vec<usize> = words.map(word_end).collect();
        for end in ends.iter().copied().rev() {
            let (item, tail) = (&text[..end], text[ends[0]..end].trim());
            if !tail.is_empty() && !may_be_one_item(opt, kind, item, tail) {
                continue;
            }
            let Ok(value) = self.value(opt, kind, item) else {
                continue;
            };
            // `13 860` is taken as one number, though it could be two.
            if matches!(kind, Kind::Number(_)) && tail.starts_with(|c| matches!(c, '1'..='9')) {
                self.note(opt, item, kind.show(&value), Doubt::Scale);
            }
            return Ok((value, end));
        }
        Err(match kind {
            Kind::Choice(choices) => {
                // A misspelt name may run over several words too.
                let likeness = |end: &usize| choice::likeness(choices, &text[..*end]);
                let ends = ends.iter().rev();
                let nearest = ends.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
                &text[..*nearest.unwrap_or(&text.len())]
            }
            _ => &text[..ends[0]],
        })
    }
}

/// A name may run over several words. A number takes a `%` or a word such as `million`, and
/// thousands that cannot stand alone. `tail` is all but the item's first word.
fn may_be_one_item(opt: &AnyOpt, kind: &Kind, item: &str, tail: &str) -> bool {
    match kind {
        Kind::Number(Range { notation: Notation::PerPlayer, .. }) => {
            // In `850 920 1k`, the unit is the last number's alone.
            let (number, _) = units::split(opt.name, Notation::PerPlayer, item);
            let digits = number.trim_end_matches(char::is_alphabetic).trim_end();
            let has_unit = digits.len() < item.len();
            !(stat::could_be_several(item) || has_unit && digits.contains(char::is_whitespace))
        }
        Kind::Number(_) => {
            let is_thousands = |word: &str| {
                word.len() == 3 && word.starts_with('0') && !word.contains(['.', ',', '%'])
            };
            tail == "%"
                || tail.chars().all(char::is_alphabetic)
                || tail.split_whitespace().all(is_thousands)
        }
        _ => true,
    }
}

/// What stands between semicolons and commas. Before a digit, a comma may be a decimal one.
fn pieces<'t>(text: &'t str, kind: &Kind) -> Vec<&'t str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, mark) in text.match_indices([';', ',']) {
        let is_decimal = mark == ","
            && !matches!(kind, Kind::Choice(_))
            && !text[..at].ends_with(|c: char| c == '%' || c.is_alphabetic())
            && text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        if !is_decimal {
            pieces.push(text[start..at].trim());
            start = at + 1;
        }
    }
    pieces.push(text[start..].trim());
    pieces
}
