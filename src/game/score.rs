//! Pairs, counted for both sides.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use super::Side;

/// A number of pairs for each side. Index it with a [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score([u8; 2]);

impl Score {
    /// With this many captured pairs the win is certain.
    pub const DECISIVE: u8 = 13;

    /// South's pairs and North's.
    pub const fn new(south: u8, north: u8) -> Self {
        Self([south, north])
    }

    /// How many pairs `side` is ahead.
    #[inline]
    pub fn margin(self, side: Side) -> i32 {
        i32::from(self[side]) - i32::from(self[side.opponent()])
    }

    /// The side with more pairs, if there is one.
    pub fn leader(self) -> Option<Side> {
        match self.margin(Side::South).cmp(&0) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }
}

impl Index<Side> for Score {
    type Output = u8;

    #[inline]
    fn index(&self, side: Side) -> &u8 {
        &self.0[side.index()]
    }
}

impl IndexMut<Side> for Score {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut u8 {
        &mut self.0[side.index()]
    }
}
