//! What the player has seen so far, which trails the rules while a move is being shown.

use bevy::prelude::*;

use super::demonstration::Demonstration;
use super::gathering::{Gathering, gathered};
use super::{MoveTiming, Playback};
use crate::game::{Awa, Board, Move, Position, Score, Side, Step};

/// A move in the middle of being shown.
#[derive(Clone, Debug)]
pub struct Sowing {
    pub played: Move,
    pub timing: MoveTiming,
    /// Seconds of stillness before and after the move, for the director to come in and go out.
    pub camera_pause: f32,
    /// Seconds since the first lift; negative during the camera pause.
    pub time: f32,
    /// How many steps have been shown.
    pub steps_shown: usize,
    /// If the move ends the game, the pairs that each row still holds, and how they are gathered.
    pub(super) leftover: Score,
    pub(super) gatherings: Vec<Gathering>,
}

impl Sowing {
    /// How many handfuls have been lifted.
    pub fn lap(&self) -> usize {
        let seen = self.played.steps()[..self.steps_shown].iter();
        seen.filter(|step| matches!(step, Step::Lift(_))).count()
    }

    /// The row that is being gathered.
    pub(super) fn gathering(&self) -> Option<&Gathering> {
        self.gatherings.iter().rfind(|row| row.start <= self.time)
    }

    /// When all of it has been shown.
    pub(super) fn end(&self) -> f32 {
        let sown = self.timing.duration() + self.camera_pause;
        self.gatherings.last().map_or(sown, |row| row.end)
    }

    /// Where the next seed to leave a hand is carried.
    pub fn hand_at(&self, time: f32) -> Vec3 {
        let gesture = self.gathering().map(|row| &row.gesture);
        gesture.unwrap_or(self.timing.gesture()).pinch_at(time)
    }

    /// The time that the seeds show, as they are drawn up to one step in the past.
    pub fn drawn_time(&self, fixed: &Time<Fixed>, playback: &Playback) -> f32 {
        let behind = (fixed.timestep() - fixed.overstep()).as_secs_f32() * playback.rate();
        self.time - if playback.is_paused() { 0.0 } else { behind }
    }
}

/// The board as it is drawn. The interface reads this and not the rules, so that it never gives a
/// capture away early.
#[derive(Resource, Debug)]
pub struct Shown {
    pub(super) board: Board,
    pub(super) captured: Score,
    pub(super) mover: Side,
    pub(super) in_hand: u8,
    pub(super) sowing: Option<Sowing>,
    pub(super) last_move: Option<Move>,
    pub(super) small_move_run: u32,
    /// With the board to come back to.
    pub(super) demonstration: Option<(Demonstration, Box<Self>)>,
}

impl Default for Shown {
    fn default() -> Self {
        Self::at(&Position::START, Score::default(), None)
    }
}

impl Shown {
    /// A position at rest, with its `leftover` pairs gathered.
    pub(super) fn at(position: &Position, leftover: Score, last_move: Option<Move>) -> Self {
        let (board, captured) = gathered(position, leftover);
        Self {
            board,
            captured,
            mover: position.mover(),
            in_hand: 0,
            sowing: None,
            last_move,
            small_move_run: 0,
            demonstration: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The pairs beside the board. At the end of a game they include the gathered ones.
    pub fn captured(&self) -> Score {
        self.captured
    }

    /// The side that is sowing, or else the side to move.
    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn in_hand(&self) -> u8 {
        self.in_hand
    }

    pub fn sowing(&self) -> Option<&Sowing> {
        self.sowing.as_ref()
    }

    /// The side whose leftover seeds are being gathered, after the last move of a game.
    pub fn gatherer(&self) -> Option<Side> {
        Some(self.sowing()?.gathering()?.side)
    }

    /// Whether the board has caught up with the rules.
    pub fn is_still(&self) -> bool {
        self.sowing.is_none() && self.demonstration.is_none()
    }

    /// The moves on the board are then no part of the game.
    pub fn demonstration(&self) -> Option<&Demonstration> {
        self.demonstration.as_ref().map(|(it, _)| it)
    }

    /// Whether the game's last move has been seen to its end.
    pub fn has_shown_the_game(&self) -> bool {
        self.is_still() || self.demonstration.is_some()
    }

    /// The last move that was shown to its end.
    pub fn last_move(&self) -> Option<&Move> {
        self.last_move.as_ref()
    }

    /// How many small moves have just been shown in a row.
    pub fn small_move_run(&self) -> u32 {
        self.small_move_run
    }

    pub(super) fn show(&mut self, step: Step) {
        match step {
            Step::Lift(awa) => self.in_hand = std::mem::take(&mut self.board[awa]),
            Step::Drop(awa) => {
                self.in_hand -= 1;
                self.board[awa] += 1;
            }
            Step::Skip(_) => {}
            Step::Capture(awa) => {
                self.board[awa] = 0;
                self.captured[self.mover] += 1;
            }
        }
    }

    pub(super) fn gather(&mut self, awa: Awa, seeds: u8) {
        self.board[awa] -= seeds;
        self.in_hand += seeds;
    }

    pub(super) fn lay_gathered_pair(&mut self, side: Side) {
        self.in_hand -= 2;
        self.captured[side] += 1;
    }

    /// Jumps to the end of a move.
    pub(super) fn finish_move(&mut self, sowing: Sowing) {
        let played = sowing.played;
        let small = MoveTiming::is_small(&played);
        let after = *played.after();
        *self = Self {
            small_move_run: if small { self.small_move_run + 1 } else { 0 },
            demonstration: self.demonstration.take(),
            ..Self::at(&after, sowing.leftover, Some(played))
        };
    }
}
