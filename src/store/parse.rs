//! From a state file's bytes to its data, in little more memory than the data takes.

use super::migrate::{self, Unreadable};
use super::{Failure, GuildData};

const PIECE_BYTES: usize = 64 << 10;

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
