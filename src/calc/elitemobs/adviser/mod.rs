//! What a player should do next. Every step that is advised has been tried, by fighting again.
//!
//! Enchantments, blocking, Resistance potions and the armor's skill alone are never advised: the
//! first cost hundreds of boss kills, and the others cannot be relied on or trained by themselves.

mod drops;
mod next_steps;
mod plan;
mod route;
mod yardstick;

pub use self::drops::Chase;
pub use self::next_steps::{Enchantment, Improvement, NextSteps};
pub use self::plan::{PARTY_SIZE, Plan, Planner, Step, StepKind};
pub use self::route::{Leg, Route, Traveller};
pub use self::yardstick::Yardstick;
