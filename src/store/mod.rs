//! Versioned YAML, one file for each guild, with durable writes.

mod cache;
mod guild_data;
mod migrate;
mod saved_boss;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use self::cache::{Cache, Stamp};
pub use self::guild_data::*;
use self::migrate::Unreadable;
pub use self::saved_boss::*;
use crate::answer::Problem;
use crate::i18n::{Arg, say};

const MAX_FILE_BYTES: u64 = 16 << 20;
/// A file this small parses faster than a hand-over to another thread.
const QUICK_FILE_BYTES: u64 = 4 << 10;
const LOCK_PATIENCE: Duration = Duration::from_secs(20);

/// Whose file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Guild(u64),
    User(u64),
    Terminal,
}

impl Scope {
    fn file_name(self) -> String {
        match self {
            Self::Guild(id) => format!("guild-{id}.yml"),
            Self::User(id) => format!("user-{id}.yml"),
            Self::Terminal => "terminal.yml".to_owned(),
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

#[derive(Debug)]
pub struct Store {
    dir: PathBuf,
    cache: Cache,
}

impl Store {
    /// Touches nothing on disk until the first write.
    pub fn new(dir: impl Into<PathBuf>) -> Self {
        Self {
            dir: dir.into(),
            cache: Cache::default(),
        }
    }

    pub fn read(&self, scope: Scope) -> Result<Arc<GuildData>, Problem> {
        self.read_if_quick(scope)
            .unwrap_or_else(|| self.load_into_cache(scope))
    }

    /// `None` when the file would take long enough to hold up other answers.
    pub fn read_if_quick(&self, scope: Scope) -> Option<Result<Arc<GuildData>, Problem>> {
        let stamp = match fs::metadata(self.dir.join(scope.file_name())) {
            Ok(metadata) => Stamp::of(&metadata),
            Err(error) if is_absent(&error) => return Some(Ok(Arc::default())),
            Err(error) => return Some(Err(self.report(scope, Failure::Read(error)))),
        };
        let cached = self.cache.get(scope, stamp).map(Ok);
        cached.or_else(|| (stamp.bytes <= QUICK_FILE_BYTES).then(|| self.load_into_cache(scope)))
    }

    /// 0 when there is none.
    pub fn file_bytes(&self, scope: Scope) -> u64 {
        fs::metadata(self.dir.join(scope.file_name())).map_or(0, |file| file.len())
    }

    fn load_into_cache(&self, scope: Scope) -> Result<Arc<GuildData>, Problem> {
        let loaded = load(&self.dir.join(scope.file_name()))
            .map_err(|failure| self.report(scope, failure))?;
        Ok(loaded.map_or_else(Arc::default, |(guild_data, stamp)| {
            self.cache.put(scope, stamp, guild_data)
        }))
    }

    /// Applies `change` to the file as it is now, under a lock that other processes honour too.
    /// Nothing is written if it fails, and success means that the new file is on disk.
    pub fn update<T>(
        &self,
        scope: Scope,
        change: impl FnOnce(&mut GuildData) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let path = self.dir.join(scope.file_name());
        let report = |failure: Failure| self.report(scope, failure);
        let _lock = self.lock(&path).map_err(Failure::Write).map_err(report)?;
        // Never from the cache, whose stamps are only as fine as the file system's clock.
        let mut guild_data = load(&path)
            .map_err(report)?
            .map(|(guild_data, _)| guild_data)
            .unwrap_or_default();
        let outcome = change(&mut guild_data)?;
        let text = serde_yaml::to_string(&guild_data)
            .map_err(|error| report(Failure::Write(io::Error::other(error))))?;
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(report(Failure::TooLarge));
        }
        let stamp = self
            .replace(&path, &text)
            .map_err(Failure::Write)
            .map_err(report)?;
        self.cache.put(scope, stamp, guild_data);
        Ok(outcome)
    }

    /// The lock has a file of its own, since the data's is replaced at each write.
    fn lock(&self, path: &Path) -> io::Result<File> {
        if !self.dir.exists() {
            fs::create_dir_all(&self.dir)?;
            sync_dir(&self.dir.join(".."))?;
        }
        let file = File::options()
            .create(true)
            .append(true)
            .open(path.with_extension("lock"))?;
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// One fixed temporary name, safe under the lock, so that crashes leave no pile behind.
    fn replace(&self, path: &Path, text: &str) -> io::Result<Stamp> {
        let temporary = path.with_extension("tmp");
        let write = || {
            let mut file = File::create(&temporary)?;
            file.write_all(text.as_bytes())?;
            // The kernel's own stamp is too coarse to tell two quick writes apart.
            file.set_modified(SystemTime::now())?;
            file.sync_all()?;
            let stamp = Stamp::of(&file.metadata()?);
            fs::rename(&temporary, path)?;
            sync_dir(&self.dir).map(|()| stamp)
        };
        write().inspect_err(|_| drop(fs::remove_file(&temporary)))
    }

    fn report(&self, scope: Scope, failure: Failure) -> Problem {
        tracing::error!(file = %self.dir.join(scope.file_name()).display(), %failure, "state file");
        let file = Arg::Plain(scope.file_name().into());
        let cause = |error: io::Error| Arg::typed(&error.to_string());
        Problem::fault(match failure {
            Failure::Read(error) => say!("store-unreadable", file = file, cause = cause(error)),
            Failure::Write(error) => say!("store-unwritable", file = file, cause = cause(error)),
            Failure::Damaged { line } => {
                say!("store-damaged", file = file, line = Arg::Count(line as f64))
            }
            Failure::Newer(version) => say!(
                "store-newer",
                file = file,
                version = Arg::Count(version.into())
            ),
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

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Makes a rename durable. Windows has no such call.
fn sync_dir(dir: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(dir)?.sync_all()
    } else {
        Ok(())
    }
}

fn load(path: &Path) -> Result<Option<(GuildData, Stamp)>, Failure> {
    let mut file = match File::open(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        opened => opened.map_err(Failure::Read)?,
    };
    let stamp = Stamp::of(&file.metadata().map_err(Failure::Read)?);
    if stamp.bytes > MAX_FILE_BYTES {
        return Err(Failure::TooLarge);
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(Failure::Read)?;
    let text = String::from_utf8(bytes).map_err(|_| Failure::Damaged { line: 1 })?;
    match migrate::parse(&text) {
        Ok(guild_data) => Ok(Some((guild_data, stamp))),
        Err(Unreadable::Damaged { line }) => Err(Failure::Damaged { line }),
        Err(Unreadable::Newer(version)) => Err(Failure::Newer(version)),
    }
}
