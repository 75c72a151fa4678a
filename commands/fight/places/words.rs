//! The sentences that a ranking of places shares with the answer about one.

use super::super::BETWEEN_KILLS;
use super::Judged;
use crate::answer::Answer;
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::analysis::places::{JudgedFight, Stage, Visit};
use crate::games::elitemobs::about;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;
use crate::server::ServerPlace;

/// How many bosses a sentence names.
const MAX_NAMED: usize = 3;

/// "The Sewers (levels 20 to 35)"
pub fn with_levels(visit: &Visit) -> Phrase {
    let (name, low, high) =
        (Arg::typed(&visit.place.name), visit.lowest_level(), visit.highest_level());
    if low >= high {
        say!("boss-with-level", name = name, level = high)
    } else {
        say!("visit-levels", name = name, low = low, high = high)
    }
}

/// "Drowned King (level 35)"
pub fn boss_name(judged: &JudgedFight) -> Phrase {
    let name = Arg::typed(&judged.boss.name);
    match judged.summary.mode {
        Mode::Scaled => say!("boss-scaled", name = name),
        _ => say!("boss-with-level", name = name, level = judged.summary.level),
    }
}

/// "wave 17", or a dungeon's boss.
pub fn stage_name(visit: &Visit, stage: &Stage) -> Phrase {
    if visit.place.is_arena() {
        say!("visit-wave", wave = stage.wave)
    } else {
        boss_name(&visit.fights[stage.fight()])
    }
}

/// A boss's value and label in a menu.
pub fn choice(judged: &JudgedFight) -> (String, Arg) {
    let (boss, verdict) = (boss_name(judged), Arg::label(judged.summary.verdict));
    (judged.boss.key.clone(), say!("farm-choice", boss = boss, verdict = verdict).into())
}

/// An estimate keeps two digits.
pub fn two_digits(xp: f64) -> f64 {
    let unit = 10f64.powf((xp.log10().floor() - 1.0).max(0.0));
    (xp / unit).round() * unit
}

/// "410,000 XP an hour". Under a lock-out, a second hour would pay less.
pub fn hourly(place: &Judged) -> Phrase {
    let xp = Arg::Amount(two_digits(place.pay.farmed.weapon));
    match lockout(place.saved) {
        Some(_) => say!("visit-xp-first-hour", xp = xp),
        None => say!("visit-xp-an-hour", xp = xp),
    }
}

/// Nobody plans an evening to the second.
pub fn minutes(seconds: f64) -> Arg {
    if seconds < 120.0 { about(seconds) } else { Arg::Seconds((seconds / 60.0).round() * 60.0) }
}

/// The first few, with their levels. Files that look the same in the game are named once.
pub fn some_bosses(visit: &Visit, fights: impl Iterator<Item = usize>) -> Option<Arg> {
    let mut names: Vec<Phrase> = Vec::new();
    for name in fights.map(|index| boss_name(&visit.fights[index])) {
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
pub fn way(saved: &ServerPlace) -> Option<Phrase> {
    let entrance = &saved.entrance;
    let way = entrance.file.as_deref().map(|file| {
        let key = match (saved.is_arena(), entrance.listed) {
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

pub fn party_limit(visit: &Visit, players: u32) -> Option<Phrase> {
    let (name, allowed) = (Arg::typed(&visit.place.name), &visit.place.players);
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

/// What the figures of `visit` rest on.
pub fn add_method(answer: &mut Answer, question: &Question, visit: &Visit) {
    let time = Arg::Seconds(question.args().get(&BETWEEN_KILLS));
    let (assumed, method) = if visit.place.is_arena() {
        ("assumed-between-waves", "visit-method-arena")
    } else {
        ("assumed-between-kills", "visit-method-dungeon")
    };
    answer.assumed.push(say!(assumed, time = time));
    answer.details.push(say!(method));
    answer.details.push(say!("visit-not-counted"));
}
