//! What staff must edit by hand after a place's levels move: levels in prose, and in files that
//! other places use too.

use std::collections::HashSet;

use super::place::{Shift, numbers};
use crate::i18n::{Arg, Phrase, say};
use crate::server::files::layout::{Layout, Role};
use crate::server::files::node::Node;
use crate::server::files::references::{self, field, is_true};
use crate::server::files::upload::file_name;
use crate::server::files::{Upload, yaml};

/// A number in prose is taken for a level within so many of the bosses'.
const NEAR: i32 = 10;
const PACKAGE_TEXTS: [&str; 3] = ["setupMenuDescription", "customInfo", "playerInfo"];

pub struct Leftover {
    pub path: String,
    pub text: Phrase,
}

/// The names by which other files refer to what was moved.
pub struct Move<'m> {
    pub shift: Shift,
    /// The path of the dungeon's package, or of the arena's file.
    pub path: Option<&'m str>,
    pub worlds: &'m [String],
    pub bosses: HashSet<&'m str>,
    pub loot: HashSet<String>,
}

impl Move<'_> {
    /// The place's own file comes first, and items last.
    pub fn leftovers(mut self, upload: &Upload) -> Result<Vec<Leftover>, Phrase> {
        let mut contents = upload.open()?;
        let layout = Layout::of(&contents);
        let with_role = contents.entries.iter();
        let with_role = with_role.map(|entry| (layout.role(&entry.path), entry.clone()));
        let mut entries = Vec::from_iter(with_role);
        // The place's own file and its chests name more loot.
        entries.sort_by_key(|(role, entry)| (self.path != Some(&entry.path), *role == Role::Item));

        let mut leftovers = Vec::new();
        for (role, entry) in entries {
            let is_own = self.path == Some(&entry.path);
            let is_read = match role {
                Role::Item => self.loot.contains(file_name(&entry.path)),
                Role::Chest | Role::Quest | Role::Npc | Role::Wormhole | Role::Translation => true,
                _ => is_own,
            };
            if !is_read {
                continue;
            }
            let bytes = contents.read(&entry, yaml::MAX_BYTES)?.unwrap_or_default();
            let text = yaml::decode(&bytes);
            let texts = if role == Role::Translation {
                let is_tied = self.is_translated(&entry.path, &text);
                Vec::from_iter(is_tied.then(|| say!("edit-translation")))
            } else if !is_own && !self.is_named(role, &text) {
                continue;
            } else if let Ok(root) = yaml::parse(&text) {
                self.note_loot(&root);
                if is_own {
                    self.in_own_file(&root)
                } else {
                    Vec::from_iter(self.in_other_file(role, &root))
                }
            } else {
                vec![say!("edit-unread")]
            };
            let path = || entry.path.clone();
            leftovers.extend(texts.into_iter().map(|text| Leftover { path: path(), text }));
        }
        Ok(leftovers)
    }

    fn note_loot(&mut self, root: &Node) {
        let lists = ["rawArenaReward", "lootList"].map(|key| root.get(key));
        let entries = lists.into_iter().flatten().flat_map(Node::items);
        self.loot.extend(entries.filter_map(|entry| references::loot(entry)));
    }

    /// Whether a file names what was moved. The file is not parsed, since most belong to other places.
    fn is_named(&self, role: Role, text: &str) -> bool {
        let is_file = |word: &str| self.path.map(file_name) == Some(word);
        let is_world = |word: &str| self.worlds.iter().any(|world| world == word);
        let mut words = text.split(|c: char| c.is_whitespace() || "=:,'\"[]{}".contains(c));
        words.any(|word| match role {
            Role::Chest => is_world(word),
            Role::Quest => self.bosses.contains(word),
            Role::Npc => is_file(word),
            Role::Wormhole => is_file(word) || is_world(word),
            _ => true,
        })
    }

    fn is_translated(&self, path: &str, text: &str) -> bool {
        self.path.map(file_name).is_some_and(|own| {
            let stem = own.rsplit_once('.').map_or(own, |(stem, _)| stem);
            let mut keys = text.lines().filter_map(|line| line.split([':', '.']).next());
            file_name(path) == own || keys.any(|key| key.trim() == stem)
        })
    }

    /// The first of `keys` whose text seems to give a level.
    fn naming_a_level(&self, root: &Node, keys: &[&'static str]) -> Option<Phrase> {
        let near = self.shift.lowest - NEAR..=self.shift.highest + NEAR;
        let level_in = |text: &str| {
            let alone = numbers(text).filter(|it| !text[it.end..].starts_with(char::is_alphabetic));
            let mut levels = alone.filter_map(|digits| text[digits].parse::<i32>().ok());
            levels.find(|level| *level > 0 && near.contains(level))
        };
        keys.iter().find_map(|key| {
            let level = root.get(key)?.texts().find_map(level_in)?;
            Some(say!("edit-text", key = *key, level = level))
        })
    }

    fn in_own_file(&self, root: &Node) -> Vec<Phrase> {
        let stays = |key: &&str| match root.get(key) {
            Some(Node::Scalar { text, quoted }) => {
                let path = [key.to_string()];
                self.shift.levels_in(&path, text, *quoted).is_empty()
            }
            _ => false,
        };
        let prose = ["name", "arenaName"].into_iter().filter(stays);
        let prose = prose.chain(PACKAGE_TEXTS);
        let mut texts = Vec::from_iter(prose.filter_map(|key| self.naming_a_level(root, &[key])));
        if let Some(level) = positive(root, "contentLevel").filter(|_| stays(&"contentLevel")) {
            texts.push(say!("edit-content-level", level = level));
        }
        let entries = |key: &str| root.get(key).into_iter().flat_map(Node::items);
        let has = |entry: &Node, key: &str| {
            let written = entry.text().and_then(|text| field(text, key));
            written.or(entry.text_of(key)).map(str::to_owned)
        };
        if entries("rawArenaReward").any(|entry| has(entry, "currencyAmount").is_some()) {
            texts.push(say!("edit-currency"));
        }
        let is_mythic = |entry: &Node| has(entry, "mythicMob").is_some_and(|it| is_true(&it));
        if entries("bossList").any(|entry| is_mythic(entry) && has(entry, "level").is_some()) {
            texts.push(say!("edit-mythic"));
        }
        texts
    }

    fn in_other_file(&self, role: Role, root: &Node) -> Option<Phrase> {
        if !root.is_enabled() {
            return None;
        }
        let or_zero = |key| positive(root, key).unwrap_or(Arg::Count(0.0));
        match role {
            Role::Item => {
                let scalability = root.text_of("scalability").unwrap_or_default();
                let is = |kind: &str| scalability.eq_ignore_ascii_case(kind);
                let weight = root.text_of("dropWeight").map(str::parse::<f64>);
                let is_fixed = is("fixed") || is("limited") || matches!(weight, Some(Ok(_)));
                let level = positive(root, "level").filter(|_| is_fixed)?;
                Some(say!("edit-item", level = level))
            }
            Role::Chest => Some(say!("edit-chest", tier = or_zero("chestTier"))),
            Role::Quest => Some(say!("edit-quest", level = or_zero("questLevel"))),
            Role::Npc => self.naming_a_level(root, &["role", "name"]),
            Role::Wormhole => self.naming_a_level(root, &["location1Text", "location2Text"]),
            _ => None,
        }
    }
}

fn positive(root: &Node, key: &str) -> Option<Arg> {
    let number: u32 = root.get(key)?.text()?.parse().ok()?;
    (number > 0).then(|| number.into())
}
