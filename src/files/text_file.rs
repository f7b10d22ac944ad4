//! Reading a text file, and why a file could not be read or written.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::disk;
use crate::record::MOST_BYTES;

/// The text of a file of at most 1 MiB, with `\n` for every line break.
pub fn read_text(path: &Path) -> io::Result<String> {
    read_stream(disk::open(path)?)
}

/// Like [`read_text`]. It stops at the limit, even if the stream never does.
pub fn read_stream(stream: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    stream.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        let cause = "it is too large, at over 1 MiB; check that it is the right file";
        return Err(io::Error::new(ErrorKind::InvalidData, cause));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    // A Western European domain makes a short text Windows-1252. A byte-order mark outranks this.
    let encoding = detector.guess(Some(b"de"), Utf8Detection::Allow);
    let (text, ..) = encoding.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Why a file could not be read or written, in terms that the interface can translate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("permission denied")]
    NotAllowed,
    #[error("the disk is full")]
    DiskFull,
    #[error("the disk is read-only")]
    ReadOnly,
    #[error("there is no such file or folder; check the name")]
    NotFound,
    #[error("a file stands where a folder should be")]
    FileForFolder,
    #[error("it is a folder, not a file")]
    IsFolder,
    #[error("file too large")]
    TooLarge,
    /// In the system's words, or the reader's.
    #[error("{0}")]
    Other(String),
}

impl From<&io::Error> for Cause {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied => Self::NotAllowed,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => Self::FileForFolder,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::FileTooLarge => Self::TooLarge,
            _ => {
                let message = error.to_string();
                Self::Other(message.split(" (os error").take(1).collect())
            }
        }
    }
}

/// The [`Cause`], in English.
pub fn plain_cause(error: &io::Error) -> String {
    Cause::from(error).to_string()
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
