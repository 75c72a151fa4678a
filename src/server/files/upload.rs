//! The files in an upload, a zip or a folder. They are read one at a time, and never to disk.

use std::borrow::Cow;
use std::cell::Cell;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::ZipArchive;

use super::yaml::Broken;
use crate::i18n::{Arg, Phrase, say};

pub const MAX_UPLOAD_BYTES: u64 = 50 << 20;
const MAX_ENTRIES: usize = 50_000;
const MAX_UNPACKED_BYTES: u64 = 50 << 20;
/// The zip crate holds a zip's whole index in memory, at several times its size.
const MAX_INDEX_BYTES: u64 = 5 << 20;
const MAX_PATH_BYTES: usize = 1024;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// RAR, 7-Zip, gzip and xz.
const OTHER_ARCHIVE_SIGNATURES: [&[u8]; 4] =
    [b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c", b"\x1f\x8b", b"\xfd7zXZ"];

#[derive(Clone, Debug)]
pub enum Upload {
    Received {
        name: String,
        bytes: Vec<u8>,
    },
    /// Only the terminal can name one.
    OnDisk(PathBuf),
}

/// An opened upload.
pub struct Contents<'u> {
    /// The YAML and Lua files, sorted by path.
    pub entries: Vec<Entry>,
    /// The name of the folder that the paths are relative to, when it is on disk.
    pub folder: Option<String>,
    source: Source<'u>,
    /// Files that are read in place of those with the same path.
    replacements: Option<Box<Self>>,
    unpacked_bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Relative, with `/` between folders and no `..`, so that it is safe in a zip of ours.
    pub path: String,
    /// Where its source has it.
    place: usize,
}

enum Source<'u> {
    Lone(Cow<'u, [u8]>),
    Zip(ZipArchive<Metered<'u>>),
    Folder(Vec<PathBuf>),
}

pub fn too_large() -> Phrase {
    say!("upload-too-large", most = mebibytes(MAX_UPLOAD_BYTES))
}

pub fn too_many(most: usize) -> Phrase {
    say!("upload-too-many", most = Arg::Count(most as f64))
}

pub fn mebibytes(bytes: u64) -> Arg {
    Arg::Count((bytes >> 20) as f64)
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let extension = path.rsplit_once('.').map_or("", |(_, end)| end);
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

impl Upload {
    /// Whether a file of this name may be a server's log. A `.txt` may also be a pasted boss file.
    pub fn is_log_name(name: &str) -> bool {
        // A second download is named `latest.log (1).gz`.
        let is_packed_log = |name: String| name.contains(".log") || name.contains(".txt");
        has_extension(name, &["log", "txt"])
            || has_extension(name, &["gz"]) && is_packed_log(name.to_lowercase())
    }

    pub fn name(&self) -> Cow<'_, str> {
        match self {
            Self::Received { name, .. } => name.into(),
            Self::OnDisk(path) => path.file_name().unwrap_or_default().to_string_lossy(),
        }
    }

    /// The error refuses the upload as a whole.
    pub fn open(&self) -> Result<Contents<'_>, Phrase> {
        match self {
            Self::Received { name, bytes } => from_bytes(name, bytes.into()),
            Self::OnDisk(path) if path.is_dir() => from_folder(path),
            Self::OnDisk(path) => {
                let mut bytes = Vec::new();
                File::open(path)
                    .and_then(|file| file.take(MAX_UPLOAD_BYTES + 1).read_to_end(&mut bytes))
                    .map_err(|error| unreadable(path, &error))?;
                from_bytes(&self.name(), bytes.into())
            }
        }
    }
}

impl<'u> Contents<'u> {
    fn new(mut entries: Vec<Entry>, source: Source<'u>) -> Self {
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Self { entries, folder: None, source, replacements: None, unpacked_bytes: 0 }
    }

    /// As if `replacements` had been unpacked over it.
    pub fn under(self, replacements: Self) -> Self {
        Self { replacements: Some(Box::new(replacements)), ..self }
    }

    pub fn find(&self, path: &str) -> Option<Entry> {
        let index = self.entries.partition_point(|entry| *entry.path < *path);
        let entry = self.entries.get(index)?;
        (entry.path == path).then(|| entry.clone())
    }

    /// The outer error refuses the upload, and the inner one skips this file.
    pub fn read(&mut self, entry: &Entry, most: u64) -> Result<Result<Vec<u8>, Broken>, Phrase> {
        if let Some(replacements) = &mut self.replacements
            && let Some(replacement) = replacements.find(&entry.path)
        {
            return replacements.read(&replacement, most);
        }
        let mut bytes = Vec::new();
        let mut take = |reader: &mut dyn Read| reader.take(most + 1).read_to_end(&mut bytes);
        let read = match &mut self.source {
            Source::Lone(lone) => take(&mut &**lone),
            Source::Zip(archive) => archive
                .by_index(entry.place)
                .map_err(io::Error::other)
                .and_then(|mut file| take(&mut file)),
            Source::Folder(paths) => {
                File::open(&paths[entry.place]).and_then(|mut file| take(&mut file))
            }
        };
        // A damaged entry counts too, for as far as it was unpacked.
        self.unpacked_bytes += bytes.len() as u64;
        if self.unpacked_bytes > MAX_UNPACKED_BYTES {
            let most = mebibytes(MAX_UNPACKED_BYTES);
            return Err(say!("upload-unpacks-too-large", most = most));
        }
        Ok(match read {
            Err(_) => Err(Broken::Unreadable),
            Ok(length) if length as u64 > most => Err(Broken::TooLarge { most }),
            Ok(_) => Ok(bytes),
        })
    }
}

