//! Reads `progress.toml`, and adds changes to it.

use super::record::{Change, Progress};
use crate::files::{DataFolder, Problem};

const NAME: &str = "progress.toml";

#[derive(Debug, Default)]
pub struct ProgressFile {
    unsaved: Vec<Change>,
}

impl ProgressFile {
    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Writes these changes, and any that could not be written before. Gives the progress with all
    /// of them, unless the file can be neither read nor set aside.
    pub fn update(&mut self, folder: &mut DataFolder, changes: Vec<Change>) -> Option<Progress> {
        self.unsaved.extend(changes);
        let read = folder.load(NAME, Progress::from_toml);
        let read = read.map_err(|problem| folder.report(problem)).ok()?;
        let before = read.map(|(_, progress)| progress).unwrap_or_default();
        let mut progress = before.clone();
        self.unsaved
            .iter()
            .for_each(|change| progress.apply(change));
        let write =
            || -> Result<(), Problem> { folder.write(&folder.file(NAME)?, &progress.to_toml()) };
        match (progress != before).then(write) {
            Some(Err(problem)) => folder.report(problem),
            _ => self.unsaved.clear(),
        }
        Some(progress)
    }
}
