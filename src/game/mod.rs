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
mod score;
mod side;
mod sowing;
mod trace;

pub use awa::{Awa, AwaSet};
pub use board::Board;
pub use history::Game;
pub use options::{Format, Rules};
pub use outcome::{Ending, Outcome};
pub use position::{InvalidPosition, Position, Refusal};
pub use score::Score;
pub use side::Side;
pub use sowing::Step;
pub use trace::Move;
