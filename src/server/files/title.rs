//! Names as players see them.

use crate::i18n::{clip, printable};

const MAX_TITLE_CHARS: usize = 60;

/// A name without colour codes (`&c`, `§c`, `&#ff0000`, `<gradient:…>`) or placeholders (`$bossLevel`).
pub fn title(name: &str) -> Option<String> {
    let name = clip(name, 1000);
    let mut plain = String::new();
    let mut rest = &*name;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let is_hex = |text: &str| {
            text.get(..7).is_some_and(|code| {
                code.starts_with('#') && code.bytes().skip(1).all(|byte| byte.is_ascii_hexdigit())
            })
        };
        let code = match first {
            '&' | '§' if is_hex(after) => Some(7),
            '&' | '§' => after
                .starts_with(|c: char| "0123456789abcdefklmnorx".contains(c.to_ascii_lowercase()))
                .then_some(1),
            '$' => Some(after.bytes().take_while(u8::is_ascii_alphabetic).count())
                .filter(|letters| *letters > 0),
            '<' => after.find('>').filter(|end| is_colour_tag(&after[..*end])).map(|end| end + 1),
            _ => None,
        };
        if code.is_none() {
            plain.push(first);
        }
        rest = &after[code.unwrap_or(0)..];
    }
    // A placeholder often stood in brackets of its own.
    let plain: String = printable(&plain.replace("[]", "").replace("「」", "")).collect();
    let title = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    // One letter is what is left of a name that the game scrambles.
    (title.len() > 1).then(|| clip(&title, MAX_TITLE_CHARS).into_owned())
}

fn is_colour_tag(tag: &str) -> bool {
    let name = tag.trim_start_matches('/').split(':').next().unwrap_or_default();
    name.starts_with('#') && name.len() == 7
        || ["g", "gradient", "r", "rainbow", "solid"].contains(&name.to_ascii_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use super::title;

    #[test]
    fn names_lose_colour_codes_and_placeholders() {
        for (name, expected) in [
            ("$bossLevel &5&lKrampus", Some("Krampus")),
            ("§4[$level] Roi &#ffaa00Noyé", Some("Roi Noyé")),
            ("<gradient:#ff0000:#00ff00>Контрабандист</gradient>", Some("Контрабандист")),
            ("Salt & Pepper <3", Some("Salt & Pepper <3")),
            ("$normalLevel &a", None),
        ] {
            assert_eq!(title(name).as_deref(), expected);
        }
    }
}
