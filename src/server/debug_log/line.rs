//! One line of a log: whether the plugin wrote it, for whom, and the numbers in it.

use crate::calc::elitemobs::analysis::debug_log::Printed;

/// Minecraft's own limit is 16, to which a proxy may add a prefix.
const MAX_NAME_CHARS: usize = 32;
/// A mob of level 500 has 31 digits of health.
const MAX_NUMBER_CHARS: usize = 40;
/// What a player's own game puts between its logger's prefix and the plugin's text, last first.
const SENDERS: [&str; 3] = ["[EliteMobs]", "[CHAT]", "[System]"];

pub struct Line<'l> {
    /// Empty in the log of a player's own game.
    pub player: &'l str,
    pub is_summary: bool,
    pub text: &'l str,
}

/// Rules out most of a log before any of it is copied.
pub fn may_be_debug(line: &str) -> bool {
    line.contains("[EM-D") || line.contains("[Debug]")
}

/// Without a console's colours, or the game's.
pub fn uncoloured(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\u{1b}' => drop(chars.find(char::is_ascii_alphabetic)),
            // A `§` that was not saved as UTF-8 reads as the replacement character.
            '§' | '\u{fffd}' => drop(chars.next_if(char::is_ascii_alphanumeric)),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}

impl<'l> Line<'l> {
    pub fn read(line: &'l str) -> Option<Self> {
        let start = line.find("[EM-D").or_else(|| line.find("[Debug]"))?;
        let (tag, text) = line[start + 1..].split_once(']')?;
        let (kind, player) = tag.split_once(':').unwrap_or((tag, ""));
        let is_summary = match kind {
            "EM-Damage" => true,
            "EM-Debug" | "Debug" => false,
            _ => return None,
        };
        let is_name = player.chars().count() <= MAX_NAME_CHARS;
        (is_name && !is_quoted(&line[..start])).then_some(Self {
            player,
            is_summary,
            text: text.trim(),
        })
    }
}

/// Whether a player or another plugin said what follows `before`. Hosts differ in their prefix,
/// but chat always comes after the prefix, or after a name in angle brackets.
fn is_quoted(before: &str) -> bool {
    let prefix = SENDERS.iter().fold(before, |before, sender| {
        let before = before.trim_end();
        before.strip_suffix(sender).unwrap_or(before)
    });
    let speaker = prefix.split_once("]:").map_or("", |(_, rest)| rest);
    prefix.contains('<') || !speaker.trim().is_empty()
}

/// The first number after `marker`. The plugin groups no digits, so a comma is a decimal one.
pub fn number_after(text: &str, marker: &str) -> Option<Printed> {
    let (_, text) = text.split_once(marker)?;
    let (before, text) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let whole = leading(text, char::is_ascii_digit);
    let fraction = text[whole.len()..].strip_prefix(['.', ',']);
    let fraction = leading(fraction.unwrap_or_default(), char::is_ascii_digit);
    if whole.len() + fraction.len() > MAX_NUMBER_CHARS {
        return None;
    }
    let sign = if before.ends_with('-') { "-" } else { "" };
    let value = format!("{sign}{whole}.{fraction}").parse().ok()?;
    Some(Printed::new(value, fraction.len() as i32))
}

/// One of Java's constants, such as `WITHER_SKELETON`.
pub fn constant_after<'t>(text: &'t str, marker: &str) -> Option<&'t str> {
    let (_, text) = text.split_once(marker)?;
    let constant = leading(text.trim_start(), |c| c.is_ascii_uppercase() || *c == '_');
    (constant.len() <= MAX_NAME_CHARS).then_some(constant)
}

fn leading(text: &str, belongs: fn(&char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(&c)).unwrap_or(text.len())]
}
