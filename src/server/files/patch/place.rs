//! The levels in a dungeon's package or an arena's file, moved with its bosses.

use std::ops::Range;

use super::source::{self, FileText, Splice, Style};
use super::{Unsafe, parse};
use crate::server::files::MAX_FILE_LEVEL;
use crate::server::files::node::Node;

/// How the brackets of `[lvl 020-035]` start, in the languages of the official packages.
const LEVEL_WORDS: [&str; 5] = ["", "lv", "level", "niv", "ур"];

/// A move of a place whose bosses were from `lowest` to `highest`.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub by: i32,
    pub lowest: i32,
    pub highest: i32,
}

impl Shift {
    pub fn apply(self, level: i32) -> i32 {
        let moved = level.saturating_add(self.by);
        moved.clamp(1, MAX_FILE_LEVEL as i32)
    }

    fn covers(self, digits: &str) -> bool {
        let level = digits.parse();
        level.is_ok_and(|level| (self.lowest..=self.highest).contains(&level))
    }

    /// The edits that move the levels in one value. In a name, `020` and `100` stay three digits wide.
    fn splices(self, path: &[String], text: &str, is_quoted: bool) -> Vec<Splice> {
        let splice = |range: Range<usize>| {
            let digits = &text[range.clone()];
            let is_padded = is_a_name(path) && (digits.len() == 3 || digits.starts_with('0'));
            let width = if is_padded { digits.len() } else { 0 };
            let with = format!("{:0width$}", self.apply(digits.parse().ok()?));
            Some(Splice { range, with })
        };
        let levels = self.levels_in(path, text, is_quoted);
        levels.into_iter().filter_map(splice).collect()
    }

    /// Where a value has levels that follow the bosses'. It may still have its quotes.
    pub(super) fn levels_in(
        self,
        path: &[String],
        text: &str,
        is_quoted: bool,
    ) -> Vec<Range<usize>> {
        let found = match path {
            _ if is_a_name(path) => return self.advertised(text),
            [key] if key == "contentLevel" && !is_quoted => {
                whole(text, false).filter(|digits| self.covers(&text[digits.clone()]))
            }
            [list, key] if list == "difficulties" && key.eq_ignore_ascii_case("levelSync") => {
                whole(text, is_quoted)
            }
            [list, key] if list == "rawArenaReward" && key.eq_ignore_ascii_case("itemLevel") => {
                whole(text, is_quoted)
            }
            [list] if list == "rawArenaReward" => numbers(text).find(|digits| {
                let field = text[..digits.start].rsplit([':', '\'', '"']).next();
                field.is_some_and(|field| field.eq_ignore_ascii_case("itemLevel="))
            }),
            _ => None,
        };
        Vec::from_iter(found)
    }

    /// The levels in a name's brackets, when they are those of its bosses.
    fn advertised(self, name: &str) -> Vec<Range<usize>> {
        let Some((open, close)) = name.find('[').zip(name.find(']')) else {
            return Vec::new();
        };
        let inside = |digits: &Range<usize>| (open..close).contains(&digits.start);
        let levels: Vec<_> = numbers(name).filter(inside).collect();
        let says_level = levels.first().is_some_and(|first| {
            let word = name[open + 1..first.start].trim().to_lowercase();
            let is_it = |known: &&str| *known == word || !known.is_empty() && word.contains(known);
            LEVEL_WORDS.iter().any(is_it)
        });
        if says_level && levels.iter().all(|digits| self.covers(&name[digits.clone()])) {
            levels
        } else {
            Vec::new()
        }
    }
}

fn is_a_name(path: &[String]) -> bool {
    matches!(path, [key] if key == "name" || key == "arenaName")
}

/// Each run of digits, less those of colour codes such as `&6`.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + text[at..].find(is_digit)?;
            if text[..start].ends_with(['&', '§']) {
                at = start + 1;
            } else {
                at = text.len() - text[start..].trim_start_matches(is_digit).len();
                return Some(start..at);
            }
        }
    })
}

/// The digits of a value that is a positive integer. YAML drops the sign of a bare `+5`, but the
/// plugin takes `'+5'` as relative.
fn whole(text: &str, is_quoted: bool) -> Option<Range<usize>> {
    let digits = numbers(text).next()?;
    let (before, after) = (&text[..digits.start], &text[digits.end..]);
    let is_whole = if is_quoted {
        matches!(before, "" | "'" | "\"") && (after.is_empty() || after.starts_with(['\'', '"']))
    } else {
        matches!(before, "" | "+") && after.is_empty()
    };
    (is_whole && !text[digits.clone()].starts_with('0')).then_some(digits)
}

/// The file with its levels moved. Only digits change. The result is checked by reading it again.
pub fn moved(bytes: &[u8], shift: Shift) -> Result<Vec<u8>, Unsafe> {
    let (source, before) = (FileText::new(bytes), parse(bytes)?);
    let (mut splices, mut has_tag) = (Vec::new(), false);
    source::for_each_value(&source.text, |path, written| {
        let is_quoted = match written.style {
            Style::Plain | Style::Tagged => false,
            Style::Quoted | Style::Block => true,
            Style::Alias | Style::Collection => return,
        };
        let start = written.range.start;
        let text = source.text.get(written.range).unwrap_or_default();
        for Splice { range, with } in shift.splices(path, text, is_quoted) {
            has_tag |= written.style == Style::Tagged;
            let range = start + range.start..start + range.end;
            splices.push(Splice { range, with });
        }
    })?;
    if has_tag {
        return Err(Unsafe::Tagged);
    }
    let patched = source.apply(splices);
    let is_exact = is_moved(&mut Vec::new(), &before, &*parse(&patched)?, shift);
    is_exact.then_some(patched).ok_or(Unsafe::Shape)
}

/// Whether exactly the levels have moved. It fails where an anchor carries the change to another key, or an alias keeps it from one.
fn is_moved(path: &mut Vec<String>, before: &Node, after: &Node, shift: Shift) -> bool {
    match before {
        Node::Scalar { text, quoted } => {
            let splices = shift.splices(path, text, *quoted);
            let expected = FileText::new(text.as_bytes()).apply(splices);
            after.text().map(str::as_bytes) == Some(&expected)
        }
        Node::List(items) => {
            let mut pairs = items.iter().zip(after.items());
            pairs.all(|(before, after)| is_moved(path, before, after, shift))
        }
        Node::Map(entries) => entries.iter().zip(after.entries()).all(|(before, after)| {
            path.push(before.0.clone());
            let is_moved = before.0 == after.0 && is_moved(path, &before.1, &after.1, shift);
            path.pop();
            is_moved
        }),
    }
}
