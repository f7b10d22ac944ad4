//! The moves of one position, most promising first, and sown only when they are needed.

use crate::engine::evaluation::Evaluator;
use crate::engine::limit::Budget;
use crate::game::{Awa, AwaSet, Position, Step};

/// A move and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub awa: Awa,
    pub after: Position,
    pub laps: u32,
}

impl Child {
    /// `None` means that the sowing is endless.
    #[inline]
    pub fn of(position: &Position, awa: Awa) -> Option<Self> {
        let mut laps = 0;
        let after = position.sown(awa, |step| laps += u32::from(matches!(step, Step::Lift(_))))?;
        Some(Self { awa, after, laps })
    }
}

/// Gives the remembered move first, which often makes sowing the others needless.
pub(super) struct Order {
    remembered: Option<Awa>,
    unranked: AwaSet,
    /// The opponent's score after each move, falling, so that the best move is the last.
    ranked: [(i32, Option<Awa>); Awa::PER_ROW],
    count: usize,
}

impl Order {
    #[inline]
    pub fn new(moves: AwaSet, remembered: Option<Awa>) -> Self {
        let remembered = remembered.filter(|&awa| moves.contains(awa));
        let unranked = remembered.map_or(moves, |awa| moves.without(awa));
        Self {
            remembered,
            unranked,
            ranked: [(0, None); Awa::PER_ROW],
            count: 0,
        }
    }

    /// With no judge, the moves come in sowing order.
    #[inline]
    pub fn next(
        &mut self,
        position: &Position,
        evaluator: Option<Evaluator>,
        budget: &mut Budget,
    ) -> Option<Awa> {
        if let Some(awa) = self.remembered.take() {
            return Some(awa);
        }
        if let Some(awa) = self.unranked.iter().next() {
            let Some(evaluator) = evaluator.filter(|_| self.unranked.len() > 1) else {
                self.unranked = self.unranked.without(awa);
                return Some(awa);
            };
            self.rank(position, evaluator, budget);
        }
        self.count = self.count.checked_sub(1)?;
        self.ranked[self.count].1
    }

    fn rank(&mut self, position: &Position, evaluator: Evaluator, budget: &mut Budget) {
        for awa in std::mem::take(&mut self.unranked).iter() {
            if let Some(after) = position.sown(awa, |_| {}) {
                self.ranked[self.count] = (evaluator.score(&after), Some(awa));
                self.count += 1;
                budget.count_node();
            }
        }
        self.ranked[..self.count].sort_by_key(|&(score, _)| -score);
    }
}
