//! A file that several windows or tabs change. It is never written from memory: each change is made
//! to what the file holds at that moment, so one cannot undo another's.

use serde::Serialize;

use super::toml_file::{self, Mistake};
use super::{DataFolder, Problem};

/// What such a file holds.
pub trait Shared: Clone + Default + PartialEq + Serialize {
    const FILE_NAME: &str;
    type Change: std::fmt::Debug;

    fn from_toml(text: &str) -> Result<Self, Mistake>;
    fn apply(&mut self, change: &Self::Change);
}

#[derive(Debug)]
pub struct SharedFile<T: Shared> {
    unsaved: Vec<T::Change>,
}

impl<T: Shared> SharedFile<T> {
    pub fn new() -> Self {
        let unsaved = Vec::new();
        Self { unsaved }
    }

    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Writes these changes, and any that could not be written before. Gives the contents with all
    /// of them, unless the file can be neither read nor set aside.
    pub fn update(&mut self, folder: &mut DataFolder, changes: Vec<T::Change>) -> Option<T> {
        self.unsaved.extend(changes);
        let read = folder.load(T::FILE_NAME, T::from_toml);
        let read = read.map_err(|problem| folder.report(problem)).ok()?;
        let before = read.map(|(_, contents)| contents).unwrap_or_default();
        let mut contents = before.clone();
        self.unsaved
            .iter()
            .for_each(|change| contents.apply(change));
        let write = || -> Result<(), Problem> {
            folder.write(&folder.file(T::FILE_NAME)?, &toml_file::write(&contents))
        };
        match (contents != before).then(write) {
            Some(Err(problem)) => folder.report(problem),
            _ => self.unsaved.clear(),
        }
        Some(contents)
    }

    pub fn retry(&mut self, folder: &mut DataFolder) {
        if self.has_unsaved_changes() {
            self.update(folder, Vec::new());
        }
    }
}
