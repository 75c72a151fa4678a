//! Saved data: one versioned YAML file for each guild or user, cached in memory and written durably.

mod cache;
mod disk;
mod guild_data;
mod migrate;
mod names;
mod parse;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::sync::Arc;

use self::cache::{Bounds, Cache, CachedFile, Digest, Stamp};
use self::disk::{Locked, is_absent};
pub use self::guild_data::*;
pub use self::names::{named, same_name};
use self::parse::{parse, without_server};
use crate::answer::Problem;
use crate::i18n::{Arg, say};

const MAX_FILE_BYTES: u64 = 16 << 20;
/// A file this small parses faster than a hand-over to another thread.
const QUICK_FILE_BYTES: u64 = 4 << 10;

const WHOLE_FILES: Bounds = Bounds { files: 1024, bytes: 8 << 20 };
/// Room for the settings and a few loadouts of a whole shard's 2,500 guilds.
const FILES_WITHOUT_SERVER: Bounds = Bounds { files: 4096, bytes: 3 << 20 };

const TRIAL_GUILDS: &str = "trial-guilds.txt";

/// How much of a file a reader needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// The settings and the members. The server may be left empty.
    WithoutServer,
}

/// Whose file it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    Guild(u64),
    User(u64),
    Terminal,
}

impl Scope {
    pub fn file_name(self) -> String {
        match self {
            Self::Guild(id) => format!("guild-{id}.yml"),
            Self::User(id) => format!("user-{id}.yml"),
            Self::Terminal => "terminal.yml".to_owned(),
        }
    }

    /// The scope that a state file belongs to, or its lock or temporary file.
    fn of_file(name: &str) -> Option<Self> {
        let (stem, "yml" | "lock" | "tmp") = name.split_once('.')? else {
            return None;
        };
        match stem.split_once('-') {
            Some(("guild", id)) => id.parse().ok().map(Self::Guild),
            Some(("user", id)) => id.parse().ok().map(Self::User),
            _ => (stem == "terminal").then_some(Self::Terminal),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot read: {0}")]
    Read(io::Error),
    #[error("cannot write: {0}")]
    Write(io::Error),
    #[error("damaged at line {line}")]
    Damaged { line: usize },
    #[error("written in format {0}, newer than this release's")]
    Newer(u32),
    #[error("over the size limit")]
    TooLarge,
}

pub fn dir_from_env() -> PathBuf {
    std::env::var_os("STATE_DIR")
        .filter(|dir| !dir.is_empty())
        .map_or_else(|| "state".into(), PathBuf::from)
}

type Precondition = dyn Fn(&GuildData) -> Result<(), Problem> + Send + Sync;

#[derive(Clone)]
pub struct Store {
    dir: PathBuf,
    cache: Arc<Cache>,
    /// Synced files as plain questions read them, so that far more of them fit in memory.
    cache_without_server: Arc<Cache>,
    may_write: Arc<dyn Fn() -> bool + Send + Sync>,
    precondition: Arc<Precondition>,
}

impl std::fmt::Debug for Store {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.dir.fmt(out)
    }
}

// The public `Calculator` must stay unwind-safe, and the closures keep no state that a panic could
// break.
impl std::panic::UnwindSafe for Store {}
impl std::panic::RefUnwindSafe for Store {}

impl Store {
    /// Touches nothing on disk until the first write.
    pub fn new(dir: impl Into<PathBuf>) -> Self {
        Self {
            dir: dir.into(),
            cache: Arc::new(Cache::new(WHOLE_FILES)),
            cache_without_server: Arc::new(Cache::new(FILES_WITHOUT_SERVER)),
            may_write: Arc::new(|| true),
            precondition: Arc::new(|_| Ok(())),
        }
    }

    /// The same store, which asks `may_write` at the last moment before each change.
    pub fn asking(&self, may_write: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { may_write: Arc::new(may_write), ..self.clone() }
    }

    /// The same store, whose updates first pass the file to `precondition`, under its lock.
    pub fn requiring(
        &self,
        precondition: impl Fn(&GuildData) -> Result<(), Problem> + Send + Sync + 'static,
    ) -> Self {
        Self { precondition: Arc::new(precondition), ..self.clone() }
    }

