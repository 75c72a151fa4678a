//! Lists of names or numbers, separated by spaces, commas, semicolons, line breaks or plus signs.

use super::number::{Doubt, TIMES_SIGNS};
use super::{ITEM_ENDS, Reader, Word, choice, dice, repeat, stat, sum, units};
use crate::i18n::Language;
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
        if Word::None.is(text) {
            return Ok(Value::List(Vec::new()));
        }
        let mut reader = Self::new(self.language);
        if units::period(text).is_none() {
            reader.time_unit = self.time_unit;
        }
        let mut items = Vec::new();
        for piece in pieces(text, kind) {
            for item in reader.counted_items(opt, kind, piece, text)? {
                if !(matches!(kind, Kind::Choice(_)) && items.contains(&item)) {
                    items.push(item);
                }
            }
            if items.len() > MAX_LIST_ITEMS {
                return Err(text);
            }
        }
        // A note on the first doubtful item shows how the others were read too.
        self.notes.extend(reader.notes.into_iter().take(1));
        if items.is_empty() {
            return Err(text);
        }
        Ok(Value::List(items))
    }

    /// The items of one piece of the list `whole`, each as many times as its count says.
    fn counted_items<'t>(
        &mut self,
        opt: &AnyOpt,
        kind: &Kind,
        piece: &'t str,
        whole: &str,
    ) -> Result<Vec<Value>, &'t str> {
        let takes_counts =
            matches!(kind, Kind::Number(range) if range.notation != Notation::Factor);
        let (mut items, mut rest, mut first_count) = (Vec::new(), piece, 1);
        loop {
            let repeat = match takes_counts && rest.contains(TIMES_SIGNS) {
                true => Some(repeat::split(rest).ok_or(piece)?),
                false => None,
            };
            let last_count = repeat.as_ref().filter(|it| !it.is_of_next).map_or(1, |it| it.count);
            let run = self.items(opt, kind, repeat.as_ref().map_or(rest, |it| it.before), whole)?;
            if run.is_empty() && first_count * last_count > 1 {
                return Err(piece);
            }
            for (index, item) in run.iter().enumerate() {
                let as_first = if index == 0 { first_count } else { 1 };
                let as_last = if index + 1 == run.len() { last_count } else { 1 };
                items.extend(std::iter::repeat_n(item.clone(), as_first * as_last));
            }
            // In `12 x4 a round`, only the unit follows the count.
            let Some(repeat) = repeat.filter(|it| !units::is_period(it.after) || it.is_of_next)
            else {
                return Ok(items);
            };
            (rest, first_count) = (repeat.after, if repeat.is_of_next { repeat.count } else { 1 });
        }
    }

    /// The items of a run of words in the list `whole`.
    fn items<'t>(
        &mut self,
        opt: &AnyOpt,
        kind: &Kind,
        run: &'t str,
        whole: &str,
    ) -> Result<Vec<Value>, &'t str> {
        let scale_of = |text: &str| match kind {
            Kind::Number(range) => units::split(opt.name, range.notation, text).1,
            _ => None,
        };
        // In `12 15 9 a round`, the unit is everyone's.
        let shared_scale = scale_of(whole);
        let mut items = Vec::new();
        for mut rest in if dice::has_dice(run) { vec![run.trim()] } else { sum::terms(run) } {
            while !rest.is_empty() {
                let (mut item, length) = self.first_item(opt, kind, rest)?;
                if let (Value::Number(number), Some(scale), None) =
                    (&mut item, shared_scale, scale_of(&rest[..length]))
                {
                    *number = scale.apply(*number);
                    if !kind.allows(&item) {
                        return Err(&rest[..length]);
                    }
                }
                items.push(item);
                rest = rest[length..].trim_start();
            }
        }
        Ok(items)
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
            if !tail.is_empty() && !may_be_one_item(opt, kind, item, tail, self.language) {
                continue;
            }
            let Ok(value) = self.value(opt, kind, item) else {
                continue;
            };
            // `13 860` is taken as one number, though it could be two.
            if matches!(kind, Kind::Number(_))
                && tail.starts_with(|c| matches!(c, '1'..='9'))
                && !dice::has_dice(item)
            {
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
fn may_be_one_item(opt: &AnyOpt, kind: &Kind, item: &str, tail: &str, language: Language) -> bool {
    match kind {
        Kind::Number(Range { notation: Notation::PerPlayer, .. }) => {
            // In `850 920 1k`, the unit is the last number's alone.
            let (number, _) = units::split(opt.name, Notation::PerPlayer, item);
            if dice::has_dice(number) || dice::mean(number, language).is_some() {
                return true;
            }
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

/// What stands between semicolons, line breaks and commas. Before a digit, a comma may be a decimal one.
fn pieces<'t>(text: &'t str, kind: &Kind) -> Vec<&'t str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, mark) in text.match_indices(|c| c == ',' || ITEM_ENDS.contains(&c)) {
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
