//! Opening a zip or a tar within limits. A damaged archive is refused whole, since a sync would take
//! the files that it has lost for deleted ones.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::rc::Rc;

use flate2::bufread::MultiGzDecoder;
use tar::EntryType;
use zip::ZipArchive;

use super::listing::{Listing, check_dead_link, inner_path};
use super::{
    Contents, MAX_ENTRIES, MAX_UNPACKED_BYTES, Storage, has_extension, mebibytes, too_many,
    unpacks_too_large,
};
use crate::i18n::{Arg, Phrase, say};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
/// RAR, 7-Zip, xz and Zstandard.
const OTHER_SIGNATURES: [&[u8]; 4] =
    [b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"];
const OTHER_EXTENSIONS: [&str; 5] = ["rar", "7z", "xz", "zst", "bz2"];
const TAR_BLOCK_BYTES: u64 = 512;

/// The names in an archive are all held in memory, at several times their size.
const MAX_INDEX_BYTES: u64 = 5 << 20;
/// A zip's other files are skipped for free, but a tar's worlds must be unpacked to get past them.
const MAX_TAR_BYTES: u64 = 256 << 20;
/// The tar crate reads a long name into memory, whatever size its header declares.
const MAX_TAR_HEADER_BYTES: u64 = 1 << 20;

pub type Zip<'u> = ZipArchive<Metered<Cursor<Cow<'u, [u8]>>>>;

enum Refusal {
    Damaged,
    Because(Phrase),
}

impl From<io::Error> for Refusal {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

impl From<Phrase> for Refusal {
    fn from(message: Phrase) -> Self {
        Self::Because(message)
    }
}

pub fn is_archive(name: &str, bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE)
        || bytes.starts_with(GZIP_SIGNATURE)
        || is_tar(bytes)
        || has_extension(name, &["zip", "tar", "gz", "tgz"])
        || is_of_other_kind(name, bytes)
}

fn is_tar(bytes: &[u8]) -> bool {
    matches!(bytes.get(257..265), Some(b"ustar\x0000" | b"ustar  \x00"))
}

fn is_of_other_kind(name: &str, bytes: &[u8]) -> bool {
    has_extension(name, &OTHER_EXTENSIONS)
        || OTHER_SIGNATURES.iter().any(|it| bytes.starts_with(it))
}

/// The first bytes decide the kind, since a browser may unpack a `.gz` and keep its name.
pub fn open<'u>(name: &str, bytes: Cow<'u, [u8]>) -> Result<Contents<'u>, Phrase> {
    let file = || Arg::typed(name);
    let other_kind = || Refusal::Because(say!("upload-other-archive", file = file()));
    let opened = if bytes.starts_with(ZIP_SIGNATURE) {
        open_zip(name, bytes)
    } else if bytes.starts_with(GZIP_SIGNATURE) {
        let mut start = Vec::new();
        match MultiGzDecoder::new(&*bytes).take(TAR_BLOCK_BYTES).read_to_end(&mut start) {
            Ok(_) if is_tar(&start) => open_tar(MultiGzDecoder::new(&*bytes)),
            Ok(_) => Err(other_kind()),
            Err(_) => Err(Refusal::Damaged),
        }
    } else if is_tar(&bytes) {
        open_tar(&*bytes)
    } else if is_of_other_kind(name, &bytes) {
        Err(other_kind())
    } else if has_extension(name, &["zip"]) {
        open_zip(name, bytes)
    } else {
        Err(Refusal::Damaged)
    };
    opened.map_err(|refusal| match refusal {
        Refusal::Damaged => say!("upload-damaged", file = file()),
        Refusal::Because(message) => message,
    })
}

