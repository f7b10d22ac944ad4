//! The choices that are made before a game starts.

use serde::{Deserialize, Serialize};

/// Which moves are allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Any awa that holds seeds may be played.
    #[default]
    Standard,
    /// The opening is `K` or `L`, and later a pair is played only when nothing else can be.
    Strict,
}

impl Rules {
    /// Every choice.
    pub const ALL: [Self; 2] = [Self::Standard, Self::Strict];

    /// The name in records and on the command line.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Strict => "strict",
        }
    }
}

/// How long a game lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// The whole game.
    #[default]
    Full,
    /// A house format for exhibitions, which also ends at a target or a move limit.
    Short,
}

impl Format {
    /// Every choice.
    pub const ALL: [Self; 2] = [Self::Full, Self::Short];
    /// The captured pairs that end a short game.
    pub const SHORT_TARGET: u8 = 6;
    /// The moves, of both sides together, after which a short game ends.
    pub const SHORT_MOVES: u32 = 40;

    /// The name in records and on the command line.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Short => "short",
        }
    }
}
