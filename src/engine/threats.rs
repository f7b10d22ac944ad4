//! Captures that are one move away: what hints and commentary point at.

use super::referee::{gain, successors};
use crate::game::{AwaSet, Position, Rules};

pub fn largest_capture(position: &Position, rules: Rules) -> u8 {
    let gains = successors(position, rules).map(|(_, after)| gain(position, &after));
    gains.max().unwrap_or(0)
}

/// The pairs on the board that the player to move can take.
pub fn pairs_in_reach(position: &Position, rules: Rules) -> AwaSet {
    (position.legal_moves(rules).iter())
        .filter_map(|awa| position.trace(awa, rules).ok())
        .flat_map(|played| played.captured().iter())
        .filter(|&awa| position.board().is_pair(awa))
        .collect()
}

/// The same board, with the other player to move.
pub fn pass(position: &Position) -> Option<Position> {
    let (mover, number) = (
        position.mover().opponent(),
        position.move_number().saturating_add(1),
    );
    Position::new(*position.board(), mover, position.captured(), number).ok()
}
