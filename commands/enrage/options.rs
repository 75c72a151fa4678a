//! `/enrage`'s own options.

use crate::calc::enrage::ROUND_SECONDS;
use crate::calc::keyed::keyed_enum;
use crate::question::options::{Kind, Notation, Opt, Range, Text};

keyed_enum!(GameType in "game_type" { Video = "video", Tabletop = "tabletop" });

impl GameType {
    /// The seconds in the unit of time that this game counts in.
    pub fn time_unit(self) -> f64 {
        match self {
            Self::Video => 1.0,
            Self::Tabletop => ROUND_SECONDS,
        }
    }
}

const MAX_HEALTH: f64 = 1e24;

const fn time(name: &'static str) -> Opt<Option<f64>> {
    Opt::duration(name, 0.05, 3.6e7)
}

pub const HEALTH: Opt<Option<f64>> = Opt::written("health", Notation::HEALTH, 0.01, MAX_HEALTH);
pub const TIMER: Opt<Option<f64>> = time("timer");
pub const HEALING: Opt<f64> =
    Opt::written("healing", Notation::HEALTH_RATE, 0.0, MAX_HEALTH).or(0.0);
pub const REDUCTION: Opt<f64> = Opt::percent("reduction", 0.0, 0.999_99).or(0.0);
pub const ATTACKS_PER_SECOND: Opt<Option<f64>> =
    Opt::written("attacks_per_second", Notation::FREQUENCY, 0.0001, 1e6);
pub const UPTIME: Opt<f64> = Opt::percent("uptime", 0.001, 1.0).or(1.0);
pub const MARGIN: Opt<f64> = Opt::percent("margin", 0.0, 10.0).or(0.0);
pub const DPS: Opt<Option<f64>> = Opt::written("dps", Notation::PerPlayer, 0.0, MAX_HEALTH);
pub const ROSTER: Opt<Vec<f64>> = Opt::numbers(
    "roster",
    &Kind::Number(Range { notation: Notation::PerPlayer, min: 0.0, max: MAX_HEALTH }),
);
pub const WIPED_AT: Opt<Option<f64>> = Opt::percent("wiped_at", 0.0, 1.0);
/// What `wiped_at` becomes when it is typed in health points.
pub const WIPED_HEALTH: Opt<Option<f64>> =
    Opt::written("wiped_health", Notation::HEALTH, 0.0, MAX_HEALTH);
pub const WIPED_AFTER: Opt<Option<f64>> = time("wiped_after");
pub const PHASES: Opt<Text> = Opt::text("phases");
pub const GAME_TYPE: Opt<GameType> = Opt::choice("game_type").or_key("video");
