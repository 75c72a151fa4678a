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

/// A file as it was when it was read.
#[derive(Debug)]
pub struct CachedFile {
    stamp: Stamp,
    digest: Digest,
    guild_data: Arc<GuildData>,
    /// `None` when nothing is hidden from members.
    for_members: Option<Arc<GuildData>>,
}

impl CachedFile {
    pub fn new(stamp: Stamp, digest: Digest, guild_data: Arc<GuildData>) -> Self {
        Self { stamp, digest, for_members: without_hidden(&guild_data), guild_data }
    }
}

fn without_hidden(all: &GuildData) -> Option<Arc<GuildData>> {
    let server = all.server.for_members()?;
    let (settings, members) = (all.settings.clone(), all.members.clone());
    let has_other_places = all.has_places();
    Some(Arc::new(GuildData {
        server,
        settings,
        members,
        has_other_places,
        ..GuildData::default()
    }))
}

#[derive(Debug)]
struct Entries {
    files: LruCache<Scope, CachedFile>,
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

    /// What members may see of `all`, or `None` when that is all of it. It is worked out again only
    /// if `all` has left the cache.
    pub fn for_members(&self, scope: Scope, all: &Arc<GuildData>) -> Option<Arc<GuildData>> {
        let entries = self.entries();
        let known = entries.files.peek(&scope).filter(|it| Arc::ptr_eq(&it.guild_data, all));
        let known = known.map(|it| it.for_members.clone());
        drop(entries);
        known.unwrap_or_else(|| without_hidden(all))
    }

    fn find(&self, scope: Scope, is_it: impl Fn(&CachedFile) -> bool) -> Option<Arc<GuildData>> {
        let mut entries = self.entries();
        let known = entries.files.get(&scope)?;
        is_it(known).then(|| known.guild_data.clone())
    }

    pub fn put(&self, scope: Scope, file: CachedFile) {
        self.replace(scope, file.stamp.bytes, Some(file));
    }

    /// Forgets the scope's file, and as many others as a new one of `bytes` would evict.
    pub fn make_room(&self, scope: Scope, bytes: u64) {
        self.replace(scope, bytes, None);
    }

    fn replace(&self, scope: Scope, bytes: u64, file: Option<CachedFile>) {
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
        if let Some(file) = file {
            entries.bytes += bytes;
            entries.files.put(scope, file);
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
                cache.put(Scope::Guild(guild), CachedFile::new(stamp, digest, guild_data));
            }
            assert_eq!(cache.entries().files.len(), kept);
            assert!(cache.get(Scope::Guild(1999), stamp).is_some());
        }
    }
}
