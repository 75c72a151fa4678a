//! Numbers: `1.5`, `1,5`, `1 500 000`, `1,500,000`, `800k`, `200 million`, `1e8`, `x1.5`, `IV`, `60%`.

use super::words::Word;
use super::{ITEM_ENDS, without_noise};
use crate::i18n::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub value: f64,
    /// Set when someone could have meant another number by the same text.
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It may be a hundred or a thousand times larger or smaller.
    Scale,
    /// A multiplier that may be a bonus, or the reverse.
    Bonus,
    /// Protection points that may be a level.
    Level,
    /// One number that may be several, or the reverse.
    Several,
}

impl Reading {
    pub fn sure(value: f64) -> Self {
        Self { value, doubt: None }
    }

    /// An earlier doubt stands.
    pub fn doubting(self, doubt: Doubt, applies: bool) -> Self {
        Self { doubt: self.doubt.or(applies.then_some(doubt)), ..self }
    }
}

pub const TIMES_SIGNS: [char; 4] = ['x', 'X', '×', '*'];

pub fn plain(text: &str, language: Language) -> Option<Reading> {
    let text = text.trim_matches(TIMES_SIGNS).trim();
    let digits = text.trim_end_matches(char::is_alphabetic);
    let (exponent, differs) = match &text[digits.len()..] {
        "" => (0, false),
        word => magnitude(word, language)?,
    };
    Some(scaled(digits.trim_end(), exponent, language)?.doubting(Doubt::Scale, differs))
}

/// The power of ten that a word stands for, and whether it is another in English. French counts in
/// the long scale, but its players also borrow the English words.
fn magnitude(text: &str, language: Language) -> Option<(i32, bool)> {
    const EXPONENTS: [(Word, i32); 5] = [
        (Word::Thousand, 3),
        (Word::Million, 6),
        (Word::Billion, 9),
        (Word::Trillion, 12),
        (Word::Quintillion, 18),
    ];
    let meant_in = |language| {
        let spells = |word: Word| word.languages(text).any(|it| it == language);
        let found = EXPONENTS.into_iter().find(|(word, _)| spells(*word));
        found.map(|(_, exponent)| exponent)
    };
    let exponent = [language].into_iter().chain(Language::ALL).find_map(meant_in)?;
    let differs = meant_in(Language::English).is_some_and(|other| other != exponent);
    Some((exponent, differs))
}

pub fn percent(text: &str, language: Language) -> Option<Reading> {
    let bare = text.strip_suffix('%');
    let read = scaled(bare.unwrap_or(text).trim_end(), -2, language)?;
    // `0.6` is 0.6 %, but may have been meant as 60 %.
    let like_a_fraction = bare.is_none() && read.value != 0.0 && read.value.abs() < 0.01;
    Some(read.doubting(Doubt::Scale, like_a_fraction))
}

/// A bonus in percent, or the factor that it comes to: `20%` and `x1.2` are the same.
pub fn bonus(text: &str, language: Language) -> Option<Reading> {
    if !text.contains(TIMES_SIGNS) {
        return percent(text, language);
    }
    let factor = plain(text, language)?;
    // In `10% x3`, the 3 may have been meant as a count.
    let could_be_count = factor.value.fract() == 0.0;
    Some(
        Reading { value: without_noise(factor.value - 1.0), ..factor }
            .doubting(Doubt::Scale, could_be_count),
    )
}

pub fn share(text: &str, language: Language) -> Option<Reading> {
    let fraction = scaled(text, 0, language).filter(|read| read.value > 0.0 && read.value <= 1.0);
    fraction.map(|read| read.doubting(Doubt::Scale, true)).or_else(|| percent(text, language))
}

pub fn roman(text: &str) -> Option<Reading> {
    const NUMERALS: [(&str, u32); 9] = [
        ("C", 100),
        ("XC", 90),
        ("L", 50),
        ("XL", 40),
        ("X", 10),
        ("IX", 9),
        ("V", 5),
        ("IV", 4),
        ("I", 1),
    ];
    let written = |mut number: u32| {
        let mut text = String::new();
        for (numeral, worth) in NUMERALS {
            text += &numeral.repeat((number / worth) as usize);
            number %= worth;
        }
        text
    };
    if !text.bytes().all(|byte| b"IVXLC".contains(&byte.to_ascii_uppercase())) {
        return None;
    }
    let number = (1..400).find(|number| written(*number).eq_ignore_ascii_case(text))?;
    Some(Reading::sure(f64::from(number)))
}

