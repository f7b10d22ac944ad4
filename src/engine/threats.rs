//! Captures that are one move away: what hints and commentary point at.

use std::cmp::Reverse;

use super::search_context::{gain, successors};
use crate::game::{Awa, AwaSet, Move, Position, Rules};

/// Every legal move, with its steps.
pub fn moves_in(position: &Position, rules: Rules) -> Vec<Move> {
    let legal = position.legal_moves(rules).iter();
    legal
        .filter_map(|awa| position.trace(awa, rules).ok())
        .collect()
}

/// Whether every reply leaves the mover a capture of so many pairs.
pub fn is_a_trap(played: &Move, pairs: u8, rules: Rules) -> bool {
    let mut replies = successors(played.after(), rules).peekable();
    replies.peek().is_some() && replies.all(|(_, after)| largest_capture(&after, rules) >= pairs)
}

pub fn largest_capture(position: &Position, rules: Rules) -> u8 {
    let gains = successors(position, rules).map(|(_, after)| gain(position, &after));
    gains.max().unwrap_or(0)
}

/// The pairs on the board that the player to move can take.
pub fn pairs_in_reach(position: &Position, rules: Rules) -> AwaSet {
    moves_in(position, rules)
        .iter()
        .flat_map(|played| played.captured().iter())
        .filter(|&awa| position.board().is_pair(awa))
        .collect()
}

/// The sowing from an opposing awa, if it were its owner's turn.
pub fn out_of_turn(position: &Position, awa: Awa, rules: Rules) -> Option<Move> {
    pass(position)?.trace(awa, rules).ok()
}

/// The captures that the opponent would have if it were their turn: the largest first, and of those
/// the shortest.
pub fn threats(position: &Position, rules: Rules) -> Vec<Move> {
    let row = Awa::row(position.mover().opponent());
    let moves = row.filter_map(|awa| out_of_turn(position, awa, rules));
    let mut captures: Vec<_> = moves.filter(|it| !it.captured().is_empty()).collect();
    captures.sort_by_key(|it| (Reverse(it.captured().len()), it.drops()));
    captures
}

/// The same board, with the other player to move.
pub fn pass(position: &Position) -> Option<Position> {
    let (mover, number) = (
        position.mover().opponent(),
        position.move_number().saturating_add(1),
    );
    Position::new(*position.board(), mover, position.captured(), number).ok()
}
