//! An answer as words, JSON, a spreadsheet or a picture.

pub mod chart;
pub mod file;
pub mod json;
mod table;
pub mod text;
