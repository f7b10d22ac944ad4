//! The terminal and the files named on it. Nothing here panics when a pipe closes.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use crate::files::text_file::{read_stream, read_text};
use crate::record::{Expected, Record};

/// A failure whose message a child process has printed.
#[derive(Debug, thiserror::Error)]
#[error("see the message above")]
pub struct AlreadyReported;

/// Prints a line on standard output.
pub fn say(text: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Prints an error or a warning on standard error. A failure to print is ignored.
pub fn complain(kind: &str, text: impl Display) {
    writeln!(io::stderr(), "{kind}: {text}").ok();
}

/// Whether the reader of our output has left, as `head` does. That is no failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

/// Reads a record from a file, or from standard input for `-`, and prints its warning.
pub fn read_record(file: &Path, expected: Expected) -> anyhow::Result<Record> {
    let (name, text) = if file == "-" {
        (Path::new("standard input"), read_stream(io::stdin()))
    } else {
        (file, read_text(file))
    };
    let read = || Record::parse_as(&text?, expected);
    let record = read().map_err(|error| error.in_file(name.display()))?;
    if let Some(warning) = record.warning() {
        complain("warning", format_args!("{}, {warning}", name.display()));
    }
    Ok(record)
}

/// A bar on standard error, which shows only in a terminal and clears itself when dropped.
pub fn progress_bar(label: &str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}%");
    ProgressBar::new(steps)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(label.to_owned())
}
