//! All the game's text, in every language that is built in or that a curator has added.

mod catalogue;
mod check;
mod file;
mod fonts;
mod sources;
mod words;

pub use catalogue::Language;
pub use check::check_languages;
pub use file::LanguageFile;
pub use fonts::{Font, add_fonts_for, fetch_fonts_for};
pub use sources::{Sources, folders};
pub use words::Words;

/// The language that has every message, and is the fallback for all others.
const ENGLISH: &str = "en";
