//! Where to gain each level of a weapon's skill, and how many hours that takes at best.

use super::Yardstick;
use crate::calc::elitemobs::analysis::places::{
    Kind, Place, Skills, Visit, Visitors, offered_levels,
};
use crate::calc::elitemobs::bonuses::{Bonus, Half};
use crate::calc::elitemobs::simulation::Budget;
use crate::calc::elitemobs::skills::SHOP_LEVEL;
use crate::calc::elitemobs::{Fight, Party, Player, Rules, xp};
use crate::calc::keyed::Keyed;
use crate::calc::trace::Trace;

/// Places are judged once for each so many levels, at the middle one. Judging at the first would be
/// off by up to half, and blocks of ten would add false legs.
const BLOCK: u32 = 5;
/// A place is left only for one that pays so many times as much.
const WORTH_MOVING: f64 = 1.2;
/// A level that takes longer than this is past what the server's places are for.
const MOST_HOURS_A_LEVEL: f64 = 10.0;
/// Each block judges the places nearest to the player's level, up to about so many phases of bosses.
/// The largest real server that we know has 376 bosses, so it is judged whole.
const PHASES_A_BLOCK: usize = 400;
/// A route is cut short once it has judged so many, which is enough for a hundred levels.
const PHASES_A_ROUTE: usize = 21 * PHASES_A_BLOCK;
/// Bonuses unlock at four levels for each of two skills, and are picked again each time.
const PICKS: usize = 8;

/// A stay in one place.
#[derive(Clone, Debug)]
pub struct Leg {
    pub place: String,
    pub from: u32,
    /// The hours that each level takes, from the first.
    pub hours_each: Vec<f64>,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub legs: Vec<Leg>,
    /// The level that it reaches, which is the one that it set out from if it has no leg.
    pub ends_at: u32,
    /// Whether it stopped because no place pays enough, rather than at its target or its bound on work.
    pub runs_out: bool,
}

/// One player, alone, with the places that they may farm.
pub struct Traveller<'t> {
    pub places: &'t [Place],
    /// The player against a typical boss, which their bonuses are picked for.
    pub typical: Fight,
    /// The server's own, since a typical boss has no health cap.
    pub rules: Rules,
    /// What XP perks, or sharing kills with others, multiply the weapon's XP by.
    pub xp_factor: f64,
}

impl Leg {
    pub fn to(&self) -> u32 {
        self.from + self.hours_each.len() as u32
    }

    pub fn hours(&self) -> f64 {
        self.hours_each.iter().sum()
    }
}

impl Route {
    pub fn hours(&self) -> f64 {
        self.legs.iter().map(Leg::hours).sum()
    }

    fn add_level(&mut self, place: &str, level: u32, hours: f64) {
        match self.legs.last_mut().filter(|leg| leg.place == place) {
            Some(leg) => leg.hours_each.push(hours),
            None => self.legs.push(Leg {
                place: place.to_owned(),
                from: level,
                hours_each: vec![hours],
            }),
        }
        self.ends_at = level + 1;
    }
}

impl<'t> Traveller<'t> {
    /// From today's skill towards `target`, for as long as some place pays enough.
    pub fn route(&self, target: u32) -> Route {
        self.travel(target, 0)
    }

    /// The same, but a player for whom no place is open yet sets out from the level at which one is.
    pub fn route_once_open(&self, target: u32) -> Route {
        self.travel(target, SHOP_LEVEL)
    }

    /// The route may start at any level under `latest_start`.
    fn travel(&self, target: u32, latest_start: u32) -> Route {
        let player = self.typical.player();
        let start = player.attacker.skill;
        let mut route = Route { legs: Vec::new(), ends_at: start, runs_out: false };
        let (mut picks, mut visits, mut work) = (Picks::default(), Vec::new(), 0);
        for level in start..target {
            if level == start || level % BLOCK == 0 {
                let places = nearest(self.hourly_places(level), level, PHASES_A_BLOCK);
                work += places.iter().map(|place| phases(place)).sum::<usize>();
                if work > PHASES_A_ROUTE {
                    return route;
                }
                let middle = start.max(level - level % BLOCK + BLOCK / 2);
                visits =
                    self.visit(places, picks.given_to(player.trained_to(middle), &self.typical));
            }
            let skills = Skills::of(&player.with_skill_raised_to(level));
            let staying = route.legs.last().map(|leg| leg.place.as_str());
            match best_place(&visits, skills, self.xp_factor, staying) {
                Some((place, hours)) => route.add_level(place, level, hours),
                None if route.legs.is_empty() && level < latest_start => {}
                None => return Route { runs_out: true, ..route },
            }
        }
        Route { runs_out: route.legs.is_empty(), ..route }
    }

