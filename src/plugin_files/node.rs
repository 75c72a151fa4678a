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
            Self::Scalar {
                text,
                quoted: false,
            } => scalar::resolve(text),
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
            self.entries()
                .iter()
                .rev()
                .find(|(name, _)| name == key)
                .map(|(_, node)| &**node)
        };
        let merged = || {
            let sources = last("<<")?;
            sources
                .get(key)
                .or_else(|| sources.items().iter().find_map(|source| source.get(key)))
        };
        last(key)
            .or_else(merged)
            .filter(|node| node.scalar() != Scalar::Null)
    }

    /// Every text at or under this node.
    pub fn visit_texts<'n>(&'n self, visit: &mut impl FnMut(&'n str)) {
        self.text().into_iter().for_each(&mut *visit);
        self.items()
            .iter()
            .chain(self.entries().iter().map(|(_, node)| node))
            .for_each(|node| node.visit_texts(visit));
    }
}
