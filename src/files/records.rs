//! Records from files.

use std::io;
use std::path::Path;

use super::text_file::{plain_cause, read_stream, read_text};
use crate::record::{Record, RecordError};

impl Record {
    /// Reads a file of at most 1 MiB, in UTF-8, UTF-16 or Windows-1252. An error names the file.
    pub fn read(path: &Path) -> Result<Self, RecordError> {
        let read = || read_text(path)?.parse();
        read().map_err(|error: RecordError| error.in_file(path.display()))
    }

    /// Like [`Self::read`], from a file's contents.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        read_stream(bytes)?.parse()
    }
}

impl From<io::Error> for RecordError {
    fn from(error: io::Error) -> Self {
        Self::at(None, plain_cause(&error))
    }
}
