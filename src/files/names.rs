//! Names that no file has yet.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::{self, Disk, PlatformDisk};

/// Renames a file that cannot be read, so that a new one can take its place. Gives the new name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    set_aside_on(&PlatformDisk, path)
}

pub(super) fn set_aside_on(disk: &dyn Disk, path: &Path) -> io::Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let stem = path.with_file_name(format!("{stem}-unreadable"));
    let kept_as = free_name(disk, &stem, &extension);
    disk.rename(path, &kept_as)?;
    Ok(kept_as)
}

/// `stem.extension`, or if that is taken `stem-2.extension`, and so on.
pub(super) fn free_name(disk: &dyn Disk, stem: &Path, extension: &str) -> PathBuf {
    let named = |suffix: String| {
        let mut name = stem.as_os_str().to_owned();
        name.push(format!("{suffix}.{extension}"));
        PathBuf::from(name)
    };
    let mut name = named(String::new());
    let mut number = 1;
    while disk.is_taken(&name) {
        number += 1;
        name = named(format!("-{number}"));
    }
    name
}

/// For a picture that the player saves: in the data folder's `pictures/`, or among the downloads.
pub fn new_picture_file(data_folder: &Path) -> PathBuf {
    let stem = data_folder.join("pictures").join(now());
    match disk::SAVES_BY_DOWNLOAD {
        true => new_download("png"),
        false => free_name(&PlatformDisk, &stem, "png"),
    }
}

/// In a browser, writing to this file downloads it.
pub fn new_download(extension: &str) -> PathBuf {
    Path::new(disk::DOWNLOADS).join(format!("lamlameta-{}.{extension}", now()))
}

fn now() -> String {
    chrono::Local::now().format("%Y-%m-%d-%H%M%S").to_string()
}
