//! The hits that a kill takes, in a game whose criticals are rolled.

use super::TARGET_HEALTH;
use crate::calc::odds::Roll;
use crate::calc::steps::whole_hits;
use crate::calc::trace::Trace;
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::Args;

pub struct Kill {
    health: f64,
    /// Half of the kills take no more than this.
    pub hits: f64,
    hits_without_criticals: f64,
}

impl Kill {
    /// `None` when the target's health is not given.
    pub fn read(args: &Args, normal: f64, roll: Roll, trace: &mut Trace) -> Option<Self> {
        let health = args.get(&TARGET_HEALTH)?;
        Some(Self {
            health,
            hits: roll.median_hits(health, trace),
            hits_without_criticals: whole_hits(health, normal, &mut Trace::off()),
        })
    }

    /// `seconds` is for a game that has an attack speed.
    pub fn line(&self, seconds: Option<f64>) -> Phrase {
        let health = Arg::Amount(self.health);
        if self.hits.is_infinite() {
            return say!("kill-never", health = health);
        }
        let mut hits = say!("kill-hits", hits = Arg::Count(self.hits));
        if let Some(seconds) = seconds {
            hits = say!("kill-in", hits = hits, time = Arg::Seconds(seconds));
        }
        if self.hits_without_criticals == self.hits {
            return say!("kill-takes", health = health, hits = hits);
        }
        let most = Arg::Count(self.hits_without_criticals);
        say!("kill-takes-about", health = health, hits = hits, most = most)
    }
}
