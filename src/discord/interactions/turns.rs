//! Orders clicks that edit the same message, such as two players joining a fight at once. Both
//! clicks carry the message as it was before either, so they take turns, and each starts from the
//! footer that the last one left.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use lru::LruCache;
use serenity::all::MessageId;

const MAX_MESSAGES: NonZeroUsize = NonZeroUsize::new(1024).unwrap();
/// A click that arrives later than this after an edit is taken to have seen the edited message.
const MAX_LAG: Duration = Duration::from_secs(5);

/// The right to edit a message, until it is dropped.
pub type Turn = tokio::sync::OwnedMutexGuard<()>;

#[derive(Default)]
struct Entry {
    turn: Arc<tokio::sync::Mutex<()>>,
    last_edit: Option<Edit>,
}

struct Edit {
    at: Instant,
    footer: Option<String>,
}

pub struct EditTurns(Mutex<LruCache<MessageId, Entry>>);

impl Default for EditTurns {
    fn default() -> Self {
        Self(Mutex::new(LruCache::sparse(MAX_MESSAGES)))
    }
}

impl EditTurns {
    pub fn take(&self, message: MessageId) -> impl Future<Output = Turn> + use<> {
        let mut entries = self.entries();
        let entry = entries.get_or_insert(message, Entry::default);
        entry.turn.clone().lock_owned()
    }

    /// The footer that a click should start from: that of a recent edit, or else the one that the
    /// click `carried`.
    pub fn latest_footer(
        &self,
        message: MessageId,
        received: Instant,
        carried: &str,
    ) -> Option<String> {
        let entries = self.entries();
        let edit = entries.peek(&message).and_then(|it| it.last_edit.as_ref());
        match edit {
            Some(edit) if received < edit.at + MAX_LAG => edit.footer.clone(),
            _ => Some(carried.to_owned()),
        }
    }

    /// Remembers the footer of an edit, but only for a message on which a turn has been taken.
    pub fn note_edit(&self, message: MessageId, footer: impl FnOnce() -> Option<String>) {
        if let Some(entry) = self.entries().get_mut(&message) {
            entry.last_edit = Some(Edit { at: Instant::now(), footer: footer() });
        }
    }

    fn entries(&self) -> MutexGuard<'_, LruCache<MessageId, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
