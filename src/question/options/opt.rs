//! The one declaration of an option, which every front end reads.

use std::fmt::Debug;
use std::marker::PhantomData;

use super::{Choices, Kind, Notation, NumberOr, Range, Saved, Value};
use crate::calc::keyed::Keyed;

/// An option that reads as a `T`. One that has no default reads as an `Option`.
pub type Opt<T> = Declaration<Reads<T>>;

/// An option of whatever type, for lists of them. Any `&Opt<T>` coerces to it.
pub type AnyOpt = Declaration<dyn AnyType>;

#[derive(Debug)]
pub struct Declaration<R: ?Sized> {
    pub name: &'static str,
    pub kind: Kind,
    /// The one part of a question that it can change. `None` makes no such promise.
    pub part: Option<Part>,
    fallback: Option<Fallback>,
    _reads: R,
}

/// A part of a question about a fight. An answer that does not read one points out its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Attack,
    Defence,
    Xp,
}

impl Part {
    pub const ALL: &[Self] = &[Self::Attack, Self::Defence, Self::Xp];
    pub const COMBAT: &[Self] = &[Self::Attack, Self::Defence];
}

#[derive(Debug)]
pub struct Reads<T>(PhantomData<fn() -> T>);

pub trait AnyType: Debug + Send + Sync {}

impl<T: Debug> AnyType for Reads<T> {}

/// The type of an option that is read with [`super::Args::text`].
#[derive(Debug)]
pub enum Text {}

#[derive(Clone, Copy, Debug)]
enum Fallback {
    Number(f64),
    Flag(bool),
    Key(&'static str),
}

impl<R: ?Sized> Declaration<R> {
    pub fn default(&self) -> Option<Value> {
        Some(match self.fallback? {
            Fallback::Number(number) => Value::Number(number),
            Fallback::Flag(flag) => Value::Flag(flag),
            Fallback::Key(key) => key.into(),
        })
    }
}

impl<T: Debug + 'static> Opt<T> {
    /// For where the compiler will not coerce it, as in an iterator.
    pub const fn any(&self) -> &AnyOpt {
        self
    }
}

impl<T> Opt<T> {
    const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, part: None, fallback: None, _reads: Reads(PhantomData) }
    }

    pub const fn serving(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    const fn number(name: &'static str, notation: Notation, min: f64, max: f64) -> Self {
        Self::new(name, Kind::Number(Range { notation, min, max }))
    }

    const fn with_default<U>(self, fallback: Fallback) -> Opt<U> {
        Opt { part: self.part, fallback: Some(fallback), ..Opt::new(self.name, self.kind) }
    }
}

impl Opt<Option<u32>> {
    pub const fn whole(name: &'static str, min: u32, max: u32) -> Self {
        Self::number(name, Notation::Whole, min as f64, max as f64)
    }

    pub const fn or(self, default: u32) -> Opt<u32> {
        self.with_default(Fallback::Number(default as f64))
    }
}

impl Opt<Option<i32>> {
    pub const fn signed(name: &'static str, min: i32, max: i32) -> Self {
        Self::number(name, Notation::Whole, min as f64, max as f64)
    }

    pub const fn or(self, default: i32) -> Opt<i32> {
        self.with_default(Fallback::Number(default as f64))
    }
}

impl Opt<Option<f64>> {
    pub const fn written(name: &'static str, notation: Notation, min: f64, max: f64) -> Self {
        Self::number(name, notation, min, max)
    }

    pub const fn decimal(name: &'static str, min: f64, max: f64) -> Self {
        Self::number(name, Notation::Decimal, min, max)
    }

    pub const fn percent(name: &'static str, min: f64, max: f64) -> Self {
        Self::number(name, Notation::Percent, min, max)
    }

    pub const fn share(name: &'static str, min: f64, max: f64) -> Self {
        Self::number(name, Notation::Share, min, max)
    }

    pub const fn duration(name: &'static str, min: f64, max: f64) -> Self {
        Self::number(name, Notation::Duration, min, max)
    }

    pub const fn or(self, default: f64) -> Opt<f64> {
        self.with_default(Fallback::Number(default))
    }
}

impl Opt<bool> {
    pub const fn flag(name: &'static str, default: bool) -> Self {
        Self::new(name, Kind::Flag).with_default(Fallback::Flag(default))
    }
}

impl Opt<Option<bool>> {
    /// For a flag whose default depends on other options.
    pub const fn optional_flag(name: &'static str) -> Self {
        Self::new(name, Kind::Flag)
    }
}

impl<K: Keyed> Opt<Option<K>> {
    pub const fn choice(name: &'static str) -> Self {
        Self::new(name, Kind::choice::<K>())
    }

    pub const fn or_key(self, default: &'static str) -> Opt<K> {
        self.with_default(Fallback::Key(default))
    }
}

impl<K: Keyed> Opt<Option<NumberOr<K>>> {
    pub const fn whole_or_choice(name: &'static str, min: u32, max: u32) -> Self {
        let range = Range { notation: Notation::Whole, min: min as f64, max: max as f64 };
        Self::new(name, Kind::NumberOrChoice(range, Choices::of::<K>()))
    }
}

impl<K: Keyed> Opt<Vec<K>> {
    pub const fn choices(name: &'static str) -> Self {
        Self::new(name, Kind::List(const { &Kind::choice::<K>() }))
    }
}

impl Opt<Vec<f64>> {
    pub const fn numbers(name: &'static str, each: &'static Kind) -> Self {
        assert!(matches!(each, Kind::Number(_)));
        Self::new(name, Kind::List(each))
    }
}

impl Opt<Text> {
    pub const fn text(name: &'static str) -> Self {
        Self::new(name, Kind::Text)
    }

    /// A choice that has no type of its own.
    pub const fn one_of(name: &'static str, choices: Choices) -> Self {
        Self::new(name, Kind::Choice(choices))
    }

    pub const fn new_name(name: &'static str, of: Saved) -> Self {
        Self::new(name, Kind::Name(of))
    }

    pub const fn saved(name: &'static str, of: Saved) -> Self {
        Self::new(name, Kind::Saved(of))
    }

    pub const fn file(name: &'static str) -> Self {
        Self::new(name, Kind::File)
    }
}
