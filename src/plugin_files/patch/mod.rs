//! Changing a few values in a boss's file, and not one byte besides.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use granit_parser::{Event, Parser, ScalarStyle};

use super::node::Node;
use super::yaml;
use crate::calc::keyed::keyed_enum;

keyed_enum!(Unsafe in "unsafe" {
    // The plugin does not read a quoted number, and the quotes are not ours to remove.
    Quoted = "quoted",
    // Its value is not a plain one, or another key shares it.
    Shape = "shape",
    // Of two files with one name, the plugin loads either.
    SameName = "same_name",
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Level(i32),
    HealthMultiplier(f64),
    DamageMultiplier(f64),
}

impl Edit {
    pub fn key(self) -> &'static str {
        match self {
            Self::Level(_) => "level",
            Self::HealthMultiplier(_) => "healthMultiplier",
            Self::DamageMultiplier(_) => "damageMultiplier",
        }
    }

    /// As the plugin reads it: no decimal comma, and no exponent.
    pub fn value(self) -> String {
        match self {
            Self::Level(level) => level.to_string(),
            Self::HealthMultiplier(number) | Self::DamageMultiplier(number) => {
                if number.fract() == 0.0 {
                    format!("{number:.1}")
                } else {
                    number.to_string()
                }
            }
        }
    }
}

/// A key that the file lacks is added. Each edit is checked by reading the file again.
pub fn patch(bytes: &[u8], edits: &[Edit]) -> Result<Vec<u8>, Unsafe> {
    let mut bytes = bytes.to_vec();
    for edit in edits {
        let source = Source::new(&bytes);
        let before = yaml::parse(&yaml::decode(&bytes)).map_err(|_| Unsafe::Shape)?;
        let is_exact = |patched: &Vec<u8>| {
            let after = yaml::parse(&yaml::decode(patched));
            after.is_ok_and(|after| differs_only_by(&before, &after, *edit))
        };
        let splices = splices(&source.text, *edit)?;
        let mut patched = splices.iter().map(|splice| source.apply(splice));
        bytes = patched.find(is_exact).ok_or(Unsafe::Shape)?;
    }
    Ok(bytes)
}

fn differs_only_by(before: &Node, after: &Node, edit: Edit) -> bool {
    let is_other = |(key, _): &&(String, _)| key != edit.key();
    let others = |root| Node::entries(root).iter().filter(is_other);
    others(before).eq(others(after))
        && after.get(edit.key()).and_then(Node::text) == Some(&edit.value())
}

struct Splice {
    /// In the text.
    range: Range<usize>,
    with: String,
}

/// A file's text, and the way back from a place in it to the file's own bytes.
struct Source<'s> {
    bytes: &'s [u8],
    text: String,
    mark_bytes: usize,
    /// How the file writes a UTF-16 unit, if that is its encoding.
    unit: Option<fn(u16) -> [u8; 2]>,
}

impl<'s> Source<'s> {
    fn new(bytes: &'s [u8]) -> Self {
        let (encoding, mark_bytes) = Encoding::for_bom(bytes).unzip();
        let mark_bytes = mark_bytes.unwrap_or(0);
        let unit: Option<fn(u16) -> [u8; 2]> = match encoding {
            Some(encoding) if encoding == UTF_16LE => Some(u16::to_le_bytes),
            Some(encoding) if encoding == UTF_16BE => Some(u16::to_be_bytes),
            _ => None,
        };
        let mut text = String::new();
        if unit.is_some() {
            text = yaml::decode(bytes).into_owned();
        } else {
            // A letter for each byte of another encoding keeps every offset as it is.
            for chunk in bytes[mark_bytes..].utf8_chunks() {
                text += chunk.valid();
                text.extend(chunk.invalid().iter().map(|_| 'x'));
            }
        }
        Self {
            bytes,
            text,
            mark_bytes,
            unit,
        }
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        match self.unit {
            Some(unit) => text.encode_utf16().flat_map(unit).collect(),
            None => text.into(),
        }
    }

