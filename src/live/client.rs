//! A client's side of one game: what it says on each new socket, so that none that breaks loses anything.

use super::{Code, GameId, Reply, Request, State, Token};
use crate::game::{Awa, Side};

#[derive(Debug)]
pub struct Client {
    /// What asks for its place in the game.
    entry: Request,
    /// A move or a concession that no `state` has shown yet.
    unconfirmed: Option<Request>,
    side: Option<Side>,
    state: Option<State>,
}

impl Client {
    /// `entry` creates, joins, resumes or watches.
    pub fn new(entry: Request) -> Self {
        Self {
            entry,
            unconfirmed: None,
            side: None,
            state: None,
        }
    }

    /// What each new socket says first.
    pub fn greeting(&self) -> Vec<String> {
        let requests = std::iter::once(&self.entry).chain(&self.unconfirmed);
        requests.map(Request::to_json).collect()
    }

    pub fn game(&self) -> Option<&GameId> {
        match &self.entry {
            Request::Join { game, .. } | Request::Resume { game, .. } | Request::Watch { game } => {
                Some(game)
            }
            _ => None,
        }
    }

    pub fn side(&self) -> Option<Side> {
        self.side
    }

    pub fn token(&self) -> Option<&Token> {
        match &self.entry {
            Request::Resume { token, .. } => Some(token),
            _ => None,
        }
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.entry, Request::Watch { .. })
    }

    pub fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    pub fn has_the_move(&self) -> bool {
        self.side.is_some() && self.side == self.state().and_then(State::mover)
    }

    /// What to send, unless it is not this client's turn or it has chosen already.
    pub fn play(&mut self, awa: Awa) -> Option<Request> {
        let is_free = self.has_the_move() && self.unconfirmed.is_none();
        let state = self.state().filter(|_| is_free)?;
        self.unconfirmed = Some(Request::Move {
            number: state.moves.len() + 1,
            awa,
            takebacks: Some(state.takebacks),
        });
        self.unconfirmed.clone()
    }

    pub fn concede(&mut self) -> Request {
        self.unconfirmed.insert(Request::Concede).clone()
    }

    /// What asks for the same place in the rematch, once there is one.
    pub fn entry_to_rematch(&self) -> Option<Request> {
        let game = self.state()?.next.clone()?;
        Some(match self.token().cloned() {
            Some(token) => Request::Resume { game, token },
            None => Request::Watch { game },
        })
    }

    pub fn hear(&mut self, reply: &Reply) {
        match reply.clone() {
            Reply::Seated {
                game, side, token, ..
            } if self.game().is_none_or(|own| *own == game) => {
                (self.entry, self.side) = (Request::Resume { game, token }, Some(side));
            }
            Reply::State(state) if self.game() == Some(&state.game) => self.take(*state),
            // A server that is too busy to listen has not judged the move.
            Reply::Refused(refusal) if !matches!(refusal.code, Code::Full | Code::TooFast) => {
                self.unconfirmed = None;
            }
            _ => {}
        }
    }

    fn take(&mut self, state: State) {
        self.unconfirmed.take_if(|request| match *request {
            Request::Move {
                number, takebacks, ..
            } if state.moves.len() >= number || takebacks != Some(state.takebacks) => true,
            _ => state.is_over(),
        });
        // Somebody else was quicker.
        if matches!(self.entry, Request::Join { .. }) && !state.has_a_free_seat() {
            let game = state.game.clone();
            self.entry = Request::Watch { game };
        }
        self.state = Some(state);
    }
}