fn unreadable(path: &Path, error: &dyn std::error::Error) -> Phrase {
    say!(
        "upload-unreadable",
        file = Arg::typed(&path.to_string_lossy()),
        cause = Arg::typed(&error.to_string())
    )
}

fn is_clutter(name: &str) -> bool {
    name == "__MACOSX" || name.starts_with('.') && name != "." && name != ".."
}

/// Without whatever would lead out of the folder that it is unpacked in.
fn inner_path(written: &str) -> String {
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

/// `None` for a file that is none of the plugin's.
fn entry(written: &str, place: usize) -> Option<Entry> {
    let path = inner_path(written);
    let is_wanted = has_extension(&path, &["yml", "yaml", "lua"])
        && path.len() <= MAX_PATH_BYTES
        && !path.split('/').any(is_clutter);
    is_wanted.then_some(Entry { path, place })
}

fn from_bytes<'u>(name: &str, bytes: Cow<'u, [u8]>) -> Result<Contents<'u>, Phrase> {
    if bytes.len() as u64 > MAX_UPLOAD_BYTES {
        return Err(too_large());
    }
    if bytes.starts_with(ZIP_SIGNATURE) {
        return from_zip(name, bytes);
    }
    let is_other_archive = has_extension(name, &["rar", "7z", "tar", "gz", "tgz", "xz"])
        || OTHER_ARCHIVE_SIGNATURES.iter().any(|signature| bytes.starts_with(signature));
    if is_other_archive {
        return Err(say!("upload-other-archive", file = Arg::typed(name)));
    }
    if has_extension(name, &["zip"]) {
        return from_zip(name, bytes);
    }
    let path = inner_path(name);
    Ok(Contents::new(vec![Entry { path, place: 0 }], Source::Lone(bytes)))
}

fn from_zip<'u>(name: &str, bytes: Cow<'u, [u8]>) -> Result<Contents<'u>, Phrase> {
    let not_a_zip = || say!("upload-bad-zip", file = Arg::typed(name));
    let allowance = Rc::new(Cell::new(MAX_INDEX_BYTES));
    let opened =
        ZipArchive::new(Metered { bytes: Cursor::new(bytes), allowance: allowance.clone() });
    if allowance.replace(u64::MAX) == 0 {
        let most = mebibytes(MAX_INDEX_BYTES);
        return Err(say!("upload-zip-index", file = Arg::typed(name), most = most));
    }
    let archive = opened.map_err(|_| not_a_zip())?;
    if archive.len() > MAX_ENTRIES {
        return Err(too_many(MAX_ENTRIES));
    }
    let mut entries = Vec::new();
    for place in 0..archive.len() {
        let written = archive.name_for_index(place).and_then(Result::ok);
        entries.extend(entry(&written.ok_or_else(not_a_zip)?, place));
    }
    Ok(Contents::new(entries, Source::Zip(archive)))
}

fn from_folder(folder: &Path) -> Result<Contents<'static>, Phrase> {
    let (mut entries, mut paths) = (Vec::new(), Vec::new());
    let walk = walkdir::WalkDir::new(folder).into_iter();
    for found in walk.filter_entry(|found| {
        found.depth() == 0 || !is_clutter(&found.file_name().to_string_lossy())
    }) {
        let path = found.map_err(|error| unreadable(folder, &error))?.into_path();
        let relative = path.strip_prefix(folder).unwrap_or(&path);
        if let Some(entry) = entry(&relative.to_string_lossy(), paths.len())
            && path.is_file()
        {
            entries.push(entry);
            paths.push(path);
        }
        if entries.len() > MAX_ENTRIES {
            return Err(too_many(MAX_ENTRIES));
        }
    }
    let whole_path = folder.canonicalize().unwrap_or_default();
    let name = whole_path.file_name().map(|name| name.to_string_lossy());
    Ok(Contents {
        folder: name.map(Cow::into_owned),
        ..Contents::new(entries, Source::Folder(paths))
    })
}

/// Fails once its allowance of bytes has been read.
struct Metered<'u> {
    bytes: Cursor<Cow<'u, [u8]>>,
    allowance: Rc<Cell<u64>>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.allowance.get();
        if left == 0 {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        let length = self.bytes.read(buffer)?;
        self.allowance.set(left.saturating_sub(length as u64));
        Ok(length)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(position)
    }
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
