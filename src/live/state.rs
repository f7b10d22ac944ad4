//! The whole of a live game, as the server tells it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::game::{Awa, Ending, Format, Game, Rules, Side};
use crate::record::Record;
use crate::session::{Help, Kind, Opening, Player, Seats};

/// For `#[serde(with)]`: a side by its name.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
pub enum SideKey {
    South,
    North,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T> {
    pub south: T,
    pub north: T,
}

impl<T> BySide<T> {
    pub fn from_fn(of: impl FnMut(Side) -> T) -> Self {
        let [south, north] = Side::BOTH.map(of);
        Self { south, north }
    }

    pub fn side_of(&self, value: &T) -> Option<Side>
    where
        T: PartialEq,
    {
        Side::BOTH.into_iter().find(|&side| self[side] == *value)
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::South => &mut self.south,
            Side::North => &mut self.north,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    #[serde(with = "SideKey")]
    pub by: Side,
    pub declined: bool,
}

/// Why a game counts as conceded although nobody conceded it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Termination {
    Time,
    Abandoned,
}

impl Termination {
    const TAG: &str = "Termination";

    pub fn key(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Abandoned => "abandoned",
        }
    }

    pub fn of(record: &Record) -> Option<Self> {
        let is_named = |it: &Self| record.tag(Self::TAG) == Some(it.key());
        [Self::Time, Self::Abandoned].into_iter().find(is_named)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub game: GameId,
    #[serde(flatten)]
    pub names: BySide<Option<String>>,
    pub rules: Rules,
    pub format: Format,
    /// Their letters, run together.
    pub moves: String,
    /// The letters that may be played next, for a bot that knows no rules.
    pub legal: String,
    /// These two are as in `replay --json`.
    pub ending: Option<String>,
    pub winner: Option<String>,
    pub termination: Option<Termination>,
    pub date: String,
    pub seconds: Option<u32>,
    /// Until the mover loses on time, while the clock runs.
    pub millis_left: Option<u64>,
    pub present: BySide<bool>,
    pub may_claim: BySide<bool>,
    pub offer: Option<Offer>,
    pub takebacks: u32,
    /// The rematch, in which each token has the other side.
    pub next: Option<GameId>,
    /// Such a game has no rematch.
    #[serde(default)]
    pub in_event: bool,
}

impl State {
    pub fn free_side(&self) -> Option<Side> {
        self.names.side_of(&None)
    }

    pub fn has_a_free_seat(&self) -> bool {
        self.free_side().is_some()
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// None before both are seated, and after the end.
    pub fn mover(&self) -> Option<Side> {
        (!self.has_a_free_seat() && !self.is_over()).then(|| Side::BOTH[self.moves.len() % 2])
    }

    /// None if the rules forbid its moves.
    pub fn record(&self) -> Option<Record> {
        let mut game = Game::new(self.rules, self.format);
        for letter in self.moves.chars() {
            game.play(Awa::from_letter(letter)?).ok()?;
        }
        if self.ending.as_deref() == Some(Ending::Conceded.key()) {
            let has_lost = |side: &Side| self.winner.as_deref() == Some(side.opponent().key());
            game.concede(Side::BOTH.into_iter().find(has_lost)?).ok()?;
        }
        let mut record = Record::new(game);
        record.set_tag("Date", &self.date);
        for side in Side::BOTH {
            if let Some(name) = &self.names[side] {
                record.set_tag(&side.to_string(), &Seats::persons_name(name));
            }
        }
        // Too little of it to find the game by.
        record.set_tag(Record::ID_TAG, &format!("{:.10}", self.game.as_str()));
        Help::Off.write_into(&mut record);
        if let Some(termination) = self.termination {
            record.set_tag(Termination::TAG, termination.key());
        }
        Some(record)
    }

    /// The game for the player of `own`, or else for a watcher.
    pub fn opening(&self, own: Option<Side>) -> Option<Opening> {
        let [south, north] = Side::BOTH.map(|side| match self.names[side] {
            _ if own == Some(side) => Player::Human,
            None if own.is_some() => Player::Absent,
            _ => Player::Remote,
        });
        let kind = own.map_or(Kind::Watched, |_| Kind::Live);
        Some(Opening::new(self.record()?, Seats { south, north }, kind))
    }
}
