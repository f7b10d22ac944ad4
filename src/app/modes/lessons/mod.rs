//! Lessons and puzzles: a position, the learner's moves against the other row, and a verdict on each.

mod exercise;
mod hesitation;
mod state;

use bevy::prelude::*;

pub use exercise::Exercise;
pub use state::{Lessons, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, hesitation::plugin));
}
