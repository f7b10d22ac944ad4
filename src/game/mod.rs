//! The rules of Lamlameta. This module imports nothing else of ours, and no Bevy.
//!
//! A [`Position`] is a cheap copy that knows one move ahead. A [`Game`] adds the history, which
//! repetition, undo and the result need.
//!
//! ```
//! use lamlameta::game::{Awa, Game, Refusal, Side};
//!
//! let awa = |letter| Awa::from_letter(letter).unwrap();
//! let mut game = Game::default();
//! let opening = game.play(awa('K'))?;
//! assert_eq!((opening.laps(), opening.drops()), (9, 26));
//!
//! assert_eq!(game.position().mover(), Side::North);
//! assert_eq!(game.play(awa('d')), Err(Refusal::Empty));
//! assert_eq!(game.up_to(0), Game::default());
//! # Ok::<(), Refusal>(())
//! ```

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
