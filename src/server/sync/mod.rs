//! Bringing a saved server into line with an upload of its whole folder.

mod loss;
mod unreadable;

use std::collections::BTreeSet;

pub use self::loss::Loss;
use super::files::ServerFiles;
use super::{SavedBy, Server};
use crate::answer::Warning;
use crate::i18n::Phrase;

/// A server after a sync, and how it differs from before.
#[derive(Default)]
pub struct Synced {
    pub server: Server,
    pub bosses: Changes,
    pub places: Changes,
    /// The keys of bosses that were saved by hand under the name of a file.
    pub kept_by_hand: Vec<String>,
    /// The keys of bosses from an earlier release's import, which have no file in this upload.
    pub kept_earlier: Vec<String>,
    /// The names of the files that could not be read, and whose content stays as it was saved.
    pub kept_unreadable: BTreeSet<String>,
    /// `Some` when so much would go that the sync has to be confirmed.
    pub loss: Option<Loss>,
    /// One for each file that was left out because another has its key.
    pub clashes: Vec<Warning>,
}

/// What became of the bosses, or of the open places, by the names that players know.
#[derive(Default)]
pub struct Changes {
    /// How many of them the upload has in all.
    pub total: usize,
    pub added: Vec<String>,
    pub changed: Vec<String>,
    pub removed: Vec<String>,
}

impl Changes {
    pub fn is_none(&self) -> bool {
        self.added.is_empty() && self.changed.is_empty() && self.removed.is_empty()
    }
}

impl Synced {
    /// The error names a limit that the result would pass.
    pub fn of(old: &Server, files: &ServerFiles) -> Result<Self, Phrase> {
        let mut server = Server { bosses: old.bosses.clone(), ..Server::default() };
        let (mut uploaded, clashes) = files.to_server_for(&server);
        let kept_unreadable = unreadable::keep(old, &mut uploaded, &files.broken);
        for place in uploaded.places.values_mut() {
            place.shown =
                old.places.values().find(|old| old.is_same_place(place)).and_then(|old| old.shown);
        }
        let loss = Loss::of(old, &uploaded, files);
        let mut synced = Self { clashes, kept_unreadable, loss, ..Self::default() };
        synced.bosses.total = uploaded.bosses.len();
        for (key, boss) in &old.bosses {
            let name = boss.name(key).to_owned();
            match (boss.source, uploaded.bosses.get(key)) {
                (SavedBy::Hand, Some(_)) => {
                    synced.kept_by_hand.push(key.clone());
                    uploaded.bosses.remove(key);
                }
                (SavedBy::Hand, None) => {}
                (SavedBy::EarlierImport, None) => synced.kept_earlier.push(key.clone()),
                (SavedBy::Import, None) => {
                    synced.bosses.removed.push(name);
                    server.bosses.remove(key);
                }
                (_, Some(new)) if new.fights_like(boss) => {}
                (_, Some(new)) => synced.bosses.changed.push(new.name(key).to_owned()),
            }
        }
        let added = uploaded.bosses.iter().filter(|(key, _)| !old.bosses.contains_key(*key));
        synced.bosses.added = added.map(|(key, boss)| boss.name(key).to_owned()).collect();
        server.import(uploaded)?;
        synced.places = place_changes(old, &server);
        Ok(Self { server, ..synced })
    }
}

fn place_changes(old: &Server, new: &Server) -> Changes {
    let find =
        |server: &Server, name: &str| server.places.get(name).filter(|it| it.is_open()).is_some();
    let only_in = |this: &Server, other: &Server| {
        this.open_places().filter(|(name, _)| !find(other, name)).map(|it| it.0.clone()).collect()
    };
    let changed =
        new.open_places().filter(|(name, it)| find(old, name) && old.places[*name] != **it);
    Changes {
        total: new.open_places().count(),
        added: only_in(new, old),
        changed: changed.map(|(name, _)| name.clone()).collect(),
        removed: only_in(old, new),
    }
}
