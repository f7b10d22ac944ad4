//! Live games and events.

use bevy::prelude::*;

use crate::files::live_seats::{LiveSeat, LiveSeats, SeatChange};
use crate::launch::Invitation;
use crate::live::event::{EventLink, Order};
use crate::live::{self, ServerAddress, Terms};
use crate::session::Action;

/// Asks for a game that a server holds, or for something in it.
#[derive(Message, Clone, Debug)]
pub enum LiveRequested {
    Create(ServerAddress, Terms),
    Open(Invitation),
    /// A seat that an event has given.
    Resume(LiveSeat),
    /// The answer to an invitation: the free seat, or only to watch.
    Join(bool),
    /// What the rules leave to the server: a move, an Undo or a concession.
    Ask(Action),
    /// An offer, an answer, a claim or a cancellation.
    Send(live::Request),
    /// Gives up waiting for a game that is not on the board yet.
    Leave,
}

impl LiveRequested {
    pub fn opens_a_game(&self) -> bool {
        matches!(self, Self::Create(..) | Self::Open(_) | Self::Resume(_))
    }
}

/// Asks for an event, or for something in it.
#[derive(Message, Clone, Debug)]
pub enum EventRequested {
    Open(Invitation<EventLink>),
    /// With the name in the settings.
    Enrol,
    /// Whether the player wants an opponent.
    Ready(bool),
    GoToGame,
    Leave,
}

/// Asks for the server inside this program, or gives it an organiser's order.
#[derive(Message, Clone, Debug)]
pub enum HostRequested {
    Start,
    Order(Order),
    Export,
    Stop,
}

/// The page's own host offers live play.
#[derive(Message, Clone, Debug, serde::Deserialize)]
pub struct ServerFound(pub ServerAddress);

#[derive(Message, Clone, Debug)]
pub struct SeatChanged(pub SeatChange);

/// The file's seats in live games, with those that other windows have added.
#[derive(Message, Clone, Debug)]
pub struct SeatsRead(pub LiveSeats);
