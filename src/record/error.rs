//! Why a record could not be read.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::files::text_file;

/// A stray word is quoted up to this length, because a wrong file may be one huge word.
const QUOTED_CHARS: usize = 24;

/// Why a record could not be read. Its message names the file, the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    file: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
}

impl RecordError {
    /// The line at fault, counted from 1, unless the file as a whole is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(super) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self {
            file: None,
            line: Some(line),
            cause: cause.to_string(),
        }
    }

    pub(crate) fn in_file(self, file: &Path) -> Self {
        Self {
            file: Some(file.to_owned()),
            ..self
        }
    }
}

impl From<io::Error> for RecordError {
    fn from(error: io::Error) -> Self {
        Self {
            file: None,
            line: None,
            cause: text_file::plain_cause(&error),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{}, line {line}: ", file.display())?,
            (Some(file), None) => write!(f, "cannot read {}: ", file.display())?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for RecordError {}

/// Someone's text in quotes, shortened and safe to print.
pub(super) fn quoted(text: &str) -> String {
    let mut shown: String = text.chars().take(QUOTED_CHARS).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    format!("{shown:?}")
}
