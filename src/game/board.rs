//! How many seeds lie in each awa.

use std::ops::{Index, IndexMut};

use super::{Awa, AwaSet, Side};

/// The seeds in each awa. Index it with an [`Awa`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board([u8; Awa::COUNT]);

impl Board {
    /// The number of seeds in a game, captured ones included.
    pub const SEEDS: u8 = 48;
    /// Two seeds in every awa.
    pub const START: Self = Self([2; Awa::COUNT]);
    /// No seeds at all.
    pub const EMPTY: Self = Self([0; Awa::COUNT]);

    /// Whether the awa holds exactly two seeds.
    #[inline]
    pub fn is_pair(&self, awa: Awa) -> bool {
        self[awa] == 2
    }

    /// The awa of one row that hold a pair.
    #[inline]
    pub fn pairs(&self, side: Side) -> AwaSet {
        Awa::row(side).filter(|&awa| self.is_pair(awa)).collect()
    }

    /// The awa of one row that hold any seeds.
    #[inline]
    pub fn occupied(&self, side: Side) -> AwaSet {
        self.all_occupied().in_row(side)
    }

    /// The awa of both rows that hold any seeds, found eight at a time.
    #[inline]
    pub(crate) fn all_occupied(&self) -> AwaSet {
        const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        // Multiplying by this gathers the top bit of each byte into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let bits = |word: u64| {
            let not_zero = ((word & LOW_BITS).wrapping_add(LOW_BITS) | word) & !LOW_BITS;
            (not_zero.wrapping_mul(GATHER) >> 56) as u32
        };
        let [first, second, third] = self.words();
        AwaSet::from_bits(bits(first) | bits(second) << 8 | bits(third) << 16)
    }

    /// The seeds in one row.
    #[inline]
    pub fn seeds_in_row(&self, side: Side) -> u32 {
        Awa::row(side).map(|awa| u32::from(self[awa])).sum()
    }

    #[inline]
    pub(crate) fn from_rows(south: &[u8; Awa::PER_ROW], north: &[u8; Awa::PER_ROW]) -> Self {
        let mut board = Self::EMPTY;
        board.0[..Awa::PER_ROW].copy_from_slice(south);
        board.0[Awa::PER_ROW..].copy_from_slice(north);
        board
    }

    #[inline]
    pub(crate) fn row(&self, side: Side) -> &[u8; Awa::PER_ROW] {
        &self.0.as_chunks().0[side.index()]
    }

    /// The counts, eight to a word.
    #[inline]
    pub(crate) fn words(&self) -> [u64; 3] {
        std::array::from_fn(|word| u64::from_le_bytes(self.0.as_chunks().0[word]))
    }
}

impl Index<Awa> for Board {
    type Output = u8;

    #[inline]
    fn index(&self, awa: Awa) -> &u8 {
        &self.0[awa.index()]
    }
}

impl IndexMut<Awa> for Board {
    #[inline]
    fn index_mut(&mut self, awa: Awa) -> &mut u8 {
        &mut self.0[awa.index()]
    }
}