    pub fn read(&self, scope: Scope) -> Result<Arc<GuildData>, Problem> {
        self.read_part(scope, Extent::Whole)
    }

    pub fn read_part(&self, scope: Scope, extent: Extent) -> Result<Arc<GuildData>, Problem> {
        self.read_if_quick(scope, extent).unwrap_or_else(|| self.load(scope, extent))
    }

    /// Reads the file if it is cached or small. Gives `None` when reading would hold up other
    /// answers.
    pub fn read_if_quick(
        &self,
        scope: Scope,
        extent: Extent,
    ) -> Option<Result<Arc<GuildData>, Problem>> {
        let stamp = match fs::metadata(self.path(scope)) {
            Ok(metadata) => Stamp::of(&metadata),
            Err(error) if is_absent(&error) => return Some(Ok(Arc::default())),
            Err(error) => return Some(Err(self.report(scope, Failure::Read(error)))),
        };
        let part = match extent {
            Extent::Whole => None,
            Extent::WithoutServer => self.cache_without_server.get(scope, stamp),
        };
        let cached = part.or_else(|| self.cache.get(scope, stamp)).map(Ok);
        cached
            .or_else(|| (stamp.bytes <= QUICK_FILE_BYTES).then(|| self.load(scope, Extent::Whole)))
    }

    /// What members may see of `all`, which is the scope's file, or `None` when that is all of it.
    pub fn for_members(&self, scope: Scope, all: &Arc<GuildData>) -> Option<Arc<GuildData>> {
        if all.server.is_empty() { None } else { self.cache.for_members(scope, all) }
    }

    /// The size of the scope's file, or 0 when there is none.
    pub fn file_bytes(&self, scope: Scope) -> u64 {
        fs::metadata(self.path(scope)).map_or(0, |file| file.len())
    }

    /// Everyone who has a file.
    pub fn scopes(&self) -> Result<Vec<Scope>, Problem> {
        let list = || -> io::Result<Vec<Scope>> {
            let mut scopes = Vec::new();
            for entry in fs::read_dir(&self.dir)? {
                scopes.extend(entry?.file_name().to_str().and_then(Scope::of_file));
            }
            scopes.sort();
            scopes.dedup();
            Ok(scopes)
        };
        match list() {
            Err(error) if is_absent(&error) => Ok(Vec::new()),
            listed => listed.map_err(|error| {
                let file = Arg::typed(&self.dir.to_string_lossy());
                let cause = Arg::typed(&error.to_string());
                Problem::fault(say!("store-unreadable", file = file, cause = cause))
            }),
        }
    }

    /// Applies `change` to the file as it is now, under a lock that other processes honour too.
    /// Nothing is written if it fails, and success means that the new file is on disk.
    pub fn update<T>(
        &self,
        scope: Scope,
        change: impl FnOnce(&mut GuildData) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let unwritable = |error| self.report(scope, Failure::Write(error));
        let locked = Locked::take(&self.dir, &scope.file_name()).map_err(unwritable)?;
        // The file is read from the disk, since a stamp is only as fine as the file system's clock.
        let mut guild_data = Arc::unwrap_or_clone(self.load(scope, Extent::Whole)?);
        (self.precondition)(&guild_data)?;
        let outcome = change(&mut guild_data)?;
        let text = serde_yaml::to_string(&guild_data);
        let text = text.map_err(io::Error::other).map_err(unwritable)?;
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(self.report(scope, Failure::TooLarge));
        }
        let written = locked.prepare(&text).map_err(unwritable)?;
        self.ask_to_write()?;
        let (stamp, digest) = (Stamp::of(&written), Digest::of(text.as_bytes()));
        let cached = CachedFile::new(stamp, digest, Arc::new(guild_data));
        let remember = || {
            self.cache_without_server.make_room(scope, 0);
            self.cache.put(scope, cached);
        };
        locked.commit(remember).map_err(unwritable)?;
        Ok(outcome)
    }