    fn apply(&self, splice: &Splice) -> Vec<u8> {
        let offset = |at: usize| {
            let length = self.encode(&self.text[..at]).len();
            (self.mark_bytes + length).min(self.bytes.len())
        };
        let head = &self.bytes[..offset(splice.range.start)];
        let tail = &self.bytes[offset(splice.range.end)..];
        [head, &self.encode(&splice.with), tail].concat()
    }
}

/// Where the document's top level has a key.
#[derive(Default)]
struct Found {
    /// Where its first key starts.
    first_key: Option<usize>,
    /// Where the last such key ends.
    key_end: Option<usize>,
    value: Option<Written>,
}

struct Written {
    range: Range<usize>,
    is_quoted: bool,
}

fn find(text: &str, key: &str) -> Option<Found> {
    let mut found = Found::default();
    let (mut depth, mut is_key, mut is_wanted) = (0, true, false);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.ok()?;
        if depth == 1 && event.is_node() {
            let range = span.byte_range()?;
            if is_key {
                found.first_key.get_or_insert(range.start);
                is_wanted = event.scalar().is_some_and(|(name, _)| name == key);
                if is_wanted {
                    found.key_end = Some(range.end);
                }
            } else if is_wanted {
                let style = event.scalar().map(|(_, style)| style);
                let is_quoted =
                    style.is_some_and(|style| !matches!(style, ScalarStyle::Plain { .. }));
                found.value = Some(Written { range, is_quoted });
            }
            is_key = !is_key;
        }
        match event {
            Event::MappingStart { .. } | Event::SequenceStart { .. } => depth += 1,
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => depth -= 1,
            _ => {}
        }
    }
    Some(found)
}

/// The ways to make the edit, the most natural first.
fn splices(text: &str, edit: Edit) -> Result<Vec<Splice>, Unsafe> {
    let found = find(text, edit.key()).ok_or(Unsafe::Shape)?;
    let (Some(key_end), Some(Written { range, is_quoted })) = (found.key_end, found.value) else {
        return Ok(additions(text, edit, found.first_key));
    };
    let (written, value) = (text.get(range.clone()).ok_or(Unsafe::Shape)?, edit.value());
    let splice = if is_quoted {
        let quote = written.chars().next().filter(|c| matches!(c, '"' | '\''));
        let quote = quote.ok_or(Unsafe::Shape)?;
        if !matches!(edit, Edit::Level(_)) {
            return Err(Unsafe::Quoted);
        }
        let length = written[1..].find(quote).ok_or(Unsafe::Shape)?;
        Splice {
            range: range.start + 1..range.start + 1 + length,
            with: value,
        }
    } else if written.is_empty() || written == ":" {
        let colon = key_end + text[key_end..].find(':').ok_or(Unsafe::Shape)?;
        insertion(colon + 1, format!(" {value}"))
    } else {
        Splice { range, with: value }
    };
    Ok(vec![splice])
}

fn additions(text: &str, edit: Edit, first_key: Option<usize>) -> Vec<Splice> {
    let entry = format!("{}: {}", edit.key(), edit.value());
    let line_end = match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) => &rest[..1],
        None => "\n",
    };
    let first_key = first_key.unwrap_or(0);
    let before_it = text[..first_key]
        .rsplit(['\r', '\n'])
        .next()
        .unwrap_or_default();
    let indent = &before_it[..before_it.len() - before_it.trim_start_matches(' ').len()];
    let last_line = if text.is_empty() || text.ends_with(['\r', '\n']) {
        format!("{indent}{entry}{line_end}")
    } else {
        format!("{line_end}{indent}{entry}")
    };
    vec![
        insertion(text.len(), last_line),
        // The file may end in a closing `...`, or in a block of text that a new line would change.
        insertion(first_key, format!("{entry}{line_end}{indent}")),
        // Or be written in braces.
        insertion(first_key, format!("{entry}, ")),
    ]
}

fn insertion(at: usize, with: String) -> Splice {
    Splice {
        range: at..at,
        with,
    }
}

#[cfg(test)]
mod tests;
