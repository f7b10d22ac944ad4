//! Who plays each row, and what for.

use std::ops::Index;

use crate::engine::{Level, Strength};
use crate::game::Side;
use crate::record::Record;

/// What a game is on the board for. Only a game that is played is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Watch,
    /// A lesson, a puzzle or a display.
    #[default]
    Show,
}

/// Who asks for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Person,
    Computer,
    /// Playback, for the move that the record has next.
    Record,
}

/// Whom a person wants to play with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Company {
    #[default]
    ComputerAsNorth,
    ComputerAsSouth,
    Friend,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Strength),
    /// Nobody makes new moves: a record's player, or the other row in a lesson.
    #[default]
    Absent,
}

impl Player {
    pub fn level(level: Level) -> Self {
        Self::Computer(Strength::Level(level))
    }

    /// The player that a record's `South` or `North` tag stands for.
    pub fn named(name: &str) -> Self {
        let number = name.strip_prefix("Level ").and_then(|n| n.parse().ok());
        number.and_then(Level::new).map_or(Self::Human, Self::level)
    }

    fn name(self) -> Option<String> {
        match self {
            Self::Human => Some(Seats::UNNAMED.to_owned()),
            Self::Computer(Strength::Level(level)) => Some(format!("Level {}", level.number())),
            Self::Computer(Strength::Gentle) | Self::Absent => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    pub south: Player,
    pub north: Player,
}

impl Seats {
    /// What a record calls a person who gave no name.
    pub const UNNAMED: &str = "Human";

    pub const TWO_PEOPLE: Self = Self {
        south: Player::Human,
        north: Player::Human,
    };

    /// A person at `side`, against `other`.
    pub fn against(side: Side, other: Player) -> Self {
        let (south, north) = match side {
            Side::South => (Player::Human, other),
            Side::North => (other, Player::Human),
        };
        Self { south, north }
    }

    /// The players that a record names. A row without a name goes to its `usual` player.
    pub fn of(record: &Record, usual: Self) -> Self {
        let player = |side| Self::name_in(record, side).map_or(usual[side], Player::named);
        Self {
            south: player(Side::South),
            north: player(Side::North),
        }
    }

    pub fn name_in(record: &Record, side: Side) -> Option<&str> {
        record.tag(&side.to_string())
    }

    /// Writes the players into a record, and keeps any name that already fits its player.
    pub fn sign(self, record: &mut Record) {
        for side in Side::BOTH {
            let fits = Self::name_in(record, side).map(Player::named) == Some(self[side]);
            if let Some(name) = self[side].name().filter(|_| !fits) {
                record.set_tag(&side.to_string(), &name);
            }
        }
    }

    /// The side of the only person at the board, if there is just one.
    pub fn lone_human(self) -> Option<Side> {
        match (self.south == Player::Human, self.north == Player::Human) {
            (true, false) => Some(Side::South),
            (false, true) => Some(Side::North),
            _ => None,
        }
    }
}

impl Index<Side> for Seats {
    type Output = Player;

    fn index(&self, side: Side) -> &Player {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }
}
