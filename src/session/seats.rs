//! Who plays each row.

use std::ops::Index;
use std::str::FromStr;

use super::help::Help;
use crate::engine::{Level, Strength};
use crate::game::Side;
use crate::record::Record;

/// With its skill after it, a record's name for the sparring partner.
const SPARRING: &str = "Sparring partner ";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// A person at this device.
    Human,
    /// A person elsewhere.
    Remote,
    Computer(Strength),
    /// Nobody decides: a record's player, or the other row in a lesson, which the lesson moves.
    #[default]
    Absent,
}

impl Player {
    pub fn level(level: Level) -> Self {
        Self::Computer(Strength::Level(level))
    }

    /// The player that a record's `South` or `North` tag stands for.
    pub fn named(name: &str) -> Self {
        let level = name.strip_prefix("Level ").and_then(|n| n.parse().ok());
        let skill = name.strip_prefix(SPARRING).and_then(|n| n.parse().ok());
        let strength = level.map(Strength::Level).or(skill.map(Strength::Sparring));
        strength.map_or(Self::Human, Self::Computer)
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }

    fn name(self) -> Option<String> {
        match self {
            Self::Human | Self::Remote => Some(Seats::UNNAMED.to_owned()),
            Self::Computer(Strength::Level(level)) => Some(format!("Level {}", level.number())),
            Self::Computer(Strength::Sparring(skill)) => Some(format!("{SPARRING}{skill}")),
            Self::Computer(Strength::Gentle) | Self::Absent => None,
        }
    }
}

/// As the command line and a page's address name a player.
impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        let level = text.parse().map(Self::level);
        level.map_err(|_| "a player is human, or a level from 1 to 5")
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

    /// A person at South, against the usual level.
    pub fn usual() -> Self {
        Self::against(Side::South, Player::level(Level::default()))
    }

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

    /// These, but for the sides that have been asked for.
    pub fn with(self, south: Option<Player>, north: Option<Player>) -> Self {
        Self {
            south: south.unwrap_or(self.south),
            north: north.unwrap_or(self.north),
        }
    }

    /// What a record calls a person of this name, so that it is not taken for a level's or for none.
    pub fn persons_name(name: &str) -> String {
        match Player::named(name).is_computer() || name == Self::UNNAMED {
            true => format!("“{name}”"),
            false => name.to_owned(),
        }
    }

    pub fn name_in(record: &Record, side: Side) -> Option<&str> {
        record.tag(&side.to_string())
    }

    /// Writes the players into a record, and keeps any name that already fits its player.
    pub(super) fn sign(self, record: &mut Record) {
        for side in Side::BOTH {
            let named = Self::name_in(record, side).map(Player::named);
            if let Some(name) = self[side].name()
                && named != Some(Player::named(&name))
            {
                record.set_tag(&side.to_string(), &name);
            }
        }
    }

    /// Two people play without the engine, unless they choose otherwise.
    pub fn usual_help(self) -> Help {
        match self.south.is_computer() || self.north.is_computer() {
            true => Help::On,
            false => Help::Off,
        }
    }

    /// The side of the person who is elsewhere.
    pub fn remote(self) -> Option<Side> {
        (Side::BOTH.into_iter()).find(|&side| self[side] == Player::Remote)
    }

    /// The side of the only person at this device, if there is just one.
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
