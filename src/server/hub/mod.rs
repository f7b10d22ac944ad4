//! Holds every game and socket, on one thread. A request that changes a game waits as a [`Change`]
//! until its batch is on the disk, and only then does anybody hear of it.

mod commit;
mod event;
mod organiser;
mod requests;
mod sockets;
mod upkeep;

use std::collections::HashMap;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{mpsc, oneshot};

use super::database::{Database, Write};
use super::event_room::EventRoom;
use super::game::LiveGame;
use super::room::{Room, SocketId, Time};
use crate::game::Side;
use crate::live::{Code, GameId, Refusal, Request, Token};
use crate::record::Record;
pub use organiser::HostCommand;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub sockets: usize,
    /// Those that have not ended.
    pub games: usize,
    /// After its last change.
    pub keep: Duration,
}

impl Limits {
    pub const USUAL: Self = Self {
        sockets: 10_000,
        games: 50_000,
        keep: Duration::from_secs(90 * 24 * 3600),
    };
}

/// What goes to a socket. Dropping it closes the socket.
pub type Outbox = mpsc::Sender<Utf8Bytes>;

pub enum Command {
    /// With the address that its `seated` is to name.
    Opened(SocketId, Outbox, Option<String>),
    Heard(SocketId, Result<Request, Refusal>),
    Closed(SocketId),
    Record(GameId, oneshot::Sender<Result<Option<Record>, Refusal>>),
    Host(HostCommand),
    /// Time has passed.
    Tick,
    Stop,
}

struct Socket {
    outbox: Outbox,
    address: Option<String>,
    /// Its game, and its side unless it watches.
    place: Option<(GameId, Option<Side>)>,
    /// When it was opened, if the server was full and it has shown no seat since.
    over_the_limit: Option<Time>,
    /// Games that it has made, less those that it has seen begin.
    invitations: usize,
}

struct Change {
    id: GameId,
    /// None deletes it.
    game: Option<LiveGame>,
    rematch: Option<LiveGame>,
    /// None for the clock.
    asker: Option<SocketId>,
    /// What the asker gets by it.
    seat: Option<(Side, Token)>,
}

impl Change {
    fn to(game: LiveGame, asker: Option<SocketId>) -> Self {
        Self {
            id: game.id().clone(),
            game: Some(game),
            rematch: None,
            asker,
            seat: None,
        }
    }

    fn deleting(game: &LiveGame, asker: Option<SocketId>) -> Self {
        Self {
            game: None,
            ..Self::to(game.clone(), asker)
        }
    }

    fn writes(&self) -> impl Iterator<Item = Write<'_>> {
        let write = (self.game.as_ref()).map_or(Write::Delete(&self.id), Write::Put);
        self.rematch.iter().map(Write::Put).chain([write])
    }
}

pub struct Hub {
    database: Database,
    limits: Limits,
    /// Only games that have a socket or a running clock.
    rooms: HashMap<GameId, Room>,
    event: Option<EventRoom>,
    sockets: HashMap<SocketId, Socket>,
    /// At most one for each game and each socket.
    pending: Vec<Change>,
    /// Sockets whose readers have fallen behind, or have gone.
    to_close: Vec<SocketId>,
    open_games: usize,
    /// When the server last began to run, after a start or a stall.
    started: Time,
    now: Time,
    next_sweep: Time,
    is_storage_failing: bool,
    /// Tells the host.
    warn: fn(&str),
}

impl Hub {
    pub fn new(database: Database, limits: Limits, now: Time, warn: fn(&str)) -> Self {
        let mut hub = Self {
            database,
            limits,
            rooms: HashMap::new(),
            event: None,
            sockets: HashMap::new(),
            pending: Vec::new(),
            to_close: Vec::new(),
            open_games: 0,
            started: now,
            now,
            next_sweep: now,
            is_storage_failing: false,
            warn,
        };
        hub.delete_old_games();
        if let Err(refusal) = hub.load_event() {
            warn(&refusal.cause);
        }
        hub
    }

    /// Does a batch of commands, and tells whether to go on.
    pub fn run(&mut self, commands: impl Iterator<Item = Command>, now: Time) -> bool {
        self.advance_to(now);
        let mut goes_on = true;
        for command in commands {
            match command {
                Command::Opened(id, outbox, address) => self.open(id, outbox, address),
                Command::Heard(id, request) => self.answer(id, request),
                Command::Closed(id) => self.to_close.push(id),
                Command::Record(game, reply) => {
                    _ = reply.send(self.room(&game).map(|it| it.game().state().record()));
                }
                Command::Host(command) => self.obey(command),
                Command::Tick => self.tick(),
                Command::Stop => goes_on = false,
            }
        }
        self.commit();
        while let Some(id) = self.to_close.pop() {
            self.leave(id);
            self.sockets.remove(&id);
            _ = self.event.as_mut().map(|it| it.sockets.remove(&id));
        }
        goes_on
    }

    /// Brings the game into memory, if it is only on the disk.
    fn room(&mut self, id: &GameId) -> Result<&mut Room, Refusal> {
        if !self.rooms.contains_key(id) {
            let loaded = self.database.load(id).map_err(|cause| {
                Code::Storage.because(format!("the server cannot read the game ({cause})"))
            })?;
            if let Some((game, changed)) = loaded {
                let room = Room::new(game, changed.max(self.started), self.now);
                self.rooms.insert(id.clone(), room);
            }
        }
        self.rooms.get_mut(id).ok_or_else(|| Refusal::no_game(id))
    }
}
