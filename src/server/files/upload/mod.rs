//! The files in an upload: one file, an archive, or a folder that the terminal names. Nothing is
//! ever unpacked to disk.

mod archive;
mod folder;
mod listing;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use self::listing::Listing;
use super::yaml::Broken;
use crate::i18n::{Arg, Phrase, say};

pub const MAX_UPLOAD_BYTES: u64 = 50 << 20;
const MAX_ENTRIES: usize = 50_000;
const MAX_UNPACKED_BYTES: u64 = 50 << 20;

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
    /// The names of the files that hold the database's password or the players' data. They are
    /// not among `entries`, so nothing can read them.
    pub secret_files: Vec<String>,
    storage: Storage<'u>,
    /// Files that are read in place of those with the same path.
    replacements: Option<Box<Self>>,
    unpacked_bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Relative, with `/` between folders and no `..`, so that it is safe in a zip of ours.
    pub path: String,
    /// The file's position in its `Storage`.
    index: usize,
}

/// Where the bytes of an upload's files are.
enum Storage<'u> {
    /// A lone file, or the files of a tar, which can only be read from start to end. `None` stands
    /// for a link to a file that the tar lacks.
    Memory(Vec<Option<Cow<'u, [u8]>>>),
    Zip(archive::Zip<'u>),
    Folder(Vec<PathBuf>),
}

pub fn too_large() -> Phrase {
    say!("upload-too-large", most = mebibytes(MAX_UPLOAD_BYTES))
}

fn unpacks_too_large() -> Phrase {
    say!("upload-unpacks-too-large", most = mebibytes(MAX_UNPACKED_BYTES))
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
        let is_packed_log = |name: String| {
            let has = |extension| name.split(['.', ' ']).skip(1).any(|part| part == extension);
            (name.contains(".log") || name.contains(".txt")) && !has("tar")
        };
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
            Self::OnDisk(path) if path.is_dir() => folder::open(path),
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
    fn new(listing: Listing, storage: Storage<'u>) -> Self {
        let Listing { mut entries, secret_files } = listing;
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Self {
            entries,
            folder: None,
            secret_files: Vec::from_iter(secret_files),
            storage,
            replacements: None,
            unpacked_bytes: 0,
        }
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
        let read = match &mut self.storage {
            Storage::Memory(files) => match &files[entry.index] {
                Some(file) => take(&mut &**file),
                None => Err(io::ErrorKind::NotFound.into()),
            },
            Storage::Zip(archive) => archive
                .by_index(entry.index)
                .map_err(io::Error::other)
                .and_then(|mut file| take(&mut file)),
            Storage::Folder(paths) => {
                File::open(&paths[entry.index]).and_then(|mut file| take(&mut file))
            }
        };
        self.unpacked_bytes += bytes.len() as u64;
        if self.unpacked_bytes > MAX_UNPACKED_BYTES {
            return Err(unpacks_too_large());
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

fn from_bytes<'u>(name: &str, bytes: Cow<'u, [u8]>) -> Result<Contents<'u>, Phrase> {
    if bytes.len() as u64 > MAX_UPLOAD_BYTES {
        return Err(too_large());
    }
    if archive::is_archive(name, &bytes) {
        return archive::open(name, bytes);
    }
    let mut listing = Listing::default();
    listing.add_lone_file(name);
    Ok(Contents::new(listing, Storage::Memory(vec![Some(bytes)])))
}
