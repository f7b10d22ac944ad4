//! Finding and locking the data folder, and the careful reads and writes that its files share.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::settings::Settings;
use super::text_file::{is_absent, plain_cause};
use super::{Problem, atomic, read_text, write_atomically};

const SETTINGS: &str = "settings.toml";
pub(super) const GAMES: &str = "games";
const LOCK: &str = ".lock";
const CACHE: &str = "cache";

/// What this process may write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    /// Nothing.
    Reader,
    /// New games only, because another copy has the settings and the autosave.
    SecondCopy,
    Owner,
}

/// Where the game in progress goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Autosave {
    /// Into `autosave.lam`.
    InPlace,
    /// Into a file of its own in `games/`, because `autosave.lam` must stay as it is.
    AmongGames(Option<PathBuf>),
}

/// Where settings and games are kept.
#[derive(Debug)]
pub struct DataFolder {
    path: Option<PathBuf>,
    pub(super) access: Access,
    pub(super) autosave: Autosave,
    /// The copy in `games/` of the study in hand.
    pub(super) study: Option<PathBuf>,
    lock: Option<File>,
    /// Every problem so far, of which the first `problems_taken` have been handed out.
    problems: Vec<Problem>,
    problems_taken: usize,
}

impl DataFolder {
    /// The chosen folder, or else the platform's usual one, to read only.
    pub fn locate(chosen: Option<PathBuf>) -> Self {
        let usual = || {
            let folders = directories::ProjectDirs::from("", "", "lamlameta")?;
            Some(folders.data_dir().to_owned())
        };
        Self {
            path: chosen.or_else(usual),
            access: Access::Reader,
            autosave: Autosave::InPlace,
            study: None,
            lock: None,
            problems: Vec::new(),
            problems_taken: 0,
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
        match lock(&path) {
            Ok(Some(lock)) => {
                folder.lock = Some(lock);
                for drafts in [path.join(GAMES), path.join(CACHE), path] {
                    atomic::sweep_drafts(&drafts);
                }
            }
            Ok(None) => {
                folder.access = Access::SecondCopy;
                folder.autosave = Autosave::AmongGames(None);
                folder.report(Problem::SecondCopy);
            }
            Err(error) => folder.report_unwritten(&path, &error),
        }
        folder
    }

    /// The folder, unless the platform names none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The place for something that can be made again. [`write_atomically`] makes its folder.
    pub fn cache_file(&self, name: &str) -> Option<PathBuf> {
        Some(self.path()?.join(CACHE).join(name))
    }

    /// The saved settings, or the defaults.
    pub fn load_settings(&mut self) -> Settings {
        let saved = self.load(SETTINGS, Settings::from_toml);
        saved.ok().flatten().unwrap_or_default()
    }

    /// Saves the settings, unless another copy has the folder.
    pub fn save_settings(&mut self, settings: &Settings) {
        if self.access == Access::Owner
            && self.load(SETTINGS, Settings::from_toml).is_ok()
            && let Some(file) = self.file(SETTINGS)
        {
            self.write(&file, &settings.to_toml());
        }
    }

    /// What has gone wrong since the last call. No problem is given twice.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        let new = self.problems[self.problems_taken..].to_vec();
        self.problems_taken = self.problems.len();
        new
    }

    pub(super) fn file(&self, name: &str) -> Option<PathBuf> {
        Some(self.path()?.join(name))
    }

    /// Reads a file if it is there. One that cannot be read is set aside, or else is [`InTheWay`].
    pub(super) fn load<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, InTheWay> {
        let Some(file) = self.file(name) else {
            return Ok(None);
        };
        let cause = match read_text(&file) {
            Ok(text) => match parse(&text) {
                Ok(value) => return Ok(Some(value)),
                Err(error) => error.to_string(),
            },
            Err(error) if is_absent(&error) => return Ok(None),
            Err(error) => plain_cause(&error),
        };
        if self.access == Access::Owner
            && let Ok(kept_as) = atomic::set_aside(&file)
        {
            self.report(Problem::SetAside {
                file,
                kept_as,
                cause,
            });
            return Ok(None);
        }
        self.report(Problem::CannotRead { file, cause });
        Err(InTheWay)
    }

    /// Writes a file, and says whether that worked.
    pub(super) fn write(&mut self, file: &Path, text: &str) -> bool {
        write_atomically(file, text.as_bytes())
            .inspect_err(|error| self.report_unwritten(file, error))
            .is_ok()
    }

    pub(super) fn report(&mut self, problem: Problem) {
        if !self.problems.iter().any(|told| repeats(told, &problem)) {
            self.problems.push(problem);
        }
    }

    fn report_unwritten(&mut self, file: &Path, error: &io::Error) {
        let (file, cause) = (file.to_owned(), error.into());
        self.report(Problem::CannotWrite { file, cause });
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the file.
        if let Some(lock) = &self.lock {
            lock.unlock().ok();
        }
    }
}

/// A file that can be neither read nor set aside, and so must not be overwritten.
pub(super) struct InTheWay;

/// A full disk is one problem, however many files it stops.
fn repeats(told: &Problem, new: &Problem) -> bool {
    match (told, new) {
        (Problem::CannotWrite { cause: told, .. }, Problem::CannotWrite { cause, .. }) => {
            told == cause
        }
        _ => told == new,
    }
}

/// The folder's lock, or `None` if another copy holds it. The system frees it however we end.
fn lock(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(LOCK))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // Some network drives have no locks, and saving there is better than not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}
