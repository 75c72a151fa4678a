//! What one guild, user or terminal has saved. This is the stored format.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use crate::question::options::Values;
use crate::server::{LastSync, Server, ServerBoss, ServerPlaces};

pub const VERSION: u32 = 4;
pub const MAX_LOADOUTS_EACH: usize = 50;
pub const MAX_LOADOUTS: usize = 20_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Sections")]
pub struct GuildData {
    pub version: u32,
    pub settings: Values,
    pub server: Server,
    /// By Discord user id; the terminal is member 0.
    pub members: BTreeMap<u64, Member>,
    /// The file has places that this copy leaves out, since they were not read or are hidden from
    /// the asker.
    pub has_other_places: bool,
}

/// The file's top-level keys. Unknown ones are refused, since writing it back would drop them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sections<'g> {
    version: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    settings: Cow<'g, Values>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    bosses: BTreeMap<Cow<'g, str>, Cow<'g, ServerBoss>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    places: Cow<'g, ServerPlaces>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_sync: Option<LastSync>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    members: Cow<'g, BTreeMap<u64, Member>>,
}

impl From<Sections<'_>> for GuildData {
    fn from(file: Sections) -> Self {
        let boss = |(key, boss): (Cow<str>, Cow<ServerBoss>)| {
            let mut boss = boss.into_owned();
            boss.migrate_from(file.version);
            (key.into_owned(), Arc::new(boss))
        };
        Self {
            version: file.version,
            settings: file.settings.into_owned(),
            server: Server {
                bosses: file.bosses.into_iter().map(boss).collect(),
                places: file.places.into_owned(),
                last_sync: file.last_sync,
            },
            members: file.members.into_owned(),
            has_other_places: false,
        }
    }
}

impl Serialize for GuildData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Server { bosses, places, last_sync } = &self.server;
        let sections = Sections {
            version: self.version,
            settings: Cow::Borrowed(&self.settings),
            bosses: bosses.iter().map(|(key, boss)| (key.into(), Cow::Borrowed(&**boss))).collect(),
            places: Cow::Borrowed(places),
            last_sync: last_sync.clone(),
            members: Cow::Borrowed(&self.members),
        };
        sections.serialize(serializer)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Their username when they last saved, so that others can find their loadouts.
    pub name: String,
    /// The name of their default loadout, by game.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub defaults: BTreeMap<String, String>,
    pub loadouts: BTreeMap<String, Loadout>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub game: String,
    #[serde(default)]
    pub options: Values,
}

impl Member {
    pub fn default_for(&self, game: &str) -> Option<&str> {
        self.defaults.get(game).map(String::as_str)
    }

    pub fn is_default(&self, name: &str) -> bool {
        self.defaults.values().any(|default| default == name)
    }

    /// Removes it as a default too.
    pub fn remove(&mut self, name: &str) -> Option<Loadout> {
        self.defaults.retain(|_, default| default != name);
        self.loadouts.remove(name)
    }
}

impl GuildData {
    /// Adds the entries of another piece of the same file.
    pub(super) fn append(&mut self, piece: Self) {
        let Server { bosses, places, last_sync } = piece.server;
        self.settings.extend(piece.settings);
        self.server.bosses.extend(bosses);
        self.server.places.extend(places);
        if let Some(LastSync { is_before_version_10, warnings }) = last_sync {
            let whole = self.server.last_sync.get_or_insert_default();
            whole.is_before_version_10 |= is_before_version_10;
            whole.warnings.extend(warnings);
        }
        self.members.extend(piece.members);
    }

    pub fn has_places(&self) -> bool {
        self.has_other_places || !self.server.places.is_empty()
    }
}

impl Default for GuildData {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Values::new(),
            server: Server::default(),
            members: BTreeMap::new(),
            has_other_places: false,
        }
    }
}
