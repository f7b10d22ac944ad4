//! A cached result, which counts only for the build and the job that made it.

use std::io;
use std::path::Path;

use super::{modified, write_atomically};

/// A larger one would take as long to read as to make.
const MOST_BYTES: usize = 96 << 20;

/// None if the file is missing or damaged, or was written for anything else.
pub fn read(file: &Path, job: &[u8]) -> Option<Vec<u8>> {
    let mut result = std::fs::read(file).ok()?;
    let stored = result.split_off(result.len().checked_sub(size_of::<u32>())?);
    (stored == checksum(job, &result)?).then_some(result)
}

pub fn write(file: &Path, job: &[u8], mut result: Vec<u8>) -> io::Result<()> {
    let checksum = checksum(job, &result).filter(|_| result.len() <= MOST_BYTES);
    result.extend(checksum.ok_or(io::ErrorKind::Unsupported)?);
    write_atomically(file, &result)
}

fn checksum(job: &[u8], result: &[u8]) -> Option<[u8; 4]> {
    let built = modified(&std::env::current_exe().ok()?)?;
    let mut hasher = crc32fast::Hasher::new();
    for part in [&built.timestamp_micros().to_le_bytes(), job, result] {
        hasher.update(part);
    }
    Some(hasher.finalize().to_le_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_result_of_the_same_job_is_read() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("cache/scene.bin");
        assert_eq!(read(&file, b"mora"), None);
        write(&file, b"mora", b"stones".to_vec()).unwrap();
        assert_eq!(read(&file, b"mora").unwrap(), b"stones");
        assert_eq!(read(&file, b"veranda"), None);
        let whole = std::fs::read(&file).unwrap();
        for length in 0..whole.len() {
            std::fs::write(&file, &whole[..length]).unwrap();
            assert_eq!(read(&file, b"mora"), None);
        }
    }
}
