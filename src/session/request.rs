//! What can be asked of a session, and why it may say no.

use super::help::Help;
use super::opening::Opening;
use super::seats::Seats;
use crate::game::{Awa, Refusal, Side};
use crate::record::Record;

/// Changes whenever the game on the board does, so that a late request can be told from a fresh one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u64);

impl Revision {
    pub(super) fn advance(&mut self) {
        self.0 += 1;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// Whoever is at this device.
    Person,
    /// The person elsewhere who has this side.
    Remote(Side),
    Computer,
    /// What runs by itself: a watched record, or the other row in a lesson.
    Playback,
    /// The server that holds a live game.
    Server,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub action: Action,
    pub by: Asker,
    pub revision: Revision,
}

#[derive(Clone, Debug)]
pub enum Action {
    Move(Awa),
    /// Puts another game on the board: at its start to watch it, else at its end.
    Open(Box<Opening>),
    /// Takes over the server's state of the live game on the board. One new move is played.
    Follow(Box<Opening>),
    /// Goes to the position after this many moves, and keeps the later ones.
    Seek(usize),
    /// Goes back to a person's last decision.
    Undo,
    Redo,
    /// Begins another game, in which these players go on from the present position.
    PlayOn(Seats),
    /// Adds a move to a watched game's record, which has this many, ahead of what is shown.
    Extend {
        after: usize,
        awa: Awa,
    },
    /// Has a proven ending played for both sides.
    Finish(Vec<Awa>),
    Concede,
    /// Ends a game whose winner is certain, as a concession by the other side.
    EndEarly,
    /// Puts a line of the study on the board, and sets aside the game that was there.
    Study {
        line: Box<Record>,
        help: Help,
    },
    /// Brings that game back, as it was.
    LeaveStudy,
}

impl Action {
    /// Whether it only goes back or forth among the moves, so that several can follow one look.
    pub(super) fn is_step(&self) -> bool {
        matches!(self, Self::Seek(_) | Self::Undo | Self::Redo)
    }
}

impl From<Opening> for Action {
    fn from(opening: Opening) -> Self {
        Self::Open(Box::new(opening))
    }
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// It was made for a game that has changed since.
    Stale,
    /// This asker may not do that, in this kind of game or just now.
    NotAllowed,
    Illegal(Refusal),
    /// It is allowed, and only the server can do it.
    ForTheServer,
}
