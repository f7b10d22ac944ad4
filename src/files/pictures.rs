//! The pictures that a player saves.

use std::path::{Path, PathBuf};

use super::atomic::free_name;

/// A name in the data folder's `pictures/` that no picture has yet.
pub fn new_picture_file(data_folder: &Path) -> PathBuf {
    let now = chrono::Local::now().format("%Y-%m-%d-%H%M%S").to_string();
    free_name(&data_folder.join("pictures").join(now), "png")
}
