//! Listing a folder on disk, and the folders behind its links.

use std::borrow::Cow;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::listing::{Listing, check_dead_link, is_clutter};
use super::{Contents, MAX_ENTRIES, Storage, too_many, unreadable};
use crate::i18n::Phrase;

/// Files and folders of any kind. Links can lead to one folder by very many paths.
const MAX_VISITS: usize = 4 * MAX_ENTRIES;

pub fn open(folder: &Path) -> Result<Contents<'static>, Phrase> {
    let root = folder.canonicalize().map_err(|error| unreadable(folder, &error))?;
    let name = root.file_name().map(|name| name.to_string_lossy()).map(Cow::into_owned);
    let is_entered = |found: &DirEntry| {
        let is_skipped = is_clutter(&found.file_name().to_string_lossy()) || leads_up(found, &root);
        found.depth() == 0 || !is_skipped
    };
    let walk = WalkDir::new(&root).follow_links(true).into_iter().filter_entry(is_entered);

    let (mut listing, mut paths) = (Listing::default(), Vec::new());
    for (visits, found) in walk.enumerate() {
        if visits == MAX_VISITS {
            return Err(too_many(MAX_VISITS));
        }
        let relative = |path: &Path| path.strip_prefix(&root).unwrap_or(path).display().to_string();
        let path = match found {
            Ok(found) if found.file_type().is_file() => found.into_path(),
            Ok(_) => continue,
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => match error.path().filter(|path| path.is_symlink() && !path.exists()) {
                // A dead link to a YAML file is listed, so that it is reported as unreadable.
                Some(link) => {
                    let name = name.as_deref().unwrap_or_default();
                    check_dead_link(&format!("{name}/{}", relative(link)))?;
                    link.to_owned()
                }
                None => return Err(unreadable(folder, &error)),
            },
        };
        if listing.add(&relative(&path), paths.len()) {
            paths.push(path);
        }
        if paths.len() > MAX_ENTRIES {
            return Err(too_many(MAX_ENTRIES));
        }
    }
    Ok(Contents { folder: name, ..Contents::new(listing, Storage::Folder(paths)) })
}

/// Whether this is a link to a folder above `root`, through which everything would be read twice.
fn leads_up(found: &DirEntry, root: &Path) -> bool {
    found.path_is_symlink() && found.path().canonicalize().is_ok_and(|to| root.starts_with(to))
}
