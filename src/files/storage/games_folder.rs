//! The files in `games/` and `games/deleted/`, and every change that is made to a record's file.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::compare::{contains, covers};
use crate::files::folder::{DELETED, GAMES};
use crate::files::names::free_name;
use crate::files::text_file::{is_absent, plain_cause};
use crate::files::{Cause, DataFolder, Problem};
use crate::game::Position;
use crate::record::Record;

const EXTENSION: &str = "lam";

/// What a stored record is to the player. It is in the file's name and not in a tag, so that it
/// does not travel with the record, and so that the files of version 0.1 are all games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// A game that is unfinished, or was finished here.
    Game,
    /// A game that was finished elsewhere.
    Received,
    Study,
}

impl Role {
    fn suffix(self) -> &'static str {
        match self {
            Self::Game => "",
            Self::Received => "_received",
            Self::Study => "_study",
        }
    }

    fn of(file: &Path) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let mut marked = [Self::Received, Self::Study].into_iter();
        (marked.find(|role| name.contains(role.suffix()))).unwrap_or(Self::Game)
    }
}

/// An entry of the list of saved games.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// None while it could not be written.
    pub path: Option<PathBuf>,
    pub record: Record,
    /// The local date and time of its file, to the minute.
    pub saved_at: Option<String>,
    pub(super) role: Role,
}

impl SavedGame {
    pub(super) fn unsaved(record: Record, role: Role) -> Self {
        Self {
            path: None,
            record,
            saved_at: None,
            role,
        }
    }
}

/// What came of a request to save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    InFile(PathBuf),
    InSavedGames,
    /// The browser was asked to download this. Nothing tells whether it did, so it is no save.
    Offered(PathBuf),
    /// Nothing was written, because something else has changed this file since it was read.
    FileChanged(PathBuf),
    /// Nothing was written, because the study has no file yet.
    NeedsName,
}

/// A record's file, as it was when it was last read or written.
#[derive(Clone, Debug)]
pub struct RecordFile {
    pub path: PathBuf,
    pub text: String,
    pub record: Record,
}

impl RecordFile {
    pub fn role(&self) -> Role {
        Role::of(&self.path)
    }

    /// Whether writing the record gives this text again. Reading drops some of a hand-written one.
    fn is_all_in_record(&self) -> bool {
        self.text == self.record.to_string()
    }
}

/// A file in `games/` that this copy writes each state of one game or study to.
#[derive(Clone, Debug)]
pub struct OwnFile {
    pub file: RecordFile,
    /// What it held when this copy took it over, until that has had to be kept.
    inherited: Option<RecordFile>,
}

impl OwnFile {
    pub fn take_over(file: RecordFile) -> Self {
        let inherited = Some(file.clone());
        Self { file, inherited }
    }
}

/// A game that was left after its opening, with nothing said about it, gets no file of its own.
pub fn is_stub(record: &Record) -> bool {
    let game = record.game();
    let has_barely_begun = game.positions()[0] == Position::START && game.moves().len() <= 1;
    has_barely_begun && game.outcome().is_none() && !record.has_notes()
}

/// Fails for a record that could not be read again.
pub fn text_for(file: &Path, record: &Record) -> Result<String, Problem> {
    record
        .to_stored_text()
        .map_err(|error| Problem::CannotWrite {
            file: file.to_owned(),
            cause: Cause::Other(error.to_string()),
        })
}

impl DataFolder {
    /// The records in [`GAMES`] or [`DELETED`], newest first. An unreadable one is reported.
    pub(super) fn records_in(&mut self, folder: &str) -> Vec<RecordFile> {
        self.records_where(folder, |_, _| true)
    }

    pub(super) fn studies(&mut self) -> Vec<RecordFile> {
        self.records_where(GAMES, |role, _| role == Role::Study)
    }

    /// The games in `folder` that have this record's identity, without their studies.
    pub(super) fn versions_of(&mut self, record: &Record, folder: &str) -> Vec<RecordFile> {
        let (id, is_derived) = (record.id(), record.has_derived_id());
        // Parsing replays every move, which is too slow to do for all games.
        let may_match = |role: Role, text: &str| {
            let may_have_id = text.contains(&id) || is_derived && !text.contains(Record::ID_TAG);
            role != Role::Study && may_have_id
        };
        let mut files = self.records_where(folder, may_match);
        files.retain(|file| file.record.id() == id);
        files
    }

    pub(super) fn entry_for(&self, file: RecordFile) -> SavedGame {
        let time = self.disk.modified(&file.path);
        SavedGame {
            saved_at: time.map(|time| time.format("%Y-%m-%d %H:%M").to_string()),
            role: file.role(),
            path: Some(file.path),
            record: file.record,
        }
    }

    pub(super) fn read_record(&self, path: &Path) -> Option<RecordFile> {
        let text = self.read(path).ok()?;
        let (path, record) = (path.to_owned(), text.parse().ok()?);
        Some(RecordFile { path, text, record })
    }

    pub(super) fn is_unchanged(&self, file: &RecordFile) -> bool {
        self.read(&file.path).is_ok_and(|text| text == file.text)
    }

    pub(super) fn is_saved_game(&self, path: &Path) -> bool {
        (self.file(GAMES)).is_ok_and(|games| path.parent() == Some(&games))
    }

