//! Declaring, parsing and layering options.

mod args;
mod opt;
pub mod parse;
mod value;

pub use args::{Args, Origin};
pub use opt::{Choices, Kind, MOST_LISTED_CHOICES, Notation, Opt, Range, Saved};
pub use value::{Value, Values};
