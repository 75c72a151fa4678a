//! Recently read files, kept only while they are unchanged on disk.

use std::fs::Metadata;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use lru::LruCache;

use super::{GuildData, Scope};

/// A cache's bounds. Bytes are those of the YAML, which takes up to twelve times as much in memory.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub files: usize,
    pub bytes: u64,
}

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

/// Tells two versions of a file apart when the clock cannot, at the price of reading the file.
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
    /// The size of the part of the file that was parsed.
    bytes: u64,
    digest: Digest,
    guild_data: Arc<GuildData>,
    /// `None` when nothing is hidden from members.
    for_members: Option<Arc<GuildData>>,
}

impl CachedFile {
    pub fn new(stamp: Stamp, digest: Digest, guild_data: Arc<GuildData>) -> Self {
        let for_members = without_hidden(&guild_data);
        Self { stamp, bytes: stamp.bytes, digest, guild_data, for_members }
    }

    /// For a file of which only `text` was parsed.
    pub fn of_part(stamp: Stamp, text: &str, guild_data: Arc<GuildData>) -> Self {
        Self {
            bytes: text.len() as u64,
            ..Self::new(stamp, Digest::of(text.as_bytes()), guild_data)
        }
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
pub struct Cache {
    bounds: Bounds,
    entries: Mutex<Entries>,
}

impl Cache {
    pub fn new(bounds: Bounds) -> Self {
        Self { bounds, entries: Mutex::new(Entries { files: LruCache::unbounded(), bytes: 0 }) }
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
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
        self.replace(scope, file.bytes, Some(file));
    }

    /// Forgets the scope's file, and as many others as a new one of `bytes` would evict.
    pub fn make_room(&self, scope: Scope, bytes: u64) {
        self.replace(scope, bytes, None);
    }

    fn replace(&self, scope: Scope, bytes: u64, file: Option<CachedFile>) {
        // No file weighs as much as the whole cache, so that the largest leaves room for small ones.
        let most = self.bounds.bytes / 5 * 4;
        let bytes = bytes.min(most);
        // Freed after the lock is released, since a large file takes milliseconds to free.
        let mut dropped = Vec::new();
        let mut entries = self.entries();
        let mut leaving = entries.files.pop(&scope);
        loop {
            if let Some(old) = leaving {
                entries.bytes -= old.bytes.min(most);
                dropped.push(old);
            }
            let fits = entries.files.len() < self.bounds.files
                && entries.bytes + bytes <= self.bounds.bytes;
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
        for (bytes, kept) in [(1, 100), (250, 4), (2000, 1)] {
            let (cache, stamp) =
                (Cache::new(Bounds { files: 100, bytes: 1000 }), Stamp { bytes, modified: None });
            for guild in 0..2000 {
                let (digest, guild_data) = (Digest::of(b""), Arc::default());
                cache.put(Scope::Guild(guild), CachedFile::new(stamp, digest, guild_data));
            }
            assert_eq!(cache.entries().files.len(), kept);
            assert!(cache.get(Scope::Guild(1999), stamp).is_some());
        }
    }
}
