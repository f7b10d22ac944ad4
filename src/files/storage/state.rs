//! What one copy of the program has to store, and whether it has been stored.

use std::path::{Path, PathBuf};

use super::archive::Archive;
use super::autosave::AUTOSAVE;
use super::compare::covers;
use super::game::{GameState, OpenGame};
use super::games_folder::{Role, Saved, SavedGame, is_stub};
use super::study::{OpenStudy, SaveTo};
use crate::files::folder::{DELETED, GAMES};
use crate::files::live_seats::{LiveSeats, SeatChange};
use crate::files::progress::{Change, Progress};
use crate::files::shared_file::SharedFile;
use crate::files::{DataFolder, Problem};
use crate::record::{Record, RecordError};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Why a game or a study exists only in memory, if one does.
    pub unsaved: Option<Problem>,
    /// Whether the last study that was opened is among those.
    pub is_study_unsaved: bool,
    /// Whether that study differs from its file.
    pub has_study_changes: bool,
    /// Whether [`Storage::retry`] has anything to do.
    pub needs_retry: bool,
}

/// Newest first.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub games: Vec<SavedGame>,
    pub deleted: Vec<SavedGame>,
    /// The player's own last game, finished or not.
    pub last_game: Option<Record>,
}

#[derive(Debug)]
pub enum Opened {
    Record(Box<Record>),
    Archive(Archive),
}

#[derive(Debug)]
pub struct Storage {
    pub folder: DataFolder,
    /// The last of each is the latest. Any before it could not be written yet.
    games: Vec<OpenGame>,
    studies: Vec<OpenStudy>,
    last_game: Option<Record>,
    /// The text that this copy last wrote to the autosave.
    known_autosave: Option<String>,
    progress: SharedFile<Progress>,
    live_seats: SharedFile<LiveSeats>,
}

impl Storage {
    pub fn new(folder: DataFolder) -> Self {
        let mut storage = Self {
            folder,
            games: Vec::new(),
            studies: Vec::new(),
            last_game: None,
            known_autosave: None,
            progress: SharedFile::new(),
            live_seats: SharedFile::new(),
        };
        let autosave = storage.folder.read_autosave();
        if let Some((_, record)) = storage.reported(autosave).flatten() {
            // After a failure it stays in the autosave, and is tried again before that is replaced.
            let kept = storage.keep_autosaved(&record);
            storage.reported(kept);
            storage.last_game = Some(storage.folder.latest_version(record));
        }
        storage
    }

    pub fn last_game(&self) -> Option<&Record> {
        self.last_game.as_ref()
    }

    pub fn status(&self) -> Status {
        let games = self.games.iter().map(|game| &game.failure);
        let studies = self.studies.iter().map(|study| &study.failure);
        let mut unsaved = games.chain(studies).flatten().next().cloned();
        // The name of a file that was never made tells the player nothing, and differs at each try.
        if let Some(Problem::CannotWrite { file, .. }) = &mut unsaved {
            file.pop();
        }
        let study = self.studies.last();
        Status {
            needs_retry: unsaved.is_some()
                || self.folder.has_unsaved_settings()
                || self.progress.has_unsaved_changes()
                || self.live_seats.has_unsaved_changes(),
            unsaved,
            is_study_unsaved: study.is_some_and(|study| study.failure.is_some()),
            has_study_changes: study.is_some_and(OpenStudy::has_changes),
        }
    }

    pub fn save_game(&mut self, state: GameState) {
        state.update(&mut self.last_game);
        // A game that could not be written, and is taken up again, is still one game.
        let is_same = |game: &OpenGame| {
            let old = &game.state;
            let goes_on =
                old.record.id() == state.record.id() && covers(&state.record, &old.record);
            state.serial.is_some() && old.serial == state.serial
                || game.failure.is_some() && goes_on
        };
        let game = match self.games.iter().rposition(is_same) {
            Some(index) if self.games[index].state == state => return,
            Some(index) => self.games.remove(index).with_state(state),
            None => OpenGame::new(state),
        };
        self.games.retain(|game| game.failure.is_some());
        self.games.push(game);
        self.write(true, false);
    }

