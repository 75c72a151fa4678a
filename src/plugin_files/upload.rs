//! The YAML files in an upload, a zip or a folder. Nothing is unpacked to disk.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use crate::i18n::{Arg, Phrase, say};

pub const MAX_UPLOAD_BYTES: u64 = 10 << 20;
const MAX_FILES: usize = 20_000;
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

#[derive(Debug)]
pub struct Entry {
    /// With `/` between folders.
    pub path: String,
    pub bytes: io::Result<Vec<u8>>,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or(&self.path)
    }
}

pub fn too_large() -> Phrase {
    say!(
        "upload-too-large",
        most = Arg::Count((MAX_UPLOAD_BYTES >> 20) as f64)
    )
}

impl Upload {
    /// Sorted by path. The error refuses the upload as a whole.
    pub fn entries(&self) -> Result<Vec<Entry>, Phrase> {
        let mut entries = match self {
            Self::Received { name, bytes } => from_bytes(name, bytes)?,
            Self::OnDisk(path) if path.is_dir() => from_folder(path)?,
            Self::OnDisk(path) => {
                let bytes = File::open(path).and_then(|file| read_up_to(file, MAX_UPLOAD_BYTES));
                let bytes = bytes.map_err(|error| unreadable(path, &error))?;
                from_bytes(
                    &path.file_name().unwrap_or_default().to_string_lossy(),
                    &bytes,
                )?
            }
        };
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(entries)
    }
}

fn unreadable(path: &Path, error: &dyn std::error::Error) -> Phrase {
    say!(
        "upload-unreadable",
        file = Arg::typed(&path.to_string_lossy()),
        cause = Arg::typed(&error.to_string())
    )
}

/// One byte more than `most` at the most, so that the caller can tell.
fn read_up_to(reader: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn is_clutter(name: &str) -> bool {
    name == "__MACOSX" || name.starts_with('.') && name != "." && name != ".."
}

fn is_yaml(path: &str) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default();
    (extension.eq_ignore_ascii_case("yml") || extension.eq_ignore_ascii_case("yaml"))
        && !path.split('/').any(is_clutter)
}

fn from_bytes(name: &str, bytes: &[u8]) -> Result<Vec<Entry>, Phrase> {
    if bytes.len() as u64 > MAX_UPLOAD_BYTES {
        return Err(too_large());
    }
    if name.to_ascii_lowercase().ends_with(".zip") {
        return from_zip(name, bytes);
    }
    Ok(vec![Entry {
        path: name.to_owned(),
        bytes: Ok(bytes.to_vec()),
    }])
}

/// Gathers entries while they stay within the limits.
#[derive(Default)]
struct Gathered {
    entries: Vec<Entry>,
    bytes: u64,
}

impl Gathered {
    fn add(&mut self, path: String, reader: io::Result<impl Read>) -> Result<(), Phrase> {
        let mut bytes = Vec::new();
        // A damaged entry counts too, for as far as it was unpacked.
        let read = reader.and_then(|reader| {
            reader
                .take(MAX_UNPACKED_BYTES - self.bytes + 1)
                .read_to_end(&mut bytes)
        });
        self.bytes += bytes.len() as u64;
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(say!(
                "upload-unpacks-too-large",
                most = Arg::Count((MAX_UNPACKED_BYTES >> 20) as f64)
            ));
        }
        self.entries.push(Entry {
            path,
            bytes: read.map(|_| bytes),
        });
        within_count(self.entries.len())
    }
}

fn within_count(files: usize) -> Result<(), Phrase> {
    if files > MAX_FILES {
        Err(say!("upload-too-many", most = Arg::Count(MAX_FILES as f64)))
    } else {
        Ok(())
    }
}

fn from_zip(name: &str, bytes: &[u8]) -> Result<Vec<Entry>, Phrase> {
    let not_a_zip = |_| say!("upload-bad-zip", file = Arg::typed(name));
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(not_a_zip)?;
    within_count(archive.len())?;
    let mut gathered = Gathered::default();
    for index in 0..archive.len() {
        let path =
            String::from_utf8_lossy(archive.by_index_raw(index).map_err(not_a_zip)?.name_raw())
                .replace('\\', "/");
        if is_yaml(&path) {
            gathered.add(path, archive.by_index(index).map_err(io::Error::other))?;
        }
    }
    Ok(gathered.entries)
}

fn from_folder(folder: &Path) -> Result<Vec<Entry>, Phrase> {
    let mut gathered = Gathered::default();
    let walk = walkdir::WalkDir::new(folder).into_iter();
    for found in walk.filter_entry(|found| {
        found.depth() == 0 || !is_clutter(&found.file_name().to_string_lossy())
    }) {
        let found = found.map_err(|error| unreadable(folder, &error))?;
        let path = found
            .path()
            .strip_prefix(folder)
            .unwrap_or(found.path())
            .to_string_lossy()
            .replace('\\', "/");
        if is_yaml(&path) && found.path().is_file() {
            gathered.add(path, File::open(found.path()))?;
        }
    }
    Ok(gathered.entries)
}
