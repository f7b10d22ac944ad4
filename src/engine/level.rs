//! The opponents that a player can choose.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Limit;
use super::search::Manner;
use super::worth::PAIR;
use crate::game::Position;

/// In a game's first moves every level allows itself more whim, so that no opening is a habit.
const VARIED_MOVES: u32 = 6;
const EARLY_WHIM: i32 = PAIR;

/// One of the five opponents, from 1, the weakest, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// Who the computer plays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// The exhibit's opponent, which leaves chances open.
    Gentle,
    /// An opponent that tries to win.
    Level(Level),
}

struct Character {
    nodes: u64,
    laps_followed: u32,
    insight: f32,
    whim: i32,
}

#[rustfmt::skip]
const CHARACTERS: [Character; 5] = [
    Character { nodes: 1, laps_followed: 1, insight: 0.0, whim: PAIR / 2 },
    Character { nodes: 60, laps_followed: 3, insight: 0.15, whim: PAIR / 2 },
    Character { nodes: 600, laps_followed: 6, insight: 0.5, whim: PAIR / 2 },
    Character { nodes: 20_000, laps_followed: 12, insight: 1.0, whim: PAIR / 2 },
    Character { nodes: 5_000_000, laps_followed: u32::MAX, insight: 1.0, whim: PAIR / 8 },
];

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// The strongest.
    pub const TOP: Self = Self(5);

    /// The level with this number, from 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::TOP.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// Its number, from 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The next stronger one.
    pub const fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// How many positions it may look at for one move.
    pub const fn nodes(self) -> u64 {
        self.character().nodes
    }

    /// Whether it plays from the endgame tables.
    pub fn knows_endings(self) -> bool {
        self == Self::TOP
    }

    pub(super) fn manner(self, position: &Position, seed: u64) -> Manner {
        let is_early = position.move_number() <= VARIED_MOVES;
        Manner {
            limit: Limit::Nodes(self.nodes()),
            laps_followed: self.character().laps_followed,
            insight: self.character().insight,
            whim: if is_early {
                EARLY_WHIM
            } else {
                self.character().whim
            },
            seed,
            knows_endings: self.knows_endings(),
        }
    }

    const fn character(self) -> &'static Character {
        &CHARACTERS[self.0 as usize - 1]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(2)
    }
}

const NO_SUCH_LEVEL: &str = "a level is a number from 1 to 5";

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or(NO_SUCH_LEVEL)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<u8>().map_err(|_| NO_SUCH_LEVEL)?.try_into()
    }
}
