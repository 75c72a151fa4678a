//! Stats as their games show them: `210%`, `+2%`, `Protection IV`, a player's DPS.

use super::number::{self, Doubt, Reading, TIMES_SIGNS};
use super::words::Word;
use crate::i18n::Language;

const ARMOR_PIECES: f64 = 4.0;
const MAX_PROTECTION_LEVEL: f64 = 4.0;
/// A bare number this many times an attribute's base is more likely a percentage.
const UNLIKELY_MULTIPLE: f64 = 5.0;
/// Players of one group deal within this factor of each other.
const WIDEST_SPREAD: f64 = 10.0;

fn is_signed(text: &str) -> bool {
    text.starts_with(['+', '-', '−'])
}

/// Any whole number, and a level as a tooltip shows it: `IV`, `Lv. 42`, `niveau 42`.
pub fn level(text: &str, language: Language) -> Option<Reading> {
    // `LVI` is 56, and not level I.
    number::roman(text).or_else(|| {
        let text = Word::Level.before(text).unwrap_or(text);
        number::roman(text).or_else(|| number::plain(text, language))
    })
}

/// `2.1`, `x2.1` and `210%` are the attribute's whole value, and `+10%` adds to its `base`.
pub fn multiplier(text: &str, base: f64, language: Language) -> Option<Reading> {
    if !text.ends_with('%') {
        let read = number::plain(text, language)?;
        let is_usual = (1.0..base * UNLIKELY_MULTIPLE).contains(&read.value) && !is_signed(text);
        return Some(read.doubting(Doubt::Bonus, !is_usual && !text.contains(TIMES_SIGNS)));
    }
    let read = number::percent(text, language)?;
    if !is_signed(text) {
        return Some(read.doubting(Doubt::Bonus, read.value < 1.0));
    }
    let value = base + read.value;
    // Over a base of 1.5, `+110%` could also be the whole of a x2.1.
    Some(Reading { value, ..read }.doubting(Doubt::Scale, base != 1.0))
}

/// Reads as [`multiplier`] does, except that a bare `20%` is a bonus: "20% cooldown reduction"
/// never means an attribute of 0.2.
pub fn reduction(text: &str, base: f64, language: Language) -> Option<Reading> {
    let read = multiplier(text, base, language)?;
    if text.ends_with('%') && !is_signed(text) && read.value < 1.0 {
        return Some(Reading { value: base + read.value, doubt: Some(Doubt::Scale) });
    }
    Some(read)
}

/// Protection, in points. `IV` and `Prot 4` are the level on each piece; `4` and `4 pts` are points.
pub fn protection(text: &str, language: Language) -> Option<Reading> {
    if let Some(points) = Word::Points.after(text) {
        return number::plain(points, language);
    }
    let named = Word::Protection.before(text);
    let level = number::roman(named.unwrap_or(text))
        .or_else(|| Some(Reading::sure(named?.parse::<u8>().ok()?.into())));
    if let Some(level) = level {
        return Some(Reading::sure(level.value * ARMOR_PIECES));
    }
    let read = number::plain(text, language)?;
    Some(read.doubting(Doubt::Level, (1.0..=MAX_PROTECTION_LEVEL).contains(&read.value)))
}

/// Whether the text is the enchantment with its level: `prot 4`, `Protection IV` or `P4`.
pub fn names_protection(text: &str) -> bool {
    let level = Word::Protection.before(text);
    level.is_some_and(|level| level.parse::<u8>().is_ok() || number::roman(level).is_some())
}

pub fn per_player(text: &str, language: Language) -> Option<Reading> {
    let read = number::plain(text, language)?;
    let doubt = could_be_several(text).then_some(Doubt::Several);
    Some(Reading { doubt: doubt.or(read.doubt), ..read })
}

/// `850 920` could be two players' figures; `13 860` and `250 000` could not.
pub fn could_be_several(text: &str) -> bool {
    let parts: Vec<&str> = text.split(|c: char| c.is_whitespace() || c == ',').collect();
    if parts.len() < 2 || parts[1..].iter().any(|part| part.len() < 3 || part.starts_with('0')) {
        return false;
    }
    match parts.iter().map(|part| part.parse()).collect::<Result<Vec<f64>, _>>().as_deref() {
        Ok(&[first, second]) => first.max(second) <= WIDEST_SPREAD * first.min(second),
        Ok(_) => true,
        Err(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{English, French};

    #[track_caller]
    fn assert_read(read: Option<Reading>, value: f64, doubt: Option<Doubt>) {
        let read = read.unwrap();
        assert!((read.value - value).abs() < 1e-12 && read.doubt == doubt, "{read:?}");
    }

    #[test]
    fn a_percentage_is_the_whole_multiplier_unless_it_has_a_sign() {
        assert_read(multiplier("210%", 1.5, English), 2.1, None);
        assert_read(multiplier("+2,5 %", 1.0, French), 1.025, None);
        assert_read(multiplier("-10%", 1.0, English), 0.9, None);
        assert_read(multiplier("+30%", 1.5, English), 1.8, Some(Doubt::Scale));
        assert_read(multiplier("80%", 1.0, English), 0.8, Some(Doubt::Bonus));
        assert_read(reduction("20%", 1.0, English), 1.2, Some(Doubt::Scale));
        assert_read(reduction("120%", 1.0, English), 1.2, None);
    }

    #[test]
    fn an_unlikely_multiplier_is_doubted_unless_it_has_a_times_sign() {
        assert_read(reduction("0.2", 1.0, English), 0.2, Some(Doubt::Bonus));
        assert_read(reduction("20", 1.0, English), 20.0, Some(Doubt::Bonus));
        assert_read(reduction("+2", 1.0, English), 2.0, Some(Doubt::Bonus));
        assert_read(reduction("x0.2", 1.0, English), 0.2, None);
        assert_read(reduction("1.02", 1.0, English), 1.02, None);
    }

    #[test]
    fn a_level_may_keep_its_label() {
        for text in ["Lv. 42", "lvl42", "Level 42", "Niv. 42", "niveau XLII", "42"] {
            assert_read(level(text, English), 42.0, None);
        }
    }

    #[test]
    fn a_protection_level_counts_on_four_pieces() {
        for text in ["IV", "iv", "Protection IV", "prot 4", "P4", "16", "16 points"] {
            assert_read(protection(text, English), 16.0, None);
        }
        assert_read(protection("4", English), 4.0, Some(Doubt::Level));
        assert_read(protection("4pts", English), 4.0, None);
        assert_eq!(protection("prot", English), None);
    }

    #[test]
    fn only_numbers_of_like_size_could_be_several_players() {
        for text in ["850 920 780", "850,920,780", "95 120", "1200,1300"] {
            assert!(could_be_several(text), "{text}");
        }
        for text in ["850", "13 860", "250 000", "1,500,000", "12,5", "60 k"] {
            assert!(!could_be_several(text), "{text}");
        }
    }
}
