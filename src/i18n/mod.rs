//! Sentences as data, put into a language only when they are shown.

mod catalog;
mod escape;
mod language;
mod numbers;

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

pub use self::catalog::{aliases, aliases_in};
pub use self::escape::{ZERO_WIDTH_SPACE, clip, printable};
pub use self::language::Language;
use crate::calc::keyed::Keyed;

/// The set of labels that name options.
pub const OPTION_NAMES: &str = "name";

/// A message of the locales, with the values that fill it.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

/// `say!("hits-title", hits = Count(45.0))`
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Phrase { key: $key, args: vec![$((stringify!($name), $crate::i18n::Arg::from($value))),*] }
    };
}
pub(crate) use say;

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// A number that chooses between singular and plural.
    Count(f64),
    Amount(f64),
    /// A number with enough decimals for a step to be checked by hand.
    Precise(f64),
    Times(f64),
    Percent(f64),
    /// A percentage with its sign.
    Gain(f64),
    Seconds(f64),
    /// Text from a user or a file, which must never turn into markup.
    Typed(String),
    /// Our own text, the same in every language.
    Plain(Cow<'static, str>),
    Label(&'static str, &'static str),
    /// An option's name, as this front end spells it.
    Flag(&'static str),
    /// An option in the game's words, where the locales have them.
    Name(&'static str),
    Phrase(Phrase),
    List(Vec<Arg>),
}

impl Arg {
    pub fn label<K: Keyed>(of: K) -> Self {
        Self::Label(K::SET, of.key())
    }

    pub fn typed(text: &str) -> Self {
        Self::Typed(clip(text, 80).into_owned())
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl From<u32> for Arg {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<i32> for Arg {
    fn from(count: i32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Count(count as f64)
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<&'static str> for Arg {
    fn from(text: &'static str) -> Self {
        Self::Plain(text.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Markdown,
    /// For the places where Discord shows text as it is: code blocks, buttons and menus.
    Literal,
    /// For the terminal, JSON, CSV and charts.
    Plain,
}

#[derive(Clone, Copy, Debug)]
pub struct Formatter {
    pub language: Language,
    pub style: Style,
}

impl Formatter {
    pub fn plain(language: Language) -> Self {
        Self { language, style: Style::Plain }
    }

    pub fn text(self, key: &str) -> Cow<'static, str> {
        self.maybe_text(key).unwrap_or_else(|| missing(key))
    }

    pub fn maybe_text(self, key: &str) -> Option<Cow<'static, str>> {
        catalog::format(self, key, None)
    }

    pub fn say(self, phrase: &Phrase) -> Cow<'static, str> {
        let mut args = FluentArgs::with_capacity(phrase.args.len());
        for (name, arg) in &phrase.args {
            let value = match arg {
                // Larger counts are plural anyway, and need our digit grouping.
                Arg::Count(count) if (0.0..1000.0).contains(count) && count.fract() == 0.0 => {
                    FluentValue::from(*count as u16)
                }
                _ => FluentValue::from(self.show(arg)),
            };
            args.set(*name, value);
        }
        catalog::format(self, phrase.key, Some(&args)).unwrap_or_else(|| missing(phrase.key))
    }

    pub fn show(self, arg: &Arg) -> Cow<'static, str> {
        let language = self.language;
        match arg {
            Arg::Count(number) | Arg::Amount(number) => {
                numbers::decimal(*number, 2, language).into()
            }
            Arg::Precise(number) => numbers::decimal(*number, 4, language).into(),
            Arg::Times(factor) => format!("×{}", numbers::factor(*factor, language)).into(),
            Arg::Percent(share) => numbers::percent(*share, language).into(),
            Arg::Gain(share) if *share >= 0.0 => {
                format!("+{}", numbers::percent(*share, language)).into()
            }
            Arg::Gain(share) => numbers::percent(*share, language).into(),
            Arg::Seconds(seconds) => numbers::duration(*seconds, language).into(),
            Arg::Typed(text) => escape::as_text(text, self.style).into(),
            Arg::Plain(text) => text.clone(),
            Arg::Label(set, key) => self.text(&[set, "-", key].concat()),
            Arg::Flag(name) => match self.style {
                Style::Markdown => format!("`{name}`").into(),
                Style::Literal => (*name).into(),
                Style::Plain => format!("--{}", name.replace('_', "-")).into(),
            },
            Arg::Name(name) => self
                .maybe_text(&[OPTION_NAMES, "-", name].concat())
                .unwrap_or_else(|| self.show(&Arg::Flag(name))),
            Arg::Phrase(phrase) => self.say(phrase),
            Arg::List(items) => {
                items.iter().map(|item| self.show(item)).collect::<Vec<_>>().join(", ").into()
            }
        }
    }
}

fn missing(key: &str) -> Cow<'static, str> {
    debug_assert!(false, "no message {key} in the locales");
    key.to_owned().into()
}
