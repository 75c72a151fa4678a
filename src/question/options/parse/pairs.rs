//! `name:value` pairs, as in `more`. A value runs up to the next name, or is quoted.

use super::QUOTES;

#[derive(Debug, PartialEq)]
pub struct Pairs<'t> {
    /// What stands before the first name.
    pub lead: &'t str,
    /// Names are in lower case, with `_` for `-`.
    pub pairs: Vec<(String, &'t str)>,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

pub fn split(text: &str) -> Pairs<'_> {
    let (lead, mut rest) = until_name(text, true);
    let mut pairs = Vec::new();
    while let Some((name, after)) = name_at(rest) {
        let spaced = after.trim_start();
        let quoted =
            QUOTES.iter().find_map(|(open, close)| spaced.strip_prefix(*open)?.split_once(*close));
        // A quote that is followed by more of the value was only part of it.
        let quoted = quoted
            .map(|(value, tail)| (value, until_name(tail, true)))
            .filter(|(_, (stray, _))| stray.is_empty());
        let (value, tail) =
            quoted.map_or_else(|| until_name(after, false), |(value, (_, tail))| (value, tail));
        pairs.push((name.to_lowercase().replace('-', "_"), value));
        rest = tail;
    }
    Pairs { lead, pairs }
}

/// A name follows a separator, or opens the text when `at_start` allows.
fn until_name(text: &str, at_start: bool) -> (&str, &str) {
    let mut may_start = at_start;
    let found = text.char_indices().find(|(at, c)| {
        let here = may_start && name_at(&text[*at..]).is_some();
        may_start = is_separator(*c);
        here
    });
    let (before, rest) = text.split_at(found.map_or(text.len(), |(at, _)| at));
    (before.trim_matches(is_separator), rest)
}

fn name_at(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix("--").unwrap_or(text);
    let end = text
        .find(|c: char| !c.is_alphanumeric() && !matches!(c, '\'' | '’') && c != '_' && c != '-')?;
    let (name, rest) = text.split_at(end);
    // French puts a space before a colon.
    let rest = rest.trim_start().strip_prefix([':', '='])?;
    name.starts_with(char::is_alphabetic).then_some((name, rest))
}

/// A pair that `split` reads back whole.
pub fn write(name: &str, value: &str) -> String {
    let value = &value.replace('"', "");
    let needs_quotes = !until_name(value, false).1.is_empty();
    if needs_quotes { format!("{name}:\"{value}\"") } else { format!("{name}:{value}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> String {
        let Pairs { lead, pairs } = split(text);
        pairs.iter().fold(lead.to_owned(), |shown, (name, value)| format!("{shown}|{name}={value}"))
    }

    #[test]
    fn a_value_runs_up_to_the_next_name() {
        for (text, expected) in [
            ("sharpness:5 strength:2", "|sharpness=5|strength=2"),
            ("bonus_damage:20% 10%, Crit-Chance : 30 %;", "|bonus_damage=20% 10%|crit_chance=30 %"),
            ("timer:5:30 phases:2M/1:30; 3M/2m", "|timer=5:30|phases=2M/1:30; 3M/2m"),
            ("tank weapon=axe", "tank|weapon=axe"),
            ("a:\"tank level:3\" b:level:4", "|a=tank level:3|b=level:4"),
            ("a:“x y:1” level:", "|a=x y:1|level="),
            ("attack: weapon:axe", "|attack=|weapon=axe"),
            ("just words", "just words"),
        ] {
            assert_eq!(shown(text), expected);
        }
    }
}
