//! A file's text, where each value is in it, and the way back to the file's own bytes.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use granit_parser::{Event, Parser, ScalarStyle};

use super::Unsafe;
use crate::server::files::yaml;

#[derive(Clone)]
pub struct Splice {
    /// The bytes of the decoded text that are replaced.
    pub range: Range<usize>,
    pub with: String,
}

impl Splice {
    pub fn insertion(at: usize, with: String) -> Self {
        Self { range: at..at, with }
    }
}

pub struct FileText<'s> {
    bytes: &'s [u8],
    pub text: String,
    mark_bytes: usize,
    /// How the file writes a UTF-16 unit, if that is its encoding.
    unit: Option<fn(u16) -> [u8; 2]>,
}

impl<'s> FileText<'s> {
    pub fn new(bytes: &'s [u8]) -> Self {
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
        Self { bytes, text, mark_bytes, unit }
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        match self.unit {
            Some(unit) => text.encode_utf16().flat_map(unit).collect(),
            None => text.into(),
        }
    }

    /// The file's bytes after these splices, which must not overlap.
    pub fn apply(&self, mut splices: Vec<Splice>) -> Vec<u8> {
        splices.sort_by_key(|splice| splice.range.start);
        let (mark, mut rest) = self.bytes.split_at(self.mark_bytes);
        let mut take = |range: Range<usize>| {
            let length = self.encode(&self.text[range]).len().min(rest.len());
            rest.split_off(..length).unwrap_or_default()
        };
        let (mut patched, mut done) = (mark.to_vec(), 0);
        for Splice { range, with } in splices {
            patched.extend(take(done..range.start));
            patched.extend(self.encode(&with));
            done = range.end;
            take(range);
        }
        patched.extend(rest);
        patched
    }
}

/// A value of a map or an item of a list, as ranges of the text.
#[derive(Clone)]
pub struct Written {
    pub range: Range<usize>,
    /// The nearest key above it.
    pub key: Range<usize>,
    pub style: Style,
    pub has_anchor: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Quoted,
    Tagged,
    Alias,
    /// Text after `|` or `>`.
    Block,
    Collection,
}

impl Style {
    fn of(event: &Event) -> Self {
        match event.scalar() {
            Some(_) if event.tag().is_some() => Self::Tagged,
            Some((_, ScalarStyle::Plain { .. })) => Self::Plain,
            Some((_, ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. })) => {
                Self::Quoted
            }
            None if event.is_alias() => Self::Alias,
            Some(_) => Self::Block,
            None => Self::Collection,
        }
    }
}

/// Visits the values in the text's order, each with the keys that lead to it. A list adds no key.
pub fn for_each_value(text: &str, mut visit: impl FnMut(&[String], Written)) -> Result<(), Unsafe> {
    // For each open map, whether its next node is a key. A list has `None`.
    let mut open: Vec<Option<bool>> = Vec::new();
    let (mut path, mut key) = (Vec::<String>::new(), 0..0);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|_| Unsafe::Shape)?;
        if let Some(parent) = open.last_mut().filter(|_| event.is_node()) {
            let range = span.byte_range().ok_or(Unsafe::Shape)?;
            if *parent == Some(true) {
                path.pop();
                path.push(event.scalar().map_or("", |(name, _)| name).to_owned());
                key = range;
            } else {
                let written = Written {
                    range,
                    key: key.clone(),
                    style: Style::of(&event),
                    has_anchor: event.anchor_id().is_some(),
                };
                visit(&path, written);
            }
            *parent = parent.map(|is_key| !is_key);
        }
        match event {
            Event::MappingStart { .. } => {
                open.push(Some(true));
                path.push(String::new());
            }
            Event::SequenceStart { .. } => open.push(None),
            Event::MappingEnd { .. } => drop((open.pop(), path.pop())),
            Event::SequenceEnd { .. } => drop(open.pop()),
            _ => {}
        }
    }
    Ok(())
}
