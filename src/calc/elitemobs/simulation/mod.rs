//! A whole fight, for what the closed formulas cannot answer: bonuses with state, and players who
//! differ. The model is compiled to a [`Plan`] of plain numbers, which is played with seeded luck.

mod budget;
mod compile;
mod dice;
mod outcome;
mod plan;
mod pulses;
mod run;
mod sources;
mod strike;
mod survival;
mod victim;

pub use self::budget::Budget;
pub use self::outcome::{HealthAt, Outcome};
pub use self::plan::{Hold, Plan, Window};
pub use self::run::Tally;
pub use self::sources::{Share, Source};
pub use self::survival::Survival;

/// The share of health that is taken for rounding error, so that five hits of 13.6 do kill 68 HP.
const FLOAT_NOISE: f64 = 1e-11;
