//! What the settings and the exhibit's set-up share: TOML with a version, and mistakes by line.

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

/// The version of both formats.
pub const VERSION: i64 = 1;

/// Something wrong in a TOML file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Mistake {
    pub line: usize,
    pub cause: String,
}

impl Mistake {
    /// A mistake in these bytes of `text`.
    pub fn at(text: &str, span: Range<usize>, cause: impl ToString) -> Self {
        let before = text.bytes().take(span.start);
        Self {
            line: 1 + before.filter(|&byte| byte == b'\n').count(),
            cause: cause.to_string(),
        }
    }
}

/// Reads `text`, unless it is of another version. One that names no version is of this one.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<Spanned<i64>>,
    }

    let explain = |error: toml::de::Error| {
        Mistake::at(text, error.span().unwrap_or_default(), error.message())
    };
    let Versioned { version } = toml::from_str(text).map_err(explain)?;
    if let Some(version) = version.filter(|version| *version.get_ref() != VERSION) {
        let cause = format!(
            "this is version {}, and this program reads version {VERSION}; update Lamlameta",
            version.get_ref()
        );
        return Err(Mistake::at(text, version.span(), cause));
    }
    toml::from_str(text).map_err(explain)
}
