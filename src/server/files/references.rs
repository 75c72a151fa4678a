//! The entries of a boss's file that name another file: powers, summons and loot.

use super::budget::text_bytes;
use super::node::Node;
use super::upload::has_extension;
use crate::i18n::clip;

/// No file system takes a longer name.
const MAX_NAME_CHARS: usize = 255;
pub const MAX_DIFFICULTIES: usize = 8;
const MAX_DIFFICULTY_CHARS: usize = 24;

/// An entry of `powers`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PowerEntry {
    pub file: String,
    pub kind: PowerKind,
    /// The ids of the dungeon difficulties that have it. Empty means all.
    pub difficulties: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PowerKind {
    Power,
    Summon { inherits_level: bool },
}

impl PowerEntry {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.file.len() + text_bytes(&self.difficulties)
    }
}

pub fn name(text: &str) -> String {
    clip(text, MAX_NAME_CHARS).into_owned()
}

pub fn difficulty(text: &str) -> String {
    clip(text, MAX_DIFFICULTY_CHARS).into_owned()
}

/// Sorted, with no repeats and no room to spare.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items.dedup();
    items.shrink_to_fit();
    items
}

/// The value of `key` in `a=1:key=2`.
pub fn field<'e>(entry: &'e str, key: &str) -> Option<&'e str> {
    let mut pairs = entry.rsplit(':').filter_map(|part| part.split_once('='));
    let (_, value) = pairs.find(|(name, _)| name.eq_ignore_ascii_case(key))?;
    Some(value)
}

pub fn power(entry: &Node) -> Option<PowerEntry> {
    match entry.text() {
        Some(text) => written_power(text),
        None => mapped_power(entry),
    }
}

/// `taze.yml`, `bonus_coins.yml:2`, `summon:onHit:0.5:x.yml` or `summonable:filename=x.yml`.
fn written_power(text: &str) -> Option<PowerEntry> {
    let first = text.split(':').next()?;
    let inherits_level = field(text, "inheritLevel").is_some_and(is_true);
    let summon = PowerKind::Summon { inherits_level };
    let (file, kind) = if first.eq_ignore_ascii_case("summonable") {
        (field(text, "filename")?, summon)
    } else if first.eq_ignore_ascii_case("summon") {
        (text.split(':').find(|part| is_file(part))?, summon)
    } else {
        (first, PowerKind::Power)
    };
    (!file.is_empty()).then(|| PowerEntry { file: name(file), kind, difficulties: Vec::new() })
}

fn mapped_power(entry: &Node) -> Option<PowerEntry> {
    let kind = match entry.text_of("summonType") {
        Some(when) if is_crystal(when) => return None,
        Some(_) => {
            PowerKind::Summon { inherits_level: entry.text_of("inheritLevel").is_some_and(is_true) }
        }
        None => PowerKind::Power,
    };
    let ids = entry.get_any_case("difficultyID").into_iter();
    let ids = ids.flat_map(Node::texts).take(MAX_DIFFICULTIES);
    Some(PowerEntry {
        file: name(entry.text_of("filename")?),
        kind,
        difficulties: ids.map(difficulty).collect(),
    })
}

/// The item file of `x.yml:0.25`, of `filename=x.yml:chance=0.25`, or of a map.
pub fn loot(entry: &Node) -> Option<String> {
    let file = match entry.text() {
        // Money, commands and vanilla items have no file.
        Some(text) => field(text, "filename").or(text.split(':').next().filter(|it| is_file(it))),
        None => entry.text_of("filename"),
    };
    // Unlike a boss or a power, an item is found without its extension.
    file.map(|file| name(file) + if file.contains(".yml") { "" } else { ".yml" })
}

/// An entry of `uniqueLootList` that names an item's file.
#[derive(Clone, Debug, PartialEq)]
pub struct LootEntry {
    pub file: String,
    /// The chance that it drops at least once.
    pub chance: f64,
    /// The id of the one difficulty on which it drops.
    pub difficulty: Option<String>,
}

/// `None` also for an entry behind a permission, which most players cannot get.
pub fn loot_entry(entry: &Node) -> Option<LootEntry> {
    let value = |key: &str| match entry.text() {
        Some(text) if text.contains('=') => field(text, key),
        Some(text) => {
            text.split(':').nth(1 + ["chance", "permission"].iter().position(|it| *it == key)?)
        }
        None => entry.text_of(key),
    };
    if value("permission").is_some_and(|it| !it.is_empty()) {
        return None;
    }
    let chance = value("chance").map_or(Some(1.0), |it| it.trim().parse::<f64>().ok());
    Some(LootEntry {
        file: loot(entry)?,
        chance: chance.filter(|chance| *chance > 0.0)?.min(1.0),
        difficulty: entry.text_of("difficultyID").map(difficulty),
    })
}

/// The boss file of `x.yml`, `x.yml:10` or `filename=x.yml:amount=2`.
pub fn boss(entry: &str) -> Option<String> {
    let first = || entry.split(':').next().filter(|it| is_file(it));
    field(entry, "filename").or_else(first).map(name)
}

/// Why an entry of `powers` that means to summon will bring nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EmptySummon {
    NoFile,
    /// The plugin rewrites a `summon:` entry on first use, and drops its file.
    OldForm,
}

pub fn empty_summon(entry: &Node) -> Option<EmptySummon> {
    let (kind, file) = match entry.text() {
        Some(text) => match text.split(':').next()?.to_ascii_lowercase().as_str() {
            "summon" if text.split(':').any(is_file) => return Some(EmptySummon::OldForm),
            "summonable" => (field(text, "summonType"), field(text, "filename")),
            _ => return None,
        },
        None => (Some(entry.text_of("summonType")?), entry.text_of("filename")),
    };
    (file.is_none_or(str::is_empty) && !kind.is_some_and(is_crystal)).then_some(EmptySummon::NoFile)
}

/// This kind of summon places an end crystal, whatever file it names.
fn is_crystal(summon_type: &str) -> bool {
    summon_type.eq_ignore_ascii_case("ON_COMBAT_ENTER_PLACE_CRYSTAL")
}

/// A mount may be a kind of mob instead.
pub fn mount(text: &str) -> Option<String> {
    is_file(text).then(|| name(text))
}

fn is_file(text: &str) -> bool {
    has_extension(text, &["yml", "yaml"]) && !text.contains('=')
}

pub fn is_true(text: &str) -> bool {
    ["true", "yes", "on"].iter().any(|word| text.eq_ignore_ascii_case(word))
}
