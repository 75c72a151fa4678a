//! Matching a choice by its key or any of its names, without regard to case or accents.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, PoisonError};

use super::fold;
use crate::i18n;
use crate::question::options::Choices;

type KeysByName = HashMap<String, &'static str>;

pub fn choice(choices: &Choices, text: &str) -> Option<&'static str> {
    static BY_NAME: Mutex<BTreeMap<(&str, &str), KeysByName>> = Mutex::new(BTreeMap::new());

    (choices.keys)().iter().copied().find(|key| *key == text).or_else(|| {
        let mut sets = BY_NAME.lock().unwrap_or_else(PoisonError::into_inner);
        // Choices may share their labels, and then start with different keys.
        let by_name = sets
            .entry((choices.set, (choices.keys)().first()?))
            .or_insert_with(|| folded_names(choices));
        let name = text.strip_prefix("minecraft:").unwrap_or(text);
        let find = |name: &str| by_name.get(&fold(name)).copied();
        find(name).or_else(|| find(without_patch_number(name)))
    })
}

/// A server prints its version as `10.9.17`, and the rules are the same for all of 10.9.
fn without_patch_number(text: &str) -> &str {
    match text.rsplit_once('.') {
        Some((version, patch)) if version.contains('.') && patch.starts_with(char::is_numeric) => {
            version
        }
        _ => text,
    }
}

/// How much `text` looks like the nearest of the keys, from 0 to 1.
pub fn likeness(choices: &Choices, text: &str) -> f64 {
    let text = fold(&i18n::clip(text, 60));
    let keys = (choices.keys)().iter();
    keys.map(|key| strsim::jaro_winkler(&text, &fold(key))).fold(0.0, f64::max)
}

/// Keys go in last, so that one choice's label never hides another's key.
fn folded_names(choices: &Choices) -> KeysByName {
    let keys = (choices.keys)().iter().copied();
    let aliases = keys.clone().flat_map(|key| {
        i18n::aliases(choices.set, key).into_iter().map(move |alias| (fold(&alias), key))
    });
    aliases.chain(keys.map(|key| (fold(key), key))).collect()
}
