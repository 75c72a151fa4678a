//! Finding a boss or a place by any of its names, and laying a boss under the typed options.

use crate::answer::Problem;
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::analysis::places::Loot;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::model;
use crate::i18n::{Arg, say};
use crate::question::options::parse::{self, fold};
use crate::question::options::{AnyOpt, Choices, Layer};
use crate::question::{NamedBoss, Setup, ambiguous};
use crate::server::{BossStats, NamedPlace, Route, Server, ServerBoss, ServerPlace, boss_key};
use crate::store::{GuildData, named, same_name};

/// Fewer letters would be a part of some name by chance.
const MIN_PART_LETTERS: usize = 3;
const MAX_PLACES_LISTED: usize = 10;

/// Makes `boss` the question's own. Its stats also go under the typed options, where an answer
/// finds them to say what each value was and where it came from.
pub fn add_boss(setup: &mut Setup, boss: NamedBoss) -> Result<(), Problem> {
    model::check_boss(&boss.key, &boss.saved, &setup.args)?;
    setup.args.add_stored(&boss.saved.stats.as_options(), Layer::Boss, BossStats::option)?;
    setup.boss = Some(boss);
    Ok(())
}

/// Those whose name is `text`, or else those with a name that has it as whole words, or else as
/// any part. Case, accents and punctuation do not count.
fn pick<'n, T, Names: IntoIterator<Item = &'n str>>(
    text: &str,
    candidates: impl IntoIterator<Item = (T, Names)>,
) -> Vec<T> {
    let wanted = fold(text);
    let likeness =
        |names: Names| names.into_iter().filter_map(|name| Likeness::of(name, &wanted)).min();
    let candidates = candidates.into_iter();
    let found: Vec<(Likeness, T)> =
        candidates.filter_map(|(item, names)| Some((likeness(names)?, item))).collect();
    let best = found.iter().map(|(likeness, _)| *likeness).min();
    let best = found.into_iter().filter(|(likeness, _)| Some(*likeness) == best);
    best.map(|(_, item)| item).collect()
}

/// How well a name answers to what was typed, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Whole,
    Words,
    Part,
}

impl Likeness {
    /// `wanted` is folded.
    fn of(name: &str, wanted: &str) -> Option<Self> {
        let folded = fold(name);
        if wanted.is_empty() || !folded.contains(wanted) {
            return None;
        } else if folded == wanted {
            return Some(Self::Whole);
        }
        let mut edges = vec![0];
        for word in name.split(|c: char| !parse::is_letter_or_digit(c)) {
            edges.push(edges[edges.len() - 1] + fold(word).len());
        }
        let spans_words = |start: &usize| {
            folded.get(*start..).is_some_and(|rest| rest.starts_with(wanted))
                && edges.contains(&(start + wanted.len()))
        };
        if wanted.len() < MIN_PART_LETTERS {
            None
        } else if edges.iter().any(spans_words) {
            Some(Self::Words)
        } else {
            Some(Self::Part)
        }
    }
}

/// One of the server's open places, by its name, a clear part of it, or the name of its world or file.
pub fn find_place<'s>(
    server: &'s Server,
    text: &str,
    within: &AnyOpt,
) -> Result<NamedPlace<'s>, Problem> {
    let (option, name) = (Arg::Flag(within.name), Arg::typed(text));
    let all = || server.open_places().map(|(name, _)| name.as_str());
    match places_called(server.open_places(), text)[..] {
        [place] => Ok(place),
        [] if all().next().is_none() => Err(Problem::input(within, say!("bad-no-places"))),
        [] => {
            let places = Arg::list(all().take(MAX_PLACES_LISTED).map(Arg::typed));
            let message = say!("bad-place", option = option, name = name, places = places);
            Err(Problem::input(within, message).suggesting(text, all()))
        }
        ref several => {
            Err(ambiguous(within, text, several.iter().map(|(name, _)| (*name).clone())))
        }
    }
}

/// Those of `places` that `text` may mean.
pub fn places_called<'s>(
    places: impl Iterator<Item = NamedPlace<'s>> + Clone,
    text: &str,
) -> Vec<NamedPlace<'s>> {
    if let Some(place) = places.clone().find(|(name, _)| same_name(name, text)) {
        return vec![place];
    }
    let by_name = pick(text, places.clone().map(|place| (place, [place.0.as_str()])));
    if !by_name.is_empty() {
        return by_name;
    }
    let others = |place: &'s ServerPlace| {
        place.worlds.iter().chain(&place.entrance.file).map(String::as_str)
    };
    pick(text, places.map(|place| (place, others(place.1))))
}

/// The place that `text` means when it is typed for a boss.
pub fn place_meant<'g>(guild_data: &'g GuildData, text: &str) -> Option<&'g String> {
    match meaning(guild_data, text) {
        Meaning::Place(name) => Some(name),
        Meaning::Preset(_) | Meaning::Bosses(_) => None,
    }
}

