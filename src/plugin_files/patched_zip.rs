//! A zip of an upload's files, patched, each at the path that it had.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::patch::{Edit, Unsafe, patch};
use super::upload::{Contents, Upload, mebibytes};
use super::yaml;
use crate::i18n::{Phrase, say};

/// What Discord takes.
const MAX_BYTES: u64 = 10 << 20;

pub struct Patcher<'u> {
    contents: Contents<'u>,
    zip: ZipWriter<Cursor<Vec<u8>>>,
}

impl<'u> Patcher<'u> {
    pub fn new(upload: &'u Upload) -> Result<Self, Phrase> {
        Ok(Self {
            contents: upload.open()?,
            zip: ZipWriter::new(Cursor::new(Vec::new())),
        })
    }

    /// The outer error refuses the upload, and the inner one leaves this file out.
    pub fn patched(
        &mut self,
        path: &str,
        edits: &[Edit],
    ) -> Result<Result<Vec<u8>, Unsafe>, Phrase> {
        let Some(entry) = self.contents.find(path) else {
            return Ok(Err(Unsafe::Shape));
        };
        let bytes = self.contents.read(&entry, yaml::MAX_BYTES)?;
        Ok(bytes
            .map_err(|_| Unsafe::Shape)
            .and_then(|bytes| patch(&bytes, edits)))
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), Phrase> {
        let started = self.zip.start_file(path, SimpleFileOptions::default());
        started.map_err(|_| say!("fault"))?;
        self.zip.write_all(bytes).map_err(|_| say!("fault"))?;
        if self
            .zip
            .get_ref()
            .is_some_and(|zip| zip.position() > MAX_BYTES)
        {
            return Err(say!("bad-tune-zip", most = mebibytes(MAX_BYTES)));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, Phrase> {
        let zip = self.zip.finish().map_err(|_| say!("fault"))?;
        Ok(zip.into_inner())
    }
}
