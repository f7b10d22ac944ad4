//! The unit in which the search weighs positions.

use std::ops::Neg;

/// What one pair of final margin is worth.
pub(super) const PAIR: i32 = 256;
/// Added to a won short game, which no lead that is still being played for can equal.
pub(super) const VICTORY: i32 = 64 * PAIR;
/// More than any position is worth.
pub(super) const INFINITE: i32 = 100 * PAIR;

/// A final margin for the player to move, in 256ths of a pair.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Margin {
    pub score: i32,
    /// Whether no estimate went into it. A score outside the search's window is a proven bound.
    pub proven: bool,
}

impl Margin {
    pub const fn proven(score: i32) -> Self {
        Self {
            score,
            proven: true,
        }
    }

    pub const fn estimated(score: i32) -> Self {
        Self {
            score,
            proven: false,
        }
    }

    /// The margin in pairs.
    pub fn pairs(self) -> f32 {
        let bonus = if self.score.abs() > VICTORY / 2 {
            VICTORY
        } else {
            0
        };
        (self.score - bonus * self.score.signum()) as f32 / PAIR as f32
    }
}

impl Neg for Margin {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            score: -self.score,
            ..self
        }
    }
}