    /// Leaves no trace of the file, whatever state it was in.
    pub fn remove(&self, scope: Scope) -> Result<(), Problem> {
        if self.dir.exists() {
            let unwritable = |error| self.report(scope, Failure::Write(error));
            let locked = Locked::take(&self.dir, &scope.file_name()).map_err(unwritable)?;
            self.ask_to_write()?;
            locked.remove().map_err(unwritable)?;
        }
        self.cache.make_room(scope, 0);
        self.cache_without_server.make_room(scope, 0);
        Ok(())
    }

    /// Removes the copy that a crash during a save left beside the file.
    pub fn remove_leftover(&self, scope: Scope) -> Result<(), Problem> {
        if self.path(scope).with_extension("tmp").exists() {
            let locked = Locked::take(&self.dir, &scope.file_name());
            drop(locked.map_err(|error| self.report(scope, Failure::Write(error)))?);
        }
        Ok(())
    }

    /// The guilds in which `DISCORD_GUILD_ID` has had commands registered for that guild alone.
    pub fn trial_guilds(&self) -> BTreeSet<NonZeroU64> {
        let listed = fs::read_to_string(self.dir.join(TRIAL_GUILDS)).unwrap_or_default();
        listed.lines().filter_map(|id| id.parse().ok()).collect()
    }

    pub fn set_trial_guilds(&self, guilds: &BTreeSet<NonZeroU64>) -> io::Result<()> {
        let locked = Locked::take(&self.dir, TRIAL_GUILDS)?;
        if guilds.is_empty() {
            return locked.remove();
        }
        locked.prepare(&guilds.iter().map(|id| format!("{id}\n")).collect::<String>())?;
        locked.commit(|| {})
    }

    fn ask_to_write(&self) -> Result<(), Problem> {
        let refusal = || Problem::fault(say!("reply-expired"));
        (self.may_write)().then_some(()).ok_or_else(refusal)
    }

    fn load(&self, scope: Scope, extent: Extent) -> Result<Arc<GuildData>, Problem> {
        match File::open(self.path(scope)) {
            Ok(file) => self.load_from(scope, file, extent),
            Err(error) if is_absent(&error) => Ok(Arc::default()),
            Err(error) => Err(Failure::Read(error)),
        }
        .map_err(|failure| self.report(scope, failure))
    }

    /// Parses only what the cache does not already hold, since that is nearly all of the cost.
    fn load_from(
        &self,
        scope: Scope,
        mut file: File,
        extent: Extent,
    ) -> Result<Arc<GuildData>, Failure> {
        let stamp = Stamp::of(&file.metadata().map_err(Failure::Read)?);
        if stamp.bytes > MAX_FILE_BYTES {
            return Err(Failure::TooLarge);
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(Failure::Read)?;
        if extent == Extent::WithoutServer
            && let Some((part, text)) = without_server(&bytes)
        {
            let part = Arc::new(part);
            self.cache_without_server.put(scope, CachedFile::of_part(stamp, &text, part.clone()));
            return Ok(part);
        }
        let digest = Digest::of(&bytes);
        let guild_data = match self.cache.with_content(scope, digest) {
            Some(known) => known,
            None => {
                self.cache.make_room(scope, stamp.bytes);
                Arc::new(parse(&bytes)?)
            }
        };
        self.cache.put(scope, CachedFile::new(stamp, digest, guild_data.clone()));
        Ok(guild_data)
    }

    fn path(&self, scope: Scope) -> PathBuf {
        self.dir.join(scope.file_name())
    }

    fn report(&self, scope: Scope, failure: Failure) -> Problem {
        tracing::error!(file = %self.path(scope).display(), %failure, "state file");
        let file = Arg::Plain(scope.file_name().into());
        let cause = |error: io::Error| Arg::typed(&error.to_string());
        Problem::fault(match failure {
            Failure::Read(error) => say!("store-unreadable", file = file, cause = cause(error)),
            Failure::Write(error) => say!("store-unwritable", file = file, cause = cause(error)),
            Failure::Damaged { line } => {
                say!("store-damaged", file = file, line = Arg::Count(line as f64))
            }
            Failure::Newer(version) => {
                say!("store-newer", file = file, version = Arg::Count(version.into()))
            }
            Failure::TooLarge => {
                say!(
                    "store-too-large",
                    file = file,
                    most = Arg::Count((MAX_FILE_BYTES >> 20) as f64)
                )
            }
        })
    }
}
