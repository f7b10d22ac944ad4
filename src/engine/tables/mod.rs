//! Exact endings for every position with up to eight seeds, under the standard rules.
//!
//! A position holds a [`Guarantee`] for each player. The two always agree on the margin, so it
//! does not depend on how a repetition is scored.

mod build;
mod bytes;
mod index;

use std::ops::RangeInclusive;

use super::Stop;
use super::margin::{Margin, PAIR};
use super::search_context::{SearchContext, final_margin, gain, lead, pairs_in_play, successors};
use crate::game::{Awa, Ending, Position, Rules, Side};

/// The pairs' worth of seeds on the board that the tables cover.
const PAIRS_COVERED: RangeInclusive<i32> = 1..=4;

/// What a player can force: a margin from the seeds still in play, and with it the measure of
/// progress, which is the most moves until a capture or the end.
///
/// Larger is better: more pairs, then fewer moves. It grows with every move of a player who
/// follows the tables, whatever the opponent does, so such play cannot circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Guarantee(i16);

impl Guarantee {
    /// More moves than any ending takes.
    const MOVES_PER_PAIR: i16 = 4_096;

    const fn at_once(pairs: i32) -> Self {
        Self(pairs as i16 * Self::MOVES_PER_PAIR)
    }

    const fn pairs(self) -> i32 {
        (self.0 + Self::MOVES_PER_PAIR - 1).div_euclid(Self::MOVES_PER_PAIR) as i32
    }

    /// As it is seen one move earlier, if that move gained (or lost) these pairs.
    #[inline]
    const fn before(self, gain: i32) -> Self {
        if gain == 0 {
            Self(self.0 - 1)
        } else {
            Self::at_once(self.pairs() + gain)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry {
    mover: Guarantee,
    waiter: Guarantee,
}

/// The solved endings: 32 MiB.
#[derive(PartialEq, Eq)]
pub struct Tables(Vec<Entry>);

impl Tables {
    /// How many positions they hold.
    pub const POSITIONS: usize = index::POSITIONS;

    /// Solves them on this thread, unless it is stopped. `progress` hears the share that is done.
    pub fn build(stop: &Stop, progress: impl Fn(f32) + Sync) -> Option<Self> {
        build::solve(stop, &progress).map(Self)
    }

    /// The mover's final margin in pairs in a full, standard game with no history.
    pub fn margin(&self, position: &Position) -> Option<i32> {
        Some(lead(position) + self.entry(position)?.mover.pairs())
    }

    /// The same, as a proof unless the game's history could spoil it.
    #[inline]
    pub(super) fn worth(&self, position: &Position, context: &SearchContext) -> Option<Margin> {
        let margin = lead(position) + self.entry(position)?.mover.pairs();
        let mut traps = context
            .stood_twice()
            .filter(|trap| trap.captured() == position.captured());
        let proven = !traps.any(|trap| self.may_spoil(position, trap));
        Some(Margin {
            score: margin * PAIR,
            proven,
        })
    }

    /// The move that keeps the margin and makes progress.
    pub(super) fn best_move(&self, position: &Position) -> Option<Awa> {
        self.entry(position)?;
        let guarantee = |after: &Position| {
            let waiter = self
                .entry(after)
                .map_or(Guarantee::at_once(0), |entry| entry.waiter);
            waiter.before(gain(position, after).into())
        };
        let moves = successors(position, Rules::Standard);
        moves
            .max_by_key(|(_, after)| guarantee(after))
            .map(|(awa, _)| awa)
    }

    /// Best play to the end of the game.
    pub(super) fn line(&self, position: &Position) -> Option<Vec<Awa>> {
        self.entry(position)?;
        let (mut line, mut position) = (Vec::new(), *position);
        while let Some(awa) = self.best_move(&position) {
            line.push(awa);
            position = position.sown(awa, |_| {})?;
        }
        Some(line)
    }

    /// Whether a player who follows the tables could run into `trap`, where the game would end by
    /// repetition, and get less there than they were promised.
    fn may_spoil(&self, position: &Position, trap: &Position) -> bool {
        Side::BOTH.into_iter().any(|side| {
            let promised = self.guarantee(position, side);
            let sign = if trap.mover() == side { 1 } else { -1 };
            let leftover = sign * (final_margin(trap, Ending::Repetition) - lead(trap));
            self.guarantee(trap, side) > promised && leftover < promised.pairs()
        })
    }

    fn guarantee(&self, position: &Position, side: Side) -> Guarantee {
        let entry = self.0[index::of(position)];
        if position.mover() == side {
            entry.mover
        } else {
            entry.waiter
        }
    }

    #[inline]
    fn entry(&self, position: &Position) -> Option<Entry> {
        // The opening skips nothing, so it is a different game.
        let covered =
            PAIRS_COVERED.contains(&pairs_in_play(position)) && position.move_number() > 1;
        covered.then(|| self.0[index::of(position)])
    }
}
