//! Reading YAML as the server does, within limits. Aliases are shared and weighed, never expanded.

mod strict;

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, ScanError};

use self::strict::Strict;
use super::node::Node;
use super::scalar::Scalar;
use super::upload::mebibytes;
use crate::answer::{Warning, warning};
use crate::i18n::Arg;

pub const MAX_BYTES: u64 = 4 << 20;
const MAX_DEPTH: usize = 64;
/// With its aliases written out, a document may hold this many values, plus one for each byte.
const SPARE_VALUES: usize = 2000;
/// Bounds the memory that one file takes.
const MAX_VALUES: usize = 150_000;
/// Each one costs another reading of the file.
const MAX_TOUCHING_COMMENTS: usize = 4;

/// Why a file was skipped. It holds no part of the file, which may have passwords in it.
#[derive(Clone, Copy, Debug)]
pub enum Broken {
    Unreadable,
    TooLarge {
        most: u64,
    },
    Syntax {
        line: usize,
    },
    /// Text that starts with a sign such as `&`, and so needs quotes.
    Unquoted {
        line: usize,
    },
    SecondDocument {
        line: usize,
    },
    TooComplex {
        line: usize,
    },
}

impl Broken {
    pub fn warning(self, name: &str) -> Warning {
        let count = |number: usize| Arg::Count(number as f64);
        let warning = match self {
            Self::Unreadable => warning!(BrokenFile, "warn-broken_file-unreadable"),
            Self::TooLarge { most } => {
                warning!(BrokenFile, "warn-broken_file-large", most = mebibytes(most))
            }
            Self::Syntax { line } => warning!(BrokenFile, "warn-broken_file", line = count(line)),
            Self::Unquoted { line } => {
                warning!(BrokenFile, "warn-broken_file-unquoted", line = count(line))
            }
            Self::SecondDocument { line } => {
                warning!(BrokenFile, "warn-broken_file-second-document", line = count(line))
            }
            Self::TooComplex { line } => warning!(
                BrokenFile,
                "warn-broken_file-complex",
                line = count(line),
                depth = count(MAX_DEPTH)
            ),
        };
        warning.in_file(Arg::typed(name))
    }

    fn of(error: &ScanError, text: &str) -> Self {
        let line = error.marker().line();
        match error.kind() {
            ErrorKind::RecursionLimitExceeded => Self::TooComplex { line },
            // The parser points at the value that the tab interrupted.
            ErrorKind::TabInPlainScalar => {
                let mut later = text.lines().skip(line);
                let further = later.position(|later| later.contains('\t'));
                Self::Syntax { line: line + 1 + further.unwrap_or(0) }
            }
            _ if text.lines().nth(line.saturating_sub(1)).is_some_and(strict::needs_quotes) => {
                Self::Unquoted { line }
            }
            _ => Self::Syntax { line },
        }
    }
}

/// UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The document's top-level map, which is empty for a file of comments.
pub fn parse(text: &str) -> Result<Rc<Node>, Broken> {
    let mut text = Cow::Borrowed(text);
    let mut mended = 0;
    loop {
        match parse_once(&text)? {
            Ok(root) => return Ok(root),
            // The server takes a comment that touches a closing quote, and our parser does not.
            Err(error) => match error.marker().byte_offset() {
                Some(at)
                    if matches!(error.kind(), ErrorKind::CommentNotSeparated)
                        && mended < MAX_TOUCHING_COMMENTS =>
                {
                    text.to_mut().insert(at, ' ');
                    mended += 1;
                }
                _ => return Err(Broken::of(&error, &text)),
            },
        }
    }
}

/// The inner error is the parser's own.
fn parse_once(text: &str) -> Result<Result<Rc<Node>, ScanError>, Broken> {
    let options =
        granit_parser::options! { emit_anchor_events: true, bom_inside_document_as_content: true };
    let (mut tree, mut strict) = (Tree::new(text), Strict::new(text));
    for event in Parser::new_from_str_with_options(text, options) {
        let (event, span) = match event {
            Ok(event) => event,
            Err(error) => return Ok(Err(error)),
        };
        strict.check(&event, span)?;
        tree.add(event, span.start.line())?;
    }
    Ok(Ok(tree.finish()))
}

/// For a document too large to hold: each entry of the map under `section` goes to `visit` as
/// soon as it is read, and is left out of the result.
pub fn parse_by_entry<E: From<Broken>>(
    text: &str,
    section: &str,
    mut visit: impl FnMut(&str, &Node) -> Result<(), E>,
) -> Result<Rc<Node>, E> {
    let mut tree = Tree::new(text);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| Broken::of(&error, text))?;
        tree.add(event, span.start.line())?;
        if let Some([key, value]) = tree.take_entry(section) {
            visit(key.text().unwrap_or_default(), &value)?;
        }
    }
    Ok(tree.finish())
}

