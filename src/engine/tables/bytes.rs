//! The tables as bytes: a name with a version, the entries, and a CRC-32 of both.

use super::index::POSITIONS;
use super::{Entry, Guarantee, Tables};

const NAME: &[u8] = b"Lamlameta endgames 1\n";
const ENTRY_BYTES: usize = 4;
const CHECKSUM_BYTES: usize = 4;

impl Tables {
    /// The length of [`Self::to_bytes`].
    pub const BYTES: usize = NAME.len() + POSITIONS * ENTRY_BYTES + CHECKSUM_BYTES;

    /// The tables, or what is wrong with the bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, &'static str> {
        let whole = bytes
            .split_last_chunk()
            .filter(|_| bytes.len() == Self::BYTES);
        let (body, &sum) = whole.ok_or("the file has the wrong length")?;
        if crc32fast::hash(body) != u32::from_le_bytes(sum) {
            return Err("the checksum is wrong");
        }
        let entries = body
            .strip_prefix(NAME)
            .ok_or("they are from another version")?;
        let entry = |&[a, b, c, d]: &[u8; ENTRY_BYTES]| Entry {
            mover: Guarantee(i16::from_le_bytes([a, b])),
            waiter: Guarantee(i16::from_le_bytes([c, d])),
        };
        Ok(Self(entries.as_chunks().0.iter().map(entry).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(Self::BYTES);
        bytes.extend(NAME);
        for entry in &self.0 {
            bytes.extend(entry.mover.0.to_le_bytes());
            bytes.extend(entry.waiter.0.to_le_bytes());
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}
