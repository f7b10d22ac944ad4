//! The Bevy program.

pub mod layout;
