//! A route through the server's places: finding it for a question, and wording it.

use super::{all_of, rough_hours, skill_name};
use crate::answer::{Answer, Problem, Row};
use crate::calc::elitemobs::adviser::{Leg, Plan, Route, StepKind, Traveller};
use crate::calc::elitemobs::analysis::places::Place;
use crate::calc::elitemobs::{Party, Player};
use crate::games::elitemobs::model::{self, yardstick};
use crate::games::elitemobs::options::boss;
use crate::games::elitemobs::places;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Setup;
use crate::question::options::Args;
use crate::server::Server;

/// The options of a question without those that describe its own boss, which must not be laid over
/// the bosses of the places that the player would farm.
fn without_boss(args: &Args) -> Args {
    let mut args = args.clone();
    args.retain(|opt, _| boss::GROUP.iter().all(|own| own.name != opt.name));
    args
}

/// Every place that the player could farm.
pub fn places(server: &Server, setup: &Setup) -> Result<Vec<Place>, Problem> {
    places::open_places(server, &without_boss(&setup.args))
}

/// `player` alone, under the rules of `setup`.
pub fn traveller<'t>(
    places: &'t [Place],
    setup: &Setup,
    player: &Player,
) -> Result<Traveller<'t>, Problem> {
    let setup = Setup { args: without_boss(&setup.args), ..setup.clone() };
    let typical = yardstick::typical_fight(&setup, player.attacker.skill as i32)?;
    let typical = typical.with_party(Party::alike(player.clone(), 1));
    Ok(Traveller { places, typical, rules: model::rules(&setup.args), xp_factor: 1.0 })
}

/// The route towards the levels that a plan asks for, of the member who needs the most of them.
/// It ends short where the server's places do not go that far.
pub fn for_plan(
    server: &Server,
    setup: &Setup,
    party: &Party,
    plan: &Plan,
) -> Result<Option<Route>, Problem> {
    let ready = plan.first.last().map_or(party, |step| &step.party);
    for step in plan.ways.iter().flatten() {
        let StepKind::Levels(level) = step.kind else { continue };
        let members = ready.members().iter().zip(step.party.members());
        let trained =
            members.filter(|(old, new)| old.player.attacker.skill < new.player.attacker.skill);
        if let Some(player) = trained.map(|(old, _)| &old.player).min_by_key(|it| it.attacker.skill)
        {
            let route = traveller(&places(server, setup)?, setup, player)?.route(level);
            return Ok(Some(route));
        }
    }
    Ok(None)
}

/// "about 2 h in the Wood League"
pub fn cost(route: &Route) -> Phrase {
    let mut names = Vec::new();
    for leg in &route.legs {
        if !names.contains(&leg.place) {
            names.push(leg.place.clone());
        }
    }
    let places = all_of(names.iter().map(|name| Arg::typed(name)));
    say!("route-cost", time = rough_hours(route.hours()), places = places)
}

/// The advice to train a second weapon, for a skill that has outgrown the dynamic places at `level`.
pub fn second_weapon(traveller: &Traveller, level: u32) -> Option<Phrase> {
    let (combat, skill) = (traveller.held_back_at(level)?, skill_name(traveller.typical.player()));
    Some(say!("route-second-weapon", combat = combat, skill = skill, level = level))
}

/// The route for programs.
pub fn add_figures(answer: &mut Answer, route: &Route) {
    let row = |leg: &Leg| {
        let figures = [
            ("from_level", leg.from.into()),
            ("to_level", leg.to().into()),
            ("hours", leg.hours()),
        ];
        Row::new(vec![("name", leg.place.clone())], figures)
    };
    answer.lists.push(("route", route.legs.iter().map(row).collect()));
    answer.add_figures([("hours", route.hours()), ("route_ends_at", route.ends_at.into())]);
}

/// "Wood League until 58, about 34 h"
pub fn leg(leg: &Leg) -> Phrase {
    say!(
        "route-leg",
        place = Arg::typed(&leg.place),
        to = leg.to(),
        time = rough_hours(leg.hours())
    )
}
