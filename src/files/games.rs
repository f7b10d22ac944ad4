//! The autosave, and the past games that it turns into.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::folder::{Access, Autosave, GAMES, InTheWay};
use super::names::free_name;
use super::text_file::{is_absent, plain_cause};
use super::{DataFolder, Problem, disk, read_text};
use crate::game::Position;
use crate::record::{Record, RecordError};

const AUTOSAVE: &str = "autosave.lam";
/// Within `games/`.
const DELETED: &str = "deleted";
const EXTENSION: &str = "lam";

/// A record in the data folder's `games/`.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub path: PathBuf,
    pub record: Record,
    /// The local date and time of its file, to the minute.
    pub saved_at: Option<String>,
}

impl DataFolder {
    /// The game that was last saved, finished or not.
    pub fn load_autosave(&mut self) -> Option<Record> {
        match &self.autosave {
            Autosave::AmongGames(Some(file)) => Record::read(file).ok(),
            _ => {
                let record = self.read_autosave().ok().flatten();
                self.known_autosave.insert(record).clone()
            }
        }
    }

    /// Saves the game in progress over its last state.
    pub fn autosave(&mut self, record: &Record) {
        if self.access == Access::Reader {
            return;
        }
        if self.autosave == Autosave::InPlace && !self.has_the_autosave() {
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
        let text = record.to_string();
        if file.is_some_and(|file| self.write(&file, &text)) && self.autosave == Autosave::InPlace {
            self.known_autosave = Some(text.parse().ok());
        }
    }

    /// Leaves the autosave as it is. The next game gets a file of its own among the past games.
    pub fn spare_autosave(&mut self) {
        self.autosave = Autosave::AmongGames(None);
    }

    /// Undoes that, for the autosave's own game.
    pub fn return_to_autosave(&mut self) {
        self.autosave = match self.access {
            Access::Owner => Autosave::InPlace,
            _ => Autosave::AmongGames(None),
        };
    }

    /// Puts the autosave among the past games, unless it is a stub or is there already.
    /// Call it when a game ends, and before another takes its place.
    pub fn keep_autosave(&mut self) {
        self.known_autosave = None;
        let is_safe = self.access == Access::Owner && self.copy_autosave();
        self.autosave = if is_safe {
            Autosave::InPlace
        } else {
            Autosave::AmongGames(None)
        };
    }

    /// From now on, [`Self::keep_study`] is about another study, and leaves the last one's copy.
    pub fn begin_study(&mut self) {
        self.study = None;
    }

    /// Keeps a study among the past games, over its last state, or with `None` removes that copy.
    /// A copy that has become the study's `own` file is the player's, and is left alone. If moves
    /// were cut from the study, its last state goes among the deleted games.
    pub fn keep_study(&mut self, unsaved: Option<&Record>, own: Option<&Path>, was_cut: bool) {
        let own = own.and_then(|own| disk::canonicalize(own).ok());
        (self.study).take_if(|copy| own.is_some() && disk::canonicalize(copy).ok() == own);
        if let Some(copy) = self.study.take_if(|_| was_cut) {
            self.delete(&copy);
        }
        match unsaved.filter(|record| !is_stub(record) && self.access != Access::Reader) {
            Some(record) => {
                self.study = self.study.take().or_else(|| self.file_to_keep(record));
                if let Some(file) = self.study.clone() {
                    self.write(&file, &record.to_string());
                }
            }
            // A copy that stays behind does no harm.
            None => _ = self.study.take().map(|copy| disk::remove_file(&copy)),
        }
    }

    /// The past games, newest first. One that cannot be read is reported and left alone.
    pub fn games(&mut self) -> Vec<SavedGame> {
        self.games_in(self.file(GAMES))
    }

    /// Those that the player has deleted, and can bring back.
    pub fn deleted_games(&mut self) -> Vec<SavedGame> {
        self.games_in(self.deleted())
    }

    pub fn delete(&mut self, game: &Path) {
        self.move_game(game, self.deleted());
    }

    pub fn bring_back(&mut self, game: &Path) {
        self.move_game(game, self.file(GAMES));
    }

    fn deleted(&self) -> Option<PathBuf> {
        Some(self.file(GAMES)?.join(DELETED))
    }

    fn move_game(&mut self, game: &Path, folder: Option<PathBuf>) {
        let (Some(folder), Some(stem)) = (folder, game.file_stem()) else {
            return;
        };
        let file = free_name(&folder.join(stem), EXTENSION);
        let moved = disk::rename(game, &file);
        // The second click of a double click finds it gone.
        if let Some(error) = moved.err().filter(|_| disk::exists(game)) {
            let cause = (&error).into();
            self.report(Problem::CannotWrite { file, cause });
        }
    }

    fn games_in(&mut self, folder: Option<PathBuf>) -> Vec<SavedGame> {
        let mut files = self.files_in(folder);
        files.sort_by_cached_key(|file| Reverse((disk::modified(file), file.with_extension(""))));
        let mut games = Vec::new();
        for path in files {
            let time = disk::modified(&path);
            let saved_at = time.map(|time| time.format("%Y-%m-%d %H:%M").to_string());
            match read_text(&path)
                .map_err(RecordError::from)
                .and_then(|text| text.parse())
            {
                Ok(record) => games.push(SavedGame {
                    path,
                    record,
                    saved_at,
                }),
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

    /// Whether `autosave.lam` can be read, and no other tab has put its own game there.
    fn has_the_autosave(&mut self) -> bool {
        let found = self.read_autosave();
        let known = self.known_autosave.as_ref();
        found.is_ok_and(|found| found.is_none() || known.is_none_or(|known| *known == found))
    }

    /// Says whether `autosave.lam` may now be overwritten.
    fn copy_autosave(&mut self) -> bool {
        match self.read_autosave() {
            Ok(Some(record)) if !is_stub(&record) => (self.file_to_keep(&record))
                .is_none_or(|file| self.write(&file, &record.to_string())),
            Ok(_) => true,
            Err(InTheWay) => false,
        }
    }

    /// A new name in `games/`, unless the record is empty, or is there already or was deleted.
    fn file_to_keep(&mut self, record: &Record) -> Option<PathBuf> {
        let text = record.to_string();
        let is_copy = |file: &PathBuf| disk::holds(file, text.as_bytes());
        let is_empty = is_stub(record) && record.game().moves().is_empty();
        let folders = [self.file(GAMES), self.deleted()];
        if is_empty
            || folders
                .into_iter()
                .any(|it| self.files_in(it).iter().any(is_copy))
        {
            return None;
        }
        // With the process in the name, two copies never choose the same one.
        let now = chrono::Local::now().format("%Y-%m-%d_%H-%M-%S");
        let stem = match self.access {
            Access::Owner => now.to_string(),
            _ => format!("{now}_copy-{}", std::process::id()),
        };
        Some(free_name(&self.file(GAMES)?.join(stem), EXTENSION))
    }

    fn files_in(&mut self, folder: Option<PathBuf>) -> Vec<PathBuf> {
        let Some(folder) = folder else {
            return Vec::new();
        };
        let is_record = |file: &PathBuf| {
            file.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        };
        match disk::list(&folder) {
            Ok(files) => files.into_iter().filter(is_record).collect(),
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

/// A game that was left after its opening, with nothing said about it, is not worth keeping.
fn is_stub(record: &Record) -> bool {
    let game = record.game();
    let has_barely_begun = game.positions()[0] == Position::START && game.moves().len() <= 1;
    has_barely_begun && game.outcome().is_none() && !record.has_notes()
}
