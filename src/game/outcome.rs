//! How a game ends, and who has won.

use super::{Position, Score, Side};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// A side captured the short format's target.
    Target,
    /// The player to move has no legal move.
    NoMove,
    /// The same board stood for the third time with the same player to move.
    Repetition,
    /// The short format's moves ran out.
    MoveLimit,
    /// A player gave up.
    Conceded,
}

impl Ending {
    /// The name in records and JSON.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::NoMove => "no-move",
            Self::Repetition => "repetition",
            Self::MoveLimit => "move-limit",
            Self::Conceded => "conceded",
        }
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Why it ended.
    pub ending: Ending,
    /// The pairs captured in play.
    pub captured: Score,
    /// The pairs left in each side's own row, where the ending counts them.
    pub leftover: Score,
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
}

impl Outcome {
    /// Scores a game that ended by the rules in `position`.
    pub(crate) fn of(position: &Position, ending: Ending) -> Self {
        let mut leftover = Score::default();
        if matches!(ending, Ending::NoMove | Ending::Repetition) {
            for side in Side::BOTH {
                leftover[side] = (position.board().seeds_in_row(side) / 2) as u8;
            }
        }
        let mut outcome = Self {
            ending,
            captured: position.captured(),
            leftover,
            winner: None,
        };
        outcome.winner = outcome.score().leader();
        outcome
    }

    pub(super) fn conceded(position: &Position, loser: Side) -> Self {
        Self {
            winner: Some(loser.opponent()),
            ..Self::of(position, Ending::Conceded)
        }
    }

    /// The final pairs: captured and leftover together.
    pub fn score(&self) -> Score {
        let [south, north] = Side::BOTH.map(|side| self.captured[side] + self.leftover[side]);
        Score::new(south, north)
    }
}
