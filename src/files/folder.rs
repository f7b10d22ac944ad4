//! The data folder: where it is, its lock, the settings, and the reads and writes of its files.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Problem;
use super::disk::{self, Disk, Lock, PlatformDisk};
use super::names::set_aside_on;
use super::settings::Settings;
use super::text_file::{is_absent, plain_cause, read_stream};
use super::toml_file;
use crate::record::MOST_BYTES;

const SETTINGS: &str = "settings.toml";
pub(super) const GAMES: &str = "games";
pub(super) const DELETED: &str = "games/deleted";
const CACHE: &str = "cache";

/// What this process may write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Access {
    ReadOnly,
    /// Games, but not the settings or the autosave, which another process has.
    SecondCopy,
    Owner,
}

#[derive(Debug)]
pub struct DataFolder {
    path: Option<PathBuf>,
    pub(super) disk: Box<dyn Disk>,
    access: Access,
    _lock: Option<Lock>,
    /// The settings as this copy last loaded or wrote them.
    known_settings: Settings,
    unsaved_settings: Option<Settings>,
    /// Problems that have been handed out by [`Self::take_problems`], and those still to be.
    told: Vec<Problem>,
    untold: Vec<Problem>,
}

impl DataFolder {
    /// The chosen folder, or else the platform's usual one, to read only.
    pub fn locate(chosen: Option<PathBuf>) -> Self {
        Self {
            path: chosen.or_else(disk::usual_folder),
            disk: Box::new(PlatformDisk),
            access: Access::ReadOnly,
            _lock: None,
            known_settings: Settings::default(),
            unsaved_settings: None,
            told: Vec::new(),
            untold: Vec::new(),
        }
    }

    /// Like [`Self::locate`], but makes the folder and takes its lock, to write as well.
    pub fn open(chosen: Option<PathBuf>) -> Self {
        let mut folder = Self::locate(chosen);
        let Some(path) = folder.path.clone() else {
            folder.report(Problem::NoFolder);
            return folder;
        };
        folder.access = Access::Owner;
        match Lock::take(&path) {
            Ok(Some(lock)) => {
                folder._lock = Some(lock);
                for drafts in [GAMES, DELETED, CACHE, ""] {
                    disk::sweep_drafts(&path.join(drafts));
                }
            }
            Ok(None) => {
                folder.access = Access::SecondCopy;
                folder.report(Problem::SecondCopy);
            }
            Err(error) => folder.report(Problem::cannot_write(&path, &error)),
        }
        folder
    }

    /// The same folder, with its files read and written through `disk`.
    pub fn on_disk(self, disk: impl Disk + 'static) -> Self {
        let disk = Box::new(disk);
        Self { disk, ..self }
    }

    /// As a browser's tab has it: with no lock, and the right to write everything.
    pub fn unlocked(path: PathBuf) -> Self {
        Self {
            access: Access::Owner,
            ..Self::locate(Some(path))
        }
    }

    /// The folder, unless the platform names none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The place for something that can be made again. Writing it makes its folder.
    pub fn cache_file(&self, name: &str) -> Option<PathBuf> {
        Some(self.path()?.join(CACHE).join(name))
    }

    /// The saved settings, or the defaults.
    pub fn load_settings(&mut self) -> Settings {
        let saved = self.load(SETTINGS, Settings::from_toml);
        let saved = saved.map_err(|problem| self.report(problem)).ok().flatten();
        self.known_settings = saved.map(|(_, settings)| settings).unwrap_or_default();
        self.known_settings.clone()
    }

    /// Writes the values that this copy has changed. The rest of the file stays as it is.
    pub fn save_settings(&mut self, settings: &Settings) {
        self.unsaved_settings = self.is_owner().then(|| settings.clone());
        self.retry_settings();
    }

