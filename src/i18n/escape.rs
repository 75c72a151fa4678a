//! Keeping users' text as text.

use std::borrow::Cow;

use super::Style;

pub const ZERO_WIDTH_SPACE: char = '\u{200b}';

pub fn clip(text: &str, max_chars: usize) -> Cow<'_, str> {
    if text.chars().nth(max_chars).is_none() {
        return text.into();
    }
    text.chars().take(max_chars.saturating_sub(1)).chain(['…']).collect::<String>().into()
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
    let mut chars = printable(text).peekable();
    while let Some(c) = chars.next() {
        let inside_a_word = safe.ends_with(|before: char| before.is_ascii_alphanumeric())
            && chars.peek().is_some_and(char::is_ascii_alphanumeric);
        match (style, c) {
            (Style::Plain, _) => safe.push(c),
            // No backslash stops a mention or a bare link.
            (_, '@') => safe.extend([c, ZERO_WIDTH_SPACE]),
            (_, '/') if safe.contains([':', '.']) => safe.extend([ZERO_WIDTH_SPACE, c]),
            (Style::Literal, '`') => safe.push('\''),
            // As in file names, where Discord leaves it alone.
            (Style::Markdown, '_') if inside_a_word => safe.push(c),
            (
                Style::Markdown,
                '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '(' | ')' | '<' | '>' | '#',
            ) => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_defused_and_ordinary_names_are_left_alone() {
        for (text, shown) in [
            ("sewer_tier_70.yml", "sewer_tier_70.yml"),
            ("member/tank", "member/tank"),
            ("_a_ __b__", r"\_a\_ \_\_b\_\_"),
            ("# <@1>\n||x||", "\\# \\<@\u{200b}1\\> \\|\\|x\\|\\|"),
            ("a.test/x", "a.test\u{200b}/x"),
            ("a\u{202e}b\u{1b}", "ab"),
        ] {
            assert_eq!(as_text(text, Style::Markdown), shown);
        }
    }
}
