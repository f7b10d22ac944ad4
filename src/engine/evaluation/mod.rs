//! An estimate of the final margin, for positions where the search stops.
//!
//! The captured pairs are counted. What will become of the seeds in play, which is mostly the race
//! for spare moves, is judged by a small network that was fitted to the engine's own games.

mod network;
mod training;

pub(super) use network::Network;
pub use training::train;

use super::margin::PAIR;
use super::search_context::lead;
use crate::game::{Awa, Board, Format, Position, Side};

/// Weighs positions for one search.
#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a> {
    pub network: &'a Network,
    pub format: Format,
    /// How much of the future it sees: from 0, which only counts captured pairs, to 1.
    pub network_share: f32,
}

impl Evaluator<'_> {
    /// The mover's expected final margin, in the units of [`PAIR`].
    #[inline]
    pub fn score(self, position: &Position) -> i32 {
        let future = self.network.future_pairs(position, self.format);
        lead(position) * PAIR + (future * self.network_share * PAIR as f32) as i32
    }
}

/// How many moves `side` could make without sowing into the other row, if no seeds ever met.
pub fn spare_moves(board: &Board, side: Side) -> u32 {
    let moves = |awa: Awa| {
        let seeds = u32::from(board[awa]);
        let room = (Awa::PER_ROW - 1 - awa.column()) as u32;
        // One move spreads the handful, and then each seed walks to the row's end.
        (1..=room)
            .contains(&seeds)
            .then(|| 1 + (1..=seeds).map(|step| room - step).sum::<u32>())
    };
    Awa::row(side).filter_map(moves).sum()
}
