//! A YAML value that remembers whether it was quoted, since the plugin cares.

use std::rc::Rc;

use super::scalar::{self, Scalar};

#[derive(Debug, PartialEq)]
pub enum Node {
    Scalar {
        text: String,
        quoted: bool,
    },
    List(Vec<Rc<Node>>),
    /// In the file's order, repeats included.
    Map(Vec<(String, Rc<Node>)>),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub(super) fn scalar(&self) -> Scalar {
        match self {
            Self::Scalar { text, quoted: false } => scalar::resolve(text),
            _ => Scalar::Text,
        }
    }

    pub fn items(&self) -> &[Rc<Self>] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub fn entries(&self) -> &[(String, Rc<Self>)] {
        match self {
            Self::Map(entries) => entries,
            _ => &[],
        }
    }

    /// The last of a repeated key wins, `<<` merges, and an empty value is no value.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let last = |key: &str| {
            self.entries().iter().rev().find(|(name, _)| name == key).map(|(_, node)| &**node)
        };
        let merged = || {
            let sources = last("<<")?;
            sources.get(key).or_else(|| sources.items().iter().find_map(|source| source.get(key)))
        };
        last(key).or_else(merged).filter(|node| node.scalar() != Scalar::Null)
    }

    /// The plugin reads the keys of a list's entries in any case.
    pub fn get_any_case(&self, key: &str) -> Option<&Self> {
        let mut entries = self.entries().iter().rev();
        let found = entries.find(|(name, _)| name.eq_ignore_ascii_case(key));
        self.get(found.map_or(key, |(name, _)| name))
    }

    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.get_any_case(key)?.text()
    }

    /// The texts of a list, or the one text that stands in place of one.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let items = self.items().iter().filter_map(|item| item.text());
        self.text().into_iter().chain(items)
    }

    pub fn is_enabled(&self) -> bool {
        self.get("isEnabled").map(Self::scalar) != Some(Scalar::Flag(false))
    }
}
