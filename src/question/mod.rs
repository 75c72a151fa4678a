//! Declaring, parsing and layering options, and the shape of what comes back.

mod answer;
mod args;
pub mod chart;
mod opt;
pub mod parse;
mod problem;
mod value;

pub use answer::{Answer, Attachment, Figure, Figures, Row, Table, Tone, WhatIf, warning_code};
pub use args::{Args, Origin};
pub use opt::{Choices, Kind, MOST_LISTED_CHOICES, Notation, Opt, Range, Saved};
pub use problem::{Blame, Problem};
pub use value::{Value, Values};
