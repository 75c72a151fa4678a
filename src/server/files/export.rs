//! The file that `/settings export` writes, and `/settings import` reads.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::node::Node;
use super::upload::{Upload, file_name};
use super::yaml::{self, Broken};
use crate::i18n::{Phrase, say};
use crate::question::options::Values;
use crate::server::{LastSync, Room, Server, ServerBoss, ServerPlaces};
use crate::store::VERSION;

/// Room for the largest state file, once an editor has given it Windows line ends.
pub const MAX_BYTES: u64 = 20 << 20;
const MARKER: &str = "bossmath_export";

/// An export's content. Members' loadouts are their own, and stay out of it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Export {
    #[serde(rename = "bossmath_export")]
    _version: f64,
    #[serde(default)]
    pub settings: Values,
    #[serde(default)]
    pub bosses: BTreeMap<String, ServerBoss>,
    #[serde(default)]
    pub places: ServerPlaces,
    #[serde(default)]
    pub last_sync: Option<LastSync>,
}

enum Refusal {
    Broken(Broken),
    Because(Phrase),
}

impl From<Broken> for Refusal {
    fn from(broken: Broken) -> Self {
        Self::Broken(broken)
    }
}

impl Export {
    pub fn write(settings: &Values, server: &Server) -> serde_yaml::Result<String> {
        #[derive(Serialize)]
        struct Borrowed<'e> {
            bossmath_export: u32,
            settings: &'e Values,
            bosses: BTreeMap<&'e String, &'e ServerBoss>,
            places: &'e ServerPlaces,
            #[serde(skip_serializing_if = "Option::is_none")]
            last_sync: &'e Option<LastSync>,
        }
        serde_yaml::to_string(&Borrowed {
            bossmath_export: VERSION,
            settings,
            bosses: server.bosses.iter().map(|(key, boss)| (key, &**boss)).collect(),
            places: &server.places,
            last_sync: &server.last_sync,
        })
    }

    /// Recognises an export without parsing it, since it may be far larger than any file of the
    /// plugin's.
    pub(super) fn is_one(bytes: &[u8]) -> bool {
        let is_marked = |text: &str| {
            let starts = ['\u{feff}', ' ', '{', '"', '\''];
            text.lines().any(|line| line.trim_start_matches(starts).starts_with(MARKER))
        };
        if bytes.len() as u64 > yaml::MAX_BYTES {
            str::from_utf8(bytes).is_ok_and(is_marked)
        } else {
            is_marked(&yaml::decode(bytes))
        }
    }

    pub fn read(upload: &Upload, path: &str) -> Result<Self, Phrase> {
        let mut contents = upload.open()?;
        let bytes = match contents.find(path) {
            Some(entry) => contents.read(&entry, MAX_BYTES)?,
            None => Err(Broken::Unreadable),
        };
        let export = bytes.map_err(Refusal::from);
        let export = export.and_then(|bytes| Self::parse(&yaml::decode(&bytes)));
        export.map_err(|refusal| match refusal {
            Refusal::Because(message) => message,
            Refusal::Broken(broken) => {
                say!("upload-nothing-usable", cause = broken.warning(file_name(path)))
            }
        })
    }

    fn parse(text: &str) -> Result<Self, Refusal> {
        let (mut bosses, mut room) = (BTreeMap::new(), Room::default());
        let mut is_damaged = false;
        let root = yaml::parse_by_entry(text, "bosses", |name, node| {
            // Do not refuse an unknown key yet: the export may turn out to be from a newer version.
            let Some(boss) = deserialize::<ServerBoss>(node) else {
                is_damaged = true;
                return Ok(());
            };
            room.take(name, &boss).map_err(Refusal::Because)?;
            bosses.insert(name.to_owned(), boss);
            Ok::<_, Refusal>(())
        })?;
        let version = root.get(MARKER).and_then(deserialize::<f64>);
        if version.is_some_and(|version| version > f64::from(VERSION)) {
            return Err(Refusal::Because(say!("upload-newer-export")));
        }
        let export = deserialize::<Self>(&root).filter(|_| !is_damaged);
        let mut export = export.ok_or_else(|| Refusal::Because(say!("upload-bad-export")))?;
        export.bosses.append(&mut bosses);
        let version = version.map_or(1, |version| version as u32);
        export.bosses.values_mut().for_each(|boss| boss.migrate_from(version));
        Ok(export)
    }
}

fn deserialize<T: DeserializeOwned>(node: &Node) -> Option<T> {
    serde_json::from_value(to_json(node)).ok()
}

/// `serde_yaml` wrote it in YAML 1.2, where a bare `No` or `1:30` is text.
fn to_json(node: &Node) -> Json {
    match node {
        Node::List(items) => items.iter().map(|item| to_json(item)).collect(),
        Node::Map(entries) => {
            entries.iter().map(|(key, node)| (key.as_str(), to_json(node))).collect()
        }
        Node::Scalar { text, quoted: true } => text.as_str().into(),
        Node::Scalar { text, .. } => match text.as_str() {
            "" | "~" | "null" | "Null" | "NULL" => Json::Null,
            "true" | "True" | "TRUE" => true.into(),
            "false" | "False" | "FALSE" => false.into(),
            _ => match (text.parse::<u32>(), text.parse::<f64>()) {
                (Ok(count), _) => count.into(),
                (_, Ok(number)) if number.is_finite() => number.into(),
                _ => text.as_str().into(),
            },
        },
    }
}