    /// Writes a record to a new file in `games/`.
    pub(super) fn add(&self, record: &Record, role: Role) -> Result<OwnFile, Problem> {
        let file = self.write_record(self.new_name(GAMES, role)?, record)?;
        let inherited = None;
        Ok(OwnFile { file, inherited })
    }

    /// Writes the next state over the last, or with none removes the file. The caller has just
    /// checked that the file [is unchanged](Self::is_unchanged).
    pub(super) fn update(&self, own: &mut OwnFile, next: Option<&Record>) -> Result<(), Problem> {
        if let Some(old) = &own.inherited
            && !next.is_some_and(|next| old.is_all_in_record() && contains(next, &old.record))
        {
            self.keep(&old.text, old.role())?;
            own.inherited = None;
        }
        match next {
            Some(next) if next.to_string() == own.file.text => {}
            Some(next) => own.file = self.write_record(own.file.path.clone(), next)?,
            None => self.remove(&own.file.path)?,
        }
        Ok(())
    }

    pub(super) fn set_role(&self, own: &mut OwnFile, role: Role) -> Result<(), Problem> {
        if own.file.role() != role {
            let path = self.new_name(GAMES, role)?;
            self.rename(&own.file.path, &path)?;
            own.file.path = path;
        }
        Ok(())
    }

    /// Writes a record wherever the player chose, after keeping what that would remove.
    pub(super) fn write_over(&mut self, path: &Path, new: &Record) -> Result<(), Problem> {
        let (new_text, path) = (text_for(path, new)?, path.to_owned());
        match self.read(&path).map(|text| (text.parse(), text)) {
            Ok((_, text)) if text.trim().is_empty() => {}
            Ok((Ok(record), text)) => {
                let path = path.clone();
                let old = RecordFile { path, text, record };
                if !(old.is_all_in_record() && covers(new, &old.record)) {
                    let role = self.is_saved_game(&old.path).then(|| old.role());
                    self.keep(&old.text, role.unwrap_or(Role::Study))?;
                }
            }
            Ok((Err(error), _)) => self.set_aside(path.clone(), error.to_string())?,
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                self.set_aside(path.clone(), plain_cause(&error))?;
            }
            Err(error) if is_absent(&error) => {}
            Err(error) => return Err(Problem::cannot_write(&path, &error)),
        }
        self.write(&path, &new_text)
    }

    /// Puts an earlier version among the deleted games, unless it is there already.
    pub(super) fn keep(&self, text: &str, role: Role) -> Result<(), Problem> {
        let kept = self.disk.list(&self.file(DELETED)?).unwrap_or_default();
        let is_copy = |file: &PathBuf| self.read(file).is_ok_and(|kept| kept == text);
        match kept.iter().any(is_copy) {
            true => Ok(()),
            false => self.write(&self.new_name(DELETED, role)?, text),
        }
    }

    /// Moves a file to [`GAMES`] or [`DELETED`].
    pub(super) fn move_to(&self, folder: &str, file: &Path) -> Result<(), Problem> {
        let stem = (self.file(folder)?).join(file.file_stem().unwrap_or_default());
        // The second click of a double click finds it gone.
        match self.disk.is_taken(file) {
            true => self.rename(file, &free_name(&*self.disk, &stem, EXTENSION)),
            false => Ok(()),
        }
    }

    fn write_record(&self, path: PathBuf, record: &Record) -> Result<RecordFile, Problem> {
        let (text, record) = (text_for(&path, record)?, record.clone());
        self.write(&path, &text)?;
        Ok(RecordFile { path, text, record })
    }

    fn new_name(&self, folder: &str, role: Role) -> Result<PathBuf, Problem> {
        // The random part keeps two copies from choosing one name in the same instant.
        let now = chrono::Local::now().format("%Y-%m-%d_%H-%M-%S");
        let stem = format!("{now}_{:04x}{}", fastrand::u16(..), role.suffix());
        let stem = self.file(folder)?.join(stem);
        Ok(free_name(&*self.disk, &stem, EXTENSION))
    }

    fn records_where(
        &mut self,
        folder: &str,
        is_wanted: impl Fn(Role, &str) -> bool,
    ) -> Vec<RecordFile> {
        let mut files = Vec::new();
        for path in self.paths_in(folder) {
            let cause = match self.read(&path) {
                Ok(text) if !is_wanted(Role::of(&path), &text) => continue,
                Ok(text) => match text.parse() {
                    Ok(record) => {
                        files.push(RecordFile { path, text, record });
                        continue;
                    }
                    Err(error) => error.to_string(),
                },
                Err(error) => plain_cause(&error),
            };
            self.report(Problem::CannotRead { file: path, cause });
        }
        files.sort_by_cached_key(|it| Reverse((self.disk.modified(&it.path), it.path.clone())));
        files
    }

    fn paths_in(&mut self, folder: &str) -> Vec<PathBuf> {
        let Ok(file) = self.file(folder) else {
            return Vec::new();
        };
        let mut paths = self.disk.list(&file).unwrap_or_else(|error| {
            if !is_absent(&error) {
                let cause = plain_cause(&error);
                self.report(Problem::CannotRead { file, cause });
            }
            Vec::new()
        });
        paths
            .retain(|path| (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION)));
        paths
    }
}
