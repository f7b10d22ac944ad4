//! One moment of a game, and the moves that lead out of it.

use super::{Awa, AwaSet, Board, Rules, Score, Side, Step, sowing};

/// Under the strict rules the opening comes from this column or beyond: `K` or `L`.
const FIRST_OPENING_COLUMN: usize = 10;

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The awa belongs to the other player.
    #[error("that awa is in the other player's row")]
    OpposingRow,
    /// The awa holds no seeds.
    #[error("that awa is empty")]
    Empty,
    /// The sowing never ends.
    #[error("that sowing would never end")]
    Endless,
    /// The strict rules allow only the customary openings.
    #[error("under the strict rules the opening must be K or L")]
    StrictOpening,
    /// The strict rules keep a pair for last.
    #[error("under the strict rules a pair is played only when no other move is legal")]
    StrictPair,
}

/// Why some numbers do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// The seeds on the board and in captured pairs do not add up.
    #[error("the seeds add up to {0}, captured pairs included, and must add up to 48")]
    SeedCount(u32),
    /// Moves are numbered from 1.
    #[error("the move number is 0, and the opening is move 1")]
    MoveZero,
}

/// The board, the player to move, the captured pairs and the number of the coming move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    mover: Side,
    captured: Score,
    move_number: u32,
}

impl Position {
    /// Where every game begins.
    pub const START: Self = Self {
        board: Board::START,
        mover: Side::South,
        captured: Score::new(0, 0),
        move_number: 1,
    };

    /// Checks that the parts make a position.
    pub fn new(
        board: Board,
        mover: Side,
        captured: Score,
        move_number: u32,
    ) -> Result<Self, InvalidPosition> {
        let held = |side| board.seeds_in_row(side) + 2 * u32::from(captured[side]);
        let seeds = held(Side::South) + held(Side::North);
        if seeds != u32::from(Board::SEEDS) {
            return Err(InvalidPosition::SeedCount(seeds));
        }
        if move_number == 0 {
            return Err(InvalidPosition::MoveZero);
        }
        Ok(Self {
            board,
            mover,
            captured,
            move_number,
        })
    }

    /// The seeds in each awa.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player to move.
    #[inline]
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// The pairs captured so far.
    #[inline]
    pub fn captured(&self) -> Score {
        self.captured
    }

    /// The number of the move about to be played. The opening is move 1.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The position after playing `awa`.
    pub fn play(&self, awa: Awa, rules: Rules) -> Result<Self, Refusal> {
        self.check(awa, rules)?;
        self.sown(awa, |_| {}).ok_or(Refusal::Endless)
    }

    /// Every awa that may be played.
    pub fn legal_moves(&self, rules: Rules) -> AwaSet {
        let mut legal = AwaSet::default();
        self.for_each_move(rules, |awa, _| legal.insert(awa));
        legal
    }

    /// Calls `visit` with each legal move and the position after it.
    #[inline]
    pub(crate) fn for_each_move(&self, rules: Rules, mut visit: impl FnMut(Awa, &Self)) {
        for awa in self.candidates(rules).iter() {
            if let Some(after) = self.sown(awa, |_| {}) {
                visit(awa, &after);
            }
        }
    }

    /// The awa that the rules allow, some of which may yet turn out to be endless.
    #[inline]
    pub(crate) fn candidates(&self, rules: Rules) -> AwaSet {
        let occupied = self.board.occupied(self.mover);
        match rules {
            Rules::Standard => occupied,
            Rules::Strict => self.strict_candidates(occupied),
        }
    }

    fn strict_candidates(&self, occupied: AwaSet) -> AwaSet {
        if self.is_opening() {
            let customary = |awa: &Awa| awa.column() >= FIRST_OPENING_COLUMN;
            return occupied.iter().filter(customary).collect();
        }
        let others = occupied.iter().filter(|&awa| !self.board.is_pair(awa));
        if others.clone().any(|awa| self.sown(awa, |_| {}).is_some()) {
            others.collect()
        } else {
            occupied
        }
    }

    pub(super) fn check(&self, awa: Awa, rules: Rules) -> Result<(), Refusal> {
        if awa.owner() != self.mover {
            Err(Refusal::OpposingRow)
        } else if self.board[awa] == 0 {
            Err(Refusal::Empty)
        } else if self.candidates(rules).contains(awa) {
            Ok(())
        } else if self.is_opening() {
            Err(Refusal::StrictOpening)
        } else {
            Err(Refusal::StrictPair)
        }
    }

    /// Sows one of the [`Self::candidates`]. `None` means that the sowing is endless.
    #[inline]
    pub(crate) fn sown(&self, awa: Awa, sink: impl FnMut(Step)) -> Option<Self> {
        let mut after = *self;
        after.captured[self.mover] += sowing::sow(&mut after.board, awa, self.is_opening(), sink)?;
        after.mover = self.mover.opponent();
        after.move_number = self.move_number.saturating_add(1);
        Some(after)
    }

    #[inline]
    fn is_opening(&self) -> bool {
        self.move_number == 1
    }
}
