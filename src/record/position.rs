//! Position text: both rows, who moves, the captured pairs and the number of the coming move.

use std::fmt;
use std::str::FromStr;

use super::cursor::DASHES;
use super::error::quoted;
use crate::game::{Awa, Board, InvalidPosition, Position, Score, Side};

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A part is missing, or there is one too many.
    #[error(
        "a position is two rows, who moves, each side's captured pairs and the move number, \
         as in \"{}\"",
        Position::START
    )]
    Shape,
    /// A row has the wrong number of awa.
    #[error("{0}'s row has {1} awa, and needs 12")]
    RowLength(Side, usize),
    /// Something else stands where a count belongs.
    #[error("{} is not a possible count of seeds, pairs or moves", quoted(.0))]
    Number(String),
    /// Something else stands where the player to move belongs.
    #[error("the player to move is S or N, not {}", quoted(.0))]
    Mover(String),
    /// The numbers do not fit together.
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let (south_row, rest) = text.split_once('/').ok_or(PositionError::Shape)?;
        let fields: Vec<&str> = rest.split_whitespace().collect();
        let [north_row, mover, south, north, move_number] = fields[..] else {
            return Err(PositionError::Shape);
        };
        let mut board = Board::EMPTY;
        for (side, row) in [(Side::South, south_row.trim()), (Side::North, north_row)] {
            let length = row.split(DASHES).count();
            if length != Awa::PER_ROW {
                return Err(PositionError::RowLength(side, length));
            }
            for (awa, seeds) in Awa::row(side).zip(row.split(DASHES)) {
                board[awa] = number(seeds)?;
            }
        }
        let mover = match mover {
            "S" | "s" => Side::South,
            "N" | "n" => Side::North,
            other => return Err(PositionError::Mover(other.to_owned())),
        };
        let captured = Score::new(number(south)?, number(north)?);
        Ok(Self::new(board, mover, captured, number(move_number)?)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [south_row, north_row] = Side::BOTH.map(|side| {
            let counts = Awa::row(side).map(|awa| self.board()[awa].to_string());
            counts.collect::<Vec<_>>().join("-")
        });
        let mover = match self.mover() {
            Side::South => 'S',
            Side::North => 'N',
        };
        let [south, north] = Side::BOTH.map(|side| self.captured()[side]);
        let number = self.move_number();
        write!(
            f,
            "{south_row}/{north_row} {mover} {south} {north} {number}"
        )
    }
}

fn number<N: FromStr>(text: &str) -> Result<N, PositionError> {
    text.parse()
        .map_err(|_| PositionError::Number(text.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_position_says_what_is_wrong() {
        let start = Position::START.to_string();
        for (text, message) in [
            (start.replace(" 1", ""), "a position is two rows"),
            (start.replacen('2', "3", 1), "add up to 49"),
            (
                start.replacen('2', "258", 1),
                "\"258\" is not a possible count",
            ),
            (start.replace('S', "W"), "S or N"),
            (start.replace(" 1", " 0"), "the opening is move 1"),
            (start.replace("0 0", "255 255"), "add up to 1068"),
        ] {
            let error = text.parse::<Position>().unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
        let typed = format!(
            " {} ",
            start.replace('-', "–").replace('/', " / ").to_lowercase()
        );
        assert_eq!(typed.parse(), Ok(Position::START));
    }
}
