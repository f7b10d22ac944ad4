//! The opponents that a player can choose.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Limit;
use super::margin::PAIR;
use super::search::SearchOptions;
use crate::game::Position;

/// In a game's first moves every level has more noise, so that no opening is a habit.
const VARIED_MOVES: u32 = 6;
const EARLY_NOISE: i32 = PAIR;

/// One of the five opponents, from 1, the weakest, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

struct LevelSettings {
    nodes: u64,
    laps_followed: u32,
    network_share: f32,
    noise: i32,
}

#[rustfmt::skip]
const LEVEL_SETTINGS: [LevelSettings; 5] = [
    LevelSettings { nodes: 1, laps_followed: 1, network_share: 0.0, noise: PAIR / 2 },
    LevelSettings { nodes: 60, laps_followed: 3, network_share: 0.15, noise: PAIR / 2 },
    LevelSettings { nodes: 600, laps_followed: 6, network_share: 0.5, noise: PAIR / 2 },
    LevelSettings { nodes: 20_000, laps_followed: 12, network_share: 1.0, noise: PAIR / 2 },
    LevelSettings { nodes: 5_000_000, laps_followed: u32::MAX, network_share: 1.0, noise: PAIR / 8 },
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
        self.settings().nodes
    }

    /// Whether it plays from the endgame tables.
    pub fn knows_endings(self) -> bool {
        self == Self::TOP
    }

    pub(super) fn search_options(self, position: &Position, seed: u64) -> SearchOptions {
        let is_early = position.move_number() <= VARIED_MOVES;
        SearchOptions {
            limit: Limit::Nodes(self.nodes()),
            laps_followed: self.settings().laps_followed,
            network_share: self.settings().network_share,
            noise: if is_early {
                EARLY_NOISE
            } else {
                self.settings().noise
            },
            seed,
            knows_endings: self.knows_endings(),
        }
    }

    const fn settings(self) -> &'static LevelSettings {
        &LEVEL_SETTINGS[self.0 as usize - 1]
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
