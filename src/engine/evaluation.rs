//! An estimate of the final margin, for positions where the search stops.

use super::referee::{lead, pairs_in_play};
use super::worth::PAIR;
use crate::game::{Awa, Board, Position, Side};

/// About how many moves `side` can make before it must hand seeds to the opponent.
pub fn spare_moves(board: &Board, side: Side) -> u32 {
    let room = |awa: Awa| (Awa::PER_ROW - 1 - awa.column()) as u32;
    Awa::row(side)
        .filter(|&awa| board[awa] > 0 && u32::from(board[awa]) <= room(awa))
        .map(|awa| {
            let seeds = u32::from(board[awa]);
            1 + seeds * room(awa) - seeds * (seeds + 1) / 2
        })
        .sum()
}

pub(super) fn evaluate(position: &Position) -> i32 {
    let (board, mover) = (position.board(), position.mover());
    let spare = spare_moves(board, mover) as i32 - spare_moves(board, mover.opponent()) as i32;
    let reach = pairs_in_play(position) * PAIR - 1;
    lead(position) * PAIR + (spare * 10).clamp(-reach, reach)
}
