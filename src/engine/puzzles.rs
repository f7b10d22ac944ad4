//! Capture puzzles, found by `lamlameta make puzzles`.

use serde::Deserialize;

use crate::game::{Awa, Position};

/// A position in which one move captures more pairs than any other, and is also the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where it starts, under the standard rules and with South to move.
    pub position: Position,
    /// The move to find.
    pub solution: Awa,
    /// How many pairs it captures.
    pub pairs: u8,
    /// 1 is one handful, 2 a short relay, 3 goes round and skips pairs, and 4 is a long relay.
    pub grade: u8,
}

#[derive(Deserialize)]
struct Collection {
    puzzle: Vec<Written>,
}

#[derive(Deserialize)]
struct Written {
    position: String,
    solution: char,
    pairs: u8,
    grade: u8,
}

/// Every puzzle, easiest first.
pub fn puzzles() -> Vec<Puzzle> {
    const TESTED: &str = "the embedded puzzles are checked by a test";
    let text = include_str!("../../assets/puzzles.toml");
    let collection: Collection = toml::from_str(text).expect(TESTED);
    let read = |written: Written| Puzzle {
        position: written.position.parse().expect(TESTED),
        solution: Awa::from_letter(written.solution).expect(TESTED),
        pairs: written.pairs,
        grade: written.grade,
    };
    collection.puzzle.into_iter().map(read).collect()
}
