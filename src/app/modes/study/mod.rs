//! The study board: a game with its variations, the engine's values, and the review.

mod board;
mod keeping;
mod retry;
mod review;
mod valuation;

use bevy::prelude::*;

pub use board::Study;
pub use retry::{Attempt, Retry};
pub use review::GameReview;
pub use valuation::Valuation;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        board::plugin,
        keeping::plugin,
        review::plugin,
        retry::plugin,
        valuation::plugin,
    ));
}
