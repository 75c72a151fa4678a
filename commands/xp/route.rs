//! `/xp` with no boss: the way up through the server's places.

use std::collections::BTreeSet;

use super::{DAMAGE_SHARE, TARGET_LEVEL, WEAPON_SHARE, XP_BONUS};
use crate::answer::chart::{Chart, Lines, Series};
use crate::answer::{Answer, Problem, Tone};
use crate::calc::elitemobs::adviser::{Leg, Route, Traveller};
use crate::calc::elitemobs::analysis::places::{Place, Skills};
use crate::calc::elitemobs::{MAX_LEVEL, Player, xp};
use crate::games::elitemobs::advice::{self, rough_hours, route};
use crate::games::elitemobs::options::boss::DUNGEON;
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::Part;
use crate::question::{Question, Setup};

/// More would not fit on a phone, and the chart has the rest.
const MAX_LEGS_SHOWN: usize = 6;
const MAX_LINES: usize = 4;

/// Replaces the title and the lines of an answer about wild elites, whose figures stay.
pub fn tell(
    answer: &mut Answer,
    question: &Question,
    setup: &Setup,
    places: &[Place],
    player: &Player,
) -> Result<(), Problem> {
    let (args, target) = (&setup.args, setup.args.get(&TARGET_LEVEL));
    let xp_factor = args.get(&DAMAGE_SHARE) * args.get(&WEAPON_SHARE) * (1.0 + args.get(&XP_BONUS));
    let traveller = Traveller { xp_factor, ..route::traveller(places, setup, player)? };
    let route = traveller.route_once_open(target.unwrap_or(MAX_LEVEL));
    if route.legs.is_empty() && !route.runs_out {
        return Err(Problem::input(
            &DUNGEON,
            say!("bad-route-size", option = Arg::Flag(DUNGEON.name)),
        ));
    }
    let (skill, from) = (advice::skill_name(player), player.attacker.skill);
    let needed = xp::between(from, from + 1);
    let clears = clears(&traveller, needed);
    route::add_figures(answer, &route);
    answer.details.append(&mut answer.lines);
    answer.warnings.iter_mut().for_each(|warning| warning.is_detail = true);
    answer.assumed = vec![say!("assumed-route")];
    answer.tone = Tone::Neutral;
    answer.reads = Part::ALL;

    let wild = Arg::Count((needed / xp_factor / Skills::of(player).wild_xp()).ceil());
    let start = route.legs.first().map(|leg| leg.from);
    answer.title = match (start, &clears) {
        (Some(start), _) => say!(
            "route-title",
            skill = skill.clone(),
            from = start,
            to = route.ends_at,
            time = rough_hours(route.hours())
        ),
        (None, Some((cost, _))) => say!(
            "route-title-clears",
            skill = skill.clone(),
            from = from,
            to = from + 1,
            cost = cost.clone()
        ),
        (None, None) => say!("route-title-none", skill = skill.clone(), level = from),
    };
    match start {
        Some(start) if start > from => answer.lines.push(say!("route-not-yet", level = start)),
        None if clears.is_none() => answer.lines.push(say!("route-wild", kills = wild)),
        _ => {}
    }
    add_legs(answer, &route);
    if start.is_some() && route.runs_out {
        answer.lines.push(if setup.args.has(&DUNGEON) {
            say!("route-ends-here")
        } else {
            say!("route-ends")
        });
    }
    answer.lines.extend(clears.map(|(cost, each)| match start {
        Some(_) => say!("route-clears", cost = cost, each = each),
        None => each,
    }));
    if route.runs_out {
        answer.lines.extend(route::second_weapon(&traveller, route.ends_at));
    }
    answer.is_chart_plain = route.legs.iter().map(|leg| leg.hours_each.len()).sum::<usize>() < 2;
    answer.chart = (question.wants_chart && start.is_some()).then(|| chart(&route));
    Ok(())
}

fn add_legs(answer: &mut Answer, route: &Route) {
    let mut legs = advice::numbered(route.legs.iter().map(route::leg).collect());
    let later = legs.split_off(legs.len().min(MAX_LEGS_SHOWN));
    answer.lines.extend(legs);
    if !later.is_empty() {
        answer.lines.push(say!("route-more", count = later.len()));
        answer.details.splice(0..0, later);
    }
}

/// What the next level takes in the best place with a lock-out: the clears, and a line on each.
fn clears(traveller: &Traveller, needed: f64) -> Option<(Phrase, Phrase)> {
    let (visit, xp) = traveller.clears().into_iter().next()?;
    let (place, clears) = (Arg::typed(&visit.place.name), Arg::Count((needed / xp).ceil()));
    let cost = say!("cost-clears", clears = clears, place = place);
    let lockout = Arg::Seconds(visit.place.lockout_seconds?);
    let mut line = say!("route-each-clear", xp = Arg::Amount(xp.round()), lockout = lockout);
    if let Some(level) = visit.picked_level {
        line = say!("route-choose", line = line, level = level);
    }
    Some((cost, line))
}

/// The level against the hours played, with one line for each place. A chart has few colours, so on
/// a long route the places with the shortest stays share one.
fn chart(route: &Route) -> Chart {
    let hours_in = |place: &str| -> f64 {
        route.legs.iter().filter(|leg| leg.place == place).map(Leg::hours).sum()
    };
    let mut named = Vec::from_iter(BTreeSet::from_iter(route.legs.iter().map(|leg| &leg.place)));
    if named.len() > MAX_LINES {
        named.sort_by(|a, b| hours_in(b).total_cmp(&hours_in(a)));
        named.truncate(MAX_LINES - 1);
    }

    let (mut series, mut hours) = (Vec::<Series>::new(), 0.0);
    for leg in &route.legs {
        let name = if named.contains(&&leg.place) {
            Arg::typed(&leg.place)
        } else {
            say!("chart-other-places").into()
        };
        let mut points = vec![(hours, leg.from.into())];
        for (level, more) in (leg.from + 1..).zip(&leg.hours_each) {
            hours += more;
            points.push((hours, level.into()));
        }
        // An infinite point leaves a gap, should the route come back to this place.
        points.push((hours, f64::INFINITY));
        match series.iter_mut().find(|known| known.name == name) {
            Some(known) => known.points.extend(points),
            None => series.push(Series { name, points, dot: None }),
        }
    }
    Chart::Lines(Lines {
        title: say!("chart-route"),
        x_label: say!("chart-hours"),
        series,
        marks: Vec::new(),
        may_be_logarithmic: false,
    })
}
