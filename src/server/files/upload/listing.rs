//! Deciding by its path whether a file of an upload is read, ignored or secret.

use std::collections::BTreeSet;

use super::{Entry, file_name, has_extension};
use crate::i18n::{Arg, Phrase, say};

const MAX_PATH_BYTES: usize = 1024;
const MAX_SECRET_FILES: usize = 4;
/// The folders from which EliteMobs loads bosses and places, and what they use.
const CONTENT_FOLDERS: [&str; 6] = [
    "custombosses",
    "customarenas",
    "customitems",
    "content_packages",
    "dungeonpackages",
    "powers",
];

#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    pub secret_files: BTreeSet<String>,
}

impl Listing {
    /// Lists the file if it may be one of the plugin's, and returns whether it did.
    pub fn add(&mut self, written_path: &str, index: usize) -> bool {
        let path = inner_path(written_path);
        let is_wanted = path.len() <= MAX_PATH_BYTES
            && !path.split('/').any(is_clutter)
            && !self.note_if_secret(&path)
            && has_extension(&path, &["yml", "yaml", "lua"]);
        if is_wanted {
            self.entries.push(Entry { path, index });
        }
        is_wanted
    }

    /// A file that is sent alone may have any extension: Discord names a long paste `message.txt`.
    pub fn add_lone_file(&mut self, name: &str) {
        let path = inner_path(name);
        if !self.note_if_secret(&path) {
            self.entries.push(Entry { path, index: 0 });
        }
    }

    /// Copies such as `Database (1).yml` and `player_data.db-wal` hold the same secrets.
    fn note_if_secret(&mut self, path: &str) -> bool {
        let name = file_name(path).to_lowercase();
        let is_copy_of = |stem: &str, extension: &str| {
            name.strip_prefix(stem).is_some_and(|rest| {
                !rest.starts_with(|c: char| c.is_alphabetic() || c == '_')
                    && rest.contains(extension)
            })
        };
        let is_secret = is_copy_of("player_data", ".db")
            || is_copy_of("database", ".yml") && !is_in_content_folder(path);
        if is_secret && self.secret_files.len() < MAX_SECRET_FILES {
            self.secret_files.insert(file_name(path).to_owned());
        }
        is_secret
    }
}

/// Refuses an upload in which a link that cannot be followed may stand for a folder of bosses or
/// places. To go on without that folder would tell a sync that they had been deleted.
pub fn check_dead_link(written_path: &str) -> Result<(), Phrase> {
    let path = inner_path(written_path);
    let may_be_folder = !has_extension(&path, &["yml", "yaml", "lua", "md", "txt"]);
    if may_be_folder && is_in_content_folder(&path) && !path.split('/').any(is_clutter) {
        return Err(say!("upload-dead-link", link = Arg::typed(&path)));
    }
    Ok(())
}

fn is_in_content_folder(path: &str) -> bool {
    path.split('/').any(|part| CONTENT_FOLDERS.iter().any(|it| part.eq_ignore_ascii_case(it)))
}

/// Hidden files, and what macOS adds to an archive.
pub fn is_clutter(name: &str) -> bool {
    name == "__MACOSX" || name.starts_with('.') && name != "." && name != ".."
}

/// The path without any drive, root or `..`, which would lead out of the folder that it is
/// unpacked in.
pub fn inner_path(written: &str) -> String {
    let mut parts = Vec::new();
    for mut part in written.split(['/', '\\']) {
        while parts.is_empty() && matches!(part.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b':', ..]) {
            part = &part[2..];
        }
        if !matches!(part, "" | "." | "..") {
            parts.push(part);
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::inner_path;

    #[test]
    fn a_path_never_leads_out() {
        for (written, inside) in [
            ("pack\\bosses/king.yml", "pack/bosses/king.yml"),
            ("../../king.yml", "king.yml"),
            ("/etc//./king.yml", "etc/king.yml"),
            ("C:\\D:..\\king.yml", "king.yml"),
            ("1:30.yml", "1:30.yml"),
        ] {
            assert_eq!(inner_path(written), inside);
        }
    }
}
