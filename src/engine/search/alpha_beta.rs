//! Fail-soft principal-variation search, which also tracks whether its answer is a proof.
//!
//! Only positions that have stood twice in the real game are treated as repetitions. A proof
//! never needs to pass a position twice, so no remembered score depends on the path to it.

use super::ordering::{Child, Order};
use crate::engine::evaluation::Evaluator;
use crate::engine::limit::Budget;
use crate::engine::margin::{INFINITE, Margin, PAIR};
use crate::engine::search_context::{SearchContext, gain, lead, pairs_in_play};
use crate::engine::tables::Tables;
use crate::engine::transpositions::{Bound, Transpositions, key};
use crate::game::{Awa, Ending, Format, Position};

/// This near the horizon, a position is left alone if the opponent cannot hope to catch up.
const HOPELESS_DEPTH: u32 = 3;
/// How far one move is thought to turn such a position.
const SWING_PER_MOVE: i32 = 2 * PAIR / 3;

/// The state of one search. Its methods give `None` when the budget runs out.
pub(super) struct Search<'a> {
    pub context: &'a SearchContext,
    pub budget: Budget<'a>,
    pub evaluator: Evaluator<'a>,
    pub tables: Option<&'a Tables>,
    pub transpositions: &'a mut Transpositions,
    pub laps_followed: u32,
}

impl Search<'_> {
    /// What a move is worth to its player. `rank` is its place in the order of trial.
    #[inline]
    pub fn weigh(
        &mut self,
        position: &Position,
        child: &Child,
        rank: usize,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Option<Margin> {
        if child.laps > self.laps_followed {
            self.budget.count_node();
            return Some(Margin::estimated(self.evaluator.score(position)));
        }
        // A quiet move that is ranked late must first show promise in a shallower search.
        let reduction = match (rank, depth) {
            (4.., 5..) => 2,
            (2.., 3..) => 1,
            _ => 0,
        };
        if reduction > 0 && gain(position, &child.after) == 0 {
            let glance = -self.node(&child.after, depth - 1 - reduction, -alpha - 1, -alpha)?;
            if glance.score <= alpha {
                return Some(glance);
            }
        }
        if rank > 0 && depth > 1 && beta > alpha + 1 {
            let probe = -self.node(&child.after, depth - 1, -alpha - 1, -alpha)?;
            if probe.score <= alpha || probe.score >= beta {
                return Some(probe);
            }
        }
        Some(-self.node(&child.after, depth - 1, -beta, -alpha)?)
    }

    /// The remembered best play that begins with `first`.
    pub fn line(&self, first: &Child, depth: u32) -> Vec<Awa> {
        let next = |child: &Child| {
            let position = &child.after;
            if self.context.verdict(position).is_some() {
                return None;
            }
            let remembered = || self.transpositions.get(self.key(position))?.best;
            let perfect = self.tables.and_then(|tables| tables.best_move(position));
            let awa = perfect.or_else(remembered)?;
            position.play(awa, self.context.rules).ok()?;
            Child::of(position, awa)
        };
        let children = std::iter::successors(Some(*first), next);
        children
            .take(depth.max(1) as usize)
            .map(|child| child.awa)
            .collect()
    }

    fn node(&mut self, position: &Position, depth: u32, alpha: i32, beta: i32) -> Option<Margin> {
        self.budget.count_node();
        if let Some(score) = self.context.verdict(position) {
            return Some(Margin::proven(score));
        }
        if let Some(worth) = self
            .tables
            .and_then(|tables| tables.worth(position, self.context))
            && (worth.proven || depth == 0)
        {
            return Some(worth);
        }
        if let Some(bound) = self.out_of_reach(position, alpha, beta) {
            return Some(Margin::proven(bound));
        }
        if depth == 0 {
            return Some(Margin::estimated(self.evaluator.score(position)));
        }
        if self.budget.is_spent() {
            return None;
        }
        self.branch(position, depth, alpha, beta)
    }

    fn branch(&mut self, position: &Position, depth: u32, alpha: i32, beta: i32) -> Option<Margin> {
        let key = self.key(position);
        let entry = self.transpositions.get(key);
        if let Some(worth) = entry.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Some(worth);
        }
        if depth <= HOPELESS_DEPTH && beta == alpha + 1 {
            let at_worst = self.evaluator.score(position) - SWING_PER_MOVE * depth as i32;
            if at_worst >= beta {
                return Some(Margin::estimated(at_worst));
            }
        }
        let remembered = entry.and_then(|entry| entry.best);
        let mut order = Order::new(position.candidates(self.context.rules), remembered);
        // One move from the horizon, ranking the moves would cost as much as searching them.
        let evaluator = (depth > 1).then_some(self.evaluator);
        let (mut best, mut best_move) = (Margin::proven(-INFINITE), remembered);
        let mut rank = 0;
        while let Some(awa) = order.next(position, evaluator, &mut self.budget) {
            let Some(child) = &Child::of(position, awa) else {
                continue;
            };
            let worth = self.weigh(position, child, rank, depth, alpha.max(best.score), beta)?;
            rank += 1;
            if worth.score >= beta {
                self.transpositions
                    .put(key, depth, worth, Bound::AtLeast, Some(child.awa));
                return Some(worth);
            }
            if worth.score > alpha.max(best.score) {
                best_move = Some(child.awa);
            }
            best.score = best.score.max(worth.score);
            best.proven &= worth.proven;
        }
        if rank == 0 {
            return Some(Margin::proven(self.context.score(position, Ending::NoMove)));
        }
        let bound = if best.score > alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        self.transpositions.put(key, depth, best, bound, best_move);
        Some(best)
    }

    /// A bound outside the window, if even all the seeds in play could not bring it inside.
    #[inline]
    fn out_of_reach(&self, position: &Position, alpha: i32, beta: i32) -> Option<i32> {
        if self.context.format == Format::Short {
            return None;
        }
        let (lead, in_play) = (lead(position) * PAIR, pairs_in_play(position) * PAIR);
        if lead + in_play <= alpha {
            Some(lead + in_play)
        } else {
            Some(lead - in_play).filter(|&least| least >= beta)
        }
    }

    #[inline]
    fn key(&self, position: &Position) -> u64 {
        key(position, self.context.format == Format::Short)
    }
}
