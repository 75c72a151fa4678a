//! A bound on what an upload expands into, whatever its size.

use crate::answer::Warning;
use crate::i18n::{Phrase, say};

/// Twenty times a real server fits.
const MAX_BYTES: usize = 32 << 20;
/// The memory that one warning takes, with the copies that an answer makes of it.
pub const WARNING_BYTES: usize = 1200;

/// The memory left for what is kept of an upload. Aliases, phases and shared scripts all let a few
/// bytes stand for many, so each thing is paid for as it is kept.
pub struct Budget(usize);

impl Budget {
    pub fn new() -> Self {
        Self(MAX_BYTES)
    }

    pub fn spend(&mut self, bytes: usize) -> Result<(), Phrase> {
        let left = self.0.checked_sub(bytes);
        self.0 = left.ok_or_else(|| say!("upload-too-complex"))?;
        Ok(())
    }

    /// Adds `warning` to `list`.
    pub fn warn(&mut self, list: &mut Vec<Warning>, warning: Warning) -> Result<(), Phrase> {
        list.push(warning);
        self.spend(WARNING_BYTES)
    }
}

pub fn text_bytes<'t>(texts: impl IntoIterator<Item = &'t String>) -> usize {
    let bytes = |text: &String| 2 * size_of::<String>() + text.len();
    texts.into_iter().map(bytes).sum()
}
