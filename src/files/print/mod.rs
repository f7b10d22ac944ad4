//! The sheet for a class: a board to play on with beans, the rules in pictures, puzzles and answers.

mod diagram;
mod document;
mod sheet;
mod typeface;

pub use sheet::{Paper, class_sheet};
