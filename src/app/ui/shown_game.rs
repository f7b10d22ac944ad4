//! The game as far as it has been shown. The interface reads this, and so gives nothing away.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::rules::CurrentGame;
use crate::game::{Outcome, Score, Side};

#[derive(SystemParam)]
pub struct ShownGame<'w> {
    pub current: Res<'w, CurrentGame>,
    pub shown: Res<'w, Shown>,
}

impl ShownGame<'_> {
    /// The row of the only person at the board, or else of the side to move.
    pub fn own_row(&self) -> Side {
        let lone_human = self.current.own_side();
        lone_human.unwrap_or(self.shown.mover())
    }

    /// The pairs captured so far, or at the end the final score.
    pub fn score(&self) -> Score {
        (self.outcome()).map_or(self.shown.captured(), |outcome| outcome.score())
    }

    /// The result, once the last move has been seen.
    pub fn outcome(&self) -> Option<Outcome> {
        self.current
            .game()
            .outcome()
            .filter(|_| self.shown.is_still())
    }
}
