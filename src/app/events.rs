//! Every message that the parts send one another, and the order in which the parts run.
//!
//! ```text
//! input, opponent, spectator ──MoveRequested──▶ rules ──MovePlayed──▶ animation
//!                                                 │                      │
//! ui, audio ◀──────────MoveRefused────────────────┘     StepShown, SeedLanded, MoveShown
//!                                                                        ▼
//!                                                        ui, audio, spectator, lessons
//! ```
//!
//! A resource has one writer. Any other part reads it, or sends a `…Requested` message.

use std::path::PathBuf;

use bevy::prelude::*;

use super::common::seats::Seats;
use super::modes::lessons::Course;
use super::modes::spectator::Programme;
use super::rules::{Frontier, Purpose, Revision};
use super::stage::camera::Viewpoint;
use crate::files::Problem;
use crate::game::{Awa, Move, Position, Refusal, Side, Step};
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Input, Rules, Animation, Presentation).chain())
        .add_message::<MoveRequested>()
        .add_message::<GameRequested>()
        .add_message::<MovePlayed>()
        .add_message::<MoveRefused>()
        .add_message::<PositionReplaced>()
        .add_message::<PlaybackRequested>()
        .add_message::<StepShown>()
        .add_message::<SeedLanded>()
        .add_message::<MoveShown>()
        .add_message::<CameraRequested>()
        .add_message::<AdviceRequested>()
        .add_message::<WatchRequested>()
        .add_message::<LessonRequested>()
        .add_message::<FileRequested>()
        .add_message::<VisitEnded>()
        .add_message::<Notice>();
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// People, the computer and playback ask for things.
    Input,
    /// The game changes.
    Rules,
    /// The seeds follow.
    Animation,
    /// Camera, sound and storage follow the seeds.
    Presentation,
}

/// Asks the rules for a move. It is dropped if the game has changed since `revision`.
#[derive(Message, Clone, Copy, Debug)]
pub struct MoveRequested {
    pub awa: Awa,
    pub revision: Revision,
}

/// Asks the rules for any other change of the game.
#[derive(Message, Clone, Debug)]
pub enum GameRequested {
    /// Puts another game on the board: at its start to watch it, else at its end.
    Open {
        record: Box<Record>,
        seats: Seats,
        purpose: Purpose,
    },
    /// Goes to the position after this many moves, and keeps the later ones.
    Seek(usize),
    /// Goes back to a person's last decision.
    Undo,
    Redo,
    /// Drops the later moves, and lets these players go on from the present position.
    PlayOn(Seats),
    /// Adds a move to the end of the record, ahead of what is shown.
    Extend {
        frontier: Frontier,
        awa: Awa,
    },
    /// Plays these moves for both sides, to finish a proven ending.
    Finish {
        revision: Revision,
        moves: Vec<Awa>,
    },
    Concede(Side),
}

impl GameRequested {
    pub fn open(record: Record, seats: Seats, purpose: Purpose) -> Self {
        Self::Open {
            record: Box::new(record),
            seats,
            purpose,
        }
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
    Faster,
    Slower,
    /// Running, at the usual rate.
    Reset,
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

#[derive(Message, Clone, Debug)]
pub struct MoveShown(pub Move);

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

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdviceRequested {
    Hint,
    Review,
}

#[derive(Message, Clone, Debug)]
pub enum WatchRequested {
    Start(Programme),
    /// One move back, and pause.
    Back,
    NextCapture,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonRequested {
    Start(Course, usize),
    Next,
    Retry,
    Reveal,
}

#[derive(Message, Clone, Debug)]
pub enum FileRequested {
    Open(PathBuf),
    SaveAs(PathBuf),
    ListGames,
}

/// The exhibit's visitor has gone, and everything goes back to how it was.
#[derive(Message, Clone, Copy, Debug)]
pub struct VisitEnded;

/// Something to tell the player that is not about a move. Each `String` is a cause, in English.
#[derive(Message, Clone, Debug)]
pub enum Notice {
    Storage(Problem),
    Saved(PathBuf),
    NotSaved(PathBuf, String),
    NotOpened(String),
    /// A record that was opened although it contradicts itself.
    Doubtful(String),
    /// The cache of exact endings was damaged, or could not be written.
    Tables(String),
}

impl Notice {
    pub fn about(record: &Record) -> Option<Self> {
        record.warning().map(|cause| Self::Doubtful(cause.into()))
    }
}
