//! The whole of an event, as the server tells it, and what its organiser can order.

use serde::{Deserialize, Serialize};

use super::{EventId, EventLink, Moment, PlayerId, Standing};
use crate::game::Format;
use crate::live::{BySide, GameId, ServerAddress};

/// What the organiser chooses. A change holds from the next game on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventTerms {
    /// It may be empty.
    pub title: String,
    pub format: Format,
    /// For each move.
    pub seconds: u32,
}

impl Default for EventTerms {
    fn default() -> Self {
        Self {
            title: String::new(),
            format: Format::Short,
            seconds: 30,
        }
    }
}

/// Games begin only while it is running. One that has begun is always played out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EventPhase {
    #[default]
    Gathering,
    Running,
    Paused,
    Ended,
}

/// A game of the event, and who plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub game: GameId,
    #[serde(flatten)]
    pub players: BySide<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventState {
    pub event: EventId,
    #[serde(flatten)]
    pub terms: EventTerms,
    pub phase: EventPhase,
    /// Where the room's phones reach the server, if they can.
    pub address: Option<ServerAddress>,
    /// The leader first.
    pub standings: Vec<Standing>,
    /// Those that are under way.
    pub games: Vec<Pairing>,
    /// The one for the big screen.
    pub featured: Option<GameId>,
    pub pinned: Option<GameId>,
    /// Once it is over.
    pub moments: Vec<Moment>,
}

impl EventState {
    pub fn has_ended(&self) -> bool {
        self.phase == EventPhase::Ended
    }

    /// Whether it has ended, and its last game too.
    pub fn is_over(&self) -> bool {
        self.has_ended() && self.games.is_empty()
    }

    pub fn standing(&self, player: PlayerId) -> Option<&Standing> {
        self.standings.iter().find(|it| it.player == player)
    }

    pub fn name(&self, player: PlayerId) -> &str {
        self.standing(player).map_or("", |it| &it.name)
    }

    pub fn is_under_way(&self, game: &GameId) -> bool {
        self.games.iter().any(|it| it.game == *game)
    }

    pub fn game_of(&self, player: PlayerId) -> Option<&Pairing> {
        (self.games.iter()).find(|it| it.players.side_of(&player).is_some())
    }

    /// For the room's phones.
    pub fn link(&self) -> Option<EventLink> {
        let (server, event) = (self.address.clone()?, self.event.clone());
        Some(EventLink { server, event })
    }
}

/// It is in no message: only the program that holds the server can give one.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    SetTerms(EventTerms),
    SetPhase(EventPhase),
    Rename(PlayerId, String),
    Remove(PlayerId),
    /// The next phone that gives this player's name takes their place.
    AllowNewPhone(PlayerId),
    Pin(Option<GameId>),
    /// With all its names and games. An empty one takes its place.
    Delete,
}
