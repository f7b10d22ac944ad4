//! The seats that this device has in live games and events, as they are kept in `live.toml`.

use serde::{Deserialize, Serialize};

use super::shared_file::Shared;
use super::toml_file::{self, Mistake};
use crate::game::Side;
use crate::live::event::EventLink;
use crate::live::{GameId, LiveLink, ServerAddress, SideKey, Token};

/// Past this many, the oldest seats in games that are over go.
const MOST_ENDED: usize = 100;

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LiveSeats {
    #[serde(default, rename = "seat")]
    pub all: Vec<LiveSeat>,
    #[serde(default, rename = "event", skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<EventSeat>,
}

/// Its token also holds the player's seat in each of the event's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventSeat {
    #[serde(flatten)]
    pub link: EventLink,
    pub token: Token,
    /// The event has ended or is gone, or the player has left it.
    #[serde(default)]
    pub is_over: bool,
}

/// It replaces the seat with the same token in the same game or event.
#[derive(Clone, Debug)]
pub enum SeatChange {
    Game(LiveSeat),
    Event(EventSeat),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveSeat {
    /// The token goes to no other on a link's word alone.
    pub server: ServerAddress,
    pub game: GameId,
    #[serde(with = "SideKey")]
    pub side: Side,
    pub token: Token,
    /// The player has seen its end, or the server no longer has it.
    #[serde(default)]
    pub is_over: bool,
}

impl From<LiveSeat> for SeatChange {
    fn from(seat: LiveSeat) -> Self {
        Self::Game(seat)
    }
}

impl LiveSeat {
    pub fn link(&self) -> LiveLink {
        let (server, game) = (self.server.clone(), self.game.clone());
        LiveLink { server, game }
    }
}

impl LiveSeats {
    pub fn in_game(&self, game: &GameId) -> Option<&LiveSeat> {
        // Of two windows that asked for one seat, the loser has marked its token as over.
        let asked = self.all.iter().filter(|seat| seat.game == *game);
        asked.min_by_key(|seat| seat.is_over)
    }
}

impl Shared for LiveSeats {
    const FILE_NAME: &str = "live.toml";
    type Change = SeatChange;

    fn from_toml(text: &str) -> Result<Self, Mistake> {
        toml_file::parse(text)
    }

    fn apply(&mut self, change: &SeatChange) {
        match change {
            SeatChange::Game(seat) => self.keep(seat),
            SeatChange::Event(seat) => {
                self.events.retain(|it| it.token != seat.token);
                self.events.push(seat.clone());
            }
        }
    }
}

impl LiveSeats {
    /// A token goes only to the server that it was made for.
    pub fn in_event(&self, link: &EventLink) -> Option<&EventSeat> {
        self.events.iter().rfind(|seat| seat.link == *link)
    }

    fn keep(&mut self, seat: &LiveSeat) {
        match self
            .all
            .iter_mut()
            .find(|it| (&it.game, &it.token) == (&seat.game, &seat.token))
        {
            Some(old) => old.clone_from(seat),
            None => self.all.push(seat.clone()),
        }
        let mut ended = self.all.iter().filter(|it| it.is_over).count();
        self.all.retain(|it| {
            let goes = it.is_over && ended > MOST_ENDED;
            ended -= usize::from(goes);
            !goes
        });
    }
}
