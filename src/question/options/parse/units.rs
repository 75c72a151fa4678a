//! The unit after a number: `8 hearts`, `50 blocks`, `21,6 millions de PV`, `12 a round`.

use super::words::{Word, without_ending};
use super::{duration, fold, number};
use crate::calc::enrage::ROUND_SECONDS;
use crate::calc::vanilla::HEALTH_PER_HEART;
use crate::i18n::{self, Language, OPTION_NAMES};
use crate::question::options::Notation;

/// What a number's unit does to it. Dividing keeps `12 a round` at exactly 2 a second.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    times: f64,
    over: f64,
}

impl Scale {
    pub fn apply(self, number: f64) -> f64 {
        number * self.times / self.over
    }
}

const PERIODS: &[(Word, f64)] = &[(Word::ASecond, 1.0), (Word::ARound, ROUND_SECONDS)];
const HEALTH: &[(Word, f64)] = &[(Word::Health, 1.0), (Word::Hearts, HEALTH_PER_HEART)];
const BLOCKS: &[(Word, f64)] = &[(Word::Blocks, 1.0)];

/// The number alone, and the scale of its unit if it has one. What the option is named after
/// serves as a unit too, as in `8 players`.
pub fn split<'t>(option: &str, notation: Notation, text: &'t str) -> (&'t str, Option<Scale>) {
    let (periods, quantities): (&[_], &[_]) = match notation {
        Notation::HEALTH => (&[], HEALTH),
        Notation::BLOCKS => (&[], BLOCKS),
        Notation::FREQUENCY => (PERIODS, &[]),
        Notation::HEALTH_RATE | Notation::PerPlayer => (PERIODS, HEALTH),
        Notation::Whole | Notation::Decimal => (&[], &[]),
        _ => return (text, None),
    };
    let mut rest = text;
    let over = take(&mut rest, periods);
    let mut times = take(&mut rest, quantities);
    if times.is_some() {
        // As in `8 hearts of damage`.
        times = take(&mut rest, quantities).or(times);
    } else if let Some(number) = without_ending(rest, |ending| is_named_after(option, ending)) {
        rest = Word::Of.after(number).unwrap_or(number);
    }
    let scale = Scale { times: times.unwrap_or(1.0), over: over.unwrap_or(1.0) };
    let has_unit = over.is_some() || times.is_some();
    (rest, has_unit.then_some(scale))
}

/// Takes one of `units` off the end, with the "of" before it.
fn take(text: &mut &str, units: &[(Word, f64)]) -> Option<f64> {
    let (rest, worth) = units.iter().find_map(|(word, worth)| Some((word.after(text)?, *worth)))?;
    *text = Word::Of.after(rest).unwrap_or(rest);
    Some(worth)
}

fn is_named_after(option: &str, word: &str) -> bool {
    let singular = |word: &str| fold(word).trim_end_matches('s').to_owned();
    let wanted = singular(word);
    // Shorter words are a name's "of" and "per", or a number's own `k`.
    wanted.len() >= 3 && {
        let names = i18n::aliases(OPTION_NAMES, option);
        let names = names.iter().map(String::as_str).chain([option]);
        names.flat_map(|name| name.split([' ', '_', '\''])).any(|own| singular(own) == wanted)
    }
}

/// The seconds in the period that `text` ends with.
pub fn period(mut text: &str) -> Option<f64> {
    take(&mut text, PERIODS)
}

pub fn is_period(text: &str) -> bool {
    PERIODS.iter().any(|(word, _)| word.is(text))
}

/// Converts a time or a rate that names no unit of time, and so counts in units of `time_unit` seconds.
pub fn in_seconds(
    value: f64,
    time_unit: f64,
    notation: Notation,
    text: &str,
    language: Language,
) -> f64 {
    match notation {
        Notation::Duration if number::scaled(text, 0, language).is_some() => value * time_unit,
        Notation::HEALTH_RATE | Notation::PerPlayer if period(text).is_none() => value / time_unit,
        _ => value,
    }
}

/// The unit that follows a number, for a text that its option could not read.
pub fn named_in(text: &str, language: Language) -> Option<&str> {
    let units = [PERIODS, HEALTH, BLOCKS, &duration::UNITS].concat();
    units.iter().find_map(|(word, _)| {
        let mut before = word.after(text)?;
        let unit = text[before.len()..].trim();
        before = Word::Of.after(before).unwrap_or(before);
        take(&mut before, HEALTH);
        number::plain(before, language).map(|_| unit)
    })
}
