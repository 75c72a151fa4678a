//! The types that options read as.

use super::Value;
use crate::calc::keyed::Keyed;

/// The parser and [`super::Kind::allows`] have already checked the value against its option.
pub trait FromValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;

    /// What an option with no default reads as when it is not given.
    fn when_absent() -> Option<Self> {
        None
    }
}

/// An armor piece, say, which is a level or a material.
#[derive(Clone, Copy, Debug)]
pub enum NumberOr<K> {
    Number(u32),
    Choice(K),
}

impl FromValue for f64 {
    fn from_value(value: &Value) -> Option<Self> {
        value.number()
    }
}

impl FromValue for u32 {
    fn from_value(value: &Value) -> Option<Self> {
        value.number().map(|number| number as Self)
    }
}

impl FromValue for i32 {
    fn from_value(value: &Value) -> Option<Self> {
        value.number().map(|number| number as Self)
    }
}

impl FromValue for bool {
    fn from_value(value: &Value) -> Option<Self> {
        Some(*value == Value::Flag(true))
    }
}

impl<K: Keyed> FromValue for K {
    fn from_value(value: &Value) -> Option<Self> {
        K::from_key(value.text()?)
    }
}

impl<K: Keyed> FromValue for NumberOr<K> {
    fn from_value(value: &Value) -> Option<Self> {
        let number = u32::from_value(value).map(Self::Number);
        number.or_else(|| K::from_value(value).map(Self::Choice))
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value) -> Option<Self> {
        Some(T::from_value(value))
    }

    fn when_absent() -> Option<Self> {
        Some(None)
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::List(items) = value else {
            return None;
        };
        items.iter().map(T::from_value).collect()
    }

    fn when_absent() -> Option<Self> {
        Some(Vec::new())
    }
}
