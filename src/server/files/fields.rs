//! Reading one file's keys, with a warning for each that the plugin would misread.

use super::node::Node;
use super::scalar::Scalar;
use crate::answer::{Warning, warning};
use crate::i18n::{Arg, Language};
use crate::question::options::parse::{self, fold};

pub struct Fields<'f> {
    root: &'f Node,
    file: &'f str,
    pub warnings: Vec<Warning>,
}

impl<'f> Fields<'f> {
    pub fn new(root: &'f Node, file: &'f str) -> Self {
        Self { root, file, warnings: Vec::new() }
    }

    pub fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning.in_file(Arg::typed(self.file)));
    }

    pub fn check_spelling(&mut self, keys: &[&'static str]) {
        for key in keys {
            self.get(key);
        }
    }

    /// `path` has a dot between nested keys.
    pub fn get(&mut self, path: &'static str) -> Option<&'f Node> {
        let mut node = self.root;
        for key in path.split('.') {
            let letters = |name: &'f str| {
                name.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
            };
            let mut keys = node.entries().iter().map(|(typed, _)| typed);
            if let Some(typed) = keys.find(|typed| letters(typed).eq(letters(key)) && *typed != key)
            {
                self.warn(warning!(
                    Misread,
                    "warn-misread-key",
                    typed = Arg::typed(typed),
                    key = key
                ));
            }
            node = node.get(key)?;
        }
        Some(node)
    }

    /// `instead` is what the plugin uses when the value is not a number.
    pub fn number(&mut self, key: &'static str, instead: Arg) -> Option<Option<f64>> {
        let node = self.get(key)?;
        let text = node.text().unwrap_or_default();
        let meant = parse::plain_number(text.trim(), Language::French);
        match node.scalar() {
            Scalar::Integer(number) | Scalar::Float(number) => {
                // `010` is eight, and `1:30` ninety.
                if meant.is_some_and(|meant| meant != number) || text.contains(':') {
                    self.misread(
                        key,
                        node,
                        Arg::Precise(number),
                        Some(meant.unwrap_or(number).to_string()),
                    );
                }
                Some(Some(number))
            }
            _ => {
                self.misread(key, node, instead, meant.map(|meant| meant.to_string()));
                Some(None)
            }
        }
    }

    /// `instead` is what the plugin uses when the value is not a boolean.
    pub fn flag(&mut self, key: &'static str, instead: Arg) -> Option<Option<bool>> {
        let node = self.get(key)?;
        if let Scalar::Flag(flag) = node.scalar() {
            return Some(Some(flag));
        }
        let meant = match fold(node.text().unwrap_or_default()).as_str() {
            "false" | "no" | "n" | "off" | "0" | "non" | "faux" => Some(false),
            "true" | "yes" | "y" | "on" | "1" | "oui" | "vrai" => Some(true),
            _ => None,
        };
        self.misread(key, node, instead, meant.map(|meant| meant.to_string()));
        Some(None)
    }

    /// `fix` is what to write instead, where the value leaves no doubt of what was meant.
    pub fn misread(&mut self, key: &'static str, node: &Node, read_as: Arg, fix: Option<String>) {
        let written = match node {
            Node::Scalar { text, quoted: true } => format!("\"{text}\""),
            Node::Scalar { text, .. } => text.clone(),
            _ => "…".to_owned(),
        };
        let written = Arg::typed(&crate::i18n::clip(&written, 24));
        let message = if fix.is_some() { "warn-misread" } else { "warn-misread-unclear" };
        let fix = Arg::typed(&fix.unwrap_or_default());
        self.warn(warning!(
            Misread,
            message,
            key = key,
            written = written,
            read = read_as,
            fix = fix
        ));
    }

    /// Keeps a number within what the formulas take, and says so when it had to.
    pub fn clamped(&mut self, key: &'static str, number: f64, min: f64, max: f64) -> f64 {
        let kept = if number.is_nan() { min } else { number.clamp(min, max) };
        if kept != number {
            self.warn(warning!(
                OutOfRange,
                "warn-out_of_range",
                key = key,
                kept = Arg::Precise(kept)
            ));
        }
        kept
    }
}
