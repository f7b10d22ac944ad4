//! The autosave, and the past games that it turns into.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use super::folder::{Access, Autosave, GAMES, InTheWay};
use super::text_file::{is_absent, plain_cause};
use super::{DataFolder, Problem, atomic, read_text};
use crate::record::{Record, RecordError};

const AUTOSAVE: &str = "autosave.lam";
const EXTENSION: &str = "lam";

/// A record in the data folder's `games/`.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub path: PathBuf,
    pub record: Record,
}

impl DataFolder {
    /// The game that was last saved, finished or not.
    pub fn load_autosave(&mut self) -> Option<Record> {
        match &self.autosave {
            Autosave::AmongGames(Some(file)) => Record::read(file).ok(),
            _ => self.read_autosave().ok().flatten(),
        }
    }

    /// Saves the game in progress over its last state.
    pub fn autosave(&mut self, record: &Record) {
        if self.access == Access::Reader {
            return;
        }
        if self.autosave == Autosave::InPlace && self.read_autosave().is_err() {
            self.autosave = Autosave::AmongGames(None);
        }
        let file = match &self.autosave {
            Autosave::InPlace => self.file(AUTOSAVE),
            Autosave::AmongGames(Some(file)) => Some(file.clone()),
            Autosave::AmongGames(None) => {
                let file = self.file_to_keep(record);
                self.autosave = Autosave::AmongGames(file.clone());
                file
            }
        };
        if let Some(file) = file {
            self.write(&file, &record.to_string());
        }
    }

    /// Puts the autosave among the past games, if it has moves and is not there already.
    /// Call it when a game ends, and before another takes its place.
    pub fn keep_autosave(&mut self) {
        let is_safe = self.access == Access::Owner && self.copy_autosave();
        self.autosave = if is_safe {
            Autosave::InPlace
        } else {
            Autosave::AmongGames(None)
        };
    }

    /// Puts a record among the past games, unless it has no moves or is there already.
    /// Says whether it is safe, which is false only if it had to be written and could not be.
    fn keep(&mut self, record: &Record) -> bool {
        self.access != Access::Reader
            && (self.file_to_keep(record)).is_none_or(|file| self.write(&file, &record.to_string()))
    }

    /// The past games, newest first. One that cannot be read is reported and left alone.
    pub fn games(&mut self) -> Vec<SavedGame> {
        let mut files = self.game_files();
        files.sort_by_cached_key(|file| {
            let modified = fs::metadata(file).and_then(|file| file.modified()).ok();
            Reverse((modified, file.with_extension("")))
        });
        let mut games = Vec::new();
        for path in files {
            match read_text(&path)
                .map_err(RecordError::from)
                .and_then(|text| text.parse())
            {
                Ok(record) => games.push(SavedGame { path, record }),
                Err(error) => self.report(Problem::CannotRead {
                    file: path,
                    cause: error.to_string(),
                }),
            }
        }
        games
    }

    fn read_autosave(&mut self) -> Result<Option<Record>, InTheWay> {
        self.load(AUTOSAVE, str::parse)
    }

    /// Says whether `autosave.lam` may now be overwritten.
    fn copy_autosave(&mut self) -> bool {
        match self.read_autosave() {
            Ok(Some(record)) => self.keep(&record),
            Ok(None) => true,
            Err(InTheWay) => false,
        }
    }

    /// A new name in `games/`, unless the record has no moves or is there already.
    fn file_to_keep(&mut self, record: &Record) -> Option<PathBuf> {
        let text = record.to_string();
        let is_copy = |file: &PathBuf| {
            fs::metadata(file).is_ok_and(|file| file.len() == text.len() as u64)
                && fs::read(file).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        if record.game().moves().is_empty() || self.game_files().iter().any(is_copy) {
            return None;
        }
        // With the process in the name, two copies never choose the same one.
        let now = chrono::Local::now().format("%Y-%m-%d_%H-%M-%S");
        let stem = match self.access {
            Access::Owner => now.to_string(),
            _ => format!("{now}_copy-{}", std::process::id()),
        };
        Some(atomic::free_name(&self.file(GAMES)?.join(stem), EXTENSION))
    }

    fn game_files(&mut self) -> Vec<PathBuf> {
        let Some(folder) = self.file(GAMES) else {
            return Vec::new();
        };
        let is_record = |file: &PathBuf| {
            file.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        };
        match fs::read_dir(&folder) {
            Ok(entries) => {
                let files = entries.flatten().map(|entry| entry.path());
                files.filter(is_record).collect()
            }
            Err(error) => {
                if !is_absent(&error) {
                    let cause = plain_cause(&error);
                    self.report(Problem::CannotRead {
                        file: folder,
                        cause,
                    });
                }
                Vec::new()
            }
        }
    }
}
