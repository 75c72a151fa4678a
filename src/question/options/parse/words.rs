//! The words that a value may hold, which the locales spell.

use std::sync::LazyLock;

use crate::calc::keyed::{Keyed, keyed_enum};
use crate::i18n::{self, Language};

keyed_enum!(Word in "word" {
    Yes = "yes",
    No = "no",
    None = "none",
    And = "and",
    Of = "of",
    To = "to",
    Thousand = "thousand",
    Million = "million",
    Billion = "billion",
    Trillion = "trillion",
    Quintillion = "quintillion",
    Hours = "hours",
    Minutes = "minutes",
    Rounds = "rounds",
    Seconds = "seconds",
    Ticks = "ticks",
    Milliseconds = "milliseconds",
    Level = "level",
    Protection = "protection",
    FullSet = "full_set",
    Points = "points",
    Health = "health",
    Hearts = "hearts",
    Blocks = "blocks",
    ASecond = "a_second",
    ARound = "a_round",
});

/// No spelling is longer, which bounds the search for one at the end of a long text.
const MAX_WORD_CHARS: usize = 24;

/// By word, in the order of the enum.
static SPELLINGS: LazyLock<Vec<Vec<(Language, String)>>> = LazyLock::new(|| {
    let in_language = |word: Word, language| {
        let names = i18n::aliases_in(language, Word::SET, word.key()).into_iter();
        names.map(move |name| (language, bare(&name)))
    };
    let of_word = |word| {
        let languages = Language::ALL.into_iter();
        languages.flat_map(|it| in_language(word, it)).collect()
    };
    Word::all().map(of_word).collect()
});

/// Without case, accents or spaces. Signs stay, since `/s` is not `s`.
fn bare(text: &str) -> String {
    let mut text = deunicode::deunicode_with_tofu(text, "");
    text.retain(|c| !c.is_whitespace());
    text.to_ascii_lowercase()
}

impl Word {
    /// The languages in which `text` spells this word.
    pub fn languages(self, text: &str) -> impl Iterator<Item = Language> {
        let text = bare(text);
        let spellings = SPELLINGS[self as usize].iter();
        spellings.filter_map(move |(language, spelling)| (*spelling == text).then_some(*language))
    }

    pub fn is(self, text: &str) -> bool {
        !text.is_empty() && self.languages(text).next().is_some()
    }

    /// What follows this word, if `text` starts with it and goes on with a number or a numeral.
    pub fn before(self, text: &str) -> Option<&str> {
        let letters = text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
        let mut ends = text[..letters].char_indices().rev();
        // The longest spelling goes first, so that `lvl` is not `lv` and a Roman fifty.
        let end = ends.find_map(|(at, c)| {
            let end = at + c.len_utf8();
            (end <= MAX_WORD_CHARS && self.is(&text[..end])).then_some(end)
        })?;
        Some(text[end..].trim_start_matches(['.', ' ']))
    }

    /// What precedes this word, if `text` ends with it.
    pub fn after(self, text: &str) -> Option<&str> {
        without_ending(text, |ending| self.is(ending))
    }
}

/// Takes off the longest run of whole words, after the last digit, that `matches`.
pub fn without_ending(text: &str, matches: impl Fn(&str) -> bool) -> Option<&str> {
    let letters = text.char_indices().rev().take(MAX_WORD_CHARS);
    let starts = letters
        .take_while(|(_, c)| !c.is_ascii_digit())
        .filter(|(at, c)| !(c.is_alphabetic() && text[..*at].ends_with(char::is_alphabetic)));
    let (at, _) = starts.filter(|(at, _)| matches(&text[*at..])).last()?;
    Some(text[..at].trim_end())
}
