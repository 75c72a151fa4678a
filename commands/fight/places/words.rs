//! The sentences that a ranking of places shares with the answer about one.

use super::super::BETWEEN_KILLS;
use super::super::ranking::Foes;
use crate::answer::{Answer, warning};
use crate::calc::elitemobs::analysis::places::{Bout, Visit};
use crate::games::elitemobs::about;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::server::ServerPlace;

/// How many bosses a sentence names.
const MAX_NAMED: usize = 3;

/// "The Sewers (levels 20 to 35)"
pub fn with_levels(name: &str, visit: &Visit) -> Phrase {
    let (name, low, high) = (Arg::typed(name), visit.lowest_level, visit.highest_level);
    if low >= high {
        say!("boss-with-level", name = name, level = high)
    } else {
        say!("visit-levels", name = name, low = low, high = high)
    }
}

/// "wave 17", or "Drowned King (level 35)"
pub fn fight_name(visit: &Visit, bout: &Bout, foes: &Foes) -> Phrase {
    if visit.place.is_arena {
        say!("visit-wave", wave = bout.first().wave)
    } else {
        foes.full_name(bout.first().fight)
    }
}

/// For an estimate.
pub fn two_digits(xp: f64) -> f64 {
    let unit = 10f64.powf((xp.log10().floor() - 1.0).max(0.0));
    (xp / unit).round() * unit
}

/// "410,000 XP an hour". Under a lock-out, a second hour would pay less.
pub fn hourly(saved: &ServerPlace, visit: &Visit) -> Phrase {
    let xp = Arg::Amount(two_digits(visit.hour.xp));
    match lockout(saved) {
        Some(_) => say!("visit-xp-first-hour", xp = xp),
        None => say!("visit-xp-an-hour", xp = xp),
    }
}

/// Nobody plans an evening to the second.
pub fn minutes(seconds: f64) -> Arg {
    if seconds < 120.0 { about(seconds) } else { Arg::Seconds((seconds / 60.0).round() * 60.0) }
}

/// The first few, with their levels. Files that look the same in the game are named once.
pub fn some_of(foes: &Foes, which: impl Iterator<Item = usize>) -> Option<Arg> {
    let mut names: Vec<Phrase> = Vec::new();
    for name in which.map(|foe| foes.full_name(foe)) {
        if names.contains(&name) {
            continue;
        }
        if names.len() == MAX_NAMED {
            return Some(say!("visit-and-others", names = Arg::list(names)).into());
        }
        names.push(name);
    }
    (!names.is_empty()).then(|| Arg::list(names))
}

pub fn lockout(saved: &ServerPlace) -> Option<Phrase> {
    let minutes = saved.entrance.lockout_minutes;
    let time = Arg::Seconds(60.0 * f64::from(minutes));
    let is_locked = minutes > 0 && saved.spawns.iter().any(|spawn| spawn.instanced);
    is_locked.then(|| say!("visit-lockout", time = time))
}

/// How to get there, when the files say.
pub fn way(saved: &ServerPlace, visit: &Visit) -> Option<Phrase> {
    let entrance = &saved.entrance;
    let way = entrance.file.as_deref().map(|file| {
        let key = match (visit.place.is_arena, entrance.listed) {
            (true, _) => "visit-way-arena",
            (false, true) => "visit-way-listed",
            (false, false) => "visit-way-hidden",
        };
        say!(key, file = Arg::typed(file))
    });
    match (way, &entrance.permission) {
        (Some(way), Some(_)) => Some(say!("visit-way-permission", way = way)),
        (way, _) => way,
    }
}

pub fn party_limit(name: &str, visit: &Visit, players: u32) -> Option<Phrase> {
    let (name, allowed) = (Arg::typed(name), &visit.place.players);
    if players < *allowed.start() {
        Some(say!("visit-too-few", name = name, least = *allowed.start()))
    } else {
        (!visit.admits).then(|| say!("visit-too-many", name = name, most = *allowed.end()))
    }
}

/// Two sentences on one line.
pub fn both(first: Phrase, second: Phrase) -> Phrase {
    say!("visit-both", first = first, second = second)
}

/// Warns when an assumed health cap shortens any of the `bouts` that the answer rests on.
pub fn add_cap<'b>(
    answer: &mut Answer,
    question: &Question,
    bouts: impl Iterator<Item = &'b Bout<'b>>,
    foes: &Foes,
) {
    let mut fights = bouts.flat_map(|bout| bout.spawns).map(|it| &foes.fights[it.fight]);
    if !crate::games::elitemobs::model::is_cap_known(question.args())
        && fights.any(|fight| fight.is_flattened())
    {
        let cap = Arg::Amount(foes.plain.rules.max_health_cap);
        let unknown = warning!(HealthCap, "warn-visit-cap", cap = cap);
        answer.warnings.push(unknown);
    }
}

/// What the figures of `visit` rest on.
pub fn add_method(answer: &mut Answer, question: &Question, visit: &Visit) {
    let time = Arg::Seconds(question.args().get(&BETWEEN_KILLS));
    let (assumed, method) = if visit.place.is_arena {
        ("assumed-between-waves", "visit-method-arena")
    } else {
        ("assumed-between-kills", "visit-method-dungeon")
    };
    answer.assumed.push(say!(assumed, time = time));
    answer.details.push(say!(method));
    answer.details.push(say!("visit-not-counted"));
}
