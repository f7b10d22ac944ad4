//! Who else asks for moves.

pub mod discover;
pub mod exhibit;
pub mod lessons;
pub mod opponent;
pub mod saving;
pub mod spectator;