    pub(super) fn retry_settings(&mut self) {
        let Some(settings) = self.unsaved_settings.clone() else {
            return;
        };
        let written = self.load(SETTINGS, Settings::from_toml).and_then(|saved| {
            let changes = settings.changes_since(&self.known_settings);
            let text = saved.map(|(text, _)| toml_file::with_values(&text, &changes));
            self.write(&self.file(SETTINGS)?, &text.unwrap_or(settings.to_toml()))
        });
        match written {
            Ok(()) => (self.known_settings, self.unsaved_settings) = (settings, None),
            Err(problem) => self.report(problem),
        }
    }

    pub(super) fn has_unsaved_settings(&self) -> bool {
        self.unsaved_settings.is_some()
    }

    /// What has gone wrong since the last call. A problem that lasts is given once.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.told.extend_from_slice(&self.untold);
        std::mem::take(&mut self.untold)
    }

    pub(super) fn report(&mut self, problem: Problem) {
        let mut known = self.told.iter().chain(&self.untold);
        if !known.any(|known| is_same_problem(known, &problem)) {
            self.untold.push(problem);
        }
    }

    /// Writing works again, so the next failure is a new problem.
    pub(super) fn forget_failed_writes(&mut self) {
        (self.told).retain(|problem| !matches!(problem, Problem::CannotWrite { .. }));
    }

    pub(super) fn is_owner(&self) -> bool {
        self.access == Access::Owner
    }

    pub(super) fn file(&self, name: &str) -> Result<PathBuf, Problem> {
        Ok(self.path().ok_or(Problem::NoFolder)?.join(name))
    }

    pub(super) fn read(&self, file: &Path) -> io::Result<String> {
        read_stream(self.disk.open(file)?)
    }

    /// The text and the value of a file in the folder, if it is there. The owner sets aside one
    /// that it cannot read. After an error the file must not be replaced.
    pub(super) fn load<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<(String, T)>, Problem> {
        let file = self.file(name)?;
        let cause = match self.read(&file) {
            Ok(text) => match parse(&text) {
                Ok(value) => return Ok(Some((text, value))),
                Err(error) => error.to_string(),
            },
            Err(error) if is_absent(&error) => return Ok(None),
            Err(error) => plain_cause(&error),
        };
        match self.is_owner() {
            true => self.set_aside(file, cause).map(|()| None),
            false => Err(Problem::CannotRead { file, cause }),
        }
    }

    /// Renames a file that cannot be read, for this cause, so that its name can be used.
    pub(super) fn set_aside(&mut self, file: PathBuf, cause: String) -> Result<(), Problem> {
        let Ok(kept_as) = set_aside_on(&*self.disk, &file) else {
            return Err(Problem::CannotRead { file, cause });
        };
        self.report(Problem::SetAside {
            file,
            kept_as,
            cause,
        });
        Ok(())
    }

    /// Refuses a text that would be too large to read again.
    pub(super) fn write(&self, file: &Path, text: &str) -> Result<(), Problem> {
        let written = match text.len() <= MOST_BYTES {
            _ if self.access == Access::ReadOnly => Err(ErrorKind::PermissionDenied.into()),
            true => self.disk.write(file, text.as_bytes()),
            false => Err(ErrorKind::FileTooLarge.into()),
        };
        written.map_err(|error| Problem::cannot_write(file, &error))
    }

    pub(super) fn rename(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        (self.disk.rename(from, to)).map_err(|error| Problem::cannot_write(to, &error))
    }

    pub(super) fn remove(&self, file: &Path) -> Result<(), Problem> {
        (self.disk.remove(file)).map_err(|error| Problem::cannot_write(file, &error))
    }
}

/// A full disk is one problem, however many files it stops.
fn is_same_problem(known: &Problem, new: &Problem) -> bool {
    match (known, new) {
        (Problem::CannotWrite { cause: known, .. }, Problem::CannotWrite { cause, .. }) => {
            known == cause
        }
        _ => known == new,
    }
}