    /// The places that have an hourly rate, and could still pay a skill of `level`.
    fn hourly_places(&self, level: u32) -> impl Iterator<Item = &'t Place> {
        let is_outgrown =
            move |place: &Place| match (place.highest_fixed_level(), self.rules.xp_window) {
                (Some(highest), Some(window))
                    if place.spawns.iter().all(|it| it.level.is_some()) =>
                {
                    highest + (window as i32) < level as i32
                }
                _ => false,
            };
        let hourly = self.places.iter().filter(|place| place.lockout_seconds.is_none());
        hourly.filter(move |place| !is_outgrown(place))
    }

    /// Judges these places for the player as they are today, within a route's bound on work.
    pub(super) fn visit_today(&self, places: impl Iterator<Item = &'t Place>) -> Vec<Visit<'t>> {
        let player = self.typical.player();
        let places = places.filter(|place| phases(place) <= PHASES_A_ROUTE);
        self.visit(nearest(places, player.attacker.skill, PHASES_A_ROUTE / 4), player.clone())
    }

    fn visit(&self, places: Vec<&'t Place>, player: Player) -> Vec<Visit<'t>> {
        let fight = Fight { rules: self.rules, ..self.typical.with_party(Party::alike(player, 1)) };
        let visitors = Visitors { fight, are_matched: false, dynamic_level: None };
        let budget = Budget::for_places(self.places.iter().map(|place| place.bosses.len()).sum());
        places.into_iter().map(|place| place.visit(&visitors, budget)).collect()
    }

    /// The player's combat level at this level of skill, if it keeps every dynamic place too far
    /// under that skill to pay it. A second weapon is then what would open them again.
    pub fn held_back_at(&self, level: u32) -> Option<u32> {
        let combat_level = self.typical.player().with_skill_raised_to(level).combat_level();
        let highest = |place: &Place| match place.kind {
            Kind::DynamicDungeon => offered_levels(combat_level).last().map(|it| *it as u32),
            _ => place.is_dynamic().then_some(combat_level),
        };
        let highest = self.places.iter().filter_map(highest).max()?;
        (level > highest + self.rules.xp_window?).then_some(combat_level)
    }

    /// The places with a lock-out that pay the player as they are today, each with the weapon XP of
    /// one clear, the best first.
    pub fn clears(&self) -> Vec<(Visit<'t>, f64)> {
        let player = self.typical.player();
        let locked = self.places.iter().filter(|place| place.lockout_seconds.is_some());
        let with_pay = |visit: Visit<'t>| {
            let xp = visit.pay(Skills::of(player), None).farmed.weapon * self.xp_factor;
            (xp > 0.0).then_some((visit, xp))
        };
        let mut clears = Vec::from_iter(self.visit_today(locked).into_iter().filter_map(with_pay));
        clears.sort_by(|a, b| b.1.total_cmp(&a.1));
        clears
    }
}

fn phases(place: &Place) -> usize {
    place.bosses.iter().map(|boss| boss.encounter.phases().len()).sum()
}

/// The places whose levels are nearest to `level`, for as long as they have under `most_phases`.
fn nearest<'p>(
    places: impl Iterator<Item = &'p Place>,
    level: u32,
    most_phases: usize,
) -> Vec<&'p Place> {
    let distance = |place: &&Place| {
        let levels = place.spawns.iter().map(|spawn| spawn.level.unwrap_or(level as i32));
        levels.map(|own| own.abs_diff(level as i32)).min()
    };
    let (mut places, mut taken) = (Vec::from_iter(places), 0);
    places.sort_by_cached_key(distance);
    places.retain(|place| {
        let has_room = taken < most_phases;
        taken += phases(place);
        has_room
    });
    places
}

/// The place in which to gain the next level, and the hours that it takes there.
fn best_place<'v>(
    visits: &'v [Visit],
    skills: Skills,
    xp_factor: f64,
    staying: Option<&str>,
) -> Option<(&'v str, f64)> {
    let needed = xp::to_next_level(skills.weapon, &mut Trace::off()) / xp_factor;
    let hours = |visit: &'v Visit| {
        let hours = needed / visit.pay(skills, None).hourly()?.weapon;
        (hours <= MOST_HOURS_A_LEVEL).then_some((visit.place.name.as_str(), hours))
    };
    let reluctance = |(place, hours): &(&str, f64)| {
        if Some(*place) == staying { *hours } else { hours * WORTH_MOVING }
    };
    visits.iter().filter_map(hours).min_by(|a, b| reluctance(a).total_cmp(&reluctance(b)))
}

/// The best bonuses so far, which are picked again only when a skill has unlocked more.
#[derive(Default)]
struct Picks {
    bonuses: Option<Vec<&'static Bonus>>,
    /// How many bonuses the weapon and the armor had unlocked at their last pick.
    unlocked: [usize; 2],
}

impl Picks {
    fn given_to(&mut self, mut player: Player, typical: &Fight) -> Player {
        if let Some(bonuses) = self.bonuses.take() {
            player.bonuses = bonuses;
        }
        let yardstick = Yardstick::at_skills_of(&player, typical);
        for (half, before) in [Half::Attack, Half::Defence].into_iter().zip(&mut self.unlocked) {
            let family = (half == Half::Attack).then_some(player.attacker.weapon.family);
            let is_unlocked = |it: &&Bonus| it.family == family && it.unlock <= player.skill(half);
            let unlocked = <&Bonus>::all().filter(is_unlocked).count();
            if unlocked > *before {
                player = yardstick.with_best_bonuses(&player, half, Budget::QUESTION.split(PICKS));
                *before = unlocked;
            }
        }
        self.bonuses = Some(player.bonuses.clone());
        player
    }
}
