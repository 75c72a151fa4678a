//! A file that is there but cannot be read says nothing, so what was saved of it stays.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use crate::calc::elitemobs::analysis::powers::Effect;
use crate::server::{SavedBy, Server, ServerBoss, ServerPlace, boss_key};

/// Puts back into `uploaded` what `old` has of the `broken` files, and whatever was read wrongly
/// for lack of them. Returns the names of the files of which something was kept.
pub fn keep(old: &Server, uploaded: &mut Server, broken: &[String]) -> BTreeSet<String> {
    let mut kept_files = BTreeSet::new();
    let mut kept_bosses = HashSet::new();
    let by_key: HashMap<String, &String> =
        broken.iter().map(|file| (boss_key(file).to_lowercase(), file)).collect();
    for key in old.bosses.keys().filter(|key| !uploaded.bosses.contains_key(*key)) {
        if let Some(file) = by_key.get(&key.to_lowercase()) {
            kept_files.insert((*file).clone());
            kept_bosses.insert(key.as_str());
        }
    }
    let mut misread = relying_on(old, uploaded, &kept_bosses);

    let broken: HashSet<&String> = broken.iter().collect();
    for (key, boss) in uploaded.bosses.iter().filter(|(key, _)| old.bosses.contains_key(*key)) {
        for power in boss.all_powers() {
            if power.effect == Effect::Unread && broken.contains(&power.name) {
                kept_files.insert(power.name.clone());
                misread.insert(key.clone());
            }
        }
    }
    for (name, place) in &old.places {
        let is_read = |new: &ServerPlace| new.is_same_place(place) && new.entrance.file.is_some();
        match &place.entrance.file {
            Some(file) if broken.contains(file) && !uploaded.places.values().any(is_read) => {
                kept_files.insert(file.clone());
                misread.extend(old.with_company(place.bosses()).into_iter().map(str::to_owned));
                keep_place(uploaded, name, place);
            }
            _ => keep_spawns(uploaded, name, place, &kept_bosses),
        }
    }

    // A file that disables its own boss is obeyed all the same.
    misread.retain(|key| uploaded.bosses.get(key).is_some_and(|boss| boss.is_loaded()));
    for key in kept_bosses.into_iter().chain(misread.iter().map(String::as_str)) {
        if old.bosses[key].source != SavedBy::Hand {
            uploaded.bosses.insert(key.to_owned(), old.bosses[key].clone());
        }
    }
    kept_files
}

/// The bosses that bring in one of the `kept`, and those that only the `kept` brought in.
fn relying_on(old: &Server, uploaded: &Server, kept: &HashSet<&str>) -> HashSet<String> {
    let company = old.with_company(kept.iter().copied());
    let relies = |(key, boss): &(&String, &Arc<ServerBoss>)| {
        let has_lost_its_way =
            || uploaded.bosses.get(*key).is_some_and(|new| new.route != boss.route);
        boss.company().any(|other| kept.contains(other))
            || company.contains(key.as_str()) && has_lost_its_way()
    };
    old.bosses.iter().filter(relies).map(|(key, _)| key.clone()).collect()
}

/// Without its package, a dungeon was read as a bare world, which gives way to the saved place.
fn keep_place(uploaded: &mut Server, name: &str, place: &ServerPlace) {
    let own: HashSet<&str> = place.bosses().collect();
    for bare in uploaded.take_places_like(place) {
        for key in bare.bosses() {
            if let Some(boss) = uploaded.bosses.get_mut(key) {
                Arc::make_mut(boss).place = Some(name.to_owned());
            }
        }
    }
    if !place.is_arena() {
        for bare in uploaded.places.values_mut().filter(|new| new.entrance.file.is_none()) {
            bare.spawns.retain(|spawn| !own.contains(spawn.boss.as_str()));
        }
    }
    uploaded.places.insert(name.to_owned(), place.clone());
}

/// Gives a place back the spawns of the `kept` bosses.
fn keep_spawns(uploaded: &mut Server, name: &str, place: &ServerPlace, kept: &HashSet<&str>) {
    let mut spawns = place.spawns.clone();
    spawns.retain(|spawn| kept.contains(spawn.boss.as_str()));
    if spawns.is_empty() {
        return;
    }
    match uploaded.places.values_mut().find(|new| new.is_same_place(place)) {
        Some(new) => {
            let counts = spawns.iter().map(|spawn| spawn.count);
            new.unknown_spawns = counts.fold(new.unknown_spawns, u32::saturating_sub);
            new.spawns.append(&mut spawns);
            new.sort_spawns();
        }
        None => {
            uploaded.places.insert(name.to_owned(), ServerPlace { spawns, ..place.clone() });
        }
    }
}
