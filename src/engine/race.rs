//! The race that ends a full game, as a player could count it: no search is involved.
//!
//! Whoever runs out of moves has sown all their seeds into the other row, so the other side takes
//! every pair that is still on the board.

use super::spare_moves;
use crate::game::{Board, Format, Move, Position, Score, Side};

/// With more pairs on the board than this, captures decide the game more often than the count.
const MOST_PAIRS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race(Position);

impl Race {
    /// The race, once few enough seeds are left and while it can still change the result.
    pub fn at(position: &Position, format: Format) -> Option<Self> {
        let is_open = |side| position.captured()[side] < Score::DECISIVE;
        Self::counted(position, format).filter(|_| Side::BOTH.into_iter().all(is_open))
    }

    /// The same, also where it can change only the margin.
    pub fn counted(position: &Position, format: Format) -> Option<Self> {
        let race = Self(*position);
        (format == Format::Full && race.pairs_at_stake() <= MOST_PAIRS).then_some(race)
    }

    pub fn spare_moves(self, side: Side) -> u32 {
        spare_moves(self.0.board(), side)
    }

    /// What this side's row would bring if the game ended now.
    pub fn pairs_in_row(self, side: Side) -> u32 {
        self.0.board().seeds_in_row(side) / 2
    }

    pub fn pairs_at_stake(self) -> u8 {
        let captured = self.0.captured();
        Board::SEEDS / 2 - captured[Side::South] - captured[Side::North]
    }

    /// The side that has over half as many spare moves again as the other. A smaller lead is
    /// often overturned.
    pub fn leader(self) -> Option<Side> {
        let leads = |side: Side| 2 * self.spare_moves(side) > 3 * self.spare_moves(side.opponent());
        Side::BOTH.into_iter().find(|&side| leads(side))
    }

    /// The final score, if this side outlasts the other.
    pub fn score_if_won_by(self, side: Side) -> Score {
        let mut score = self.0.captured();
        score[side] += self.pairs_at_stake();
        score
    }

    /// How many more seeds a move leaves in the other row, before any capture.
    pub fn seeds_handed_over(played: &Move) -> u32 {
        let other = played.awa().owner().opponent();
        let [before, after] =
            [played.before(), played.after()].map(|it| it.board().seeds_in_row(other));
        (after + 2 * played.captured().len() as u32).saturating_sub(before)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Awa, Rules};

    const BEHIND: &str = "0-0-0-0-0-0-0-0-0-1-0-1/1-0-1-0-1-0-1-0-1-0-1-0 S 11 9 101";

    #[test]
    fn a_lead_in_captures_is_lost_with_the_race() {
        let race = Race::at(&BEHIND.parse().unwrap(), Format::Full).unwrap();
        assert_eq!(Side::BOTH.map(|it| race.spare_moves(it)), [2, 36]);
        assert_eq!(Side::BOTH.map(|it| race.pairs_in_row(it)), [1, 3]);
        assert_eq!(race.leader(), Some(Side::North));
        assert_eq!(race.score_if_won_by(Side::North), Score::new(11, 13));
    }

    #[test]
    fn there_is_no_race_early_in_a_short_game_or_once_the_winner_is_certain() {
        assert_eq!(Race::at(&Position::START, Format::Full), None);
        assert_eq!(Race::at(&BEHIND.parse().unwrap(), Format::Short), None);
        let decided = BEHIND.replace("11 9", "13 7").parse().unwrap();
        assert_eq!(Race::at(&decided, Format::Full), None);
    }

    #[test]
    fn only_a_seed_that_crosses_is_handed_over() {
        let position: Position = "0-0-0-0-0-0-0-0-0-1-0-1/0-1-1-0-1-0-1-0-1-0-1-0 S 11 9 101"
            .parse()
            .unwrap();
        let handed = |letter| {
            let awa = Awa::from_letter(letter).unwrap();
            Race::seeds_handed_over(&position.trace(awa, Rules::Standard).unwrap())
        };
        assert_eq!([handed('J'), handed('L')], [0, 1]);
    }
}
