//! One live game's socket, and what has come through it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;

use super::seats::save_ended_game;
use crate::app::common::screen::Screen;
use crate::app::events::{FrameRequested, Notice, ScreenRequested, SeatChanged};
use crate::app::platform::socket::{Socket, new_token};
use crate::app::platform::socket_event::SocketEvent;
use crate::files::live_seats::{LiveSeat, LiveSeats};
use crate::game::Side;
use crate::launch::Invitation;
use crate::live::{
    BySide, Client, Code, LiveLink, Offer, OfferKind, Refusal, Reply, Request, ServerAddress,
    State, Terms, Token, time_for_move,
};
use crate::session::{Action, Opening};

/// A question cannot be answered for this long, so that a click meant for the last one does nothing.
const ARMING_TIME: Duration = Duration::from_millis(700);

/// Why a game is not on the board yet.
pub enum Joining<'a> {
    /// With the cause, if a try has failed.
    Connecting(Option<&'a str>),
    Invited(&'a State),
    Refused(&'a Refusal),
}

/// What to do about a free seat.
enum Wish {
    Ask,
    Play(String),
    Watch,
}

pub struct Connection {
    server: ServerAddress,
    /// Where the server says that others reach it.
    public_address: Option<ServerAddress>,
    socket: Socket,
    client: Client,
    wish: Wish,
    /// As it was last sent to be stored.
    seat: Option<LiveSeat>,
    /// Why there is no connection, if there is none.
    lost: Option<String>,
    refusal: Option<Refusal>,
    has_been_in: bool,
    /// Then it changes no screen, and brings no notice.
    is_on_the_big_screen: bool,
    now: Duration,
    state_came: Duration,
    question: (Option<Offer>, BySide<bool>),
    question_came: Duration,
}

type Window<'a> = Option<&'a EventLoopProxyWrapper>;

impl Connection {
    pub(super) fn create(server: ServerAddress, name: &str, terms: Terms, window: Window) -> Self {
        let name = name.to_owned();
        Self::new(server, Request::Create { name, terms }, Wish::Watch, window)
    }

    /// `typed` is the server that the player has given, which may be a seat's at a new address.
    pub(super) fn open(
        invitation: Invitation,
        seats: &LiveSeats,
        typed: &str,
        window: Window,
    ) -> Self {
        let LiveLink { server, game } = invitation.link;
        let own = seats.in_game(&game).filter(|_| !invitation.only_to_watch);
        let (server, entry) = match own.cloned() {
            Some(LiveSeat { token, .. }) if typed.parse().as_ref() == Ok(&server) => {
                (server, Request::Resume { game, token })
            }
            Some(LiveSeat { server, token, .. }) => (server, Request::Resume { game, token }),
            None => (server, Request::Watch { game }),
        };
        let wish = match invitation.name {
            _ if invitation.only_to_watch => Wish::Watch,
            name => name.map_or(Wish::Ask, Wish::Play),
        };
        Self {
            // One that is over is stored again, and its game with it.
            seat: own.filter(|it| !it.is_over).cloned(),
            ..Self::new(server, entry, wish, window)
        }
    }

    pub(super) fn resume(seat: LiveSeat, window: Window) -> Self {
        let (game, token) = (seat.game, seat.token);
        Self::new(
            seat.server,
            Request::Resume { game, token },
            Wish::Watch,
            window,
        )
    }

    pub(super) fn for_the_big_screen(LiveLink { server, game }: LiveLink, window: Window) -> Self {
        Self {
            is_on_the_big_screen: true,
            ..Self::new(server, Request::Watch { game }, Wish::Watch, window)
        }
    }

    pub(super) fn is_on_the_big_screen(&self) -> bool {
        self.is_on_the_big_screen
    }

    fn new(server: ServerAddress, entry: Request, wish: Wish, window: Window) -> Self {
        let client = Client::new(entry);
        Self {
            socket: Socket::open(&server, client.greeting(), window),
            server,
            public_address: None,
            client,
            wish,
            seat: None,
            lost: None,
            refusal: None,
            has_been_in: false,
            is_on_the_big_screen: false,
            now: Duration::ZERO,
            state_came: Duration::ZERO,
            question: default(),
            question_came: Duration::ZERO,
        }
    }

    pub fn state(&self) -> Option<&State> {
        self.client.state()
    }

    /// None for a watcher.
    pub fn side(&self) -> Option<Side> {
        self.client.side()
    }

    pub fn has_the_move(&self) -> bool {
        self.client.has_the_move()
    }

    pub fn is_lost(&self) -> bool {
        self.lost.is_some()
    }

    /// The mover's. It stands still while the last move is sown.
    pub fn time_left(&self) -> Option<Duration> {
        let state = self.state().filter(|_| !self.is_lost())?;
        let left = Duration::from_millis(state.millis_left?);
        let left = left.saturating_sub(self.now.saturating_sub(self.state_came));
        Some(left.min(time_for_move(state.seconds?, state.moves.len())))
    }

    /// Whether an offer or a claim has stood long enough to have been read.
    pub fn may_answer(&self) -> bool {
        self.now >= self.question_came + ARMING_TIME && !self.is_lost()
    }

    /// For others to open.
    pub fn link(&self) -> Option<LiveLink> {
        let server = self.public_address.as_ref().unwrap_or(&self.server).clone();
        let game = self.client.game()?.clone();
        Some(LiveLink { server, game })
    }

    pub(super) fn invitation(&self) -> Option<Invitation> {
        let (server, game) = (self.server.clone(), self.client.game()?.clone());
        Some(Invitation {
            only_to_watch: self.client.is_watching() && matches!(self.wish, Wish::Watch),
            ..LiveLink { server, game }.into()
        })
    }

    pub(super) fn joining(&self) -> Joining<'_> {
        match (&self.refusal, self.invited_to()) {
            (Some(refusal), _) => Joining::Refused(refusal),
            (None, Some(state)) if !self.is_lost() => Joining::Invited(state),
            _ => Joining::Connecting(self.lost.as_deref()),
        }
    }

    /// The game, if it has a seat that the player has yet to take or to decline.
    fn invited_to(&self) -> Option<&State> {
        let is_undecided = self.client.is_watching() && !matches!(self.wish, Wish::Watch);
        self.state()
            .filter(|it| is_undecided && it.has_a_free_seat())
    }

    /// The game for the board, once it is settled in which seat.
    pub(super) fn opening(&self) -> Option<Opening> {
        let is_settled = self.side().is_some() || self.client.is_watching();
        let state = self
            .state()
            .filter(|_| is_settled && self.invited_to().is_none())?;
        state.opening(self.side())
    }

    /// Without a name, it is to watch.
    pub(super) fn answer_invitation(&mut self, name: Option<&str>) {
        self.wish = name.map_or(Wish::Watch, |name| Wish::Play(name.to_owned()));
    }

    pub(super) fn ask(&mut self, action: &Action) {
        let request = match *action {
            Action::Move(awa) => self.client.play(awa),
            Action::Undo => self.state().map(|state| Request::Offer {
                offer: OfferKind::Takeback,
                moves: state.moves.len(),
            }),
            Action::Concede | Action::EndEarly => Some(self.client.concede()),
            _ => None,
        };
        request.inspect(|request| self.send(request));
    }

    pub(super) fn send(&self, request: &Request) {
        self.socket.set_greeting(self.client.greeting());
        self.socket.send(request);
    }

    fn enter(&mut self, entry: Request) {
        self.client = Client::new(entry.clone());
        self.send(&entry);
    }

    /// Tells whether anything has come.
    pub(super) fn listen(&mut self, now: Duration, commands: &mut Commands) -> bool {
        self.now = now;
        let mut has_news = false;
        while let Some(event) = self.socket.receive() {
            has_news = true;
            match event {
                SocketEvent::Lost(cause) => self.lost = Some(cause),
                SocketEvent::Text { text, age_millis } => {
                    let reply = serde_json::from_str(&text).unwrap_or(Reply::Unknown);
                    let came = now.saturating_sub(Duration::from_millis(age_millis as u64));
                    self.hear(reply, came, commands);
                    self.socket.set_greeting(self.client.greeting());
                }
            }
        }
        if let (Wish::Play(name), Some(state)) = (&self.wish, self.invited_to())
            && let Some(side) = state.free_side()
        {
            let (game, name, token) = (state.game.clone(), name.clone(), new_token());
            self.wish = Wish::Ask;
            self.enter(Request::Join {
                game,
                name,
                token: Some(token.clone()),
            });
            // Now, in case the window closes before the answer comes.
            self.keep(self.seat_for(side, &token, false), commands);
        }
        if now < self.question_came + ARMING_TIME {
            commands.write_message(FrameRequested::AtLeisure);
        }
        has_news
    }

    fn hear(&mut self, reply: Reply, came: Duration, commands: &mut Commands) {
        self.client.hear(&reply);
        match reply {
            Reply::Seated { address, .. } => {
                self.public_address = address.and_then(|it| it.parse().ok());
            }
            Reply::State(state) if self.client.game() == Some(&state.game) => {
                (self.lost, self.refusal, self.state_came) = (None, None, came);
                self.take(&state, commands);
            }
            Reply::Refused(refusal) => self.take_refusal(refusal, commands),
            _ => {}
        }
    }

    fn take(&mut self, state: &State, commands: &mut Commands) {
        if state.record().is_none() {
            let cause = "the server's game breaks the rules; update Lamlameta";
            return self.take_refusal(Code::Unknown.because(cause), commands);
        }
        self.has_been_in |= self.opening().is_some();
        let question = (state.offer, state.may_claim);
        if std::mem::replace(&mut self.question, question) != question {
            self.question_came = self.now;
        }
        let held = self.side().zip(self.client.token().cloned());
        if let Some((side, token)) = &held
            && self.keep(self.seat_for(*side, token, state.is_over()), commands)
        {
            save_ended_game(state, *side, commands);
        } else if held.is_none() && !state.has_a_free_seat() {
            self.give_up_seat(commands);
        }
        if let Some(entry) = self.client.entry_to_rematch() {
            self.enter(entry);
            let seat = held.and_then(|(side, token)| self.seat_for(side.opponent(), &token, false));
            self.keep(seat, commands);
        }
    }

    /// It is no longer listed. Its token stays, in case the server was only started on the wrong folder.
    fn give_up_seat(&mut self, commands: &mut Commands) {
        let gone = (self.seat.clone()).map(|it| LiveSeat {
            is_over: true,
            ..it
        });
        self.keep(gone, commands);
    }

    fn take_refusal(&mut self, refusal: Refusal, commands: &mut Commands) {
        let is_joining = self.client.token().is_none() && !self.client.is_watching();
        let was_never_given = refusal.code == Code::WrongToken
            || is_joining && matches!(refusal.code, Code::BadName | Code::Storage);
        let is_gone = matches!(refusal.code, Code::NoGame | Code::CalledOff);
        if was_never_given || is_gone {
            self.give_up_seat(commands);
        }
        match (refusal.code, self.client.game().cloned()) {
            // The link is opened again, as by anybody.
            (_, Some(game)) if was_never_given => self.enter(Request::Watch { game }),
            _ if self.is_on_the_big_screen => return,
            _ if is_gone && self.has_been_in => {
                commands.write_message(ScreenRequested(Screen::Title));
            }
            _ if !self.has_been_in => return self.refusal = Some(refusal),
            // The socket is about to be closed, and says so itself.
            (Code::Full, _) if self.is_lost() => return,
            _ => {}
        }
        if refusal.code != Code::WrongToken {
            commands.write_message(Notice::Refused(refusal));
        }
    }

    fn seat_for(&self, side: Side, token: &Token, is_over: bool) -> Option<LiveSeat> {
        Some(LiveSeat {
            server: self.server.clone(),
            game: self.client.game()?.clone(),
            side,
            token: token.clone(),
            is_over,
        })
    }

    /// Tells whether there was anything new to store.
    fn keep(&mut self, seat: Option<LiveSeat>, commands: &mut Commands) -> bool {
        let new = seat.filter(|seat| self.seat.replace(seat.clone()).as_ref() != Some(seat));
        new.map(|seat| commands.write_message(SeatChanged(seat.into())))
            .is_some()
    }
}
