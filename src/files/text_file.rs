//! Reading text however it was saved, and why a file could not be read or written.

use std::cmp::Ordering;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::disk;

const LIMIT_BYTES: usize = 1 << 20;
/// With fewer accents than this, the detector may take `“a”` for Japanese.
const ENOUGH_TO_DETECT: usize = 16;

/// The text of a file of at most 1 MiB, with `\n` for every line break.
pub fn read_text(path: &Path) -> io::Result<String> {
    read_stream(disk::open(path)?)
}

/// Like [`read_text`]. It stops at the limit, even if the stream never does.
pub fn read_stream(stream: impl Read) -> io::Result<String> {
    let refusal = |cause| io::Error::new(ErrorKind::InvalidData, cause);
    let mut bytes = Vec::new();
    stream
        .take(LIMIT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > LIMIT_BYTES {
        return Err(refusal(
            "it is too large, at over 1 MiB; check that it is the right file",
        ));
    }
    let encoding = encoding_of(&bytes)
        .ok_or_else(|| refusal("it is only partly UTF-8; check its accents, and save it again"))?;
    let (text, ..) = encoding.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    // The detector knows no UTF-16, and rules UTF-8 out for a single stray byte.
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => return Some(marked),
        (_, [1..=255, 0, ..]) => return Some(UTF_16LE),
        (_, [0, 1..=255, ..]) => return Some(UTF_16BE),
        _ => {}
    }
    let letters = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let strays = bytes
        .utf8_chunks()
        .filter(|chunk| !chunk.invalid().is_empty());
    let strays = strays.count();
    match strays.cmp(&letters.filter(|letter| !letter.is_ascii()).count()) {
        Ordering::Equal if strays > 0 => None,
        Ordering::Equal | Ordering::Less => Some(UTF_8),
        Ordering::Greater if strays < ENOUGH_TO_DETECT => Some(WINDOWS_1252),
        Ordering::Greater => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // As from a Western European site, so that a doubtful text is Windows-1252.
            Some(detector.guess(Some(b"de"), Utf8Detection::Deny))
        }
    }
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
