//! An upload that is only some edited files of another, as the zip of `/tune` is.

use std::collections::HashMap;

use crate::i18n::Phrase;
use crate::server::files::upload::{Contents, file_name};
use crate::server::files::{Upload, yaml};

/// `whole` with `part` laid over it, and how many files that replaces. `None` unless `part` has
/// fewer files, each of which is in `whole` with other contents.
pub fn laid_over<'u>(
    whole: &'u Upload,
    part: &'u Upload,
) -> Result<Option<(Contents<'u>, usize)>, Phrase> {
    let (mut whole, mut part) = (whole.open()?, part.open()?);
    let count = part.entries.len();
    if !(1..whole.entries.len()).contains(&count) {
        return Ok(None);
    }
    // A file may have been sent without its folders, and the plugin goes by its name alone.
    let mut by_name = HashMap::new();
    for entry in whole.entries.iter().rev() {
        by_name.insert(file_name(&entry.path).to_owned(), entry.clone());
    }
    for index in 0..count {
        let new = part.entries[index].clone();
        let named = || by_name.get(file_name(&new.path)).cloned();
        let Some(old) = whole.find(&new.path).or_else(named) else {
            return Ok(None);
        };
        if whole.read(&old, yaml::MAX_BYTES)?.ok() == part.read(&new, yaml::MAX_BYTES)?.ok() {
            return Ok(None);
        }
        part.entries[index].path = old.path;
    }
    part.entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(Some((whole.under(part), count)))
}
