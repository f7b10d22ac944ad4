//! What any speaker is given to play.

use bevy::prelude::*;

/// Frames a second, in all that is synthesised.
pub const SAMPLE_RATE: u32 = 48_000;

/// Fills a block with the next frames, left and right. On a desktop it runs on the device's thread.
pub type Renderer = Box<dyn FnMut(&mut [Vec2]) + Send>;
