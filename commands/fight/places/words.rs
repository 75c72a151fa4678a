//! The sentences that a ranking of places shares with the answer about one.

use super::super::BETWEEN_KILLS;
use super::JudgedPlace;
use super::outing::Outing;
use crate::answer::{Answer, Tone};
use crate::calc::elitemobs::analysis::places::{JudgedFight, Skills, Stage, Visit};
use crate::calc::elitemobs::analysis::verdict::Verdict;
use crate::calc::elitemobs::{MAX_LEVEL, Mode};
use crate::calc::solve::lowest;
use crate::games::elitemobs::about;
use crate::i18n::{Arg, Phrase, say};
use crate::question::Question;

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

/// Rounds an estimate to two significant digits.
pub fn two_digits(xp: f64) -> f64 {
    let unit = 10f64.powf((xp.log10().floor() - 1.0).max(0.0));
    (xp / unit).round() * unit
}

pub fn rounded(xp: f64) -> Arg {
    Arg::Amount(two_digits(xp))
}

pub fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Trivial | Verdict::Easy | Verdict::Fair => Tone::Good,
        Verdict::Hard => Tone::Neutral,
        Verdict::Deadly => Tone::Bad,
    }
}

/// Rounds the time of a clear, which is only an estimate.
pub fn minutes(seconds: f64) -> Arg {
    if seconds < 120.0 { about(seconds) } else { Arg::Seconds((seconds / 60.0).round() * 60.0) }
}

/// Names the first few bosses, with their levels. Files that look the same in the game are named
/// once.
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

pub fn lockout(visit: &Visit) -> Option<Phrase> {
    visit.place.lockout_seconds.map(|time| say!("visit-lockout", time = Arg::Seconds(time)))
}

/// How to get there, when the files say, and which level to choose at the door.
pub fn way(&JudgedPlace { saved, visit, .. }: &JudgedPlace) -> Option<Phrase> {
    let entrance = &saved.entrance;
    let way = match (&entrance.coordinates, &entrance.file) {
        (Some(coordinates), _) => Some(say!("visit-way-on-foot", at = Arg::typed(coordinates))),
        (None, Some(file)) => {
            let key = match (saved.is_arena(), entrance.listed) {
                (true, _) => "visit-way-arena",
                (false, true) => "visit-way-listed",
                (false, false) => "visit-way-hidden",
            };
            Some(say!(key, file = Arg::typed(file)))
        }
        (None, None) => None,
    };
    let way = way.map(|way| match entrance.permission {
        Some(_) => say!("visit-way-permission", way = way),
        None => way,
    });
    let level = visit.picked_level.map(|level| say!("visit-choose-level", level = level));
    level.into_iter().chain(way).reduce(both)
}

/// "skills and gear of level 52". Armor earns a third of the XP, so a player whose armor lags is
/// told where their weapon will be by then.
pub fn skills_of_level(outing: &Outing, level: u32) -> Phrase {
    let (player, Skills { weapon, armor, .. }) = (outing.plain().player(), outing.skills());
    let is_enough = |trained: u32| player.trained_to(trained).defender.skill >= level;
    let lags = armor < weapon.min(level) && !outing.roster.is_party();
    match lags.then(|| lowest(weapon..=MAX_LEVEL, level, is_enough)).flatten() {
        Some(by) if by > level => say!("visit-skills-lagging", level = level, weapon = by),
        _ => say!("visit-skills", level = level),
    }
}

/// Advises a second weapon, when every level that a dynamic dungeon offers is too far under the
/// weapon's skill to pay it.
pub fn second_weapon(outing: &Outing, visit: &Visit) -> Option<Phrase> {
    let (Skills { weapon, combat_level, .. }, level) = (outing.skills(), visit.picked_level?);
    let window = outing.plain().rules.xp_window?;
    (level >= combat_level as i32 && weapon > level as u32 + window).then(|| {
        let name = Arg::typed(&visit.place.name);
        say!("visit-second-weapon", name = name, combat = combat_level, skill = weapon)
    })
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
    let time = Arg::Seconds(visit.pause(question.args().given(&BETWEEN_KILLS)));
    let (assumed, method) = match visit.place.lockout_seconds {
        _ if visit.place.is_arena() => ("assumed-between-waves", "visit-method-arena"),
        Some(_) => ("assumed-between-kills", "visit-method-lockout"),
        None => ("assumed-between-kills", "visit-method-dungeon"),
    };
    answer.assumed.push(say!(assumed, time = time));
    if let Some(name) = &visit.place.difficulty {
        answer.assumed.push(say!("assumed-difficulty", name = Arg::typed(name)));
    }
    answer.details.push(say!(method));
    answer.details.push(say!("visit-not-counted"));
}
