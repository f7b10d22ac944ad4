//! Finding and locking the data folder, and the careful reads and writes that its files share.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use super::disk::{self, Lock};
use super::settings::Settings;
use super::text_file::{is_absent, plain_cause};
use super::{Problem, read_text, set_aside, write_atomically};
use crate::record::Record;

const SETTINGS: &str = "settings.toml";
pub(super) const GAMES: &str = "games";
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
    /// What this copy last knew `autosave.lam` to hold, once it has looked.
    pub(super) known_autosave: Option<Option<Record>>,
    /// The settings as this copy last loaded or saved them.
    known_settings: Option<Settings>,
    _lock: Option<Lock>,
    /// Every problem so far, of which the first `problems_taken` have been handed out.
    problems: Vec<Problem>,
    problems_taken: usize,
}

impl DataFolder {
    /// The chosen folder, or else the platform's usual one, to read only.
    pub fn locate(chosen: Option<PathBuf>) -> Self {
        Self {
            path: chosen.or_else(disk::usual_folder),
            access: Access::Reader,
            autosave: Autosave::InPlace,
            study: None,
            known_autosave: None,
            known_settings: None,
            _lock: None,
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
        match Lock::take(&path) {
            Ok(Some(lock)) => {
                folder._lock = Some(lock);
                for drafts in [path.join(GAMES), path.join(CACHE), path] {
                    disk::sweep_drafts(&drafts);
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
        let settings = saved.ok().flatten().unwrap_or_default();
        self.known_settings.insert(settings).clone()
    }

    /// Saves the settings, unless another copy has the folder. What another tab has changed stays.
    pub fn save_settings(&mut self, settings: &Settings) {
        if self.access == Access::Owner
            && let Ok(saved) = self.load(SETTINGS, Settings::from_toml)
            && let Some(file) = self.file(SETTINGS)
        {
            let merged = (saved.zip(self.known_settings.as_ref()))
                .map(|(saved, known)| saved.with_changes(known, settings));
            if self.write(&file, &merged.as_ref().unwrap_or(settings).to_toml()) {
                self.known_settings = Some(settings.clone());
            }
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
            && let Ok(kept_as) = set_aside(&file)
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
