//! The hollows of the board, and sets of them.

use std::fmt::{self, Write};

use super::Side;

/// One of the 24 hollows: `A` to `L` in South's row, then `a` to `l` in North's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Awa(u8);

impl Awa {
    /// The number of awa in a row.
    pub const PER_ROW: usize = 12;
    /// The number of awa on the board.
    pub const COUNT: usize = 2 * Self::PER_ROW;

    /// The awa of `side` that is `column` places from that player's left, if there is one.
    pub const fn new(side: Side, column: usize) -> Option<Self> {
        if column < Self::PER_ROW {
            Some(Self((side.index() * Self::PER_ROW + column) as u8))
        } else {
            None
        }
    }

    /// The awa with this letter. The case names the row.
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'A'..='L' => Self::new(Side::South, letter as usize - 'A' as usize),
            'a'..='l' => Self::new(Side::North, letter as usize - 'a' as usize),
            _ => None,
        }
    }

    /// Every awa, in sowing order from `A`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// One player's awa, in sowing order.
    #[inline]
    pub fn row(side: Side) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let first = (side.index() * Self::PER_ROW) as u8;
        (first..first + Self::PER_ROW as u8).map(Self)
    }

    /// The player whose row this awa is in.
    #[inline]
    pub const fn owner(self) -> Side {
        if self.index() < Self::PER_ROW {
            Side::South
        } else {
            Side::North
        }
    }

    /// How many places it lies from its owner's left, from 0 to 11.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() - self.owner().index() * Self::PER_ROW
    }

    /// The awa across the board: `A` faces `l`.
    #[inline]
    #[must_use]
    pub const fn facing(self) -> Self {
        Self(Self::COUNT as u8 - 1 - self.0)
    }

    /// The following awa, counterclockwise.
    #[inline]
    #[must_use]
    pub const fn next(self) -> Self {
        Self(if self.index() >= Self::COUNT - 1 {
            0
        } else {
            self.0 + 1
        })
    }

    /// Its name: a capital for South, a small letter for North.
    pub const fn letter(self) -> char {
        let first = match self.owner() {
            Side::South => b'A',
            Side::North => b'a',
        };
        (first + self.column() as u8) as char
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Awa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

impl fmt::Debug for Awa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of awa, which iterates in sowing order from `A`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct AwaSet(u32);

impl AwaSet {
    /// The set whose members are the bits that are set, from `A` upwards.
    #[inline]
    pub(super) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// All the awa of one row.
    #[inline]
    pub(super) const fn row(side: Side) -> Self {
        Self(((1 << Awa::PER_ROW) - 1) << (side.index() * Awa::PER_ROW))
    }

    /// Those of its awa that are in one row.
    #[inline]
    pub(super) const fn in_row(self, side: Side) -> Self {
        Self(self.0 & Self::row(side).0)
    }

    /// Adds an awa.
    #[inline]
    pub fn insert(&mut self, awa: Awa) {
        self.0 |= 1 << awa.0;
    }

    #[inline]
    pub(crate) const fn without(self, awa: Awa) -> Self {
        Self(self.0 & !(1 << awa.0))
    }

    /// Whether the awa is in the set.
    #[inline]
    pub const fn contains(self, awa: Awa) -> bool {
        self.0 & (1 << awa.0) != 0
    }

    /// How many awa it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its awa, in sowing order from `A`.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Awa> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            (rest != 0).then(|| {
                let first = Awa(rest.trailing_zeros() as u8);
                rest &= rest - 1;
                first
            })
        })
    }
}

impl FromIterator<Awa> for AwaSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Awa>>(awa: I) -> Self {
        Self(awa.into_iter().fold(0, |bits, awa| bits | 1 << awa.0))
    }
}

impl fmt::Debug for AwaSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(awa: impl Iterator<Item = Awa>) -> String {
        awa.map(Awa::letter).collect()
    }

    #[test]
    fn sowing_runs_round_the_board_and_the_rows_face_each_other() {
        assert_eq!(
            letters(Awa::all().map(Awa::next)),
            "BCDEFGHIJKLabcdefghijklA"
        );
        assert_eq!(
            letters(Awa::row(Side::South).map(Awa::facing)),
            "lkjihgfedcba"
        );
    }

    #[test]
    fn a_set_keeps_each_awa_once_and_in_sowing_order() {
        let set: AwaSet = "lAcMcK".chars().filter_map(Awa::from_letter).collect();
        assert_eq!((letters(set.iter()).as_str(), set.len()), ("AKcl", 4));
        assert_eq!(letters(set.in_row(Side::North).iter()), "cl");
    }
}
