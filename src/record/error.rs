//! Why a record could not be read.

use std::fmt;

/// A stray word is quoted up to this length, because a wrong file may be one huge word.
const QUOTED_CHARS: usize = 24;

/// Why a record could not be read. Its message names the file, the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    file: Option<String>,
    line: Option<usize>,
    cause: String,
}

impl RecordError {
    /// The line at fault, counted from 1, unless the file as a whole is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn at(line: impl Into<Option<usize>>, cause: impl fmt::Display) -> Self {
        Self {
            file: None,
            line: line.into(),
            cause: cause.to_string(),
        }
    }

    pub(crate) fn in_file(self, file: impl fmt::Display) -> Self {
        Self {
            file: Some(file.to_string()),
            ..self
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "cannot read {file}: ")?,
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
