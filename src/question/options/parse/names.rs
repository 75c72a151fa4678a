//! Comparing names without regard to case or accents, in any script.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::question::options::MAX_NAME_CHARS;

/// The text in lower case and without accents. Marks that make another letter stay: those of Thai
/// and Hindi, the voicing of kana, and the breve of Russian's й.
pub fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.nfkc().flat_map(char::to_lowercase) {
        match c {
            // Loose accents, joiners and variation selectors.
            '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => {}
            // Latin letters, with ø and œ, and the small capitals that servers like in names.
            '\u{c0}'..='\u{2af}'
            | '\u{1d00}'..='\u{1d2b}'
            | '\u{1e00}'..='\u{1eff}'
            | 'ꜰ'
            | 'ꜱ' => {
                plain += &deunicode::deunicode_char(c).unwrap_or_default().to_ascii_lowercase();
            }
            'ς' => plain.push('σ'),
            // Greek letters, and the ё that Russians often type as е.
            '\u{386}'..='\u{3ce}' | '\u{1f00}'..='\u{1fff}' | 'ё' => plain.extend(c.nfd().next()),
            '’' => plain.push('\''),
            _ => plain.push(c),
        }
    }
    plain
}

/// The letters and digits of [`without_accents`], for searching. A name that has none keeps its
/// symbols, so that 🔥 is not 💀.
pub fn fold(text: &str) -> String {
    let mut plain = without_accents(text);
    if plain.contains(is_letter_or_digit) {
        plain.retain(is_letter_or_digit);
    } else {
        plain.retain(|c| !c.is_ascii() && !c.is_whitespace());
    }
    plain
}

/// Unicode does not class Thai's tone marks or Hindi's virama as letters, though words need them.
pub fn is_letter_or_digit(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && is_combining_mark(c)
}

pub fn is_name_char(c: char) -> bool {
    is_letter_or_digit(c) || c == '-' || c == '_'
}

pub fn is_name(text: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && text.chars().all(is_name_char)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_accents_do_not_count() {
        for (a, b) in [
            ("Épée", "epee"),
            ("E\u{301}pe\u{301}e", "EPEE"),
            ("Cœur", "coeur"),
            ("Łódź", "lodz"),
            ("ᴋɪɴɢ", "Ｋｉｎｇ"),
            ("Ξίφος", "ΞΙΦΟΣ"),
            ("Ёж", "еж"),
            ("か\u{3099}", "が"),
        ] {
            assert_eq!(fold(a), fold(b));
        }
    }

    #[test]
    fn names_that_only_sound_alike_differ() {
        for (a, b) in [
            ("箭", "剑"),
            ("ข่าว", "ข้าว"),
            ("कल", "काल"),
            ("कर्म", "करम"),
            ("かき", "かぎ"),
            ("мой", "мои"),
            ("меч", "mech"),
            ("🔥", "💀"),
        ] {
            assert_ne!(fold(a), fold(b));
        }
    }

    #[test]
    fn thai_and_hindi_words_are_names() {
        assert!(is_name("ดาบใหญ่") && is_name("शस्त्र") && !is_name("a/b"));
    }
}
