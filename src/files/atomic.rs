//! Changing files so that neither a crash nor a full disk loses what was there.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const DRAFT_PREFIX: &str = ".saving-";
/// No write takes this long, so an older draft belongs to a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Replaces a file in one step, making its folder if need be. A reader sees the old or the new.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Opened as any new file is, because a temporary one would be private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(contents)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems, such as a memory stick's, have no permissions to keep.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Renames a file that cannot be read, so that a new one can take its place. Gives the new name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let kept_as = free_name(
        &path.with_file_name(format!("{stem}-unreadable")),
        &extension,
    );
    fs::rename(path, &kept_as)?;
    Ok(kept_as)
}

/// `stem.extension`, or if that is taken `stem-2.extension`, and so on.
pub(super) fn free_name(stem: &Path, extension: &str) -> PathBuf {
    let named = |suffix: String| {
        let mut name = stem.as_os_str().to_owned();
        name.push(format!("{suffix}.{extension}"));
        PathBuf::from(name)
    };
    let mut name = named(String::new());
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = named(format!("-{number}"));
    }
    name
}

/// Removes what killed processes left half written. It is only tidying, so it may fail.
pub(super) fn sweep_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry
            .file_name()
            .to_string_lossy()
            .starts_with(DRAFT_PREFIX)
            && age().is_some_and(|age| age > ABANDONED_AFTER)
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}
