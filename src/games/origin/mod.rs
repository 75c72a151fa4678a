//! The Seven Deadly Sins: Origin.

mod game;
pub mod model;
pub mod options;
pub mod words;

pub use self::game::Origin;