/// The number times 10 to the `exponent`, scaled in the text so that nothing is rounded twice.
pub fn scaled(text: &str, exponent: i32, language: Language) -> Option<Reading> {
    let (sign, text) = match text.strip_prefix(['-', '−']) {
        Some(rest) => ("-", rest),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let (mantissa, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction, doubtful) = split_decimals(mantissa, language);
    let whole = ungroup(whole)?;
    if !fraction.bytes().all(|byte| byte.is_ascii_digit())
        || whole.is_empty() && fraction.is_empty()
    {
        return None;
    }
    let power = power.parse::<i32>().ok()?.checked_add(exponent)?;
    let value: f64 = format!("{sign}0{whole}.{fraction}0e{power}").parse().ok()?;
    value.is_finite().then_some(Reading::sure(value).doubting(Doubt::Scale, doubtful))
}

/// Finds the decimal mark, if the last comma or point is one.
fn split_decimals(text: &str, language: Language) -> (&str, &str, bool) {
    let Some(at) = text.rfind(['.', ',']) else {
        return (text, "", false);
    };
    let (before, mark, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
    if before.contains(mark) {
        return (text, "", false);
    }
    let could_group = after.len() == 3
        && (1..=3).contains(&before.len())
        && !before.starts_with('0')
        && before.bytes().all(|byte| byte.is_ascii_digit());
    match (could_group, mark, language.has_decimal_comma()) {
        (true, ",", false) => (text, "", true),
        (true, ",", _) => (before, after, true),
        // Nobody pads a decimal with zeros, so `250.000` may be thousands.
        (true, _, _) => (before, after, after.ends_with('0')),
        (false, ..) => (before, after, false),
    }
}

/// Separators must stand between groups of three, so that `1 5` is not fifteen.
fn ungroup(text: &str) -> Option<String> {
    let is_space = |c: char| c.is_whitespace() && !ITEM_ENDS.contains(&c);
    let groups: Vec<&str> =
        text.split(|c: char| is_space(c) || matches!(c, ',' | '.' | '_' | '\'' | '’')).collect();
    let grouped = groups.len() == 1
        || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    Some(groups.concat())
        .filter(|digits| grouped && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{English, French};

    #[test]
    fn unambiguous_numbers_read_the_same_in_both_languages() {
        for (text, value) in [
            ("1.5", 1.5),
            ("1,5", 1.5),
            (".5", 0.5),
            ("5.", 5.0),
            ("1 500 000", 1.5e6),
            ("1\u{202f}500", 1500.0),
            ("1,500,000", 1.5e6),
            ("1.500.000", 1.5e6),
            ("1,500.25", 1500.25),
            ("1.500,25", 1500.25),
            ("1 500,250", 1500.25),
            ("800k", 8e5),
            ("2,5M", 2.5e6),
            ("2.5 m", 2.5e6),
            ("200 million", 2e8),
            ("1,5 Millions", 1.5e6),
            ("2 milliards", 2e9),
            ("300 mille", 3e5),
            ("12 thousand", 12e3),
            ("1e8", 1e8),
            ("x1.5", 1.5),
            ("1.5x", 1.5),
            ("×2", 2.0),
            ("0,166", 0.166),
            ("1234,567", 1234.567),
            ("−3", -3.0),
            ("+3", 3.0),
            ("1.7976931348623157e+308", f64::MAX),
        ] {
            for language in [English, French] {
                assert_eq!(plain(text, language), Some(Reading { value, doubt: None }), "{text}");
            }
        }
    }

    #[test]
    fn a_comma_before_three_digits_depends_on_the_language() {
        assert_eq!(
            plain("250,000", English),
            Some(Reading { value: 250_000.0, doubt: Some(Doubt::Scale) })
        );
        assert_eq!(
            plain("250,000", French),
            Some(Reading { value: 250.0, doubt: Some(Doubt::Scale) })
        );
    }

    #[test]
    fn a_french_billion_is_a_thousand_english_ones() {
        assert_eq!(plain("2 billion", English), Some(Reading::sure(2e9)));
        let french = plain("2 billions", French).unwrap();
        assert_eq!((french.value, french.doubt), (2e12, Some(Doubt::Scale)));
    }

    #[test]
    fn other_text_is_not_a_number() {
        for text in [
            "",
            "NaN",
            "inf",
            "1e999",
            "1 5",
            "1,2,3",
            "1..2",
            "k",
            ".",
            "--1",
            "1e",
            "5%",
            "1e2147483647k",
            "١٢",
        ] {
            assert_eq!(plain(text, English), None, "{text}");
        }
    }

    #[test]
    fn roman_numerals_must_be_well_formed() {
        let read = |text| roman(text).map(|read| read.value);
        assert_eq!(
            ["IV", "x", "CCLV", "IIII", "VX", ""].map(read),
            [Some(4.0), Some(10.0), Some(255.0), None, None, None]
        );
    }
}
