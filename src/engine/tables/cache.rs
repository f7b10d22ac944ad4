//! The tables on disk: a name with a version, the entries, and a CRC-32 of both.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::index::POSITIONS;
use super::{Entry, Guarantee};
use crate::files::write_atomically;

const NAME: &[u8] = b"Lamlameta endgames ";
const VERSION: &[u8] = b"1\n";
const ENTRY_BYTES: usize = 4;
const CHECKSUM_BYTES: usize = 4;
const FILE_BYTES: usize = NAME.len() + VERSION.len() + POSITIONS * ENTRY_BYTES + CHECKSUM_BYTES;

/// The entries, or `None` if there is no such file yet.
pub(super) fn read(path: &Path) -> io::Result<Option<Vec<Entry>>> {
    let damaged = |fault: &str| io::Error::new(ErrorKind::InvalidData, fault);
    match path.metadata() {
        Err(fault) if matches!(fault.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Ok(file) if file.len() != FILE_BYTES as u64 => {
            return Err(damaged("the file has the wrong length"));
        }
        _ => {}
    }
    let bytes = std::fs::read(path)?;
    let body = match bytes.split_last_chunk() {
        Some((body, &sum)) if crc32fast::hash(body) == u32::from_le_bytes(sum) => body,
        _ => return Err(damaged("the checksum is wrong")),
    };
    let entries = (body
        .strip_prefix(NAME)
        .and_then(|rest| rest.strip_prefix(VERSION)))
    .ok_or_else(|| damaged("they are from another version"))?;
    let entry = |&[a, b, c, d]: &[u8; ENTRY_BYTES]| Entry {
        mover: Guarantee(i16::from_le_bytes([a, b])),
        waiter: Guarantee(i16::from_le_bytes([c, d])),
    };
    Ok(Some(entries.as_chunks().0.iter().map(entry).collect()))
}

pub(super) fn write(path: &Path, entries: &[Entry]) -> io::Result<()> {
    let mut bytes = Vec::with_capacity(FILE_BYTES);
    bytes.extend([NAME, VERSION].concat());
    for entry in entries {
        bytes.extend(entry.mover.0.to_le_bytes());
        bytes.extend(entry.waiter.0.to_le_bytes());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    write_atomically(path, &bytes)
}
