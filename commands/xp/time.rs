//! How long so many kills of one boss take.

use crate::answer::{Answer, Problem};
use crate::calc::elitemobs::Fight;
use crate::calc::elitemobs::analysis::places::{SECONDS_BETWEEN_KILLS, Visitors};
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::simulation::Budget;
use crate::games::elitemobs::advice::rough_hours;
use crate::games::elitemobs::options::boss::BOSS_LEVEL;
use crate::games::elitemobs::places;
use crate::i18n::{Arg, say};
use crate::question::Setup;
use crate::server::Server;

/// Adds the time spent fighting and, for a boss that has to respawn, the time by the clock.
pub fn add(
    answer: &mut Answer,
    server: &Server,
    setup: &Setup,
    fight: &Fight,
    kills: f64,
) -> Result<(), Problem> {
    let summary = fight.summary(Budget::QUESTION);
    let fighting = summary.seconds + SECONDS_BETWEEN_KILLS;
    let waiting = seconds_between_kills(server, setup, fight)?.filter(|it| it.is_finite());
    let hours = |seconds: f64| kills * seconds / 3600.0;
    answer.add_figures([("hours", hours(waiting.unwrap_or(fighting)))]);
    let time = rough_hours(hours(fighting));
    let line = match waiting {
        _ if summary.verdict > Verdict::Fair => {
            say!("xp-unfair", verdict = Arg::label(summary.verdict))
        }
        Some(waiting) if waiting > 1.5 * fighting => {
            say!("xp-time-waiting", time = time, clock = rough_hours(hours(waiting)))
        }
        _ => say!("xp-time", time = time),
    };
    answer.lines.insert(0, line);
    Ok(())
}

/// `None` for a boss that is in none of the server's places.
fn seconds_between_kills(
    server: &Server,
    setup: &Setup,
    fight: &Fight,
) -> Result<Option<f64>, Problem> {
    let Some((boss, name)) =
        setup.boss.as_ref().and_then(|it| Some((it, server.home_of(&it.saved)?)))
    else {
        return Ok(None);
    };
    let Some(place) = places::place(server, name, &server.places[name], &setup.args)? else {
        return Ok(None);
    };
    let visitors = Visitors {
        fight: fight.clone(),
        are_matched: false,
        dynamic_level: setup.args.get(&BOSS_LEVEL),
    };
    let visit = place.visit(&visitors, Budget::for_places(place.bosses.len()));
    let index = visit.fights.iter().position(|judged| judged.boss.key == boss.key);
    Ok(index.map(|index| visit.seconds_between_kills_of(index)))
}
