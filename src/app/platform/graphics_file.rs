//! What is remembered of the graphics adapter from one run to the next.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::worker::{JobCounter, Worker};
use crate::files::{DataFolder, read_text, write_atomically};

/// Keeps what has been measured of the adapter, in the data folder's cache. If the file is damaged
/// or cannot be written, the measuring is done again.
#[derive(Resource)]
pub struct GraphicsFile {
    text_at_start: Option<String>,
    writer: Worker<Option<PathBuf>>,
}

impl GraphicsFile {
    pub fn open(folder: &DataFolder) -> Self {
        let file = folder.cache_file("graphics.toml");
        Self {
            text_at_start: file.as_ref().and_then(|file| read_text(file).ok()),
            writer: Worker::start(file, &JobCounter::default()),
        }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        toml::from_str(self.text_at_start.as_ref()?).ok()
    }

    pub fn write(&self, value: &impl Serialize) {
        let text = toml::to_string(value).unwrap_or_default();
        self.writer.tell(move |file| {
            if let Some(file) = file {
                _ = write_atomically(file, text.as_bytes());
            }
        });
    }
}
