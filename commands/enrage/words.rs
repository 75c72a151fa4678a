//! Times and rates in the terms of this group and its game.

use super::options::GameType;
use crate::calc::enrage::{ROUND_SECONDS, Raid};
use crate::i18n::Arg::{self, Amount, Count, Seconds};
use crate::i18n::{Phrase, say};

/// Whose DPS an answer quotes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RateOf {
    Alone,
    Each,
    /// The whole group's, since the players of a roster differ.
    Together,
}

#[derive(Clone, Copy)]
pub struct Wording {
    pub raid: Raid,
    pub game_type: GameType,
    pub who: RateOf,
}

impl Wording {
    pub fn time(&self, seconds: f64) -> Arg {
        match self.game_type {
            GameType::Video => Seconds(seconds),
            GameType::Tabletop => {
                let rounds = (seconds / ROUND_SECONDS * 10.0).round() / 10.0;
                say!("enrage-rounds", rounds = Count(rounds)).into()
            }
        }
    }

    /// A rate in this game's unit of time. Decimals of a large one are noise.
    pub fn amount(&self, dps: f64) -> Arg {
        let rate = dps * self.game_type.time_unit();
        Amount(if rate >= 1000.0 { rate.round() } else { rate })
    }

    pub fn rate(&self, dps: f64) -> Phrase {
        let damage = self.amount(dps);
        match self.game_type {
            GameType::Video => say!("enrage-dps", damage = damage),
            GameType::Tabletop => say!("enrage-per-round", damage = damage),
        }
    }

    /// One player's DPS as it is quoted: a roster's players are added up.
    pub fn quoted(&self, player_dps: f64) -> f64 {
        match self.who {
            RateOf::Together => player_dps * f64::from(self.raid.players),
            RateOf::Alone | RateOf::Each => player_dps,
        }
    }

    pub fn need(&self, needed: f64, had: f64) -> Phrase {
        let key = match self.who {
            RateOf::Alone => "enrage-need-alone",
            RateOf::Each => "enrage-need-each",
            RateOf::Together => "enrage-need-together",
        };
        say!(
            key,
            rate = self.rate(self.quoted(needed)),
            have = self.rate(self.quoted(had)),
            players = self.raid.players
        )
    }
}
