//! An event's socket, and what has come through it. Each of its games has a socket of its own.

use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;

use crate::app::events::SeatChanged;
use crate::app::platform::socket::{Socket, new_token};
use crate::app::platform::socket_event::SocketEvent;
use crate::files::live_seats::{EventSeat, LiveSeat, SeatChange};
use crate::launch::Invitation;
use crate::live::event::{EventLink, EventState, Pairing, PlayerId, Standing};
use crate::live::{Code, Refusal, Reply, Request, Token};

pub struct EventConnection {
    /// Its name is the one that the server has yet to take or to refuse.
    invitation: Invitation<EventLink>,
    socket: Socket,
    token: Option<Token>,
    player: Option<PlayerId>,
    state: Option<EventState>,
    refusal: Option<Refusal>,
    is_lost: bool,
}

impl EventConnection {
    pub(super) fn open(
        mut invitation: Invitation<EventLink>,
        token: Option<Token>,
        window: Option<&EventLoopProxyWrapper>,
        commands: &mut Commands,
    ) -> Self {
        let name = invitation.name.take().filter(|_| !invitation.only_to_watch);
        let greeting = attend(&invitation, token.clone()).to_json();
        let mut connection = Self {
            socket: Socket::open(&invitation.link.server, vec![greeting], window),
            invitation,
            token,
            player: None,
            state: None,
            refusal: None,
            is_lost: false,
        };
        name.inspect(|name| connection.enrol(name, commands));
        connection
    }

    pub fn invitation(&self) -> &Invitation<EventLink> {
        &self.invitation
    }

    pub fn state(&self) -> Option<&EventState> {
        self.state.as_ref()
    }

    /// The player's own, once they have joined.
    pub fn standing(&self) -> Option<&Standing> {
        self.state()?.standing(self.player?)
    }

    pub fn own_game(&self) -> Option<&Pairing> {
        self.state()?.game_of(self.player?)
    }

    pub fn opponent(&self) -> Option<&str> {
        let players = self.own_game()?.players;
        let side = players.side_of(&self.player?)?;
        Some(self.state()?.name(players[side.opponent()]))
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    pub(super) fn seat_in_own_game(&self) -> Option<LiveSeat> {
        let Pairing { game, players } = self.own_game()?;
        Some(LiveSeat {
            server: self.invitation.link.server.clone(),
            game: game.clone(),
            side: players.side_of(&self.player?)?,
            token: self.token.clone()?,
            is_over: false,
        })
    }

    /// The token is made here and stored first, so that a lost answer loses no place.
    pub(super) fn enrol(&mut self, name: &str, commands: &mut Commands) {
        self.token.get_or_insert_with(new_token);
        self.keep_seat(false, commands);
        (self.invitation.name, self.refusal) = (Some(name.to_owned()), None);
        self.renew_greeting();
        self.send(&attend(&self.invitation, self.token.clone()));
    }

    pub(super) fn send(&self, request: &Request) {
        self.socket.send(request);
    }

    pub(super) fn keep_seat(&self, is_over: bool, commands: &mut Commands) {
        if let Some(token) = self.token.clone() {
            let link = self.invitation.link.clone();
            let seat = EventSeat {
                link,
                token,
                is_over,
            };
            commands.write_message(SeatChanged(SeatChange::Event(seat)));
        }
    }

    fn renew_greeting(&self) {
        let greeting = attend(&self.invitation, self.token.clone());
        self.socket.set_greeting(vec![greeting.to_json()]);
    }

    /// Tells whether anything has come.
    pub(super) fn listen(&mut self, commands: &mut Commands) -> bool {
        let mut has_news = false;
        while let Some(event) = self.socket.receive() {
            has_news = true;
            self.is_lost = matches!(event, SocketEvent::Lost(_));
            if let SocketEvent::Text { text, .. } = event {
                self.hear(
                    serde_json::from_str(&text).unwrap_or(Reply::Unknown),
                    commands,
                );
                self.renew_greeting();
            }
        }
        has_news
    }

    fn hear(&mut self, reply: Reply, commands: &mut Commands) {
        match reply {
            Reply::Enrolled { player, .. } => {
                (self.player, self.invitation.name) = (Some(player), None);
            }
            Reply::Event(state) => {
                if self.state().map(EventState::is_over) != Some(state.is_over()) {
                    self.keep_seat(state.is_over(), commands);
                }
                // A refused name stays refused, however the standings change.
                self.refusal
                    .take_if(|_| self.player.is_some() || self.state.is_none());
                self.state = Some(*state);
            }
            // The token was never taken, or another phone has its place. A name is asked for.
            Reply::Refused(refusal) if refusal.code == Code::WrongToken => self.player = None,
            Reply::Refused(refusal) => {
                if matches!(refusal.code, Code::NoEvent | Code::Removed) {
                    self.player = None;
                    self.state.take_if(|_| refusal.code == Code::NoEvent);
                    self.keep_seat(true, commands);
                }
                (self.invitation.name, self.refusal) = (None, Some(refusal));
            }
            _ => {}
        }
    }
}

fn attend(invitation: &Invitation<EventLink>, token: Option<Token>) -> Request {
    let (event, name) = (invitation.link.event.clone(), invitation.name.clone());
    Request::Attend { event, token, name }
}
