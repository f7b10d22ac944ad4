//! `autosave.lam`, which tells Continue which game was played last. All tabs share it, so it is
//! only a copy of that game's own file.

use std::path::Path;

use super::compare::covers;
use super::games_folder::{Saved, text_for};
use crate::files::folder::GAMES;
use crate::files::{DataFolder, Problem};
use crate::record::Record;

pub const AUTOSAVE: &str = "autosave.lam";

impl DataFolder {
    /// Its text and its record.
    pub(super) fn read_autosave(&mut self) -> Result<Option<(String, Record)>, Problem> {
        self.load(AUTOSAVE, str::parse)
    }

    pub(super) fn has_version_covering(&mut self, record: &Record, folder: &str) -> bool {
        let versions = self.versions_of(record, folder);
        versions.iter().any(|file| covers(&file.record, record))
    }

    /// Call it after a file that held `old` has changed or gone. A copy that stayed behind would
    /// bring back what was taken back or deleted.
    pub(super) fn remove_stale_autosave(&mut self, old: &Record) -> Result<(), Problem> {
        match self.read_record(&self.file(AUTOSAVE)?) {
            Some(copy) if self.is_gone_with(old, &copy.record) => self.remove(&copy.path),
            _ => Ok(()),
        }
    }

    /// Whether `copy` was part of `old`, and is now part of no saved game.
    pub(super) fn is_gone_with(&mut self, old: &Record, copy: &Record) -> bool {
        old.id() == copy.id() && covers(old, copy) && !self.has_version_covering(copy, GAMES)
    }

    /// Writes a record to a file of the player's choice, or offers it as a download.
    pub(super) fn save_as(&mut self, path: &Path, record: &Record) -> Result<Saved, Problem> {
        if self.disk.is_download(path) {
            self.write(path, &text_for(path, record)?)?;
            return Ok(Saved::Offered(path.to_owned()));
        }
        let is_saved_game = self.is_saved_game(path);
        let old = self.read_record(path).filter(|_| is_saved_game);
        self.write_over(path, record)?;
        if let Some(old) = old {
            self.remove_stale_autosave(&old.record)?;
        }
        Ok(match is_saved_game {
            true => Saved::InSavedGames,
            false => Saved::InFile(path.to_owned()),
        })
    }

    /// The saved game that has grown from an autosave: by notes, by links, or in a second copy.
    pub(super) fn latest_version(&mut self, autosave: Record) -> Record {
        let mut versions = self.versions_of(&autosave, GAMES);
        versions.retain(|file| {
            // Games from version 0.1 can share an identity, so a longer one may be another game.
            let is_sure = !autosave.has_derived_id() || file.record.game() == autosave.game();
            is_sure && covers(&file.record, &autosave)
        });
        let latest = versions.into_iter().next();
        latest.map_or(autosave, |file| file.record)
    }
}
