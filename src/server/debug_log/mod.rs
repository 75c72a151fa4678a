//! The lines that `/em debug` writes in a server's log, read as a stream. A log also holds chat
//! and addresses, so nothing leaves here but a hit's figures, its mob's type and its player's name.

mod hits;
mod labels;
mod line;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use self::hits::OpenHits;
use crate::calc::elitemobs::analysis::debug_log::LoggedHit;
use crate::i18n::{Arg, Phrase, say};
use crate::server::files::{MAX_UPLOAD_BYTES, Upload};

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
const CHUNK_BYTES: usize = 64 << 10;
/// The plugin's longest line is under 300 bytes.
const MAX_LINE_BYTES: usize = 4 << 10;

/// Hands each hit to `visit` as it ends. The error refuses the log as a whole.
pub fn read(upload: &Upload, visit: impl FnMut(&LoggedHit)) -> Result<(), Phrase> {
    let mut hits = OpenHits::new(visit);
    let read = open(upload).and_then(|log| {
        let mut log = log.take(MAX_UPLOAD_BYTES + 1);
        for_each_line(&mut log, |number, text| hits.add(number, text))?;
        Ok(log.limit())
    });
    let (file, most) = (Arg::typed(&upload.name()), (MAX_UPLOAD_BYTES >> 20) as u32);
    match read {
        Ok(0) => Err(say!("log-too-large", most = most)),
        Ok(_) => Ok(()),
        Err(error) => {
            let cause = Arg::typed(&error.to_string());
            Err(say!("upload-unreadable", file = file, cause = cause))
        }
    }
}

/// A browser may unpack a `.gz` and keep its name, so the first bytes decide.
fn open(upload: &Upload) -> io::Result<Box<dyn Read + '_>> {
    let mut bytes: Box<dyn BufRead> = match upload {
        Upload::Received { bytes, .. } => Box::new(&bytes[..]),
        Upload::OnDisk(path) => Box::new(BufReader::new(File::open(path)?)),
    };
    Ok(if bytes.fill_buf()?.starts_with(GZIP_SIGNATURE) {
        Box::new(MultiGzDecoder::new(bytes))
    } else {
        bytes
    })
}

/// Lines are numbered from 1, as an editor does.
fn for_each_line(log: &mut impl Read, mut visit: impl FnMut(usize, &str)) -> io::Result<()> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let (mut chunk, mut text) = (vec![0; CHUNK_BYTES], String::new());
    let (mut number, mut is_too_long, mut follows_return) = (1, false, false);
    loop {
        let length = log.read(&mut chunk)?;
        let is_last = length == 0;
        text.reserve(decoder.max_utf8_buffer_length(length).unwrap_or_default());
        let _ = decoder.decode_to_string(&chunk[..length], &mut text, is_last);
        if is_last {
            text.push('\n');
        }
        let whole = text.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        for line in text[..whole].split_inclusive(['\n', '\r']) {
            if !(follows_return && line == "\n") {
                if !std::mem::take(&mut is_too_long) && line.len() <= MAX_LINE_BYTES {
                    visit(number, line);
                }
                number += 1;
            }
            follows_return = line.ends_with('\r');
        }
        text.drain(..whole);
        if text.len() > MAX_LINE_BYTES {
            text.clear();
            (is_too_long, follows_return) = (true, false);
        }
        if is_last {
            return Ok(());
        }
    }
}