    /// `file` is where the record came from.
    pub fn open_study(&mut self, record: Record, file: Option<PathBuf>) {
        self.studies.retain(|study| study.failure.is_some());
        let unsaved = self.studies.iter().position(|study| study.record == record);
        let study = match unsaved {
            Some(index) => self.studies.remove(index),
            None => OpenStudy::new(&mut self.folder, record, file),
        };
        let has_changes = study.has_changes();
        self.studies.push(study);
        self.write(false, has_changes);
    }

    pub fn change_study(&mut self, record: Record) {
        if let Some(study) = self.studies.last_mut() {
            study.change(record);
            self.write(false, true);
        }
    }

    pub fn save_study(&mut self, to: SaveTo) -> Result<Saved, Problem> {
        let study = self.studies.last_mut();
        let saved = study.map_or(Ok(Saved::NeedsName), |it| it.save(&mut self.folder, to));
        self.write(false, true);
        saved
    }

    /// Writes a game to a file of the player's choice. It goes on being saved as before.
    pub fn save_as(&mut self, file: &Path, record: &Record) -> Result<Saved, Problem> {
        self.folder.save_as(file, record)
    }

    /// See [`SharedFile::update`].
    pub fn update_progress(&mut self, changes: Vec<Change>) -> Option<Progress> {
        self.progress.update(&mut self.folder, changes)
    }

    /// See [`SharedFile::update`].
    pub fn update_live_seats(&mut self, seats: Vec<SeatChange>) -> Option<LiveSeats> {
        self.live_seats.update(&mut self.folder, seats)
    }

    /// Tries again whatever could not be written.
    pub fn retry(&mut self) {
        self.write(false, false);
    }

    pub fn open(&self, file: &Path) -> Result<Opened, RecordError> {
        let read = || match Archive::is_named(file) {
            true => Archive::read(self.folder.disk.open(file)?).map(Opened::Archive),
            false => Ok(Opened::Record(Box::new(self.folder.read(file)?.parse()?))),
        };
        let is_download = self.folder.disk.is_download(file);
        let name = file
            .file_name()
            .filter(|_| is_download)
            .map_or(file, Path::new);
        read().map_err(|error: RecordError| error.in_file(name.display()))
    }

    /// What could not be written comes first, in place of its last stored state.
    pub fn list(&mut self) -> Listing {
        let games = self.games.iter().filter(|game| game.failure.is_some());
        let games = games.map(|game| (&game.state.record, game.role(), &game.own));
        let studies = self.studies.iter().filter(|study| study.failure.is_some());
        let studies = studies.map(|study| (&study.record, Role::Study, &study.copy));
        let (mut listed, mut stored) = (Vec::new(), self.folder.records_in(GAMES));
        for (record, role, own) in games.chain(studies).rev() {
            stored.retain(|file| own.as_ref().is_none_or(|own| own.file.text != file.text));
            listed.push(SavedGame::unsaved(record.clone(), role));
        }
        let deleted = self.folder.records_in(DELETED);
        let entry = |file| self.folder.entry_for(file);
        listed.extend(stored.into_iter().map(entry));
        Listing {
            games: listed,
            deleted: deleted.into_iter().map(entry).collect(),
            last_game: self.last_game.clone(),
        }
    }

    /// Moves a saved game among the deleted ones.
    pub fn delete(&mut self, file: &Path) -> Result<(), Problem> {
        let old = self.folder.read_record(file);
        self.folder.move_to(DELETED, file)?;
        old.map_or(Ok(()), |old| self.forget(&old.record, old.role()))
    }

    pub fn bring_back(&mut self, file: &Path) -> Result<(), Problem> {
        self.folder.move_to(GAMES, file)
    }

