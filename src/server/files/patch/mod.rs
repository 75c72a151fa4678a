//! Changing a few values in a file, and not one byte besides.

pub mod leftovers;
pub mod overlay;
pub mod place;
mod source;

use self::source::{FileText, Splice, Style, Written};
pub use super::config::settings_key;
use super::node::Node;
use super::yaml;
use crate::calc::keyed::keyed_enum;

keyed_enum!(
/// Why a value cannot be changed safely.
Unsafe in "unsafe" {
    // The plugin does not read a quoted number, and the quotes are not ours to remove.
    Quoted = "quoted",
    // A tag such as `!!str` decides how the value is read, whatever is written after it.
    Tagged = "tagged",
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

    pub fn value(self) -> String {
        match self {
            Self::Level(level) => level.to_string(),
            Self::HealthMultiplier(number) | Self::DamageMultiplier(number) => decimal(number),
        }
    }
}

/// Writes a number as the plugin reads it: no decimal comma, and no exponent.
pub fn decimal(number: f64) -> String {
    if number.fract() == 0.0 { format!("{number:.1}") } else { number.to_string() }
}

/// Makes the edits, and adds any key that the file lacks. The edits are checked by reading the file again.
pub fn patch(bytes: &[u8], edits: &[Edit]) -> Result<Vec<u8>, Unsafe> {
    let (source, before) = (FileText::new(bytes), parse(bytes)?);
    let is_exact = |patched: &Vec<u8>| {
        parse(patched).is_ok_and(|after| differs_only_by(&before, &after, edits))
    };
    let candidates = candidates(&source.text, &KeyPositions::in_text(&source.text, edits)?, edits)?;
    let mut patched = candidates.into_iter().map(|splices| source.apply(splices));
    patched.find(is_exact).ok_or(Unsafe::Shape)
}

/// Whether [`patch`] would refuse, at a third of its cost where no other key can share a value.
pub fn check(bytes: &[u8], edits: &[Edit]) -> Result<(), Unsafe> {
    let text = FileText::new(bytes).text;
    let found = KeyPositions::in_text(&text, edits)?;
    if found.values.iter().flatten().any(|value| value.has_anchor) {
        return patch(bytes, edits).map(drop);
    }
    candidates(&text, &found, edits).map(drop)
}

fn parse(bytes: &[u8]) -> Result<std::rc::Rc<Node>, Unsafe> {
    yaml::parse(&yaml::decode(bytes)).map_err(|_| Unsafe::Shape)
}

fn differs_only_by(before: &Node, after: &Node, edits: &[Edit]) -> bool {
    let is_other = |(key, _): &&(String, _)| edits.iter().all(|edit| key != edit.key());
    let others = |root| Node::entries(root).iter().filter(is_other);
    let is_made = |edit: &Edit| after.get(edit.key()).and_then(Node::text) == Some(&edit.value());
    others(before).eq(others(after)) && edits.iter().all(is_made)
}

/// Where the document's top level has the edits' keys.
struct KeyPositions {
    first_key_start: Option<usize>,
    /// For each edit, the value of the last such key.
    values: Vec<Option<Written>>,
}

impl KeyPositions {
    fn in_text(text: &str, edits: &[Edit]) -> Result<Self, Unsafe> {
        let (mut first_key_start, mut values) = (None, vec![None; edits.len()]);
        source::for_each_value(text, |path, written| {
            if let [key] = path {
                first_key_start.get_or_insert(written.key.start);
                if let Some(index) = edits.iter().position(|edit| edit.key() == key) {
                    let value: &mut Option<Written> = &mut values[index];
                    // A list's items come after it, under the same key.
                    if value.as_ref().is_none_or(|list| list.key != written.key) {
                        *value = Some(written);
                    }
                }
            }
        })?;
        Ok(Self { first_key_start, values })
    }
}

/// The ways to make the edits, the most natural first.
fn candidates(
    text: &str,
    found: &KeyPositions,
    edits: &[Edit],
) -> Result<Vec<Vec<Splice>>, Unsafe> {
    let (mut replacements, mut entries) = (Vec::new(), Vec::new());
    for (edit, value) in edits.iter().zip(&found.values) {
        match value {
            Some(value) => replacements.push(replacement(text, *edit, value)?),
            None => entries.push(format!("{}: {}", edit.key(), edit.value())),
        }
    }
    if entries.is_empty() {
        return Ok(vec![replacements]);
    }
    let additions = additions(text, &entries, found.first_key_start.unwrap_or(0));
    let with = |addition| [&replacements[..], &[addition]].concat();
    Ok(additions.map(with).into())
}

fn replacement(text: &str, edit: Edit, old: &Written) -> Result<Splice, Unsafe> {
    let (range, with) = (old.range.clone(), edit.value());
    let written = text.get(range.clone()).ok_or(Unsafe::Shape)?;
    match old.style {
        Style::Tagged => Err(Unsafe::Tagged),
        Style::Block | Style::Collection => Err(Unsafe::Shape),
        Style::Quoted if !matches!(edit, Edit::Level(_)) => Err(Unsafe::Quoted),
        Style::Quoted => {
            let quote = written.chars().next().ok_or(Unsafe::Shape)?;
            let length = written[1..].find(quote).ok_or(Unsafe::Shape)?;
            let range = range.start + 1..range.start + 1 + length;
            Ok(Splice { range, with })
        }
        Style::Plain if written.is_empty() || written == ":" => {
            let colon = old.key.end + text[old.key.end..].find(':').ok_or(Unsafe::Shape)?;
            Ok(Splice::insertion(colon + 1, format!(" {with}")))
        }
        Style::Plain | Style::Alias => Ok(Splice { range, with }),
    }
}

fn additions(text: &str, entries: &[String], first_key: usize) -> [Splice; 3] {
    let line_end = match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) => &rest[..1],
        None => "\n",
    };
    let before_it = text[..first_key].rsplit(['\r', '\n']).next().unwrap_or_default();
    let indent = &before_it[..before_it.len() - before_it.trim_start_matches(' ').len()];
    let lines = entries.join(&format!("{line_end}{indent}"));
    let last_lines = if text.is_empty() || text.ends_with(['\r', '\n']) {
        format!("{indent}{lines}{line_end}")
    } else {
        format!("{line_end}{indent}{lines}")
    };
    [
        Splice::insertion(text.len(), last_lines),
        // The file may end in a closing `...`, or in a block of text that a new line would change.
        Splice::insertion(first_key, format!("{lines}{line_end}{indent}")),
        // Or the whole file may be written in braces.
        Splice::insertion(first_key, entries.join(", ") + ", "),
    ]
}

#[cfg(test)]
mod tests;
