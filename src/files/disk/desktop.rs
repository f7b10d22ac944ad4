//! A real disk, changed so that neither a crash nor a full disk loses what was there.

use std::fs::{self, File, TryLockError};
pub use std::fs::{read, remove_file};
use std::io::{self, Write};
pub use std::path::absolute;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::{DateTime, Local};

pub const SAVES_BY_DOWNLOAD: bool = false;

const DRAFT_PREFIX: &str = ".saving-";
/// No write takes this long, so an older draft belongs to a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// The platform's usual data folder.
pub fn usual_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "lamlameta")?;
    Some(folders.data_dir().to_owned())
}

/// Whether a library can open files and folders by itself, the system's too.
pub const HAS_FILE_SYSTEM: bool = true;

pub fn program_folder() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.to_owned())
}

pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?;
    entries.map(|entry| Ok(entry?.path())).collect()
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// A dangling symbolic link counts too.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Only a browser has files that are still to be fetched.
pub fn may_arrive(_: &Path) -> bool {
    false
}

pub fn modified(path: &Path) -> Option<DateTime<Local>> {
    Some(fs::metadata(path).ok()?.modified().ok()?.into())
}

/// Makes the new folder if need be.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    fs::rename(from, to)
}

/// Replaces a file in one step, making its folder if need be. A reader sees the old or the new.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = fs::canonicalize(path).or_else(|_| absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Opened as any new file is, because a temporary one would be private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(contents)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems, such as a memory stick's, have no permissions to keep.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Removes what killed processes left half written. It is only tidying, so it may fail.
pub fn sweep_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry
            .file_name()
            .to_string_lossy()
            .starts_with(DRAFT_PREFIX)
            && age().is_some_and(|age| age > ABANDONED_AFTER)
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Keeps a folder for one copy of the program. The system frees it however we end.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// Makes the folder. Gives `None` if another copy holds it.
    pub fn take(folder: &Path) -> io::Result<Option<Self>> {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join(".lock"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network drives have no locks, and saving there is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self(file))),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the file.
        self.0.unlock().ok();
    }
}
