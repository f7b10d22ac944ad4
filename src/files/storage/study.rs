//! Saves a study when the player asks, and until then keeps a copy of it in `games/`.

use std::path::PathBuf;

use super::compare::{contains, contains_moves, covers};
use super::games_folder::{OwnFile, RecordFile, Role, Saved, is_stub};
use crate::files::{DataFolder, Problem};
use crate::game::Position;
use crate::record::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveTo {
    /// Where it came from or was last saved, unless that file has changed since.
    Source,
    /// Among the saved games, from now on.
    SavedGames,
    /// This file, whatever it holds.
    Chosen(PathBuf),
}

/// Where Save writes.
#[derive(Debug)]
enum Source {
    None,
    /// With its text as this copy knows it, unless it had changed before the study was opened.
    File(PathBuf, Option<String>),
    /// The copy is the study itself, so each change is saved at once.
    Copy,
}

#[derive(Debug)]
pub struct OpenStudy {
    pub record: Record,
    pub copy: Option<OwnFile>,
    /// Why the copy or a cut version has not been written.
    pub failure: Option<Problem>,
    source: Source,
    /// As it was opened or last saved.
    saved: Record,
    /// Versions with moves that have since been deleted, which are still to be kept.
    cut: Vec<Record>,
}

impl OpenStudy {
    pub fn new(folder: &mut DataFolder, record: Record, file: Option<PathBuf>) -> Self {
        let is_this =
            |file: &RecordFile| covers(&file.record, &record) && covers(&record, &file.record);
        let (source, copy) = match file.filter(|file| !folder.disk.is_download(file)) {
            Some(path) => match folder.read_record(&path).filter(is_this) {
                Some(file) if folder.is_saved_game(&path) && file.role() == Role::Study => {
                    (Source::Copy, Some(file))
                }
                file => (Source::File(path, file.map(|file| file.text)), None),
            },
            // A page that is reloaded opens the study again, with no file.
            None => match folder.studies().into_iter().find(is_this) {
                Some(file) => (Source::Copy, Some(file)),
                None => (Source::None, None),
            },
        };
        // A position that was set up by hand is stored nowhere yet.
        let game = record.game();
        let is_set_up = matches!(source, Source::None)
            && game.moves().is_empty()
            && *game.position() != Position::START;
        Self {
            saved: if is_set_up {
                Record::default()
            } else {
                record.clone()
            },
            record,
            copy: copy.map(OwnFile::take_over),
            failure: None,
            source,
            cut: Vec::new(),
        }
    }

    /// Whether Save has anything to do.
    pub fn has_changes(&self) -> bool {
        let is_saved = matches!(self.source, Source::Copy) || self.record == self.saved;
        !is_saved || self.failure.is_some()
    }

    pub fn change(&mut self, record: Record) {
        let old = std::mem::replace(&mut self.record, record);
        // What is still in the file is kept when a save removes it.
        let is_in_file = matches!(self.source, Source::File(..)) && contains(&self.saved, &old);
        if !contains_moves(&self.record, &old) && !is_in_file && !is_stub(&old) {
            self.cut.push(old);
        }
    }

    pub fn write_copy(&mut self, folder: &mut DataFolder) -> Result<(), Problem> {
        while let Some(version) = self.cut.first() {
            folder.keep(&version.to_string(), Role::Study)?;
            self.cut.remove(0);
        }
        let has_changes = self.record != self.saved && !is_stub(&self.record);
        let next =
            Some(&self.record).filter(|_| has_changes || matches!(self.source, Source::Copy));
        self.copy.take_if(|own| !folder.is_unchanged(&own.file));
        match (&mut self.copy, next) {
            (Some(own), _) => folder.update(own, next)?,
            (None, Some(next)) => self.copy = Some(folder.add(next, Role::Study)?),
            (None, None) => {}
        }
        self.copy.take_if(|_| next.is_none());
        Ok(())
    }

    /// The caller then [writes the copy](Self::write_copy), which a save to a file makes needless.
    pub fn save(&mut self, folder: &mut DataFolder, to: SaveTo) -> Result<Saved, Problem> {
        let path = match (to, &self.source) {
            (SaveTo::Chosen(path), _) => path,
            (SaveTo::SavedGames, _) | (SaveTo::Source, Source::Copy) => {
                return self.save_in_copy(folder);
            }
            (SaveTo::Source, Source::None) => return Ok(Saved::NeedsName),
            (SaveTo::Source, Source::File(path, known)) => match folder.disk.is_taken(path) {
                true if known.is_none() || folder.read(path).ok() != *known => {
                    return Ok(Saved::FileChanged(path.clone()));
                }
                // A saved game that has been deleted meanwhile stays deleted.
                false if folder.is_saved_game(path) => return self.save_in_copy(folder),
                _ => path.clone(),
            },
        };
        let saved = folder.save_as(&path, &self.record)?;
        if !matches!(saved, Saved::Offered(_)) {
            // A study that had its own place among the saved games keeps it. And a copy that now
            // has the saved text may be the very file that it was saved to.
            let is_chosen = |own: &mut OwnFile| own.file.path.file_name() == path.file_name();
            let is_the_study = matches!(self.source, Source::Copy);
            self.copy.take_if(|own| is_the_study || is_chosen(own));
            self.source = Source::File(path, Some(self.record.to_string()));
            self.saved = self.record.clone();
        }
        Ok(saved)
    }

    fn save_in_copy(&mut self, folder: &mut DataFolder) -> Result<Saved, Problem> {
        self.source = Source::Copy;
        self.write_copy(folder)?;
        // What the player has saved is kept if a later change removes it.
        self.copy = self.copy.take().map(|own| OwnFile::take_over(own.file));
        Ok(Saved::InSavedGames)
    }
}
