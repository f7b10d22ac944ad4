//! The rules of Lamlameta. This module imports nothing else of ours, and no Bevy.
//!
//! A [`Position`] is a cheap copy that knows one move ahead. A [`Game`] adds the history, which
//! repetition, undo and the result need.

mod awa;
mod board;
mod history;
mod options;
mod outcome;
mod position;
mod side;
mod sowing;

pub use awa::{Awa, AwaSet};
pub use board::Board;
pub use history::Game;
pub use options::{Format, Rules};
pub use outcome::{Ending, Outcome, Score};
pub use position::{InvalidPosition, Position, Refusal};
pub use side::Side;
pub use sowing::{Move, Step};
