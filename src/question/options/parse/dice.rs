//! Damage that varies, read as its mean: dice such as `2d6-1`, and ranges such as `10-20k`.

use super::number::{self, Reading};
use super::words::Word;
use crate::i18n::Language;

pub fn mean(text: &str, language: Language) -> Option<Reading> {
    dice(text).map(Reading::sure).or_else(|| range(text, language))
}

/// Whether the text rolls dice anywhere. Its `+` signs then belong to the roll.
pub fn has_dice(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| dice(word).is_some())
}

/// `d20`, `2d6` or `2d6 - 1`. A bonus after `+` is a term of the sum, and is read with the others.
fn dice(text: &str) -> Option<f64> {
    let whole = |digits: &str| digits.parse::<u16>().ok().map(f64::from);
    let (roll, penalty) = text.split_once(['-', '−']).unwrap_or((text, "0"));
    let (count, sides) = roll.trim().split_once(['d', 'D'])?;
    let count = if count.is_empty() { 1.0 } else { whole(count)? };
    let sides = whole(sides).filter(|sides| *sides >= 1.0)?;
    Some(count * (sides + 1.0) / 2.0 - whole(penalty.trim())?)
}

fn range(text: &str, language: Language) -> Option<Reading> {
    let (low_text, high_text) = text.split_once(['-', '–', '~']).or_else(|| {
        let link = text.split(' ').find(|word| Word::To.is(word))?;
        text.split_once(&format!(" {link} "))
    })?;
    let (low_text, high_text) = (low_text.trim(), high_text.trim());
    let high = number::plain(high_text, language)?;
    // The `k` of `10-20k` belongs to both ends, but that of `800-1.2k` cannot.
    let suffix = &high_text[high_text.trim_end_matches(char::is_alphabetic).len()..];
    let readings = [format!("{low_text}{suffix}"), low_text.to_owned()];
    let has_own_suffix = low_text.ends_with(char::is_alphabetic);
    let mut lows =
        readings.iter().skip(has_own_suffix.into()).filter_map(|it| number::plain(it, language));
    let low = lows.find(|low| low.value < high.value)?;
    Some(Reading { value: low.value.midpoint(high.value), doubt: low.doubt.or(high.doubt) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<f64> {
        mean(text, Language::English).map(|read| read.value)
    }

    #[test]
    fn dice_and_ranges_stand_for_their_mean() {
        for (text, value) in [
            ("d20", 10.5),
            ("2D6", 7.0),
            ("3d8 - 2", 11.5),
            ("10-20", 15.0),
            ("10 à 20", 15.0),
            ("10 to 20k", 15_000.0),
            ("10k–20k", 15_000.0),
            ("800-1.2k", 1000.0),
        ] {
            assert_eq!(read(text), Some(value), "{text}");
        }
        for text in ["20-5", "-5", "1d0", "d", "1.5d6", "1e-5", "1-2-3"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