/// A node, with how many values and levels it would have once its aliases were written out.
#[derive(Clone)]
struct Built {
    node: Rc<Node>,
    weight: usize,
    height: usize,
}

/// A map or a list whose end has not been read yet.
struct Open {
    is_map: bool,
    anchor: usize,
    children: Vec<Built>,
}

impl Open {
    fn close(self) -> Built {
        let children = || self.children.iter();
        let weight = 1 + children().map(|child| child.weight).sum::<usize>();
        let height = 1 + children().map(|child| child.height).max().unwrap_or(0);
        let node = if self.is_map {
            let entry = |pair: &[Built]| {
                let key = pair[0].node.text()?.to_owned();
                Some((key, pair[1].node.clone()))
            };
            Node::Map(self.children.chunks_exact(2).filter_map(entry).collect())
        } else {
            Node::List(children().map(|child| child.node.clone()).collect())
        };
        Built { node: Rc::new(node), weight, height }
    }
}

/// A document while it is being read.
struct Tree {
    open: Vec<Open>,
    anchors: HashMap<usize, Built>,
    root: Option<Rc<Node>>,
    weight_left: usize,
}

impl Tree {
    fn new(text: &str) -> Self {
        Self {
            open: Vec::new(),
            anchors: HashMap::new(),
            root: None,
            weight_left: MAX_VALUES.min(SPARE_VALUES + text.len()),
        }
    }

    fn add(&mut self, event: Event, line: usize) -> Result<(), Broken> {
        match event {
            Event::MappingStart { anchor_id, .. } | Event::SequenceStart { anchor_id, .. } => {
                self.open.push(Open {
                    is_map: matches!(event, Event::MappingStart { .. }),
                    anchor: anchor_id,
                    children: Vec::new(),
                });
                self.weigh(1, line)
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let closed = self.open.pop().ok_or(Broken::Syntax { line })?;
                self.place(closed.anchor, closed.close(), line)
            }
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                // Long text weighs more, so that an alias to it is not free.
                let weight = 1 + value.len() / 16;
                self.weigh(weight, line)?;
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                let node = Rc::new(Node::Scalar {
                    text: value.into_owned(),
                    quoted: tag.map_or(!is_plain, |tag| tag.suffix() == "str"),
                });
                let height = 0;
                self.place(anchor_id, Built { node, weight, height }, line)
            }
            Event::Alias { anchor_id, .. } => {
                let built = self.anchors.get(&anchor_id).cloned();
                let built = built.ok_or(Broken::Syntax { line })?;
                self.weigh(built.weight, line)?;
                self.place(0, built, line)
            }
            _ => Ok(()),
        }
    }

    fn weigh(&mut self, weight: usize, line: usize) -> Result<(), Broken> {
        let left = self.weight_left.checked_sub(weight);
        self.weight_left = left.ok_or(Broken::TooComplex { line })?;
        Ok(())
    }

    fn place(&mut self, anchor: usize, built: Built, line: usize) -> Result<(), Broken> {
        if self.open.len() + built.height > MAX_DEPTH {
            return Err(Broken::TooComplex { line });
        }
        if anchor != 0 {
            self.anchors.insert(anchor, built.clone());
        }
        match (self.open.last_mut(), &self.root, &*built.node) {
            (Some(parent), ..) => parent.children.push(built),
            (None, _, empty) if empty.scalar() == Scalar::Null => {}
            (None, None, Node::Map(_)) => self.root = Some(built.node),
            // Bukkit takes one document, and it must be a map.
            (None, ..) => return Err(Broken::Syntax { line }),
        }
        Ok(())
    }

    /// The key and value that have just been completed under the top-level key `section`.
    fn take_entry(&mut self, section: &str) -> Option<[Rc<Node>; 2]> {
        let [top, inner] = &mut self.open[..] else {
            return None;
        };
        let is_section = top.children.len() % 2 == 1
            && top.children.last()?.node.text() == Some(section)
            && inner.is_map;
        if !is_section || inner.children.len() < 2 {
            return None;
        }
        let (value, key) = (inner.children.pop()?, inner.children.pop()?);
        // What has an anchor stays in memory.
        if self.anchors.is_empty() {
            self.weight_left += key.weight + value.weight;
        }
        Some([key.node, value.node])
    }

    fn finish(self) -> Rc<Node> {
        self.root.unwrap_or_else(|| Rc::new(Node::Map(Vec::new())))
    }
}
