//! Stores that can be made to fail: a real folder, and the page's own `disk.js` under Node.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};

use chrono::{DateTime, Local};
use lamlameta::internals::files::{DataFolder, Disk, PlatformDisk};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{fixture, scratch};

/// What the copies of the program share.
pub trait Store {
    /// As a copy that starts now has it.
    fn folder(&self, copy: usize) -> DataFolder;
    /// The files, with no faults.
    fn disk(&self) -> Box<dyn Disk>;
    fn data(&self) -> PathBuf;
    /// Where "Save as" can write.
    fn elsewhere(&self) -> PathBuf;
    /// Makes some or all writes fail.
    fn fill(&self, dice: &mut fastrand::Rng);
    fn free(&self);
}

/// The chance that a write fails, in percent, and the dice for it.
type Faults = Arc<Mutex<(u8, fastrand::Rng)>>;

pub struct Desktop {
    scratch: TempDir,
    faults: Faults,
}

impl Desktop {
    pub fn new() -> Self {
        let faults = Arc::new(Mutex::new((0, fastrand::Rng::with_seed(0))));
        let scratch = scratch();
        Self { scratch, faults }
    }

    pub fn fill_up(&self) {
        self.faults.lock().unwrap().0 = 100;
    }
}

impl Store for Desktop {
    fn folder(&self, _: usize) -> DataFolder {
        DataFolder::open(Some(self.data())).on_disk(FaultyDisk(self.faults.clone()))
    }

    fn disk(&self) -> Box<dyn Disk> {
        Box::new(PlatformDisk)
    }

    fn data(&self) -> PathBuf {
        self.scratch.path().join("data")
    }

    fn elsewhere(&self) -> PathBuf {
        self.scratch.path().join("documents")
    }

    fn fill(&self, dice: &mut fastrand::Rng) {
        *self.faults.lock().unwrap() = (dice.choice([40, 100]).unwrap(), dice.fork());
    }

    fn free(&self) {
        self.faults.lock().unwrap().0 = 0;
    }
}

#[derive(Debug)]
struct FaultyDisk(Faults);

impl FaultyDisk {
    fn has_room(&self) -> io::Result<()> {
        let (percent, dice) = &mut *self.0.lock().unwrap();
        (dice.u8(..100) >= *percent)
            .then_some(())
            .ok_or(ErrorKind::StorageFull.into())
    }
}

impl Disk for FaultyDisk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        PlatformDisk.open(path)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.has_room()?;
        PlatformDisk.write(path, contents)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.has_room()?;
        PlatformDisk.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        PlatformDisk.remove(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        PlatformDisk.list(folder)
    }

    fn is_taken(&self, path: &Path) -> bool {
        PlatformDisk.is_taken(path)
    }

    fn modified(&self, path: &Path) -> Option<DateTime<Local>> {
        PlatformDisk.modified(path)
    }

    fn is_download(&self, _: &Path) -> bool {
        false
    }
}

#[derive(Debug)]
struct Node {
    process: Child,
    answers: BufReader<ChildStdout>,
    _scratch: TempDir,
}

impl Drop for Node {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
    }
}

/// One tab of a browser.
#[derive(Clone, Debug)]
pub struct Browser {
    node: Arc<Mutex<Node>>,
    tab: usize,
}

impl Browser {
    pub fn start() -> Self {
        let scratch = scratch();
        let mut process = Command::new("node")
            .args([&fixture("browser/disk-server.js"), scratch.path()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("this test needs Node.js");
        let node = Node {
            answers: BufReader::new(process.stdout.take().unwrap()),
            process,
            _scratch: scratch,
        };
        let node = Arc::new(Mutex::new(node));
        Self { node, tab: 0 }
    }

    /// Leaves only these items in local storage.
    pub fn reset(&self, items: Value) {
        self.call("reset", [items]).unwrap();
    }

    pub fn leave_room(&self, characters: Option<usize>) {
        self.call("leaveRoom", [json!(characters)]).unwrap();
    }

    fn call<const N: usize>(&self, name: &str, details: [Value; N]) -> io::Result<Value> {
        let node = &mut *self.node.lock().unwrap();
        let line = Value::from_iter([json!(self.tab), json!(name)].into_iter().chain(details));
        let (requests, mut answer) = (node.process.stdin.as_mut().unwrap(), String::new());
        requests.write_all(format!("{line}\n").as_bytes()).unwrap();
        node.answers.read_line(&mut answer).unwrap();
        let answer: Value = answer.parse().unwrap();
        match answer["error"].as_str() {
            None => Ok(answer["value"].clone()),
            Some("QuotaExceededError") => Err(ErrorKind::StorageFull.into()),
            Some(other) => panic!("{line} threw a {other}"),
        }
    }
}

impl Store for Browser {
    fn folder(&self, tab: usize) -> DataFolder {
        let node = self.node.clone();
        DataFolder::unlocked(self.data()).on_disk(Self { node, tab })
    }

    fn disk(&self) -> Box<dyn Disk> {
        let node = self.node.clone();
        Box::new(Self { node, tab: 99 })
    }

    fn data(&self) -> PathBuf {
        PathBuf::new()
    }

    fn elsewhere(&self) -> PathBuf {
        "downloads".into()
    }

    fn fill(&self, dice: &mut fastrand::Rng) {
        self.leave_room(dice.choice([0, 20, 300]));
    }

    fn free(&self) {
        self.leave_room(None);
    }
}

/// As `src/files/disk/browser.rs` calls it.
impl Disk for Browser {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let text = self.call("read", [name(path)])?;
        let text = text.as_str().ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(text.to_owned())))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let text = json!(str::from_utf8(contents).unwrap());
        self.call("write", [name(path), text]).map(drop)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.call("rename", [name(from), name(to)]).map(drop)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.call("remove", [name(path)]).map(drop)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(serde_json::from_value(self.call("list", [name(folder)])?)?)
    }

    fn is_taken(&self, path: &Path) -> bool {
        self.open(path).is_ok()
    }

    fn modified(&self, path: &Path) -> Option<DateTime<Local>> {
        let at = self.call("writtenAt", [name(path)]).ok()?.as_i64()?;
        DateTime::from_timestamp_millis(at).map(DateTime::from)
    }

    fn is_download(&self, path: &Path) -> bool {
        path.starts_with("downloads")
    }
}

fn name(path: &Path) -> Value {
    json!(path.to_str().unwrap().replace('\\', "/"))
}
