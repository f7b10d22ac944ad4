//! Solves the endings, by raising both players' guarantees until they meet.
//!
//! Each sweep visits positions in an order in which sowing within a row leads to a position that
//! was visited already. Only moves that cross to the other row wait for the next sweep.

use super::index::{self, MOST_SEEDS, POSITIONS, Row, RowId};
use super::{Entry, Guarantee};
use crate::engine::Stop;
use crate::engine::search_context::{final_margin, gain, lead};
use crate::game::{Awa, Board, Ending, Position, Score, Side, Step};

/// A row with those of its moves that are the same whatever the other row holds.
struct Prepared {
    row: Row,
    id: RowId,
    /// Sowings that stay in the row: the row that they leave, and the awa facing their end.
    inner: Vec<Inner>,
    /// Sowings that reach the other row.
    crossing: Vec<Awa>,
}

struct Inner {
    awa: Awa,
    after: RowId,
    facing_column: usize,
}

impl Prepared {
    fn new(row: Row) -> Self {
        let (mut inner, mut crossing) = (Vec::new(), Vec::new());
        let id = RowId::of(&row);
        // An odd row gets a partner seed, to make a position.
        let mut other = Row::default();
        other[0] = id.seeds as u8 % 2;
        let position = position(&row, &other);
        for awa in position.board().occupied(Side::South).iter() {
            let (mut end, mut crosses) = (awa, false);
            let after = position.sown(awa, |step| {
                if let Step::Drop(here) = step {
                    end = here;
                    crosses |= here.owner() == Side::North;
                }
            });
            match after.filter(|_| !crosses) {
                Some(after) => inner.push(Inner {
                    awa,
                    after: RowId::of(after.board().row(Side::South)),
                    facing_column: end.facing().column(),
                }),
                None => crossing.push(awa),
            }
        }
        Self {
            row,
            id,
            inner,
            crossing,
        }
    }
}

/// South to move in mid-game, with these rows.
#[inline]
fn position(own: &Row, opposing: &Row) -> Position {
    let board = Board::from_rows(own, opposing);
    let seeds = board.seeds_in_row(Side::South) + board.seeds_in_row(Side::North);
    let captured = Score::new((Board::SEEDS - seeds as u8) / 2, 0);
    Position::new(board, Side::South, captured, 2).expect("the missing seeds count as captured")
}

impl Entry {
    #[inline]
    fn is_solved(self) -> bool {
        self.mover.pairs() + self.waiter.pairs() == 0
    }
}

/// Every entry, or `None` if stopped.
pub(super) fn solve(stop: &Stop, progress: &dyn Fn(f32)) -> Option<Vec<Entry>> {
    let prepare = |seeds| index::rows(seeds).into_iter().map(Prepared::new).collect();
    let rows: Vec<Vec<Prepared>> = (0..=MOST_SEEDS).map(prepare).collect();
    let mut solver = Solver {
        entries: Vec::with_capacity(POSITIONS),
        solved: 0,
    };
    for seeds in (2..=MOST_SEEDS).step_by(2) {
        let count: usize = (0..=seeds)
            .map(|own| rows[own].len() * rows[seeds - own].len())
            .sum();
        // Nobody can do worse than lose every seed.
        let worst = Guarantee::at_once(-(seeds as i32) / 2);
        let total = solver.entries.len() + count;
        solver.entries.resize(
            total,
            Entry {
                mover: worst,
                waiter: worst,
            },
        );
        while solver.solved < total {
            for fewer in 0..=seeds / 2 {
                for long in &rows[seeds - fewer] {
                    solver.visit_pairings(long, &rows[fewer]);
                    if stop.is_stopped() {
                        return None;
                    }
                }
                progress(solver.solved as f32 / POSITIONS as f32);
            }
        }
    }
    Some(solver.entries)
}

struct Solver {
    entries: Vec<Entry>,
    solved: usize,
}

impl Solver {
    /// Visits one row against each of `others`, with either to move.
    fn visit_pairings(&mut self, row: &Prepared, others: &[Prepared]) {
        let same_list = others[0].id.seeds == row.id.seeds;
        let others = if same_list {
            &others[..=row.id.place]
        } else {
            others
        };
        for other in others {
            self.visit(row, other);
            self.visit(other, row);
        }
    }

    #[inline]
    fn visit(&mut self, own: &Prepared, opposing: &Prepared) {
        let place = index::of_rows(own.id, opposing.id);
        let old = self.entries[place];
        if !old.is_solved() {
            let new = self.look_ahead(own, opposing);
            let best = Entry {
                mover: old.mover.max(new.mover),
                waiter: old.waiter.max(new.waiter),
            };
            self.entries[place] = best;
            self.solved += usize::from(best.is_solved());
        }
    }

    /// The guarantees that follow from those one move later.
    fn look_ahead(&self, own: &Prepared, opposing: &Prepared) -> Entry {
        const NO_MOVE: Entry = Entry {
            mover: Guarantee(i16::MIN),
            waiter: Guarantee(i16::MAX),
        };
        let mut entry = NO_MOVE;
        let mut consider = |next: Entry, gain: i32| {
            entry.mover = entry.mover.max(next.waiter.before(gain));
            entry.waiter = entry.waiter.min(next.mover.before(-gain));
        };
        let sow = |awa| {
            let before = position(&own.row, &opposing.row);
            let after = before.sown(awa, |_| {})?;
            // The capturing seed stays, so the board is never empty.
            Some((
                self.entries[index::of(&after)],
                gain(&before, &after).into(),
            ))
        };
        for inner in &own.inner {
            if opposing.row[inner.facing_column] != 2 {
                consider(self.entries[index::of_rows(opposing.id, inner.after)], 0);
            } else if let Some((next, gain)) = sow(inner.awa) {
                consider(next, gain);
            }
        }
        for (next, gain) in own.crossing.iter().filter_map(|&awa| sow(awa)) {
            consider(next, gain);
        }
        if entry == NO_MOVE {
            let end = position(&own.row, &opposing.row);
            let margin = final_margin(&end, Ending::NoMove) - lead(&end);
            entry = Entry {
                mover: Guarantee::at_once(margin),
                waiter: Guarantee::at_once(-margin),
            };
        }
        entry
    }
}
