//! Finding a boss or a place by any of its names, and laying a boss under the typed options.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::answer::Problem;
use crate::calc::elitemobs::Mode;
use crate::calc::elitemobs::boss::Preset;
use crate::calc::keyed::Keyed;
use crate::games::elitemobs::options::boss::{self, BOSS, DAMAGE_MULTIPLIER, HEALTH_MULTIPLIER};
use crate::i18n::{Arg, say};
use crate::question::options::parse::{self, fold};
use crate::question::options::{AnyOpt, Choices, Layer, Value};
use crate::question::{NamedBoss, Setup, ambiguous};
use crate::server::{Route, ServerBoss, ServerPlace};
use crate::store::{GuildData, named, same_name};

/// Fewer letters would be a part of some name by chance.
const MIN_PART_LETTERS: usize = 3;
const MAX_PLACES_LISTED: usize = 10;

pub fn add_boss(setup: &mut Setup, boss: NamedBoss) -> Result<(), Problem> {
    if !boss.saved.is_sound() {
        let message = say!("bad-stored-boss", name = Arg::typed(&boss.key));
        return Err(Problem::input(&BOSS, message));
    }
    setup.args.add_stored(&boss.saved.options, Layer::Boss, boss::stored)?;
    setup.boss = Some(boss);
    Ok(())
}

/// The name that a file is saved under: `Boss 1.yml` is `Boss_1`.
pub fn save_name(file_name: &str) -> String {
    let stem = file_name
        .rsplit_once('.')
        .filter(|(_, end)| same_name(end, "yml") || same_name(end, "yaml"))
        .map_or(file_name, |(stem, _)| stem);
    // Discord's autocomplete carries values of up to 100 characters.
    let name: String =
        stem.chars().map(|c| if parse::is_name_char(c) { c } else { '_' }).take(100).collect();
    if name.is_empty() { "_".to_owned() } else { name }
}

/// Those whose name is `text`, or else those with a name that has it as whole words, or else as
/// any part. Case, accents and punctuation do not count.
pub fn pick<'n, T, Names: IntoIterator<Item = &'n str>>(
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

/// By its name, a clear part of it, or the name of its world or file.
pub fn find_place<'g>(
    guild_data: &'g GuildData,
    text: &str,
    within: &AnyOpt,
) -> Result<(&'g String, &'g ServerPlace), Problem> {
    let (option, name) = (Arg::Flag(within.name), Arg::typed(text));
    let all = || guild_data.server.places.keys().map(String::as_str);
    match places_called(guild_data, text)[..] {
        [place] => Ok(place),
        [] if guild_data.server.places.is_empty() => {
            Err(Problem::input(within, say!("bad-no-places")))
        }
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

fn places_called<'g>(guild_data: &'g GuildData, text: &str) -> Vec<(&'g String, &'g ServerPlace)> {
    let places = &guild_data.server.places;
    if let Some(place) = named(places, text) {
        return vec![place];
    }
    let by_name = pick(text, places.iter().map(|place| (place, [place.0.as_str()])));
    if !by_name.is_empty() {
        return by_name;
    }
    let others = |place: &'g ServerPlace| {
        place.worlds.iter().chain(&place.entrance.file).map(String::as_str)
    };
    pick(text, places.iter().map(|place| (place, others(place.1))))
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
    Bosses(Vec<&'g String>),
    Place(&'g String),
}

fn meaning<'g>(guild_data: &'g GuildData, text: &str) -> Meaning<'g> {
    let bosses = &guild_data.server.bosses;
    // Discord may send a suggestion's label, `Title (name)`, in place of its value.
    let suggested = || named(bosses, text.strip_suffix(')')?.rsplit_once(" (")?.1);
    let saved_name = save_name(text);
    if let Some((key, _)) = named(bosses, &saved_name).or_else(suggested) {
        return Meaning::Bosses(vec![key]);
    }
    if let Some(preset) =
        parse::choice(&Choices::of::<&Preset>(), text).and_then(<&Preset>::from_key)
    {
        return Meaning::Preset(preset);
    }
    let titled = pick(text, bosses.iter().map(|(key, boss)| (key, boss.title.as_deref())));
    let wanted = fold(text);
    let best = |name: &str| Likeness::of(name, &wanted);
    let title = titled.first().and_then(|key| best(bosses[*key].title.as_deref()?));
    // "Sewers" is the place, though it is also a part of many of its files' names.
    if let [(place, _)] = places_called(guild_data, text)[..]
        && title.is_none_or(|title| best(place).is_some_and(|place| place < title))
    {
        return Meaning::Place(place);
    }
    let found = if titled.is_empty() {
        pick(text, bosses.keys().map(|key| (key, [key.as_str()])))
    } else {
        titled
    };
    Meaning::Bosses(fights(bosses, found))
}

/// A later phase stands for its fight, and a summon or a disabled file gives way to any other.
fn fights<'g>(
    bosses: &'g BTreeMap<String, ServerBoss>,
    mut found: Vec<&'g String>,
) -> Vec<&'g String> {
    let mut first_phases = HashMap::new();
    for (key, boss) in bosses {
        for file in boss.phases.iter().filter_map(|phase| phase.file.as_ref()) {
            first_phases.entry(save_name(file)).or_insert(key);
        }
    }
    for key in &mut found {
        let boss = &bosses[*key];
        if boss.phases.is_empty() && boss.route.is_none_or(|route| route == Route::Phase) {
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
            let names = bosses.keys().chain(titles).chain(guild_data.server.places.keys());
            Err(Problem::input(within, message).suggesting(text, names.map(String::as_str)))
        }
        _ => Err(ambiguous(within, text, found.iter().map(|key| labelled(key, &bosses[*key])))),
    }
}

/// Whether `text` is all of a boss's saved name, of its name in the game, or of its suggestion.
pub fn is_whole_name(text: &str, key: &str, boss: &ServerBoss) -> bool {
    same_name(&save_name(text), key)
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
    let multipliers = [
        (HEALTH_MULTIPLIER.name, preset.health_multiplier),
        (DAMAGE_MULTIPLIER.name, preset.damage_multiplier),
    ];
    let options = multipliers.map(|(name, number)| (name.to_owned(), Value::Number(number)));
    let mode = preset.is_wild.then(|| (boss::MODE.name.to_owned(), Mode::Scaled.key().into()));
    NamedBoss {
        key: preset.key().to_owned(),
        name: Arg::label(preset),
        saved: Arc::new(ServerBoss {
            options: options.into_iter().chain(mode).collect(),
            ..ServerBoss::default()
        }),
    }
}

pub fn preset_names() -> Arg {
    Arg::list(<&Preset>::keys().iter().copied())
}
