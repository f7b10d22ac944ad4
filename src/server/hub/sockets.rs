//! Which socket is in which game, and what it is told.

use axum::extract::ws::Utf8Bytes;

use super::{Hub, Outbox, Socket};
use crate::game::Side;
use crate::live::{Code, GameId, Refusal, Reply, Request, Token};
use crate::server::room::SocketId;

/// Past this, the seat's oldest is closed.
const MOST_FOR_A_SEAT: usize = 8;

impl Hub {
    pub(super) fn open(&mut self, id: SocketId, outbox: Outbox, address: Option<String>) {
        let socket = Socket {
            outbox,
            address,
            place: None,
            over_the_limit: (self.sockets.len() >= self.limits.sockets).then_some(self.now),
            invitations: 0,
        };
        self.sockets.insert(id, socket);
    }

    /// A full server still lets players back to their seats, so that its games go on.
    pub(super) fn admits(&mut self, id: SocketId, request: &Result<Request, Refusal>) -> bool {
        let Some(socket) = self.sockets.get(&id) else {
            return false;
        };
        let is_back = matches!(
            request,
            Ok(Request::Resume { .. }
                | Request::Attend {
                    token: Some(_),
                    name: None,
                    ..
                })
        );
        let is_admitted = socket.over_the_limit.is_none() || is_back;
        if !is_admitted {
            self.turn_away(id);
        }
        is_admitted
    }

    pub(super) fn turn_away(&mut self, id: SocketId) {
        let cause = "the server is full; try again in a while";
        self.tell(id, &Reply::Refused(Code::Full.because(cause)));
        self.sockets.remove(&id);
        self.to_close.push(id);
    }

    pub(super) fn place_of(&self, id: SocketId) -> Option<(&GameId, Option<Side>)> {
        let (game, side) = self.sockets.get(&id)?.place.as_ref()?;
        Some((game, *side))
    }

    /// Without a seat, it watches. The game is in memory.
    pub(super) fn enter(&mut self, id: SocketId, game: &GameId, seat: Option<(Side, Token)>) {
        let side = seat.as_ref().map(|(side, _)| *side);
        let is_new = self.place_of(id) != Some((game, side));
        if is_new {
            self.leave(id);
        }
        let (Some(socket), Some(room)) = (self.sockets.get_mut(&id), self.rooms.get_mut(game))
        else {
            return;
        };
        (socket.place, socket.over_the_limit) = (Some((game.clone(), side)), None);
        let arrives = side.is_some_and(|side| !room.is_present(side));
        if is_new {
            room.enter(id, side, self.now);
        }
        if let Some((side, token)) = seat {
            let surplus = room.players[side].iter().rev().skip(MOST_FOR_A_SEAT);
            self.to_close.extend(surplus);
            let seated = Reply::Seated {
                game: game.clone(),
                side,
                token,
                address: socket.address.clone(),
            };
            self.tell(id, &seated);
        }
        match arrives {
            true => self.broadcast(game),
            false => _ = self.tell_state(id, game),
        }
    }

    pub(super) fn leave(&mut self, id: SocketId) {
        let place = self.sockets.get_mut(&id).and_then(|it| it.place.take());
        if let Some((game, side)) = place
            && let Some(room) = self.rooms.get_mut(&game)
        {
            room.leave(id, side, self.now);
            if side.is_some_and(|side| !room.is_present(side)) {
                self.broadcast(&game);
            }
        }
    }

    pub(super) fn tell(&mut self, id: SocketId, reply: &Reply) {
        self.send(id, reply.to_json().into());
    }

    pub(super) fn tell_state(&mut self, id: SocketId, game: &GameId) -> Result<(), Refusal> {
        let now = self.now;
        let state = self.room(game)?.state(now);
        self.tell(id, &Reply::State(state.into()));
        Ok(())
    }

    pub(super) fn broadcast(&mut self, game: &GameId) {
        let Some(room) = self.rooms.get_mut(game) else {
            return;
        };
        let (sockets, state) = (Vec::from_iter(room.sockets()), room.announce(self.now));
        self.tell_all(sockets, &Reply::State(state.into()));
    }

    pub(super) fn tell_all(&mut self, sockets: impl IntoIterator<Item = SocketId>, reply: &Reply) {
        let text = Utf8Bytes::from(reply.to_json());
        for id in sockets {
            self.send(id, text.clone());
        }
    }

    /// It never waits: a reader that has fallen behind is dropped.
    fn send(&mut self, id: SocketId, text: Utf8Bytes) {
        if (self.sockets.get(&id)).is_some_and(|it| it.outbox.try_send(text).is_err()) {
            self.to_close.push(id);
        }
    }
}
