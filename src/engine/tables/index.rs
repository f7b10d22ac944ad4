//! Gives each small position its place in the tables, with no gaps.
//!
//! Positions are seen from the mover's side, and sorted by the seeds on the board, the seeds in
//! the mover's row, the mover's row and then the waiter's.

use crate::game::{Awa, Position};

pub(super) const MOST_SEEDS: usize = 8;

/// The seeds in each awa of one row.
pub(super) type Row = [u8; Awa::PER_ROW];

/// `WAYS[awa][seeds]` is the number of ways to lay so many seeds in so many awa.
const WAYS: [[u32; MOST_SEEDS + 1]; Awa::PER_ROW + 1] = {
    let mut ways = [[0; MOST_SEEDS + 1]; Awa::PER_ROW + 1];
    ways[0][0] = 1;
    let mut awa = 1;
    while awa <= Awa::PER_ROW {
        let (mut seeds, mut sum) = (0, 0);
        while seeds <= MOST_SEEDS {
            sum += ways[awa - 1][seeds];
            ways[awa][seeds] = sum;
            seeds += 1;
        }
        awa += 1;
    }
    ways
};

/// `STARTS[own][opposing]` is the first place for rows of so many seeds. Then the total.
const LAYOUT: ([[usize; MOST_SEEDS + 1]; MOST_SEEDS + 1], usize) = {
    let mut starts = [[0; MOST_SEEDS + 1]; MOST_SEEDS + 1];
    let (mut seeds, mut next) = (2, 0);
    while seeds <= MOST_SEEDS {
        let mut own = 0;
        while own <= seeds {
            starts[own][seeds - own] = next;
            next += row_count(own) * row_count(seeds - own);
            own += 1;
        }
        seeds += 2;
    }
    (starts, next)
};
static STARTS: [[usize; MOST_SEEDS + 1]; MOST_SEEDS + 1] = LAYOUT.0;
pub(super) const POSITIONS: usize = LAYOUT.1;

/// A row's seeds, and its place among the rows with as many.
///
/// Sowing within a row moves seeds to the right, which always gives an earlier place.
#[derive(Clone, Copy)]
pub(super) struct RowId {
    pub seeds: usize,
    pub place: usize,
}

impl RowId {
    #[inline]
    pub fn of(row: &Row) -> Self {
        // Counts the rows that agree up to some awa and have more seeds to the right of it.
        let (mut seeds, mut earlier) = (0, 0);
        let mut right = 0;
        for (passed, &here) in row.iter().rev().enumerate() {
            seeds += usize::from(here);
            earlier += WAYS[passed + 1][seeds] - WAYS[passed + 1][right];
            right = seeds;
        }
        Self {
            seeds,
            place: earlier as usize,
        }
    }
}

const fn row_count(seeds: usize) -> usize {
    WAYS[Awa::PER_ROW][seeds] as usize
}

/// Every row with so many seeds, in the order of their places.
pub(super) fn rows(seeds: usize) -> Vec<Row> {
    fn fill(mut row: Row, column: usize, seeds: u8, rows: &mut Vec<Row>) {
        if column == Awa::PER_ROW - 1 {
            row[column] = seeds;
            return rows.push(row);
        }
        for here in 0..=seeds {
            row[column] = here;
            fill(row, column + 1, seeds - here, rows);
        }
    }
    let mut rows = Vec::with_capacity(row_count(seeds));
    fill(Row::default(), 0, seeds as u8, &mut rows);
    rows
}

#[inline]
pub(super) fn of_rows(own: RowId, opposing: RowId) -> usize {
    STARTS[own.seeds][opposing.seeds] + own.place * row_count(opposing.seeds) + opposing.place
}

/// The place of a position with 2, 4, 6 or 8 seeds.
#[inline]
pub(super) fn of(position: &Position) -> usize {
    let id = |side| RowId::of(position.board().row(side));
    of_rows(id(position.mover()), id(position.mover().opponent()))
}
