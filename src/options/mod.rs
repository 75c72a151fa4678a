//! Declaring, parsing and layering options.

mod args;
mod opt;
pub mod parse;
mod value;

pub use args::{Args, Layer};
pub use opt::{Choices, Kind, MAX_LISTED_CHOICES, Notation, Opt, Range, Saved};
pub use value::{Value, Values};
