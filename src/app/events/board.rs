//! The game on the board: what is asked of the rules, and how its moves are shown.

use bevy::prelude::*;

use crate::app::common::viewpoint::Viewpoint;
use crate::engine::Explanation;
use crate::game::{Awa, Move, Position, Refusal, Side, Step};
use crate::session::{Request, Revision};

/// Asks the rules for a move, or for any other change of the game.
#[derive(Message, Clone, Debug)]
pub struct GameRequested(pub Request);

/// Asks for the last move to be shown once more, which changes nothing.
#[derive(Message, Clone, Copy, Debug)]
pub struct ReplayRequested;

/// Asks for lines of moves to be sown and taken back, one after another. The game stays as it is.
#[derive(Message, Clone, Debug)]
pub struct DemonstrationRequested(pub Vec<Vec<Move>>);

impl DemonstrationRequested {
    /// The better line, and the worse one too if anything happens in it.
    pub fn proof(it: &Explanation) -> Self {
        let worse = Self::refutation(it).0;
        Self([vec![it.better.moves.clone()], worse].concat())
    }

    /// Only what is wrong with the worse move, which does not give the better one away.
    pub fn refutation(it: &Explanation) -> Self {
        Self(Vec::from_iter(
            it.has_a_refutation().then(|| it.worse.moves.clone()),
        ))
    }
}

#[derive(Message, Clone, Debug)]
pub struct MovePlayed(pub Move);

#[derive(Message, Clone, Copy, Debug)]
pub struct MoveRefused {
    pub awa: Awa,
    pub reason: Refusal,
}

/// The board changed by something other than a move: the one path for every interruption.
#[derive(Message, Clone, Debug)]
pub struct PositionReplaced {
    pub position: Position,
    pub last_move: Option<Move>,
}

/// Asks the animation to change its flow.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum PlaybackRequested {
    /// Ends the move being shown at once.
    Finish,
    Pause,
    TogglePause,
    /// Runs to the end of the lap, then pauses.
    StepLap,
    /// Runs to the end of the move, then pauses.
    StepMove,
    /// The same, but only from a pause.
    StepIfPaused,
    Faster,
    Slower,
    /// Running, at the usual rate.
    Reset,
    /// Whether a dramatic move leaves a pause before and after it, for a camera that directs.
    Directed(bool),
}

#[derive(Message, Clone, Copy, Debug)]
pub struct StepShown(pub Step);

/// A real contact in the physics.
#[derive(Message, Clone, Copy, Debug)]
pub struct SeedLanded {
    pub at: Vec3,
    /// In units a second.
    pub speed: f32,
    pub on: Surface,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Wood,
    Seed,
}

/// The computer is about to play this move, so its hand can set out.
#[derive(Message, Clone, Copy, Debug)]
pub struct MoveChosen {
    pub awa: Awa,
    pub revision: Revision,
}

/// A move has been shown to its end, and with it the gathering that follows a game's last.
#[derive(Message, Clone, Debug)]
pub struct MoveShown(pub Move);

/// A person at this side has won a game, or solved a puzzle.
#[derive(Message, Clone, Copy, Debug)]
pub struct Celebrated(pub Side);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum CameraRequested {
    Use(Viewpoint),
    /// Back to the screen's own viewpoint.
    HandBack,
    /// By this drag, in window heights.
    Orbit(Vec2),
    Pan(Vec2),
    /// Multiplies the distance.
    Zoom(f32),
}
