//! An event: taking part in one, and showing it to the room.

mod attendance;
mod big_screen;
mod connection;

use bevy::prelude::*;

pub use attendance::{Attendance, first_screen};
pub use big_screen::{BigScreen, Show, ShowChosen};
pub use connection::EventConnection;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((attendance::plugin, big_screen::plugin));
}
