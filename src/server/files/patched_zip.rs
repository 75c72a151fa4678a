//! A zip of an upload's files, patched, each at the path that it had.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::patch::{Edit, Unsafe, patch};
use super::upload::{Contents, Upload, mebibytes};
use super::yaml;
use crate::i18n::{Phrase, say};

/// The largest file that Discord takes from a bot.
const MAX_BYTES: u64 = 10 << 20;
/// In bytes. Setting the compressor up costs more than reading a smaller file does.
const WORTH_COMPRESSING: usize = 2000;

pub struct Patcher<'u> {
    contents: Contents<'u>,
    zip: ZipWriter<Cursor<Vec<u8>>>,
}

impl<'u> Patcher<'u> {
    pub fn new(upload: &'u Upload) -> Result<Self, Phrase> {
        Ok(Self { contents: upload.open()?, zip: ZipWriter::new(Cursor::new(Vec::new())) })
    }

    /// The outer error refuses the upload, and the inner one leaves this file out.
    pub fn with<T>(
        &mut self,
        path: &str,
        work: impl FnOnce(&[u8]) -> Result<T, Unsafe>,
    ) -> Result<Result<T, Unsafe>, Phrase> {
        let Some(entry) = self.contents.find(path) else {
            return Ok(Err(Unsafe::Shape));
        };
        let bytes = self.contents.read(&entry, yaml::MAX_BYTES)?;
        Ok(bytes.map_err(|_| Unsafe::Shape).and_then(|bytes| work(&bytes)))
    }

    pub fn patched(
        &mut self,
        path: &str,
        edits: &[Edit],
    ) -> Result<Result<Vec<u8>, Unsafe>, Phrase> {
        self.with(path, |bytes| patch(bytes, edits))
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), Phrase> {
        let mut options = SimpleFileOptions::default();
        if bytes.len() < WORTH_COMPRESSING {
            options = options.compression_method(CompressionMethod::Stored);
        }
        let started = self.zip.start_file(path, options);
        started.map_err(|_| say!("fault"))?;
        self.zip.write_all(bytes).map_err(|_| say!("fault"))?;
        if self.zip.get_ref().is_some_and(|zip| zip.position() > MAX_BYTES) {
            return Err(say!("bad-tune-zip", most = mebibytes(MAX_BYTES)));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, Phrase> {
        let zip = self.zip.finish().map_err(|_| say!("fault"))?;
        Ok(zip.into_inner())
    }
}
