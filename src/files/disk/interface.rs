//! The operations that the data folder is built on, as a trait so that a test can make them fail.

use std::fmt::Debug;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};

/// An operation that fails leaves every file as it was.
pub trait Disk: Debug + Send {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;
    /// Replaces a file in one step, and makes its folder if need be.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    fn is_taken(&self, path: &Path) -> bool;
    fn modified(&self, path: &Path) -> Option<DateTime<Local>>;
    /// Whether writing this path only offers the player a download, which may never arrive.
    fn is_download(&self, path: &Path) -> bool;
}

/// The desktop's disk, or the browser's storage.
#[derive(Debug)]
pub struct PlatformDisk;

impl Disk for PlatformDisk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(super::open(path)?))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        super::write_atomically(path, contents)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        super::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        super::remove_file(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        super::list(folder)
    }

    fn is_taken(&self, path: &Path) -> bool {
        super::is_taken(path)
    }

    fn modified(&self, path: &Path) -> Option<DateTime<Local>> {
        super::modified(path)
    }

    fn is_download(&self, path: &Path) -> bool {
        super::SAVES_BY_DOWNLOAD && path.starts_with(super::DOWNLOADS)
    }
}
