//! The supervisor's log, which never outgrows two small files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::STAFF_QUIT;
use crate::files::disk;

/// What marks a line as a problem: the game's own levels, a panic, and the supervisor's restarts.
const PROBLEM_MARKS: [&str; 6] = [
    " WARN ",
    " ERROR ",
    "warning: ",
    "error: ",
    "panicked",
    "restarting in",
];
const RECENT_LINES: usize = 8;
const DATE_BYTES: usize = "2027-03-04 09:30:00 ".len();

/// Dated lines, on standard error and in a file.
#[derive(Debug)]
pub struct Log {
    file: Option<PathBuf>,
}

impl Log {
    /// The log's name in the data folder. The one before it is `showcase.old.log`.
    pub const FILE: &str = "showcase.log";
    /// Neither file grows beyond this.
    pub const LIMIT_BYTES: u64 = 256 * 1024;

    /// Without a folder, the lines go to standard error alone.
    pub fn new(folder: Option<&Path>) -> Self {
        Self {
            file: folder.map(|folder| folder.join(Self::FILE)),
        }
    }

    /// The last few warnings and failures since the staff last quit, oldest first and each once.
    pub fn recent(folder: &Path) -> Vec<String> {
        let file = folder.join(Self::FILE);
        let logs =
            [file.with_extension("old.log"), file].map(|log| disk::read(&log).unwrap_or_default());
        let log = String::from_utf8_lossy(&logs.concat()).into_owned();
        let mut seen = BTreeSet::new();
        let mut recent: Vec<_> = (log.lines().rev())
            .filter_map(|line| line.split_at_checked(DATE_BYTES))
            .take_while(|(_, line)| *line != STAFF_QUIT)
            .filter(|(_, line)| PROBLEM_MARKS.iter().any(|mark| line.contains(mark)))
            .map(|(date, line)| (date, message_of(line)))
            .filter(|(_, message)| seen.insert(*message))
            .map(|(date, message)| format!("{date}{message}"))
            .take(RECENT_LINES)
            .collect();
        recent.reverse();
        recent
    }

    /// Adds a line, and prints it on standard error too.
    pub fn echo(&self, line: &str) {
        writeln!(io::stderr(), "{line}").ok();
        self.write(line);
    }

    /// Adds a line. A full disk must not stop the exhibit, so a failure is ignored.
    pub fn write(&self, line: &str) {
        if let Some(file) = &self.file {
            let now = chrono::Local::now().format("%Y-%m-%d %H:%M:%S");
            append(file, &format!("{now} {line}\n")).ok();
        }
    }
}

/// The game's own lines begin with a time, a level and a module, which tell the staff nothing.
fn message_of(line: &str) -> &str {
    let from_module = line.split_once(" WARN ").or(line.split_once(" ERROR "));
    from_module
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(line, |(_, message)| message)
}

fn append(file: &Path, line: &str) -> io::Result<()> {
    match fs::metadata(file) {
        Ok(log) if log.len() + line.len() as u64 > Log::LIMIT_BYTES => {
            fs::rename(file, file.with_extension("old.log"))?;
        }
        Ok(_) => {}
        Err(_) => fs::create_dir_all(file.parent().unwrap_or(file))?,
    }
    let mut log = File::options().append(true).create(true).open(file)?;
    log.write_all(line.as_bytes())
}
