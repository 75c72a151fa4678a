//! What YAML 1.2 allows but the server's parser refuses. The rules are those of SnakeYAML 1.33's
//! `ScannerImpl` and `SafeConstructor`, through which Bukkit loads every file.

use granit_parser::{Event, ScalarStyle, Span};

use super::Broken;

/// These end an anchor's name, and must not follow it. So `&cRed King` loads, as the text `King`
/// with the anchor `cRed`, but `&c&lRed King` and `&cMr. King` do not.
const NOT_IN_ANCHORS: [char; 4] = ['&', '*', '.', '/'];
/// The tags that `SafeConstructor` knows, each written after `!!`.
const KNOWN_TAGS: [&str; 12] = [
    "null",
    "bool",
    "int",
    "float",
    "binary",
    "timestamp",
    "omap",
    "pairs",
    "set",
    "str",
    "seq",
    "map",
];

/// Checks a file's events, in order.
pub struct Strict<'t> {
    text: &'t str,
    documents: usize,
    /// Where the last scalar ended, in bytes, and on which line.
    checked_bytes: usize,
    checked_line: usize,
    follows_plain_text: bool,
}

impl<'t> Strict<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, documents: 0, checked_bytes: 0, checked_line: 1, follows_plain_text: false }
    }

    pub fn check(&mut self, event: &Event, span: Span) -> Result<(), Broken> {
        let line = span.start.line();
        let is_unknown = event.tag().is_some_and(|tag| {
            let name = tag.suffix_in_namespace("tag:yaml.org,2002:");
            tag.original() != "!" && name.is_none_or(|name| !KNOWN_TAGS.contains(&&*name))
        });
        if is_unknown {
            return Err(Broken::Unquoted { line: span.tag_start().map_or(line, |at| at.line()) });
        }
        match event {
            Event::DocumentStart { .. } => {
                self.documents += 1;
                if self.documents > 1 {
                    return Err(Broken::SecondDocument { line });
                }
            }
            Event::Anchor { name, .. } => {
                let bytes = span.byte_range().unwrap_or_default();
                let (before, after) = (&self.text[..bytes.start], &self.text[bytes.end..]);
                // `&cBoss: hello` starts a map, which a list's entry may be but a key's value may not.
                let starts_map = name.ends_with(':') && before.trim_end_matches(' ').ends_with(':');
                let name = name.split(':').next().unwrap_or(name);
                if name.contains(NOT_IN_ANCHORS) || after.starts_with(['[', '{']) || starts_map {
                    return Err(Broken::Unquoted { line });
                }
            }
            Event::Scalar { style, .. } => {
                let Some(bytes) = span
                    .byte_range()
                    .filter(|bytes| bytes.start >= self.checked_bytes && !bytes.is_empty())
                else {
                    return Ok(());
                };
                self.check_tabs(bytes.start)?;
                if matches!(style, ScalarStyle::DoubleQuoted { .. })
                    && escapes_slash(&self.text[bytes.clone()])
                {
                    return Err(Broken::Syntax { line });
                }
                (self.checked_bytes, self.checked_line) = (bytes.end, span.end.line());
                self.follows_plain_text = matches!(style, ScalarStyle::Plain { .. });
            }
            Event::StreamEnd { .. } => self.check_tabs(self.text.len())?,
            _ => {}
        }
        Ok(())
    }

    /// Between one scalar and the next, a tab is allowed only in a comment or right after plain text.
    fn check_tabs(&self, until: usize) -> Result<(), Broken> {
        let mut between = &self.text[self.checked_bytes..until];
        if self.follows_plain_text {
            between = between.trim_start_matches([' ', '\t']);
        }
        let has_tab = |line: &str| line.split('#').next().is_some_and(|code| code.contains('\t'));
        match between.lines().position(has_tab) {
            Some(further) => Err(Broken::Syntax { line: self.checked_line + further }),
            None => Ok(()),
        }
    }
}

/// YAML 1.1 has no `\/`.
fn escapes_slash(quoted: &str) -> bool {
    quoted.split("\\\\").any(|part| part.contains("\\/"))
}

/// Whether the line's value starts with a sign that YAML keeps for itself, as a colour code does.
pub fn needs_quotes(line: &str) -> bool {
    let line = line.trim();
    let value = line.strip_prefix("- ").or_else(|| Some(line.split_once(": ")?.1));
    value.map(str::trim_start).is_some_and(|value| {
        let starts_with_label =
            value.starts_with('[') && value.contains("] ") && !value.contains("] #");
        value.starts_with(['&', '*', '!', '@', '`', '%']) || starts_with_label
    })
}
