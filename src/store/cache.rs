//! Recently read files, kept only while they are unchanged on disk.

use std::fs::Metadata;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use lru::LruCache;

use super::{MOST_FILE_BYTES, Scope, Shelf};

const MOST_FILES: usize = 1024;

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
    shelves: LruCache<Scope, (Stamp, Arc<Shelf>)>,
    /// The size on disk of everything in `shelves`.
    bytes: u64,
}

#[derive(Debug)]
pub struct Cache(Mutex<Entries>);

impl Default for Cache {
    fn default() -> Self {
        Self(Mutex::new(Entries {
            shelves: LruCache::unbounded(),
            bytes: 0,
        }))
    }
}

impl Cache {
    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, scope: Scope, stamp: Stamp) -> Option<Arc<Shelf>> {
        self.entries()
            .shelves
            .get(&scope)
            .filter(|(known, _)| *known == stamp)
            .map(|(_, shelf)| shelf.clone())
    }

    pub fn put(&self, scope: Scope, stamp: Stamp, shelf: Shelf) -> Arc<Shelf> {
        let shelf = Arc::new(shelf);
        let mut entries = self.entries();
        let replaced = entries.shelves.put(scope, (stamp, shelf.clone()));
        entries.bytes = entries.bytes + stamp.bytes - replaced.map_or(0, |(old, _)| old.bytes);
        while entries.shelves.len() > MOST_FILES || entries.bytes > MOST_FILE_BYTES {
            let Some((_, (oldest, _))) = entries.shelves.pop_lru() else {
                break;
            };
            entries.bytes -= oldest.bytes;
        }
        shelf
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_files_leave_past_either_bound() {
        for (bytes, kept) in [(10, MOST_FILES), (MOST_FILE_BYTES / 4, 4)] {
            let (cache, stamp) = (
                Cache::default(),
                Stamp {
                    bytes,
                    modified: None,
                },
            );
            for guild in 0..2000 {
                cache.put(Scope::Guild(guild), stamp, Shelf::default());
            }
            assert_eq!(cache.entries().shelves.len(), kept);
            assert!(cache.get(Scope::Guild(1999), stamp).is_some());
        }
    }
}
