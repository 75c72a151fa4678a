//! A content package: what the plugin knows of a dungeon, apart from its bosses.

use super::budget::text_bytes;
use super::fields::Fields;
use super::node::Node;
use super::references::{self, MAX_DIFFICULTIES, difficulty, distinct};
use super::title::title;
use super::upload::file_name;
use crate::server::{Entrance, PlaceKind, Route};

pub const DEFAULT_LOCKOUT_MINUTES: u32 = 4320;
const DEFAULT_MAX_PLAYERS: u32 = 5;

/// A file of `content_packages` or `dungeonpackages`.
pub struct Package {
    pub path: String,
    pub name: String,
    /// Its own world, then its wormhole's. A schematic has none, since it was pasted into another
    /// world.
    pub worlds: Vec<String>,
    /// For a schematic, the folder of `custombosses` that has its bosses.
    pub boss_folder: Option<String>,
    /// `None` in early packages, which do not say.
    pub kind: Option<PlaceKind>,
    /// The route that it gives the bosses in its worlds.
    pub route: Route,
    /// Each difficulty's id and name, in the file's order.
    pub difficulties: Vec<(String, String)>,
    /// The files of the bosses that must die.
    pub objectives: Vec<String>,
    /// The entrance, with the limits that apply if it is an instance.
    pub entrance: Entrance,
}

impl Package {
    pub fn is_one(root: &Node) -> bool {
        ["worldName", "dungeonSizeCategory"].iter().any(|key| root.get(key).is_some())
    }

    /// `None` for a package that is no place, such as a pack of items.
    pub fn read(root: &Node, path: &str, fields: &mut Fields) -> Option<Self> {
        let text = |key: &str| root.get(key).and_then(Node::text);
        let content = text("contentType").map(str::to_ascii_uppercase);
        let is_pasted =
            content.as_deref() == Some("SCHEMATIC_DUNGEON") || text("anchorPoint").is_some();
        let world = text("worldName").map(references::name);
        let boss_folder = text("dungeonConfigFolderName")
            .filter(|_| is_pasted && world.is_none())
            .map(references::name);
        let default_name = world.clone().or(boss_folder.clone())?;
        let wormhole =
            text("wormholeWorldName").filter(|other| world.as_ref().is_some_and(|it| it != other));
        let named = |entry: &Node| {
            let name = title(entry.text_of("name")?)?;
            Some((difficulty(entry.text_of("id")?), difficulty(&name)))
        };
        let listed = root.get("difficulties").map_or(&[][..], Node::items).iter();
        let objectives = root.get("dungeonObjectives").into_iter().flat_map(Node::texts);
        Some(Self {
            path: path.to_owned(),
            name: (text("name").and_then(title)).map_or(default_name, |name| without_level(&name)),
            boss_folder,
            worlds: world.into_iter().chain(wormhole.map(references::name)).collect(),
            kind: content.as_deref().map(|content| match content {
                "INSTANCED_DUNGEON" => PlaceKind::Instanced,
                "DYNAMIC_DUNGEON" => PlaceKind::Dynamic,
                _ => PlaceKind::Open,
            }),
            route: if !root.is_enabled() {
                Route::NotInstalled
            } else if flag(fields, "enchantmentChallenge") == Some(true) {
                Route::Challenge
            } else if content.as_deref() == Some("HUB") {
                Route::Hub
            } else {
                Route::Place
            },
            difficulties: (listed.take(MAX_DIFFICULTIES))
                .filter_map(|entry| named(entry))
                .collect(),
            objectives: distinct(objectives.filter_map(references::boss)),
            entrance: Entrance {
                listed: flag(fields, "listedInTeleports") != Some(false),
                min_players: whole(fields, "minPlayerCount").or(Some(1)),
                max_players: whole(fields, "maxPlayerCount").or(Some(DEFAULT_MAX_PLAYERS)),
                lockout_minutes: whole(fields, "dungeonLockoutMinutes")
                    .unwrap_or(DEFAULT_LOCKOUT_MINUTES),
                ..entrance(root, path)
            },
        })
    }

    /// The plugin has not read `dungeonpackages` since it began to write `content_packages`.
    pub fn is_in_old_folder(&self) -> bool {
        let mut folders = self.path.split('/');
        folders.any(|folder| folder.eq_ignore_ascii_case("dungeonpackages"))
    }

    /// About how much memory its lists hold.
    pub fn bytes(&self) -> usize {
        text_bytes(self.objectives.iter().chain([&self.path]))
    }
}

/// What a package and an arena have in common.
pub fn entrance(root: &Node, path: &str) -> Entrance {
    let permission = root.get("permission").and_then(Node::text);
    Entrance {
        file: Some(references::name(file_name(path))),
        permission: permission.filter(|it| !it.is_empty()).map(references::name),
        ..Entrance::default()
    }
}

/// What is negative, or is no number, is 0.
pub fn whole(fields: &mut Fields, key: &'static str) -> Option<u32> {
    Some(fields.number(key, "0".into())?.unwrap_or(0.0) as u32)
}

fn flag(fields: &mut Fields, key: &'static str) -> Option<bool> {
    Some(fields.flag(key, "false".into())?.unwrap_or(false))
}

/// `[lvl 020-035] The Sewers` is `The Sewers`.
fn without_level(name: &str) -> String {
    let rest = name.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let rest = rest.map(|(_, rest)| rest.trim());
    rest.filter(|rest| !rest.is_empty()).unwrap_or(name).into()
}
