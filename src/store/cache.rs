//! Recently read files, kept only while they are unchanged on disk.

use std::fs::Metadata;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use lru::LruCache;

use super::{GuildData, Scope};

const MAX_FILES: usize = 1024;
/// On disk. In memory they take up to twelve times as much.
const MAX_BYTES: u64 = 10 << 20;
/// A file counts for no more, so that the largest leaves room for small ones.
const MAX_WEIGHT: u64 = 8 << 20;

/// Tells one version of a file from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub bytes: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        Self { bytes: metadata.len(), modified: metadata.modified().ok() }
    }
}

/// Tells them apart when the clock cannot, at the price of reading the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(u64);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

#[derive(Debug)]
pub struct Version {
    pub stamp: Stamp,
    pub digest: Digest,
    pub guild_data: Arc<GuildData>,
}

#[derive(Debug)]
struct Entries {
    files: LruCache<Scope, Version>,
    /// The weight of everything in `files`.
    bytes: u64,
}

#[derive(Debug)]
pub struct Cache(Mutex<Entries>);

impl Default for Cache {
    fn default() -> Self {
        Self(Mutex::new(Entries { files: LruCache::unbounded(), bytes: 0 }))
    }
}

impl Cache {
    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, scope: Scope, stamp: Stamp) -> Option<Arc<GuildData>> {
        self.find(scope, |known| known.stamp == stamp)
    }

    pub fn with_content(&self, scope: Scope, digest: Digest) -> Option<Arc<GuildData>> {
        self.find(scope, |known| known.digest == digest)
    }

    fn find(&self, scope: Scope, is_it: impl Fn(&Version) -> bool) -> Option<Arc<GuildData>> {
        let mut entries = self.entries();
        let known = entries.files.get(&scope)?;
        is_it(known).then(|| known.guild_data.clone())
    }

    pub fn put(&self, scope: Scope, version: Version) {
        self.replace(scope, version.stamp.bytes, Some(version));
    }

    /// Forgets the scope's file, and as many others as a new one of `bytes` would evict.
    pub fn make_room(&self, scope: Scope, bytes: u64) {
        self.replace(scope, bytes, None);
    }

    fn replace(&self, scope: Scope, bytes: u64, version: Option<Version>) {
        let bytes = bytes.min(MAX_WEIGHT);
        // Freed after the lock is released, since a large file takes milliseconds to free.
        let mut dropped = Vec::new();
        let mut entries = self.entries();
        let mut leaving = entries.files.pop(&scope);
        loop {
            if let Some(old) = leaving {
                entries.bytes -= old.stamp.bytes.min(MAX_WEIGHT);
                dropped.push(old);
            }
            let fits = entries.files.len() < MAX_FILES && entries.bytes + bytes <= MAX_BYTES;
            if fits || entries.files.is_empty() {
                break;
            }
            leaving = entries.files.pop_lru().map(|(_, oldest)| oldest);
        }
        if let Some(version) = version {
            entries.bytes += bytes;
            entries.files.put(scope, version);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_files_leave_past_either_bound() {
        for (bytes, kept) in [(10, MAX_FILES), (MAX_BYTES / 4, 4), (MAX_BYTES * 2, 1)] {
            let (cache, stamp) = (Cache::default(), Stamp { bytes, modified: None });
            for guild in 0..2000 {
                let (digest, guild_data) = (Digest::of(b""), Arc::default());
                cache.put(Scope::Guild(guild), Version { stamp, digest, guild_data });
            }
            assert_eq!(cache.entries().files.len(), kept);
            assert!(cache.get(Scope::Guild(1999), stamp).is_some());
        }
    }
}
