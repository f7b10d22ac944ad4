//! A record's text in parts, before its moves are checked against the rules.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use crate::game::{Position, Side};

#[derive(Default)]
pub struct Syntax {
    pub tags: Vec<Tag>,
    /// The game's own moves and notes.
    pub main_line: Tokens,
    /// In a list and not within one another, so that no depth can exhaust the stack.
    pub variations: Vec<Variation>,
}

pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// Each with the number of its line in the text.
pub type Tokens = Vec<(usize, Token)>;

pub enum Token {
    Move {
        column: usize,
        number: Option<Number>,
    },
    Comment(String),
    /// A judgement, or other text to keep as it is.
    Remark(String),
    /// An index into [`Syntax::variations`].
    Variation(usize),
}

/// Moves in brackets. Its first token is a move.
pub struct Variation {
    pub tokens: Tokens,
    /// It is `source[span]`, which is kept as a remark if the moves are not legal.
    pub source: Rc<str>,
    pub span: Range<usize>,
}

/// The number before a move: `2.`, or before North's move `2...`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Number {
    pub round: u32,
    pub side: Side,
}

impl Number {
    /// That of the coming move.
    pub fn at(position: &Position) -> Self {
        let (number, side) = (position.move_number(), position.mover());
        let round = match side {
            Side::South => number / 2 + 1,
            Side::North => number.div_ceil(2),
        };
        Self { round, side }
    }

    /// That of the move so many later.
    pub fn after(self, moves: usize) -> Self {
        let half_rounds = moves + usize::from(self.side == Side::North);
        Self {
            round: self.round.saturating_add((half_rounds / 2) as u32),
            side: [Side::South, Side::North][half_rounds % 2],
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.side {
            Side::South => write!(f, "{}.", self.round),
            Side::North => write!(f, "{}...", self.round),
        }
    }
}

/// The round of the coming move, to show: `2.` before South's, and `2…` before North's.
pub fn round_label(position: &Position) -> String {
    Number::at(position).to_string().replace("...", "…")
}
