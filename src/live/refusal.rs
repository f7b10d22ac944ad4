//! Why the server has changed nothing.

use serde::{Deserialize, Serialize};

use super::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{cause}")]
pub struct Refusal {
    pub code: Code,
    /// In English.
    pub cause: String,
    /// The game that could not be found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadMessage,
    BadName,
    NameTaken,
    NoGame,
    /// An event's game that a player did not come to.
    CalledOff,
    NoEvent,
    /// By the event's organiser.
    Removed,
    WrongToken,
    NotSeated,
    AlreadySeated,
    NoOpponent,
    NotYourTurn,
    WrongNumber,
    IllegalMove,
    GameOver,
    /// An offer, an answer, a claim or a cancellation that the game has no place for.
    NotNow,
    Full,
    TooFast,
    Storage,
    /// From a newer server.
    #[serde(other)]
    Unknown,
}

impl Code {
    pub fn because(self, cause: impl ToString) -> Refusal {
        Refusal {
            code: self,
            cause: cause.to_string(),
            game: None,
        }
    }
}

impl Refusal {
    pub fn no_game(game: &GameId) -> Self {
        let cause = "there is no such game here; it may have been withdrawn, or kept for its time";
        Self {
            game: GameId::parse(game.as_str()),
            ..Code::NoGame.because(cause)
        }
    }
}
