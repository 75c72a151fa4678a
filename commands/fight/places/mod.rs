//! `/fight` over a server's dungeons and arenas: which to farm, and how far one can go in one.

pub mod best;
mod bosses;
mod chart;
pub mod one;
mod outing;
mod words;

use crate::calc::elitemobs::analysis::places::{Pay, Visit};
use crate::server::{Server, ServerPlace};

/// The most entries that a Discord menu holds.
const MAX_CHOICES: usize = 25;

/// A place as the server has it, as the party would find it, and what it would pay.
struct JudgedPlace<'p> {
    saved: &'p ServerPlace,
    visit: &'p Visit<'p>,
    pay: &'p Pay,
}

impl<'p> JudgedPlace<'p> {
    fn new(server: &'p Server, visit: &'p Visit<'p>, pay: &'p Pay) -> Self {
        Self { saved: &server.places[&visit.place.name], visit, pay }
    }

    fn name(&self) -> &str {
        &self.visit.place.name
    }

    /// An infinite figure is `null` in the JSON.
    fn figures(&self) -> [(&'static str, f64); 11] {
        let Self { saved, visit, pay } = self;
        [
            ("danger", visit.danger()),
            ("spawns", f64::from(visit.spawns() + saved.unknown_spawns)),
            ("fair_spawns", visit.fair_spawns().into()),
            ("lowest_level", visit.lowest_level().into()),
            ("recommended_level", visit.recommended_level().into()),
            ("total_seconds", pay.clear_seconds),
            ("clear_seconds", visit.hitting_seconds()),
            ("xp_per_clear", pay.clear.weapon),
            ("armor_xp_per_clear", pay.clear.armor),
            ("xp_per_hour", pay.hourly().map_or(f64::INFINITY, |hour| hour.weapon)),
            ("lockout_seconds", visit.place.lockout_seconds.unwrap_or(0.0)),
        ]
    }
}
