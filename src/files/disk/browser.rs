//! The disk that `assets/web/app/disk.js` makes of a browser. What begins with `./` lies beside the
//! page, and is absent unless `site.js` has fetched it. The rest is in storage.

use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};
use wasm_bindgen::prelude::*;

pub const SAVES_BY_DOWNLOAD: bool = true;

#[wasm_bindgen(js_namespace = ["host", "disk"])]
extern "C" {
    #[wasm_bindgen(js_name = read)]
    fn contents(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch)]
    fn write(path: &str, contents: &[u8]) -> Result<(), Refusal>;
    #[wasm_bindgen(catch, js_name = rename)]
    fn move_file(from: &str, to: &str) -> Result<(), Refusal>;
    #[wasm_bindgen(catch)]
    fn remove(path: &str) -> Result<(), Refusal>;
    #[wasm_bindgen(js_name = list)]
    fn files_in(folder: &str) -> Vec<String>;
    /// In milliseconds since 1970.
    #[wasm_bindgen(js_name = writtenAt)]
    fn written_at(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = mayArrive)]
    fn is_unfetched(path: &str) -> bool;
}

#[wasm_bindgen(js_namespace = ["host", "kiosk"])]
extern "C" {
    /// Empty, except that each exhibit of a site has its own.
    #[wasm_bindgen(js_name = dataFolder)]
    fn data_folder() -> String;
}

#[wasm_bindgen]
extern "C" {
    /// What storage throws.
    type Refusal;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Refusal) -> String;
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        match refusal.name().as_str() {
            "QuotaExceededError" => ErrorKind::StorageFull.into(),
            _ => ErrorKind::PermissionDenied.into(),
        }
    }
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

pub fn usual_folder() -> Option<PathBuf> {
    Some(data_folder().into())
}

pub const HAS_FILE_SYSTEM: bool = false;

pub fn program_folder() -> Option<PathBuf> {
    Some(".".into())
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    contents(name(path)).ok_or(ErrorKind::NotFound.into())
}

pub fn open(path: &Path) -> io::Result<Cursor<Vec<u8>>> {
    read(path).map(Cursor::new)
}

/// A site lists no folders, so of its files these are only the ones that have been fetched.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let files = files_in(name(folder)).into_iter();
    Ok(files.map(PathBuf::from).collect())
}

pub fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

pub fn is_taken(path: &Path) -> bool {
    exists(path)
}

pub fn is_folder(_: &Path) -> bool {
    true
}

pub fn may_arrive(path: &Path) -> bool {
    is_unfetched(name(path))
}

pub fn modified(path: &Path) -> Option<DateTime<Local>> {
    DateTime::from_timestamp_millis(written_at(name(path))? as i64).map(DateTime::from)
}

/// A file has only one name here.
pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    Ok(move_file(name(from), name(to))?)
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    Ok(remove(name(path))?)
}

pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    Ok(write(name(path), contents)?)
}

/// Storage is never half written.
pub fn sweep_drafts(_: &Path) {}

/// Every tab gets the lock, so each reads a file again before it replaces it.
#[derive(Debug)]
pub struct Lock;

impl Lock {
    pub fn take(_: &Path) -> io::Result<Option<Self>> {
        Ok(Some(Self))
    }
}
