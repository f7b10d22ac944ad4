//! The search's memory of positions that it has already weighed.

use super::margin::Margin;
use crate::game::{Awa, Position, Side};

/// With 16 bytes an entry, the memory never passes 8 MiB.
const MOST_ENTRIES: u64 = 1 << 19;
/// Most positions are leaves, which are not remembered.
const NODES_PER_ENTRY: u64 = 8;

/// A hash of the position. The move number matters only where the moves can run out.
#[inline]
pub(super) fn key(position: &Position, with_move_number: bool) -> u64 {
    // Odd, with well-mixed bits: 2⁶⁴ divided by the golden ratio.
    const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, word: u64| {
        let product = u128::from(hash ^ word) * u128::from(HASH_MULTIPLIER);
        product as u64 ^ (product >> 64) as u64
    };
    let moves = if with_move_number {
        position.move_number()
    } else {
        0
    };
    let rest = u64::from(moves) << 16
        | u64::from(position.captured()[Side::South]) << 8
        | position.mover().index() as u64;
    position
        .board()
        .words()
        .into_iter()
        .fold(mix(HASH_MULTIPLIER, rest), mix)
}

/// How a remembered score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    score: i16,
    proven: bool,
    depth: u8,
    bound: Bound,
    pub best: Option<Awa>,
}

impl Entry {
    /// The remembered worth, if it answers a search of this depth and window.
    #[inline]
    pub fn settles(&self, depth: u32, alpha: i32, beta: i32) -> Option<Margin> {
        let score = i32::from(self.score);
        let decisive = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
        };
        let deep_enough = self.proven || u32::from(self.depth) >= depth;
        (decisive && deep_enough).then_some(Margin {
            score,
            proven: self.proven,
        })
    }
}

/// A hash table in which the newest entry wins its slot.
#[derive(Default)]
pub(super) struct Transpositions(Vec<Entry>);

impl Transpositions {
    /// Forgets everything. The size follows the search's, so that a small one pays little.
    pub fn reset(&mut self, expected_nodes: u64) {
        let entries = (expected_nodes / NODES_PER_ENTRY).clamp(16, MOST_ENTRIES);
        self.0.clear();
        self.0
            .resize(entries.next_power_of_two() as usize, Entry::default());
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub fn put(&mut self, key: u64, depth: u32, worth: Margin, bound: Bound, best: Option<Awa>) {
        let slot = self.slot(key);
        self.0[slot] = Entry {
            key,
            score: worth.score as i16,
            proven: worth.proven,
            depth: depth as u8,
            bound,
            best,
        };
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
