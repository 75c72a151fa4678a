//! How far a server's places take a new player, and in how long.

use super::report::Report;
use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::skills::OtherSkills;
use crate::calc::elitemobs::{MAX_LEVEL, Player};
use crate::games::elitemobs::advice::{rough_hours, route};
use crate::games::elitemobs::model;
use crate::i18n::say;
use crate::question::options::Args;

/// Adds nothing for an upload of one place, which is only a part of some server.
pub fn add(answer: &mut Answer, report: &Report) -> Result<(), Problem> {
    let inspection = &report.inspection;
    let is_whole = inspection.files.is_whole_folder() || report.places.open().count() > 1;
    if !is_whole {
        return Ok(());
    }
    let places = route::places(&inspection.server, &inspection.setup)?;
    let newcomer =
        Player { other_skills: OtherSkills::default(), ..model::player(&Args::default(), 1)? };
    let route = route::traveller(&places, &inspection.setup, &newcomer)?.route_once_open(MAX_LEVEL);
    // A route that was cut short by its bound on work does not say where the places end.
    if !route.runs_out && route.ends_at < MAX_LEVEL {
        return Ok(());
    }
    route::add_figures(answer, &route);
    if let Some(first) = route.legs.first() {
        let time = rough_hours(route.hours());
        answer.lines.push(say!("audit-route", from = first.from, to = route.ends_at, time = time));
        answer.details.extend(route.legs.iter().map(route::leg));
    } else if places.iter().any(|place| place.lockout_seconds.is_some()) {
        answer.lines.push(say!("audit-route-locked"));
    }
    Ok(())
}
