//! Declaring, parsing and layering options.

mod args;
mod from_value;
mod kind;
mod opt;
pub mod parse;
mod value;

pub use args::{Args, Layer};
pub use from_value::{FromValue, NumberOr};
pub use kind::{Choices, Kind, MAX_LISTED_CHOICES, MAX_NAME_CHARS, Notation, Range, Saved};
pub use opt::{AnyOpt, Opt, Part, Text};
pub use value::{Value, Values};
