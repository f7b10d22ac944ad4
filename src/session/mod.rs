//! The game on the board, who sits where, and what each may do. It uses no Bevy, disk, clock or
//! network, so a window and a server can both hold one.
//!
//! A [`Session`] changes only by a [`Request`], which names its [`Asker`] and the [`Revision`]
//! that it was made for. Its [`Kind`] decides what is allowed.

mod help;
mod kind;
mod opening;
mod request;
mod seats;
mod state;
#[cfg(test)]
mod tests;

pub use help::Help;
pub use kind::Kind;
pub use opening::{OWN_SIDE_TAG, Opening};
pub use request::{Action, Asker, Denial, Request, Revision};
pub use seats::{Player, Seats};
pub use state::Session;
