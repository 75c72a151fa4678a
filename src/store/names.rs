//! Comparing the names that things are saved under.

use std::collections::BTreeMap;

/// The entry with this name, whatever its case.
pub fn named<'m, T>(map: &'m BTreeMap<String, T>, name: &str) -> Option<(&'m String, &'m T)> {
    map.get_key_value(name).or_else(|| map.iter().find(|(key, _)| same_name(key, name)))
}

pub fn same_name(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}
