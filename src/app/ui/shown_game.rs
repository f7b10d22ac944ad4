//! The game as far as it has been shown. The interface reads this, and so gives nothing away.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::animation::Shown;
use crate::app::rules::CurrentGame;
use crate::engine::Race;
use crate::game::{Format, Outcome, Position, Score, Side};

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

    /// The pairs captured so far, and at the end those gathered from the rows.
    pub fn score(&self) -> Score {
        self.shown.captured()
    }

    /// The last position that has been shown whole.
    pub fn position(&self) -> &Position {
        let sown = self.shown.sowing().map(|sowing| sowing.played.before());
        let demonstrated = self.shown.demonstration().map(|it| &it.position);
        sown.or(demonstrated)
            .unwrap_or(self.current.game().position())
    }

    pub fn has_the_turn(&self, side: Side) -> bool {
        let is_under_way = self.outcome().is_none() && !self.current.awaits_an_opponent();
        is_under_way && self.shown.gatherer().is_none() && self.shown.mover() == side
    }

    /// How many moves a side still has in a short game. One that is being sown is not yet spent.
    pub fn moves_left(&self, side: Side) -> u32 {
        let position = self.position();
        let left = Format::SHORT_MOVES.saturating_sub(position.move_number() - 1);
        (left + u32::from(position.mover() == side)) / 2
    }

    pub fn race(&self) -> Option<Race> {
        let game = self.current.game();
        let is_sown = self.shown.sowing().is_some() && self.shown.gatherer().is_none();
        let goes_on = game.outcome().is_none() || is_sown;
        Race::at(self.position(), game.format())
            .filter(|_| goes_on && self.current.kind().is_whole_game())
    }

    /// Whether the race began within so many moves.
    pub fn is_race_younger_than(&self, moves: usize) -> bool {
        let game = self.current.game();
        let then = game.positions().iter().rev().nth(moves);
        self.race().is_some() && then.is_none_or(|then| Race::at(then, game.format()).is_none())
    }

    /// The result, once the last move has been seen.
    pub fn outcome(&self) -> Option<Outcome> {
        self.current
            .game()
            .outcome()
            .filter(|_| self.shown.is_still())
    }
}
