//! Reading text however it was saved. Records, settings, exhibits and languages all come this way.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const LIMIT_BYTES: usize = 1 << 20;

/// The text of a file of at most 1 MiB, with `\n` for every line break.
pub fn read_text(path: &Path) -> io::Result<String> {
    if path.is_dir() {
        return Err(io::Error::new(
            ErrorKind::IsADirectory,
            "it is a folder, not a file",
        ));
    }
    read_stream(File::open(path)?)
}

/// Like [`read_text`]. It stops at the limit, even if the stream never does.
pub fn read_stream(stream: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    stream
        .take(LIMIT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > LIMIT_BYTES {
        return Err(io::Error::new(
            ErrorKind::FileTooLarge,
            "it is too large, at over 1 MiB; check that it is the right file",
        ));
    }
    // A byte-order mark overrules the guess.
    let (text, ..) = guess_encoding(&bytes).decode(&bytes);
    Ok(with_plain_line_breaks(&text))
}

/// Turns the line breaks of Windows and of old Macs into `\n`.
pub fn with_plain_line_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Why a file could not be read or written, without the error number or a temporary file's name.
pub fn plain_cause(error: &io::Error) -> String {
    if error.kind() == ErrorKind::NotFound {
        return "there is no such file or folder; check the name".to_owned();
    }
    let message = error.to_string();
    match message.split_once(" (os error") {
        Some((cause, _)) => cause.to_lowercase(),
        None => message,
    }
}

/// In UTF-16 every Latin letter has a zero byte, and its place gives the byte order away.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |first| {
        let every_other = bytes.iter().skip(first).step_by(2);
        every_other.filter(|&&byte| byte == 0).count()
    };
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if even.abs_diff(odd) > bytes.len() / 8 {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
