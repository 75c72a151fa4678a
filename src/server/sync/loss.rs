//! What a sync would lose, which is the mark of a folder that was only partly copied.

use std::collections::{BTreeMap, HashSet};

use crate::i18n::{Arg, Phrase, say};
use crate::server::files::ServerFiles;
use crate::server::{NamedPlace, SavedBy, Server, ServerPlace};

/// A sync may remove one imported boss in so many without being confirmed.
const ORDINARY_SHARE: usize = 10;

pub struct Loss {
    /// The places that would go, or would be left as a bare world without their package.
    pub places: Vec<String>,
    /// The bosses that would go, by the names that players know.
    pub bosses: Vec<String>,
    /// How many bosses had been imported.
    pub imported: usize,
    /// What the upload seems to lack.
    pub causes: Vec<Phrase>,
}

impl Loss {
    /// `None` for an ordinary edit, and for content that its own file disables.
    pub fn of(old: &Server, uploaded: &Server, files: &ServerFiles) -> Option<Self> {
        let places = Vec::from_iter(old.places.iter().filter(|(_, it)| is_lost(it, uploaded)));
        let imported = || old.bosses.iter().filter(|(_, boss)| boss.source == SavedBy::Import);
        let gone =
            Vec::from_iter(imported().filter(|(key, _)| !uploaded.bosses.contains_key(*key)));
        if places.is_empty() && gone.len() * ORDINARY_SHARE <= imported().count() {
            return None;
        }
        let lost =
            |is_one: fn(&ServerPlace) -> bool| places.iter().any(|(_, it): &NamedPlace| is_one(it));
        let mut causes = Vec::new();
        if !files.has_package_folder && lost(|it| !it.is_arena() && it.entrance.file.is_some()) {
            causes.push(say!("sync-cause-packages"));
        }
        if !files.has_arena_folder && lost(ServerPlace::is_arena) {
            causes.push(say!("sync-cause-arenas"));
        }
        let folder = commonest_folder(gone.iter().filter_map(|(_, boss)| boss.path.as_deref()));
        causes.extend(folder.map(|folder| say!("sync-cause-folder", folder = Arg::typed(folder))));
        if causes.is_empty() {
            causes.push(say!("sync-cause-unknown"));
        }
        Some(Self {
            places: places.iter().map(|(name, _)| (*name).clone()).collect(),
            bosses: gone.iter().map(|(key, boss)| boss.name(key).to_owned()).collect(),
            imported: imported().count(),
            causes,
        })
    }
}

fn is_lost(old: &ServerPlace, uploaded: &Server) -> bool {
    let has_package = old.entrance.file.is_some();
    if let Some(new) = uploaded.places.values().find(|new| new.is_same_place(old)) {
        // Without its package, even a place that is closed or hidden would open to everyone.
        return has_package && new.entrance.file.is_none();
    }
    let is_disabled = |key: &str| uploaded.bosses.get(key).is_some_and(|boss| !boss.is_loaded());
    if !old.is_open() || old.fought().all(|spawn| is_disabled(&spawn.boss)) {
        return false;
    }
    // A bare world whose bosses are all in some place still has only been given a name.
    let placed: HashSet<&str> = uploaded.places.values().flat_map(ServerPlace::bosses).collect();
    has_package || !old.fought().all(|spawn| placed.contains(spawn.boss.as_str()))
}

/// The name of the folder that holds the most of these files.
fn commonest_folder<'p>(paths: impl Iterator<Item = &'p str>) -> Option<&'p str> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for folder in paths.filter_map(|path| path.rsplit('/').nth(1)) {
        *counts.entry(folder).or_default() += 1;
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(folder, _)| folder)
}
