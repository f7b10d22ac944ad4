//! The seats that this device has in live games, as they are kept in `live.toml`.

use serde::{Deserialize, Serialize};

use super::shared_file::Shared;
use super::toml_file::{self, Mistake};
use crate::game::Side;
use crate::live::{GameId, LiveLink, ServerAddress, SideKey, Token};

/// Past this many, the oldest seats in games that are over go.
const MOST_ENDED: usize = 100;

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LiveSeats {
    #[serde(default, rename = "seat")]
    pub all: Vec<LiveSeat>,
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
    /// It replaces the seat with the same game and token.
    type Change = LiveSeat;

    fn from_toml(text: &str) -> Result<Self, Mistake> {
        toml_file::parse(text)
    }

    fn apply(&mut self, seat: &LiveSeat) {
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
