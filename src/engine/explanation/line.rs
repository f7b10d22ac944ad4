//! A move with the best play after it, and what a player can count at its end.

use serde::{Deserialize, Serialize};

use crate::engine::Race;
use crate::game::{Awa, Game, Move, Side};

/// The moves that are shown for one of two choices. The first is the choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub moves: Vec<Move>,
    pub end: LineEnd,
}

/// How things stand after a line, for the player of its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineEnd {
    GoesOn,
    /// With each side's spare moves, and the side that the count favours.
    Race {
        own: u32,
        opposing: u32,
        leader: Option<Side>,
    },
    /// With each side's pairs.
    Over {
        own: u8,
        opposing: u8,
    },
}

impl Line {
    /// The moves of `game` from this index on.
    pub(super) fn of(game: &Game, first: usize) -> Self {
        let side = game.positions()[first].mover();
        let end = match (
            game.outcome(),
            Race::counted(game.position(), game.format()),
        ) {
            (Some(outcome), _) => LineEnd::Over {
                own: outcome.score()[side],
                opposing: outcome.score()[side.opponent()],
            },
            (None, Some(race)) => LineEnd::Race {
                own: race.spare_moves(side),
                opposing: race.spare_moves(side.opponent()),
                leader: race.leader(),
            },
            (None, None) => LineEnd::GoesOn,
        };
        let moves = (first..).map_while(|index| game.retrace(index)).collect();
        Self { moves, end }
    }

    pub fn awa(&self) -> Awa {
        self.moves[0].awa()
    }

    /// The pairs that its first player captures.
    pub fn won(&self) -> usize {
        captured_in(self.moves.iter().step_by(2))
    }

    pub fn lost(&self) -> usize {
        captured_in(self.moves.iter().skip(1).step_by(2))
    }

    pub fn ends_the_game(&self) -> bool {
        matches!(self.end, LineEnd::Over { .. })
    }
}

fn captured_in<'a>(moves: impl Iterator<Item = &'a Move>) -> usize {
    moves.map(|played| played.captured().len()).sum()
}
