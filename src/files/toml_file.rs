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

    // A line copied from a web page has no-break spaces. Two plain ones keep every byte's place.
    let mended = match text.parse::<toml::Table>() {
        Ok(_) => text.to_owned(),
        Err(_) => text.replace('\u{a0}', "  "),
    };
    let text = mended.as_str();
    let explain = |error| explained(text, &error);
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

/// The parser's complaint, in the words of someone who edits the file rather than the program.
fn explained(text: &str, error: &toml::de::Error) -> Mistake {
    const PLAIN_WORDS: [(&str, &str); 9] = [
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("unknown variant", "unknown value"),
        ("invalid type: ", "found "),
        ("expected f64", "expected a number"),
        ("expected i64", "expected a whole number"),
        ("expected a boolean", "expected true or false"),
        (
            "map, expected a sequence",
            "[single] brackets, expected [[double]] ones",
        ),
        ("expected a sequence", "expected a list in [brackets]"),
    ];
    let cause = PLAIN_WORDS
        .iter()
        .fold(error.message().to_owned(), |cause, (jargon, plain)| {
            cause.replace(jargon, plain)
        });
    let mut mistake = Mistake::at(text, error.span().unwrap_or_default(), cause);
    let line = text.lines().nth(mistake.line - 1).unwrap_or_default();
    if text.parse::<toml::Table>().is_err() {
        mistake.cause = format!("{}; {}", mistake.cause, syntax_advice(line));
    }
    mistake
}

/// The likeliest way out of a line that is not TOML at all.
fn syntax_advice(line: &str) -> &'static str {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    if value.contains(['“', '”', '„', '‘']) && !value.contains('"') {
        "use straight quotes (\")"
    } else if value.contains('\\') {
        "write / instead of \\ in a path"
    } else if value.starts_with(|c: char| c.is_ascii_digit()) {
        "write a number with a point and no unit, as in 0.5"
    } else if value.eq_ignore_ascii_case("true") || value.eq_ignore_ascii_case("false") {
        "write each key once, and true or false in small letters"
    } else {
        "write each key once, as key = \"text\", and begin a remark with #"
    }
}
