//! The hub with no network, on a manual clock. `tests/core/live` runs the real program.

mod clock;
mod event;
mod fuzz;
mod games;
mod limits;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use rusqlite::Connection;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, Receiver};

use super::database::Database;
use super::hub::{Command, Hub, Limits};
use super::room::{SocketId, Time};
use super::socket;

const ANN: u64 = 1;
const BO: u64 = 2;
const CY: u64 = 3;
const DAY: u64 = 24 * 3600;
const LIMITS: Limits = Limits {
    sockets: 1000,
    games: 1000,
    keep: Duration::from_secs(5 * DAY),
};

struct Harness {
    hub: Hub,
    now: Time,
    inboxes: HashMap<u64, Receiver<Utf8Bytes>>,
    game: Value,
    tokens: HashMap<u64, Value>,
}

impl Harness {
    fn new(limits: Limits) -> Self {
        let database = Database::on(Connection::open_in_memory().unwrap(), None).unwrap();
        Self::on(database, limits)
    }

    fn on(database: Database, limits: Limits) -> Self {
        let now = Time::from_secs(20_000 * DAY);
        Self {
            hub: Hub::new(database, limits, now, |warning| panic!("{warning}")),
            now,
            inboxes: HashMap::new(),
            game: Value::Null,
            tokens: HashMap::new(),
        }
    }

    /// Ann has South and Bo North, and they have played these moves.
    fn game(seconds: Option<u32>, moves: &str) -> Self {
        let mut it = Self::new(LIMITS);
        it.invite(json!({"type": "create", "name": "Ann", "seconds": seconds}));
        it.join(BO);
        for (index, awa) in moves.chars().enumerate() {
            it.play([ANN, BO][index % 2], index + 1, awa);
        }
        it
    }

    fn invite(&mut self, create: Value) {
        self.game = self.send(ANN, create)[0]["game"].clone();
    }

    fn join(&mut self, id: u64) -> Value {
        self.ask(id, json!({"type": "join", "game": self.game, "name": "Bo"}))
    }

    fn resume(&mut self, id: u64, seat_of: u64) -> Value {
        let token = &self.tokens[&seat_of];
        self.ask(
            id,
            json!({"type": "resume", "game": self.game, "token": token}),
        )
    }

    fn play(&mut self, id: u64, number: usize, awa: char) -> Value {
        self.ask(id, json!({"type": "move", "number": number, "awa": awa}))
    }

    fn state(&mut self) -> Value {
        self.ask(0, json!({"type": "look", "game": self.game}))
    }

    fn run(&mut self, commands: impl IntoIterator<Item = Command>) {
        assert!(self.hub.run(commands.into_iter(), self.now));
    }

    /// Opens the socket if need be.
    fn command(&mut self, id: u64, text: String) -> Command {
        if let Entry::Vacant(entry) = self.inboxes.entry(id) {
            let (outbox, inbox) = mpsc::channel(64);
            entry.insert(inbox);
            self.run([Command::Opened(SocketId(id), outbox, None)]);
        }
        Command::Heard(SocketId(id), socket::read(&text.into()).unwrap())
    }

    fn heard(&mut self, id: u64) -> Vec<Value> {
        let mut inbox = self.inboxes.get_mut(&id);
        let texts = std::iter::from_fn(|| inbox.as_mut()?.try_recv().ok());
        let replies = Vec::from_iter(texts.map(|text| text.parse::<Value>().unwrap()));
        for seated in replies.iter().filter(|it| it["type"] == "seated") {
            self.tokens.insert(id, seated["token"].clone());
        }
        replies
    }

    /// Gives the answers.
    fn send(&mut self, id: u64, request: Value) -> Vec<Value> {
        self.heard(id);
        let command = self.command(id, request.to_string());
        self.run([command]);
        self.heard(id)
    }

    fn ask(&mut self, id: u64, request: Value) -> Value {
        self.send(id, request).pop().unwrap()
    }

    fn close(&mut self, id: u64) {
        self.inboxes.remove(&id);
        self.run([Command::Closed(SocketId(id))]);
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.run([Command::Tick]);
        }
    }

    /// As if the machine had been stopped for so long.
    fn jump(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.run([Command::Tick]);
    }
}