enum Meaning<'g> {
    Preset(&'static Preset),
    /// The saved names of all that it could be.
    Bosses(Vec<&'g str>),
    Place(&'g String),
}

fn meaning<'g>(guild_data: &'g GuildData, text: &str) -> Meaning<'g> {
    let bosses = &guild_data.server.bosses;
    // Discord may send a suggestion's label, `Title (name)`, in place of its value.
    let suggested = || named(bosses, text.strip_suffix(')')?.rsplit_once(" (")?.1);
    let saved_name = boss_key(text);
    if let Some((key, _)) = named(bosses, &saved_name).or_else(suggested) {
        return Meaning::Bosses(vec![key]);
    }
    if let Some(preset) =
        parse::choice(&Choices::of::<&Preset>(), text).and_then(<&Preset>::from_key)
    {
        return Meaning::Preset(preset);
    }
    let titled = pick(text, bosses.iter().map(|(key, boss)| (key.as_str(), boss.title.as_deref())));
    let wanted = fold(text);
    let best = |name: &str| Likeness::of(name, &wanted);
    let title = titled.first().and_then(|key| best(bosses[*key].title.as_deref()?));
    // "Sewers" is the place, though it is also a part of many of its files' names.
    if let [(place, _)] = places_called(guild_data.server.open_places(), text)[..]
        && title.is_none_or(|title| best(place).is_some_and(|place| place < title))
    {
        return Meaning::Place(place);
    }
    let found = if titled.is_empty() {
        pick(text, bosses.keys().map(|key| (key.as_str(), [key.as_str()])))
    } else {
        titled
    };
    Meaning::Bosses(fights(&guild_data.server, found))
}

/// A later phase stands for its fight, and a summon or a disabled file gives way to any other.
fn fights<'s>(server: &'s Server, mut found: Vec<&'s str>) -> Vec<&'s str> {
    let (bosses, first_phases) = (&server.bosses, server.first_phases());
    for key in &mut found {
        if bosses[*key].route.is_none_or(|route| route == Route::Phase) {
            *key = first_phases.get(*key).copied().unwrap_or(key);
        }
    }
    found.sort_by_key(|key| (bosses[*key].route, *key));
    found.dedup();
    if found.iter().any(|key| !bosses[*key].is_secondary()) {
        found.retain(|key| !bosses[*key].is_secondary());
    }
    found
}

/// By its saved name or file name, as a preset, or by its name in the game or a clear part of that.
pub fn find_boss(
    guild_data: &GuildData,
    text: &str,
    within: &AnyOpt,
) -> Result<NamedBoss, Problem> {
    let bosses = &guild_data.server.bosses;
    let found = match meaning(guild_data, text) {
        Meaning::Preset(preset) => return Ok(preset_boss(preset)),
        Meaning::Place(name) => {
            let message = say!("bad-boss-is-place", name = Arg::typed(name));
            return Err(Problem::input(within, message));
        }
        Meaning::Bosses(found) => found,
    };
    match found[..] {
        [key] => Ok(NamedBoss::new(key, bosses[key].clone())),
        [] => {
            let (option, name) = (Arg::Flag(within.name), Arg::typed(text));
            let message = say!("bad-boss", option = option, name = name, presets = preset_names());
            let titles = bosses.values().filter_map(|boss| boss.title.as_ref());
            let names = bosses
                .keys()
                .chain(titles)
                .chain(guild_data.server.open_places().map(|(name, _)| name));
            Err(Problem::input(within, message).suggesting(text, names.map(String::as_str)))
        }
        _ => Err(ambiguous(within, text, found.iter().map(|key| labelled(key, &bosses[*key])))),
    }
}

/// An item that the server's bosses drop, by its file's name, its name in the game or a clear part
/// of that. With it comes the lowest level of a boss that drops it, which is `None` for a dynamic one.
pub fn find_item<'s>(
    server: &'s Server,
    text: &str,
    within: &AnyOpt,
) -> Result<Option<(&'s Loot, Option<i32>)>, Problem> {
    let drops = || server.drops().map(|((_, boss), loot)| (loot, boss.last_level()));
    // Discord may send a suggestion's label, `Title (key)`, in place of its value.
    let suggested = text.strip_suffix(')').and_then(|it| it.rsplit_once(" (")).map(|(_, key)| key);
    let key = boss_key(suggested.unwrap_or(text));
    let mut found = Vec::from_iter(drops().filter(|(loot, _)| same_name(&loot.key, &key)));
    if found.is_empty() {
        found = pick(text, drops().map(|drop| (drop, [drop.0.name.as_str(), drop.0.key.as_str()])));
    }
    found.sort_by_key(|(loot, level)| (&loot.key, *level));
    found.dedup_by_key(|(loot, _)| &loot.key);
    if found.len() > 1 {
        let labels = found.iter().map(|(loot, _)| format!("{} ({})", loot.name, loot.key));
        return Err(ambiguous(within, text, labels));
    }
    Ok(found.pop())
}

/// Whether `text` is all of a boss's saved name, of its name in the game, or of its suggestion.
pub fn is_whole_name(text: &str, key: &str, boss: &ServerBoss) -> bool {
    same_name(&boss_key(text), key)
        || fold(text) == fold(boss.name(key))
        || text.ends_with(&format!("({key})"))
}

/// `Title (key)`, which tells apart bosses of one title.
pub fn labelled(key: &str, boss: &ServerBoss) -> String {
    match &boss.title {
        Some(title) => format!("{title} ({key})"),
        None => key.to_owned(),
    }
}

fn preset_boss(preset: &'static Preset) -> NamedBoss {
    let stats = BossStats {
        health_multiplier: Some(preset.health_multiplier),
        damage_multiplier: Some(preset.damage_multiplier),
        mode: preset.is_wild.then_some(Mode::Scaled),
        ..BossStats::default()
    };
    let boss = NamedBoss::new(preset.key(), ServerBoss { stats, ..ServerBoss::default() });
    NamedBoss { name: Arg::label(preset), ..boss }
}

pub fn preset_names() -> Arg {
    Arg::list(<&Preset>::keys().iter().copied())
}
