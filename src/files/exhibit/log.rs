//! The supervisor's log, which never outgrows two small files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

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

    /// Adds a line, and shows it to whoever is watching the terminal.
    pub fn tell(&self, line: &str) {
        writeln!(io::stderr(), "{line}").ok();
        self.note(line);
    }

    /// Adds a line. A full disk must not stop the exhibit, so a failure is let go.
    pub fn note(&self, line: &str) {
        if let Some(file) = &self.file {
            let now = chrono::Local::now().format("%Y-%m-%d %H:%M:%S");
            append(file, &format!("{now} {line}\n")).ok();
        }
    }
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
