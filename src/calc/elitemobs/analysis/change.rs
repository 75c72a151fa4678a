//! What a change to a player is worth, found by fighting again.

use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::trace::Trace;

/// The gains, as shares of what the player had: 0.2 is a fifth more. A share is `None` where there
/// was nothing, or no limit, to take it of.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub damage: Option<f64>,
    pub hits_survived: Option<f64>,
}

impl Change {
    pub fn between(before: &Fight, after: &Fight) -> Self {
        Self::of([before, after].map(Fight::dps), [before, after].map(Fight::hits_survived))
    }

    /// Each pair is the figure before, then after.
    pub fn of(dps: [f64; 2], hits_survived: [f64; 2]) -> Self {
        let gained = |[old, new]: [f64; 2]| Some(new / old - 1.0).filter(|it| it.is_finite());
        Self { damage: gained(dps), hits_survived: gained(hits_survived) }
    }

    /// The two gains as one, since a fight's danger falls with either.
    pub fn overall(self) -> f64 {
        (1.0 + self.damage.unwrap_or(0.0)) * (1.0 + self.hits_survived.unwrap_or(0.0)) - 1.0
    }
}

impl Fight {
    /// One player's damage a second over the whole fight.
    pub fn dps(&self) -> f64 {
        self.kill(&mut Trace::off()).dps
    }

    /// The attacks that the party's lead lasts, in the phase that is worst for them.
    pub fn hits_survived(&self) -> f64 {
        self.threat(self.player(), Budget::QUESTION).survival.hits
    }
}