    /// Removes a listed game's file, unless that has since come to hold anything else.
    pub fn delete_for_good(&mut self, game: &SavedGame) -> Result<(), Problem> {
        let file = game
            .path
            .as_ref()
            .and_then(|path| self.folder.read_record(path));
        if let Some(old) = file.filter(|file| file.record == game.record) {
            self.folder.remove(&old.path)?;
            self.forget(&old.record, old.role())?;
            self.retry();
        }
        Ok(())
    }

    /// All games and studies but the deleted ones, with those that could not be written.
    pub fn archive(&mut self) -> Archive {
        let mut games = self.list().games;
        if let Ok(Some((_, record))) = self.folder.read_autosave()
            && !games.iter().any(|game| covers(&game.record, &record))
            && !self.is_kept(&record)
        {
            games.insert(0, SavedGame::unsaved(record, Role::Game));
        }
        Archive(games)
    }

    pub fn import(&mut self, archive: Archive, is_own: bool) -> Result<(), Problem> {
        archive.add_to(&mut self.folder, is_own)
    }

    /// Writes the latest game or study if it is new, and whatever has failed before.
    fn write(&mut self, has_new_game: bool, has_new_study: bool) {
        let had_failed = self.status().needs_retry;
        self.folder.retry_settings();
        self.progress.retry(&mut self.folder);
        self.live_seats.retry(&mut self.folder);
        for index in 0..self.games.len() {
            let is_latest = index + 1 == self.games.len();
            if self.games[index].failure.is_some() || is_latest && has_new_game {
                self.games[index].failure = self.write_game(index).err();
            }
        }
        let count = self.studies.len();
        for (number, study) in (1..).zip(&mut self.studies) {
            if study.failure.is_some() || number == count && has_new_study {
                study.failure = study.write_copy(&mut self.folder).err();
            }
        }
        let status = self.status();
        match status.unsaved {
            Some(problem) => self.folder.report(problem),
            None if had_failed && !status.needs_retry => self.folder.forget_failed_writes(),
            None => {}
        }
    }

    fn write_game(&mut self, index: usize) -> Result<(), Problem> {
        let game = &mut self.games[index];
        game.write(&mut self.folder)?;
        let is_last = self.last_game.as_ref() == Some(&game.state.record);
        if !(is_last && game.state.is_autosaved() && self.folder.is_owner()) {
            return Ok(());
        }
        let (text, needs_file) = (game.state.record.to_string(), game.needs_file());
        match self.write_autosave(text) {
            // The game is safe in its own file, though Continue will not find it.
            Err(_) if needs_file => Ok(()),
            written => written,
        }
    }

    fn write_autosave(&mut self, text: String) -> Result<(), Problem> {
        match self.folder.read_autosave()? {
            Some((old, _)) if old == text => return Ok(()),
            Some((old, record)) if self.known_autosave.as_ref() != Some(&old) => {
                self.keep_autosaved(&record)?;
            }
            _ => {}
        }
        self.folder.write(&self.folder.file(AUTOSAVE)?, &text)?;
        self.known_autosave = Some(text);
        Ok(())
    }

    /// Version 0.1 kept the game in progress only in the autosave, and an editor can change that.
    fn keep_autosaved(&mut self, record: &Record) -> Result<(), Problem> {
        match !self.folder.is_owner() || self.is_kept(record) {
            true => Ok(()),
            false => OpenGame::store(&mut self.folder, record.clone(), Role::Game),
        }
    }

    fn is_kept(&mut self, autosaved: &Record) -> bool {
        let is_in = |folder| self.folder.has_version_covering(autosaved, folder);
        is_stub(autosaved) || [GAMES, DELETED].into_iter().any(is_in)
    }

    /// A game that is deleted is no longer offered by Continue.
    fn forget(&mut self, deleted: &Record, role: Role) -> Result<(), Problem> {
        if role == Role::Study {
            return Ok(());
        }
        (self.last_game).take_if(|last| self.folder.is_gone_with(deleted, last));
        self.folder.remove_stale_autosave(deleted)
    }

    fn reported<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.folder.report(problem)).ok()
    }
}

/// The last try, as the program ends.
impl Drop for Storage {
    fn drop(&mut self) {
        self.retry();
    }
}
