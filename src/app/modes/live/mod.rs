//! Games that a server holds: the one that is open, and this device's seats in others.

mod board;
mod connection;
mod featured;
mod open_game;
mod seats;
mod turn_call;

use bevy::prelude::*;

pub use connection::{Connection, Joining};
pub use featured::FeaturedGame;
pub use open_game::{Device, Live};
pub use seats::HeldSeats;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((open_game::plugin, seats::plugin, turn_call::plugin));
}
