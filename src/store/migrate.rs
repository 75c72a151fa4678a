//! Reading a state file of any released format. It is written back in today's at the next save.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::{GuildData, Loadout, Member, VERSION};
use crate::question::options::Values;
use crate::server::{Server, ServerBoss};

#[derive(Debug)]
pub enum Unreadable {
    Damaged { line: usize },
    Newer(u32),
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub fn parse(text: &str) -> Result<GuildData, Unreadable> {
    // Formats 2 to 4 only added keys, and each boss is migrated as it is read.
    let current = match serde_yaml::from_str::<GuildData>(text) {
        Ok(guild_data) if (2..=VERSION).contains(&guild_data.version) => {
            return Ok(GuildData { version: VERSION, ..guild_data });
        }
        other => other,
    };
    match serde_yaml::from_str(text).map_err(damaged)? {
        Versioned { version: 1 } => serde_yaml::from_str(text).map(from_version_1).map_err(damaged),
        Versioned { version } if version > VERSION => Err(Unreadable::Newer(version)),
        _ => Err(current.err().map_or(Unreadable::Damaged { line: 1 }, damaged)),
    }
}

fn damaged(error: serde_yaml::Error) -> Unreadable {
    Unreadable::Damaged { line: error.location().map_or(1, |at| at.line()) }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GuildDataV1 {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    settings: Values,
    #[serde(default)]
    bosses: BTreeMap<String, ServerBoss>,
    #[serde(default)]
    members: BTreeMap<u64, MemberV1>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MemberV1 {
    name: String,
    #[serde(default)]
    default: Option<String>,
    loadouts: BTreeMap<String, Values>,
}

/// Version 1 had loadouts for one game only, and so one default.
fn from_version_1(old: GuildDataV1) -> GuildData {
    let game = || "elitemobs".to_owned();
    let loadout = |(name, options)| (name, Loadout { game: game(), options });
    let member = |old: MemberV1| Member {
        name: old.name,
        defaults: old.default.into_iter().map(|name| (game(), name)).collect(),
        loadouts: old.loadouts.into_iter().map(loadout).collect(),
    };
    let boss = |(key, mut boss): (String, ServerBoss)| {
        boss.migrate_from(1);
        (key, Arc::new(boss))
    };
    GuildData {
        version: VERSION,
        settings: old.settings,
        server: Server { bosses: old.bosses.into_iter().map(boss).collect(), ..Server::default() },
        has_other_places: false,
        members: old.members.into_iter().map(|(id, old)| (id, member(old))).collect(),
    }
}
