//! What the player points at, and with what.

use bevy::prelude::*;

use crate::game::Awa;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    /// A finger that was put on an awa of the mover's row, and sows where it is lifted.
    SlidingFinger,
    Keyboard,
}

/// The awa that the player is considering. Written by `input`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointing {
    pub awa: Option<Awa>,
    pub device: Device,
    /// A move has been shown since the player last moved the pointer, and is what they look at.
    pub is_stale: bool,
}
