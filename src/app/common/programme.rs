//! What can be watched, and what can be learnt.

use crate::engine::Level;
use crate::game::{Format, Game, Move, Rules};
use crate::record::Record;

/// What there is to watch.
#[derive(Clone, Debug)]
pub enum Programme {
    /// One record, which stays on its result.
    Record(Box<Record>),
    /// The example games in turn, from this one on.
    Examples(usize),
    /// Game after game between South's level and North's.
    Levels([Level; 2], Rules, Format),
}

impl Programme {
    /// Strong enough to make sense, and weak enough to let captures happen.
    pub const USUAL_LEVELS: [Level; 2] = [Level::ALL[2]; 2];

    /// One move, out of its game.
    pub fn of_move(played: &Move) -> Self {
        let mut game = Game::starting_at(*played.before(), Rules::Standard, Format::Full);
        _ = game.play(played.awa());
        Self::Record(Record::new(game).into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Course {
    #[default]
    /// The rules.
    Lessons,
    /// How to play well.
    Strategy,
    Puzzles,
    /// The player's own.
    Blunders,
}
