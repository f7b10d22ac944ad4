//! The messages, each one JSON object. docs/live-protocol.md describes them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::event::{EventId, EventState, PlayerId};
use super::ids::{GameId, Token};
use super::refusal::Refusal;
use super::state::{OfferKind, SideKey, State};
use crate::game::{Awa, Format, Rules, Side};

/// In characters.
pub const LONGEST_NAME: usize = 40;

/// What the creator of a game chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The creator's own.
    #[serde(with = "SideKey")]
    pub side: Side,
    pub rules: Rules,
    pub format: Format,
    /// For each move.
    pub seconds: Option<u32>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            side: Side::South,
            rules: Rules::Standard,
            format: Format::Full,
            seconds: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[serde(expecting = "an object with a type")]
pub enum Request {
    Create {
        name: String,
        #[serde(flatten)]
        terms: Terms,
    },
    Join {
        game: GameId,
        name: String,
        /// With a token of its own making, a client can ask again when the answer is lost.
        token: Option<Token>,
    },
    Resume {
        game: GameId,
        token: Token,
    },
    Watch {
        game: GameId,
    },
    /// One `state`, while the socket stays with its own game.
    Look {
        game: GameId,
    },
    Move {
        number: usize,
        #[serde(deserialize_with = "letter")]
        awa: Awa,
        /// As in the `state` that it answers, so that a late copy does not undo a takeback.
        takebacks: Option<u32>,
    },
    Concede,
    /// Each of these two holds only while the game has so many `moves`.
    Offer {
        offer: OfferKind,
        moves: usize,
    },
    Answer {
        offer: OfferKind,
        moves: usize,
        accept: bool,
    },
    /// Wins a game that the other player has left.
    Claim,
    /// Withdraws an invitation that nobody has taken up.
    Cancel,
    /// Follows an event: with a token as the player who has it, or with a name too as a new one.
    Attend {
        event: EventId,
        token: Option<Token>,
        name: Option<String>,
    },
    /// Whether the player wants an opponent. Being given one ends the wish.
    Ready {
        ready: bool,
    },
    Ping,
}

fn letter<'de, D: Deserializer<'de>>(text: D) -> Result<Awa, D::Error> {
    let letter = String::deserialize(text)?.parse().ok();
    let cause = "awa must be one letter, from A to L for South or from a to l for North";
    (letter.and_then(Awa::from_letter)).ok_or(D::Error::custom(cause))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Reply {
    Seated {
        game: GameId,
        #[serde(with = "SideKey")]
        side: Side,
        token: Token,
        /// Where others reach the server, if that may differ from where this client did.
        address: Option<String>,
    },
    State(Box<State>),
    Enrolled {
        event: EventId,
        player: PlayerId,
    },
    Event(Box<EventState>),
    Refused(Refusal),
    Pong,
    /// From a newer server.
    #[serde(other)]
    Unknown,
}

impl Request {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("JSON holds every kind of field here")
    }
}

impl Reply {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("JSON holds every kind of field here")
    }
}