fn open_zip<'u>(name: &str, bytes: Cow<'u, [u8]>) -> Result<Contents<'u>, Refusal> {
    let allowance = Rc::new(Cell::new(MAX_INDEX_BYTES));
    let opened =
        ZipArchive::new(Metered { inner: Cursor::new(bytes), allowance: allowance.clone() });
    if allowance.replace(u64::MAX) == 0 {
        let most = mebibytes(MAX_INDEX_BYTES);
        return Err(say!("upload-zip-index", file = Arg::typed(name), most = most).into());
    }
    let mut archive = opened.map_err(|_| say!("upload-bad-zip", file = Arg::typed(name)))?;
    if archive.len() > MAX_ENTRIES {
        return Err(too_many(MAX_ENTRIES).into());
    }
    let (mut listing, mut room) = (Listing::default(), MAX_UNPACKED_BYTES + 1);
    for index in 0..archive.len() {
        let path = archive.name_for_index(index).and_then(Result::ok);
        let path = path.ok_or(Refusal::Damaged)?.into_owned();
        if archive.by_index_raw(index).map_err(io::Error::other)?.is_symlink() {
            check_dead_link(&path)?;
        }
        if listing.add(&path, index) {
            // Reading a file to its end verifies its checksum.
            let file = archive.by_index(index).map_err(io::Error::other)?;
            room -= io::copy(&mut file.take(room), &mut io::sink())?;
            if room == 0 {
                return Err(unpacks_too_large().into());
            }
        }
    }
    Ok(Contents::new(listing, Storage::Zip(archive)))
}

fn open_tar(stream: impl Read) -> Result<Contents<'static>, Refusal> {
    let allowance = Rc::new(Cell::new(MAX_TAR_HEADER_BYTES));
    let mut archive = tar::Archive::new(Metered { inner: stream, allowance: allowance.clone() });
    let (mut listing, mut files) = (Listing::default(), Vec::<Option<Cow<[u8]>>>::new());
    let mut index_by_path: HashMap<String, usize> = HashMap::new();
    let (mut kept_bytes, mut path_bytes) = (0, 0);
    for (count, entry) in archive.entries()?.enumerate() {
        let mut entry = entry?;
        let path = inner_path(&String::from_utf8_lossy(&entry.path_bytes()));
        path_bytes += path.len() as u64;
        if count == MAX_ENTRIES || path_bytes > MAX_INDEX_BYTES {
            return Err(too_many(MAX_ENTRIES).into());
        }
        if entry.raw_file_position().saturating_add(entry.size()) > MAX_TAR_BYTES {
            return Err(say!("upload-tar-too-large", most = mebibytes(MAX_TAR_BYTES)).into());
        }
        allowance.set(entry.size() + MAX_TAR_HEADER_BYTES);

        let kind = entry.header().entry_type();
        if kind.is_symlink() {
            check_dead_link(&path)?;
        }
        if kind.is_dir() {
            continue;
        }
        // A path that comes again replaces the earlier file, as it would on disk.
        let earlier = index_by_path.get(&path).copied();
        if earlier.is_none() && !listing.add(&path, files.len()) {
            continue;
        }
        let bytes = match kind {
            EntryType::Symlink => None,
            EntryType::Link => {
                let target = entry.link_name_bytes().unwrap_or_default();
                let target = inner_path(&String::from_utf8_lossy(&target));
                index_by_path.get(&target).and_then(|index| files[*index].clone())
            }
            _ if kept_bytes + entry.size() > MAX_UNPACKED_BYTES => {
                return Err(unpacks_too_large().into());
            }
            _ => {
                let mut bytes = vec![0; entry.size() as usize];
                entry.read_exact(&mut bytes)?;
                Some(bytes.into())
            }
        };
        kept_bytes += bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
        if kept_bytes > MAX_UNPACKED_BYTES {
            return Err(unpacks_too_large().into());
        }
        match earlier {
            Some(index) => files[index] = bytes,
            None => {
                index_by_path.insert(path, files.len());
                files.push(bytes);
            }
        }
    }

    // A whole tar ends with blocks of zeros. Reading them also verifies gzip's checksum.
    let mut padding = Vec::new();
    allowance.set(2 * MAX_TAR_HEADER_BYTES);
    archive.into_inner().read_to_end(&mut padding)?;
    if padding.is_empty() || padding.iter().any(|byte| *byte != 0) {
        return Err(Refusal::Damaged);
    }
    Ok(Contents::new(listing, Storage::Memory(files)))
}

/// A reader that fails once its allowance of bytes is spent.
pub struct Metered<R> {
    inner: R,
    allowance: Rc<Cell<u64>>,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.allowance.get();
        if left == 0 {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        let length = self.inner.read(buffer)?;
        self.allowance.set(left.saturating_sub(length as u64));
        Ok(length)
    }
}

impl<R: Seek> Seek for Metered<R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.inner.seek(position)
    }
}
