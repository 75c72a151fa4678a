//! A YAML document that remembers which values were quoted, since the plugin cares.

use std::collections::HashMap;
use std::rc::Rc;

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle};

use super::scalar::{self, Scalar};
use crate::answer::{Warning, warning};
use crate::i18n::Arg;

const MAX_BYTES: usize = super::MAX_UPLOAD_BYTES as usize;
const MAX_DEPTH: usize = 64;
/// With its aliases written out, a document may hold this many values, plus one for each byte.
const SPARE_VALUES: usize = 2000;
/// Bounds the memory that one file takes. An export of 5,000 bosses has about a fifth of it.
const MAX_VALUES: usize = 500_000;

#[derive(Debug)]
pub enum Node {
    Scalar {
        text: String,
        quoted: bool,
    },
    List(Vec<Rc<Node>>),
    /// In the file's order, repeats included.
    Map(Vec<(String, Rc<Node>)>),
}

/// Holds no part of the file, which may have passwords in it.
#[derive(Clone, Copy, Debug)]
pub enum Broken {
    Unreadable,
    TooLarge,
    Syntax { line: usize },
    TooComplex { line: usize },
}

impl Broken {
    pub fn warning(self, path: &str) -> Warning {
        let (file, count) = (Arg::typed(path), |number: usize| Arg::Count(number as f64));
        match self {
            Self::Unreadable => warning!(BrokenFile, "warn-broken_file-unreadable", file = file),
            Self::TooLarge => warning!(
                BrokenFile,
                "warn-broken_file-large",
                file = file,
                most = count(MAX_BYTES >> 20)
            ),
            Self::Syntax { line } => warning!(
                BrokenFile,
                "warn-broken_file",
                file = file,
                line = count(line)
            ),
            Self::TooComplex { line } => {
                warning!(
                    BrokenFile,
                    "warn-broken_file-complex",
                    file = file,
                    line = count(line),
                    depth = count(MAX_DEPTH)
                )
            }
        }
    }
}

/// A node, with how many values and levels it would have once its aliases were written out.
#[derive(Clone)]
struct Built {
    node: Rc<Node>,
    weight: usize,
    height: usize,
}

struct Open {
    is_map: bool,
    anchor: usize,
    children: Vec<Built>,
}

impl Open {
    fn close(self) -> Built {
        let weight = 1 + self
            .children
            .iter()
            .map(|child| child.weight)
            .sum::<usize>();
        let height = 1 + self
            .children
            .iter()
            .map(|child| child.height)
            .max()
            .unwrap_or(0);
        let node = if self.is_map {
            let entry =
                |pair: &[Built]| Some((pair[0].node.text()?.to_owned(), pair[1].node.clone()));
            Node::Map(self.children.chunks_exact(2).filter_map(entry).collect())
        } else {
            Node::List(self.children.into_iter().map(|child| child.node).collect())
        };
        Built {
            node: Rc::new(node),
            weight,
            height,
        }
    }
}

/// The document's top-level map, which is empty for a file of comments.
pub fn parse(bytes: &[u8]) -> Result<Rc<Node>, Broken> {
    if bytes.len() > MAX_BYTES {
        return Err(Broken::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let (mut open, mut anchors, mut root) = (Vec::<Open>::new(), HashMap::new(), None);
    let mut weight_left = MAX_VALUES.min(SPARE_VALUES + bytes.len());
    for event in Parser::new_from_str(&text) {
        let (event, span) = event.map_err(|error| match (error.kind(), error.marker().line()) {
            (ErrorKind::RecursionLimitExceeded, line) => Broken::TooComplex { line },
            // The parser points at the value that the tab interrupted.
            (ErrorKind::TabInPlainScalar, line) => Broken::Syntax {
                line: line
                    + 1
                    + text
                        .lines()
                        .skip(line)
                        .position(|later| later.contains('\t'))
                        .unwrap_or(0),
            },
            (_, line) => Broken::Syntax { line },
        })?;
        let line = span.start.line();
        let (built, anchor, new_weight) = match event {
            Event::MappingStart { anchor_id, .. } | Event::SequenceStart { anchor_id, .. } => {
                open.push(Open {
                    is_map: matches!(event, Event::MappingStart { .. }),
                    anchor: anchor_id,
                    children: Vec::new(),
                });
                continue;
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let closed = open.pop().ok_or(Broken::Syntax { line })?;
                let anchor = closed.anchor;
                (closed.close(), anchor, 0)
            }
            Event::Scalar {
                value,
                style,
                anchor_id,
                tag,
                ..
            } => {
                let quoted = tag.map_or(!matches!(style, ScalarStyle::Plain { .. }), |tag| {
                    tag.suffix() == "str"
                });
                // Long text weighs more, so that an alias to it is not free.
                let weight = 1 + value.len() / 16;
                (
                    Built {
                        node: Rc::new(Node::Scalar {
                            text: value.into_owned(),
                            quoted,
                        }),
                        weight,
                        height: 0,
                    },
                    anchor_id,
                    weight,
                )
            }
            Event::Alias { anchor_id, .. } => {
                let built: &Built = anchors.get(&anchor_id).ok_or(Broken::Syntax { line })?;
                (built.clone(), 0, built.weight)
            }
            _ => continue,
        };
        weight_left = weight_left
            .checked_sub(new_weight)
            .filter(|_| open.len() + built.height <= MAX_DEPTH)
            .ok_or(Broken::TooComplex { line })?;
        if anchor != 0 {
            anchors.insert(anchor, built.clone());
        }
        match (open.last_mut(), &root, &*built.node) {
            (Some(parent), ..) => parent.children.push(built),
            (None, _, empty) if empty.scalar() == Scalar::Null => {}
            (None, None, Node::Map(_)) => root = Some(built.node),
            // Bukkit takes one document, and it must be a map.
            (None, ..) => return Err(Broken::Syntax { line }),
        }
    }
    Ok(root.unwrap_or_else(|| Rc::new(Node::Map(Vec::new()))))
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

    /// For handing a document to serde.
    pub fn to_json(&self) -> serde_json::Value {
        match (self, self.scalar()) {
            (Self::List(items), _) => items.iter().map(|item| item.to_json()).collect(),
            (Self::Map(entries), _) => entries
                .iter()
                .map(|(key, node)| (key.as_str(), node.to_json()))
                .collect(),
            (_, Scalar::Null) => serde_json::Value::Null,
            (_, Scalar::Flag(flag)) => flag.into(),
            (_, Scalar::Integer(number) | Scalar::Float(number)) => number.into(),
            (Self::Scalar { text, .. }, Scalar::Text) => text.as_str().into(),
        }
    }
}
