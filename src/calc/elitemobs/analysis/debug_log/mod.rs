//! The hits that `/em debug` printed, checked against our own formulas.

mod check;
mod dealt;
mod health_loss;
mod logged;
mod review;
mod taken;

pub use self::check::{Cause, Difference};
pub use self::health_loss::Loss;
pub use self::logged::{Direction, Field, LoggedHit, Mob, Printed};
pub use self::review::{Hits, Meeting, Review};
