//! Comparing the names that things are saved under.

use std::collections::BTreeMap;

use crate::question::options::parse::{is_name_char, without_accents};

/// The entry with exactly this name, or else the only one that differs from it by case, or else the
/// only one that differs by case and accents. With `côte` and `coté` both saved, `cote` is neither.
pub fn named<'m, T>(map: &'m BTreeMap<String, T>, name: &str) -> Option<(&'m String, &'m T)> {
    let only = |matches: &dyn Fn(&str) -> bool| {
        let mut found = map.iter().filter(|(key, _)| matches(key));
        found.next().filter(|_| found.next().is_none())
    };
    map.get_key_value(name)
        .or_else(|| only(&|key| same_name(key, name)))
        .or_else(|| {
            let plain = without_accents(name);
            only(&|key| without_accents(key) == plain)
        })
        .or_else(|| map.get_key_value(&as_imported_by_0_1(name)))
}

/// Whether two names differ by case at most.
pub fn same_name(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// Version 0.1 saved an imported boss with `_` for each combining mark in its file's name.
fn as_imported_by_0_1(name: &str) -> String {
    name.replace(|c: char| is_name_char(c) && !c.is_alphanumeric() && c != '-', "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_finds_one_entry_or_none() {
        let keys = ["côte", "coté", "Épée", "epee", "Hâche", "剑", "ดาบใหญ_"];
        let map = BTreeMap::from(keys.map(|key| (key.to_owned(), ())));
        let find = |name| named(&map, name).map(|(key, _)| key.as_str());
        for key in keys {
            assert_eq!(find(key), Some(key));
        }
        assert_eq!(["ÉPÉE", "EPEE", "hache"].map(find), ["Épée", "epee", "Hâche"].map(Some));
        assert_eq!(["cote", "箭", "jian"].map(find), [None; 3]);
        assert_eq!(find("ดาบใหญ่"), Some("ดาบใหญ_"));
    }
}
