//! One number, or several that add up as a stat screen lists them: `12,44 % + 23,81 %`.

use super::number::{self, Reading};
use super::{dice, duration, stat, units};
use crate::i18n::Language;
use crate::question::options::{AnyOpt, Notation};

/// The text between the `+` signs that stand after something. That of `1e+8` is part of its number.
pub fn terms(text: &str) -> Vec<&str> {
    let mut terms = Vec::new();
    let mut start = 0;
    for (at, _) in text.match_indices('+') {
        let mantissa = text[..at].strip_suffix(['e', 'E']);
        let is_exponent = mantissa.is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
        if at > 0 && !is_exponent {
            terms.push(text[start..at].trim());
            start = at + 1;
        }
    }
    terms.push(text[start..].trim());
    terms
}

pub fn read(opt: &AnyOpt, notation: Notation, text: &str, language: Language) -> Option<Reading> {
    let terms = terms(text);
    // Two levels of Protection, or two players' DPS, do not make one.
    let is_single = notation == Notation::Protection
        || notation == Notation::PerPlayer && !dice::has_dice(text);
    if terms.len() > 1 && is_single {
        return None;
    }
    let mut total = Reading::sure(0.0);
    // Terms are read from the end, since in `10 + 2 hearts` the unit is both numbers'.
    let mut scale = None;
    for (index, text) in terms.iter().enumerate().rev() {
        let (text, own_scale) = units::split(opt.name, notation, text);
        scale = own_scale.or(scale);
        let read = match notation {
            Notation::Multiplier | Notation::Reduction if index > 0 && text.ends_with('%') => {
                number::percent(text, language)
            }
            _ => term(opt, notation, text, language),
        }?;
        total = Reading {
            value: total.value + scale.map_or(read.value, |scale| scale.apply(read.value)),
            doubt: read.doubt.or(total.doubt),
        };
    }
    if terms.len() > 1 {
        total.value = without_noise(total.value);
    }
    Some(total)
}

/// 12.44 % and 23.81 % make 36.25 %, and not 36.25000000000001 %.
pub fn without_noise(sum: f64) -> f64 {
    format!("{sum:.14e}").parse().unwrap_or(sum)
}

fn term(opt: &AnyOpt, notation: Notation, text: &str, language: Language) -> Option<Reading> {
    let base = opt.default().and_then(|it| it.number()).unwrap_or(1.0);
    match notation {
        Notation::Whole => stat::level(text, language),
        Notation::HEALTH | Notation::HEALTH_RATE => {
            number::plain(text, language).or_else(|| dice::mean(text, language))
        }
        Notation::Decimal | Notation::Amount(_) => number::plain(text, language),
        Notation::Percent => number::percent(text, language),
        Notation::Share => number::share(text, language),
        Notation::Factor => number::bonus(text, language),
        Notation::Duration => duration::seconds(text, language),
        Notation::Multiplier => stat::multiplier(text, base, language),
        Notation::Reduction => stat::reduction(text, base, language),
        Notation::Protection => stat::protection(text, language),
        Notation::PerPlayer => {
            stat::per_player(text, language).or_else(|| dice::mean(text, language))
        }
    }
}
