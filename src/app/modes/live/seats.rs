//! Keeps this device's seats in live games, and on the title screen asks how those games stand.

use std::collections::HashMap;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;

use crate::app::common::screen::Screen;
use crate::app::events::{
    EventRequested, FrameRequested, LiveRequested, Phase, SaveRequested, SeatChanged, SeatsRead,
    ServerFound,
};
use crate::app::platform::socket::Socket;
use crate::app::platform::socket_event::SocketEvent;
use crate::app::platform::store::{Report, Store};
use crate::files::live_seats::{LiveSeat, LiveSeats};
use crate::files::storage::GameState;
use crate::game::Side;
use crate::live::event::EventLink;
use crate::live::{Code, GameId, Reply, Request, ServerAddress, State};

pub(super) fn plugin(app: &mut App) {
    let systems = (keep_seats, ask_servers.run_if(in_state(Screen::Title))).chain();
    let systems = systems.run_if(resource_exists::<Store>);
    app.init_resource::<HeldSeats>()
        .add_systems(OnExit(Screen::Title), |mut it: ResMut<HeldSeats>| {
            (it.sockets, it.standings) = default();
        })
        .add_systems(Update, systems.in_set(Phase::Presentation));
}

/// Of the newest games. A server takes only so many questions at once.
const MOST_LISTED: usize = 40;
const ASKING_INTERVAL: Duration = Duration::from_secs(9);

#[derive(Resource, Default)]
pub struct HeldSeats {
    seats: LiveSeats,
    own_server: Option<ServerAddress>,
    /// Each with when it last asked.
    sockets: Vec<(ServerAddress, Socket, Duration)>,
    standings: HashMap<GameId, State>,
}

impl HeldSeats {
    /// The page's own host, if it offers live play.
    pub fn own_server(&self) -> Option<&ServerAddress> {
        self.own_server.as_ref()
    }

    /// Those whose end the player has not seen, the newest first. A game whose server has not
    /// answered has no state.
    pub fn games(&self) -> impl Iterator<Item = (&LiveSeat, Option<&State>)> {
        let open = self.seats.all.iter().rev().filter(|seat| !seat.is_over);
        (open.take(MOST_LISTED)).map(|seat| (seat, self.standings.get(&seat.game)))
    }

    /// The event that the player last joined, unless that is over for them.
    pub fn event(&self) -> Option<&EventLink> {
        let seat = self.seats.events.last().filter(|it| !it.is_over)?;
        Some(&seat.link)
    }

    fn questions_for(&self, server: &ServerAddress) -> Vec<Request> {
        let there = self.games().filter(|(seat, _)| seat.server == *server);
        Vec::from_iter(there.map(|(seat, _)| Request::Look {
            game: seat.game.clone(),
        }))
    }
}

pub(super) fn save_ended_game(state: &State, side: Side, commands: &mut Commands) {
    if let Some(opening) = state.opening(Some(side)).filter(|_| state.is_over()) {
        commands.write_message(SaveRequested(
            GameState::received(opening.into_saved()).into(),
        ));
    }
}

#[derive(SystemParam)]
struct Opened<'w, 's> {
    games: MessageReader<'w, 's, LiveRequested>,
    events: MessageReader<'w, 's, EventRequested>,
}

impl Opened<'_, '_> {
    fn count(&mut self) -> usize {
        let games = self
            .games
            .read()
            .filter(|it| matches!(it, LiveRequested::Open(_)));
        let events = self
            .events
            .read()
            .filter(|it| matches!(it, EventRequested::Open(_)));
        games.count() + events.count()
    }
}

/// The file is also read again wherever its seats are needed, as another window may have added one.
fn keep_seats(
    mut changed: MessageReader<SeatChanged>,
    mut read: MessageReader<SeatsRead>,
    mut opened: Opened,
    mut found: MessageReader<ServerFound>,
    screen: Res<bevy::state::state::State<Screen>>,
    store: Res<Store>,
    mut held: ResMut<HeldSeats>,
) {
    if let Some(SeatsRead(seats)) = read.read().last() {
        held.seats = seats.clone();
    }
    if let Some(ServerFound(server)) = found.read().last() {
        held.own_server = Some(server.clone());
    }
    let changes = Vec::from_iter(changed.read().map(|it| it.0.clone()));
    let comes_home = screen.is_changed() && *screen.get() == Screen::Title;
    if opened.count() > 0 || comes_home || !changes.is_empty() {
        store.run(|storage| {
            Some(Report::Seats(
                storage.update_live_seats(changes).unwrap_or_default(),
            ))
        });
    }
}

fn ask_servers(
    time: Res<Time<Real>>,
    window: Option<Res<EventLoopProxyWrapper>>,
    held: ResMut<HeldSeats>,
    mut commands: Commands,
) {
    let (held, now) = (held.into_inner(), time.elapsed());
    let mut sockets = std::mem::take(&mut held.sockets);
    for (LiveSeat { server, .. }, _) in held.games() {
        if !sockets.iter().any(|(known, ..)| known == server) {
            let greeting = held
                .questions_for(server)
                .iter()
                .map(Request::to_json)
                .collect();
            sockets.push((
                server.clone(),
                Socket::open(server, greeting, window.as_deref()),
                now,
            ));
        }
    }
    for (server, socket, asked) in &mut sockets {
        if now >= *asked + ASKING_INTERVAL {
            *asked = now;
            held.questions_for(server)
                .iter()
                .for_each(|it| socket.send(it));
        }
        while let Some(event) = socket.receive() {
            if let SocketEvent::Text { text, .. } = event {
                hear(
                    held,
                    server,
                    serde_json::from_str(&text).ok(),
                    &mut commands,
                );
            }
        }
    }
    held.sockets = sockets;
}

fn hear(held: &mut HeldSeats, from: &ServerAddress, reply: Option<Reply>, commands: &mut Commands) {
    let seat_in = |game| {
        held.seats
            .in_game(game)
            .filter(|it| it.server == *from)
            .cloned()
    };
    match &reply {
        Some(Reply::State(state)) if let Some(seat) = seat_in(&state.game) => {
            let before = held.standings.insert(seat.game, State::clone(state));
            if before.as_ref().is_none_or(|it| !it.is_over()) {
                save_ended_game(state, seat.side, commands);
            }
            if before
                .is_none_or(|it| (it.mover(), it.is_over()) != (state.mover(), state.is_over()))
            {
                commands.write_message(FrameRequested::AtOnce);
            }
        }
        Some(Reply::Refused(refusal)) if refusal.code == Code::NoGame => {
            if let Some(seat) = refusal.game.as_ref().and_then(seat_in) {
                let gone = LiveSeat {
                    is_over: true,
                    ..seat
                };
                commands.write_message(SeatChanged(gone.into()));
            }
        }
        _ => {}
    }
}
