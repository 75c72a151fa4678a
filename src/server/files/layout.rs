//! What a file is to the plugin, going by where it is.

use std::collections::BTreeSet;

use super::config::Config;
use super::upload::{Contents, file_name};

const PLUGIN: &str = "EliteMobs";
const BOSSES: &str = "custombosses";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Boss,
    Power,
    Item,
    Arena,
    Package,
    Chest,
    Event,
    Quest,
    Npc,
    Wormhole,
    Translation,
    /// The path says nothing, so only the file's keys can tell.
    Unknown,
    /// In a copy of the plugin's folder, which the server does not read.
    Backup,
    Other,
}

const FOLDERS: [(&str, Role); 11] = [
    ("powers", Role::Power),
    ("customitems", Role::Item),
    ("customarenas", Role::Arena),
    ("content_packages", Role::Package),
    ("dungeonpackages", Role::Package),
    ("customtreasurechests", Role::Chest),
    ("customevents", Role::Event),
    ("customquests", Role::Quest),
    ("npcs", Role::Npc),
    ("wormholes", Role::Wormhole),
    ("translations", Role::Translation),
];

/// Orders the settings files of one name. The least is the one that the server reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Precedence {
    pub is_elsewhere: bool,
    is_renamed: bool,
    depth: usize,
}

pub struct Layout {
    /// The upload is a `custombosses` folder itself.
    is_boss_folder: bool,
    /// The folders that hold a `custombosses`, each with its closing `/`.
    roots: BTreeSet<String>,
}

impl Layout {
    pub fn of(contents: &Contents) -> Self {
        let paths = contents.entries.iter().map(|entry| &entry.path);
        let all: BTreeSet<&str> = paths.filter_map(|path| boss_root(path)).collect();
        // A root inside another is a backup or an import, as is any beside the plugin's own.
        let is_nested =
            |root: &str| parents(root).any(|outer| outer != root && all.contains(outer));
        let outermost = all.iter().copied().filter(|root| !is_nested(root));
        let own = all.iter().copied().filter(|root| is_plugin_folder(root));
        let roots = match own.min_by_key(|root| (!root.contains("plugins/"), depth(root))) {
            Some(own) if !is_nested(own) => BTreeSet::from([own.to_owned()]),
            _ => outermost.map(str::to_owned).collect(),
        };
        let folder = contents.folder.as_deref().unwrap_or_default();
        Self { is_boss_folder: folder.eq_ignore_ascii_case(BOSSES), roots }
    }

    /// Whether a boss that is not in the upload is not on the server either.
    pub fn has_boss_folder(&self) -> bool {
        self.is_boss_folder || !self.roots.is_empty()
    }

    pub fn role(&self, path: &str) -> Role {
        match boss_root(path) {
            _ if self.is_boss_folder => return Role::Boss,
            Some(root) if self.roots.contains(root) => return Role::Boss,
            Some(_) => return Role::Backup,
            None => {}
        }
        for parent in parents(path) {
            if !self.roots.is_empty() && !self.roots.contains(parent) {
                continue;
            }
            let folder = path[parent.len()..].split('/').next().unwrap_or_default();
            let mut known = FOLDERS.iter();
            if let Some((_, role)) = known.find(|(name, _)| folder.eq_ignore_ascii_case(name)) {
                return *role;
            }
        }
        if self.roots.is_empty() && !self.is_another_plugins(path) {
            Role::Unknown
        } else {
            Role::Other
        }
    }

    /// `None` for another plugin's file of the same name.
    pub fn rank(&self, path: &str, config: &Config) -> Option<Precedence> {
        if self.is_another_plugins(path) {
            return None;
        }
        let folder = &path[..path.len() - file_name(path).len()];
        let is_own = if config.is_the_servers() {
            let mut from_here = self.roots.range(folder.to_owned()..);
            from_here.next().is_some_and(|root| root.starts_with(folder))
        } else {
            self.roots.contains(folder) || self.roots.is_empty() && is_plugin_folder(folder)
        };
        Some(Precedence {
            is_elsewhere: !is_own,
            is_renamed: file_name(path) != config.file,
            depth: depth(path),
        })
    }

    fn is_another_plugins(&self, path: &str) -> bool {
        parents(path).any(|folder| {
            let mut names = folder.rsplit('/').skip(1);
            let is_a_plugins = names.nth(1) == Some("plugins");
            is_a_plugins && !is_plugin_folder(folder) && !self.roots.contains(folder)
        })
    }
}

/// `""`, `a/` and `a/b/` for `a/b/c.yml`.
fn parents(path: &str) -> impl Iterator<Item = &str> {
    let ends = path.match_indices('/').map(|(at, _)| at + 1);
    [0].into_iter().chain(ends).map(|end| &path[..end])
}

fn boss_root(path: &str) -> Option<&str> {
    parents(path).find(|parent| {
        let next = path[parent.len()..].split_once('/');
        next.is_some_and(|(folder, _)| folder.eq_ignore_ascii_case(BOSSES))
    })
}

fn is_plugin_folder(folder: &str) -> bool {
    file_name(folder.trim_end_matches('/')).eq_ignore_ascii_case(PLUGIN)
}

fn depth(path: &str) -> usize {
    path.matches('/').count()
}
