//! From a state file's bytes to its data, in little more memory than the data takes.

use super::migrate::{self, Unreadable};
use super::{Failure, GuildData};

const PIECE_BYTES: usize = 64 << 10;
const PLACES: &str = "places:";
/// The lines that start the sections which hold a server's content.
const SERVER_SECTIONS: [&str; 3] = ["bosses:", PLACES, "last_sync:"];
/// A file whose settings and loadouts take more than this is only ever read whole.
const MAX_PART_BYTES: usize = 64 << 10;

pub(super) fn parse(bytes: &[u8]) -> Result<GuildData, Failure> {
    tracing::debug!(bytes = bytes.len(), "parsing a state file");
    // Follows the byte order mark that some editors write.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Failure::Damaged { line: good.split('\n').count() });
    }
    if let Some(guild_data) = in_pieces(&text) {
        return Ok(guild_data);
    }
    migrate::parse(&text).map_err(|unreadable| match unreadable {
        Unreadable::Damaged { line } => Failure::Damaged { line },
        Unreadable::Newer(version) => Failure::Newer(version),
    })
}

/// Parses a file without its server's content, which is nearly all of a synced one, and gives the
/// text that was parsed too. `None` means that the file must be read whole: nothing could be cut,
/// too much is left, or it is damaged or not laid out as we write it.
pub(super) fn without_server(bytes: &[u8]) -> Option<(GuildData, String)> {
    let (mut kept, mut is_cut, mut has_places) = (String::new(), false, false);
    for line in str::from_utf8(bytes).ok()?.split_inclusive('\n') {
        if !line.starts_with([' ', '-', '#', '\r', '\n']) {
            is_cut = SERVER_SECTIONS.contains(&line.trim_end());
            has_places |= line.trim_end() == PLACES;
        }
        if !is_cut {
            kept += line;
        }
    }
    if kept.len() == bytes.len() || kept.len() > MAX_PART_BYTES {
        return None;
    }
    let guild_data = migrate::parse(&kept).ok()?;
    Some((GuildData { has_other_places: has_places, ..guild_data }, kept))
}

/// serde_yaml holds all of a document's events at once, which take twenty times its size. So a
/// large file is cut between entries, and each piece is given the version and its section's name.
/// `None` for a small file, and for one that is damaged or was not laid out as we write it.
fn in_pieces(text: &str) -> Option<GuildData> {
    let mut lines = text.split_inclusive('\n');
    let version = lines.next().filter(|_| text.len() > PIECE_BYTES)?;
    let (mut all, mut piece, mut section) = (GuildData::default(), version.to_owned(), "");
    let starts_key = |line: &str| line.starts_with(|c: char| c.is_alphanumeric() || c == '\'');
    for line in lines {
        if starts_key(line) {
            section = line;
        } else if piece.len() > PIECE_BYTES && line.strip_prefix("  ").is_some_and(starts_key) {
            all.append(migrate::parse(&piece).ok()?);
            piece = [version, section].concat();
        }
        piece += line;
    }
    all.append(migrate::parse(&piece).ok()?);
    Some(all)
}
