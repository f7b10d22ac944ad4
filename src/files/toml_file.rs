//! What our TOML files share: a version, and mistakes by line.

use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer, Error};

/// The version of each of the formats.
pub const VERSION: i64 = 1;
/// A line at fault is quoted up to this length.
const QUOTED_CHARS: usize = 60;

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
    let at_fault = |error: Error| {
        let mut mistake = Mistake::at(text, error.span().unwrap_or_default(), "");
        let line = text.lines().nth(mistake.line - 1).unwrap_or_default();
        let line = line.trim().replace(char::is_control, " ");
        mistake.cause = format!("{} (in: {line:.QUOTED_CHARS$})", error.message());
        mistake
    };
    let spaced = with_plain_spaces(text);
    let table = table_of(text).or_else(|_| table_of(&spaced));
    let table = table.map_err(at_fault)?;
    if let Some(version) = table.get_ref().get("version") {
        let cause = match version.get_ref().as_integer() {
            Some(number) if number.as_str().parse() == Ok(VERSION) => None,
            Some(number) => Some(format!(
                "this is version {number}, and this program reads version {VERSION}; update Lamlameta"
            )),
            None => Some(format!(
                "version must be the number {VERSION}, with no quotes"
            )),
        };
        cause.map_or(Ok(()), |cause| {
            Err(Mistake::at(text, version.span(), cause))
        })?;
    }
    T::deserialize(Deserializer::from(table)).map_err(at_fault)
}

pub fn write(value: &impl Serialize) -> String {
    let fields = toml::to_string(value).expect("TOML holds every kind of field here");
    format!("version = {VERSION}\n{fields}")
}

/// A text that [`parse`] reads, with these top-level keys set. Comments and other keys stay.
pub fn with_values(text: &str, values: &toml::Table) -> String {
    values
        .iter()
        .fold(text.to_owned(), |mut text, (key, value)| {
            let spaced = with_plain_spaces(&text);
            let table = table_of(&text).or_else(|_| table_of(&spaced)).ok();
            match table.and_then(|table| Some(table.get_ref().get(key.as_str())?.span())) {
                Some(span) => text.replace_range(span, &value.to_string()),
                // At the end it might fall under a table's heading.
                None => text.insert_str(0, &format!("{key} = {value}\n")),
            }
            text
        })
}

/// A line copied from a web page has no-break spaces. Two plain ones keep every byte's offset.
fn with_plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', "  ")
}

/// The parser does not find errors in the file's order, and the later ones follow from the first.
fn table_of(text: &str) -> Result<Spanned<DeTable<'_>>, Error> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let first = errors
        .into_iter()
        .min_by_key(|error| error.span().map(|span| span.start));
    first.map_or(Ok(table), Err)
}
