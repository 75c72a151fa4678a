//! Keeping users' text as text.

use std::borrow::Cow;

use super::Style;

const ZERO_WIDTH_SPACE: char = '\u{200b}';

pub fn clip(text: &str, most_chars: usize) -> Cow<'_, str> {
    if text.chars().nth(most_chars).is_none() {
        return text.into();
    }
    text.chars().take(most_chars.saturating_sub(1)).chain(['…']).collect::<String>().into()
}

/// One line, without what would steer a terminal, reorder the text around it or break XML.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    let steers = |c: &char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).filter(move |c| !steers(c))
}

pub fn as_text(text: &str, style: Style) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in printable(text) {
        match (style, c) {
            (Style::Plain, _) => safe.push(c),
            // No backslash stops a mention or a bare link.
            (_, '@') => safe.extend([c, ZERO_WIDTH_SPACE]),
            (_, '/') => safe.extend([ZERO_WIDTH_SPACE, c]),
            (Style::Literal, '`') => safe.push('\''),
            (
                Style::Markdown,
                '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '(' | ')' | '<' | '>' | '#',
            ) => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
    }
    safe
}
