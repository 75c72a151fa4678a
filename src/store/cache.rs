//! Recently read files, kept only while they are unchanged on disk.

use std::fs::Metadata;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use lru::LruCache;

use super::{GuildData, MAX_FILE_BYTES, Scope};

const MAX_FILES: usize = 1024;

/// Tells one version of a file from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub bytes: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        Self {
            bytes: metadata.len(),
            modified: metadata.modified().ok(),
        }
    }
}

#[derive(Debug)]
struct Entries {
    files: LruCache<Scope, (Stamp, Arc<GuildData>)>,
    /// The size on disk of everything in `files`.
    bytes: u64,
}

#[derive(Debug)]
pub struct Cache(Mutex<Entries>);

impl Default for Cache {
    fn default() -> Self {
        Self(Mutex::new(Entries {
            files: LruCache::unbounded(),
            bytes: 0,
        }))
    }
}

impl Cache {
    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, scope: Scope, stamp: Stamp) -> Option<Arc<GuildData>> {
        self.entries()
            .files
            .get(&scope)
            .filter(|(known, _)| *known == stamp)
            .map(|(_, guild_data)| guild_data.clone())
    }

    pub fn put(&self, scope: Scope, stamp: Stamp, guild_data: GuildData) -> Arc<GuildData> {
        let guild_data = Arc::new(guild_data);
        let mut entries = self.entries();
        let replaced = entries.files.put(scope, (stamp, guild_data.clone()));
        entries.bytes = entries.bytes + stamp.bytes - replaced.map_or(0, |(old, _)| old.bytes);
        while entries.files.len() > MAX_FILES || entries.bytes > MAX_FILE_BYTES {
            let Some((_, (oldest, _))) = entries.files.pop_lru() else {
                break;
            };
            entries.bytes -= oldest.bytes;
        }
        guild_data
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_files_leave_past_either_bound() {
        for (bytes, kept) in [(10, MAX_FILES), (MAX_FILE_BYTES / 4, 4)] {
            let (cache, stamp) = (
                Cache::default(),
                Stamp {
                    bytes,
                    modified: None,
                },
            );
            for guild in 0..2000 {
                cache.put(Scope::Guild(guild), stamp, GuildData::default());
            }
            assert_eq!(cache.entries().files.len(), kept);
            assert!(cache.get(Scope::Guild(1999), stamp).is_some());
        }
    }
}
