//! Replacing or removing one state file, durably and under its lock.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const LOCK_PATIENCE: Duration = Duration::from_secs(20);
const LOCK_POLL: Duration = Duration::from_millis(2);

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// The right to change a file, which other processes honour too. It ends when dropped.
pub struct Locked {
    dir: PathBuf,
    path: PathBuf,
    /// The lock is a separate file, since the data's file is replaced at each write.
    _lock: File,
}

impl Locked {
    pub fn take(dir: &Path, name: &str) -> io::Result<Self> {
        if !dir.exists() {
            let mut builder = fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
            builder.recursive(true).create(dir)?;
            sync_dir(&dir.join(".."))?;
        }
        let (path, started) = (dir.join(name), Instant::now());
        loop {
            let lock = create_private().open(path.with_extension("lock"))?;
            match lock.try_lock() {
                Ok(()) if is_unlinked(&lock.metadata()?) => {}
                Ok(()) => {
                    return Ok(Self { dir: dir.to_owned(), path, _lock: lock });
                }
                Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(LOCK_POLL);
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Writes the next version under one fixed temporary name, so that crashes leave no pile behind.
    pub fn prepare(&self, text: &str) -> io::Result<Metadata> {
        let old = fs::metadata(&self.path).ok();
        write_like(&self.path.with_extension("tmp"), text, old)
    }

    /// Puts what was prepared in the file's place. `on_renamed` is told the moment that readers
    /// can see it.
    pub fn commit(self, on_renamed: impl FnOnce()) -> io::Result<()> {
        fs::rename(self.path.with_extension("tmp"), &self.path)?;
        on_renamed();
        sync_dir(&self.dir)
    }

    pub fn remove(self) -> io::Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if !is_absent(&error) => Err(error),
            _ => sync_dir(&self.dir),
        }
    }
}

/// Removes the temporary file, even one that a crash left. If there is no data, removes the lock
/// too, since its name holds an id.
impl Drop for Locked {
    fn drop(&mut self) {
        _ = fs::remove_file(self.path.with_extension("tmp"));
        // Only on Unix can a process that has just opened the lock tell that it was removed.
        if cfg!(unix) && !self.path.exists() {
            _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

/// Options for writing a file that, if it is new, only its owner can read.
fn create_private() -> fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true);
    options
}

/// Writes a file with the permissions of the `old` one, and with its owner if we are allowed to.
fn write_like(path: &Path, text: &str, old: Option<Metadata>) -> io::Result<Metadata> {
    let mut file = create_private().truncate(true).open(path)?;
    file.write_all(text.as_bytes())?;
    // The kernel's own stamp is too coarse to tell two quick writes apart.
    file.set_modified(SystemTime::now())?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            drop(fchown(&file, None, Some(old.gid())));
            drop(fchown(&file, Some(old.uid()), None));
        }
        // Some file systems have no permissions to set.
        drop(file.set_permissions(old.permissions()));
    }
    file.sync_all()?;
    file.metadata()
}

#[cfg(unix)]
fn is_unlinked(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) == 0
}

#[cfg(not(unix))]
fn is_unlinked(_: &Metadata) -> bool {
    false
}

/// Makes a rename durable. Windows has no such call.
fn sync_dir(dir: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(dir)?.sync_all() } else { Ok(()) }
}
