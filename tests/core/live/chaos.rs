//! The game's own client, on a network that cuts, delays and repeats, against a server that is killed.

use std::collections::{HashSet, VecDeque};
use std::io::ErrorKind;
use std::time::Duration;

use fastrand::Rng;
use lamlameta::game::Awa;
use lamlameta::internals::live::{Client, Code, OfferKind, Reply, Request, State, Terms, Token};
use serde_json::json;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{Server, Socket};
use crate::support::scratch;

const GAMES: usize = 200;
const AT_ONCE: usize = 40;
const GAMES_BETWEEN_KILLS: usize = 8;

#[derive(Debug, Default)]
struct Faults {
    cuts: usize,
    delays: usize,
    repeats: usize,
    kills: usize,
    takebacks: u32,
}

/// A takeback makes a game shorter, and yet later.
fn progress(state: &State) -> (u32, usize, bool, bool) {
    (
        state.takebacks,
        state.moves.len(),
        state.is_over(),
        !state.has_a_free_seat(),
    )
}

/// What anybody has been told of one game, and what its players have chosen.
#[derive(Default)]
struct Witness {
    latest: Option<State>,
    /// By takebacks and number.
    chosen: HashSet<(u32, usize, char)>,
}

impl Witness {
    fn note(&mut self, state: &State) {
        if let Some(latest) = self
            .latest
            .as_ref()
            .filter(|it| it.takebacks == state.takebacks)
        {
            let (new, old) = (&state.moves, &latest.moves);
            assert!(
                new.starts_with(old) || old.starts_with(new),
                "{old} became {new}"
            );
            for (number, awa) in (1..).zip(new.chars()).skip(old.len()) {
                assert!(
                    self.chosen.contains(&(state.takebacks, number, awa)),
                    "nobody chose {new}"
                );
            }
        }
        if self
            .latest
            .as_ref()
            .is_none_or(|it| progress(it) < progress(state))
        {
            self.latest = Some(state.clone());
        }
    }
}

struct Device {
    client: Client,
    socket: Option<Socket>,
    unsent: VecDeque<String>,
    sent: Vec<String>,
    /// Rounds for which nothing passes, either way.
    delay: u8,
    /// What had been announced when the socket was opened. It may never be told less.
    floor: Option<State>,
}

impl Device {
    fn new(entry: Request) -> Self {
        Self {
            client: Client::new(entry),
            socket: None,
            unsent: VecDeque::new(),
            sent: Vec::new(),
            delay: 0,
            floor: None,
        }
    }

    fn step(
        &mut self,
        server: &Server,
        witness: &mut Witness,
        random: &mut Rng,
        faults: &mut Faults,
    ) {
        if self.socket.is_none() {
            let socket = self.socket.insert(server.connect());
            socket.0.get_ref().set_nonblocking(true).unwrap();
            (self.unsent, self.floor) = (self.client.greeting().into(), witness.latest.clone());
        }
        self.choose(witness, random);
        match random.u8(..100) {
            _ if self.delay > 0 => self.delay -= 1,
            0 => (self.socket, faults.cuts) = (None, faults.cuts + 1),
            1..4 => (self.delay, faults.delays) = (random.u8(1..10), faults.delays + 1),
            4..10 if !self.sent.is_empty() => {
                let recent = self.sent.len().saturating_sub(6);
                self.unsent
                    .push_back(self.sent[random.usize(recent..self.sent.len())].clone());
                faults.repeats += 1;
            }
            _ => match self.exchange(witness) {
                Error::Io(error) if error.kind() == ErrorKind::WouldBlock => {}
                _ => self.socket = None,
            },
        }
    }

    fn choose(&mut self, witness: &mut Witness, random: &mut Rng) {
        let Some((state, side)) = self.client.state().cloned().zip(self.client.side()) else {
            return;
        };
        let (offer, moves, accept) = (OfferKind::Takeback, state.moves.len(), true);
        let request = match random.u16(..1000) {
            _ if state.mover().is_none() => None,
            0..20 => Some(Request::Offer { offer, moves }),
            20 if moves > 30 => Some(self.client.concede()),
            21..700 if state.offer.is_some_and(|it| it.by != side) => Some(Request::Answer {
                offer,
                moves,
                accept,
            }),
            _ => random
                .choice(Vec::from_iter(state.legal.chars()))
                .and_then(|awa| {
                    let request = self.client.play(Awa::from_letter(awa)?)?;
                    witness.chosen.insert((state.takebacks, moves + 1, awa));
                    Some(request)
                }),
        };
        self.unsent.extend(request.map(|it| it.to_json()));
    }

    /// Sends and reads, until the socket has no more or has failed.
    fn exchange(&mut self, witness: &mut Witness) -> Error {
        let socket = &mut self.socket.as_mut().unwrap().0;
        while let Some(text) = self.unsent.pop_front() {
            // A second `create` asks for a second game.
            self.sent
                .extend((!text.contains("create")).then(|| text.clone()));
            if let Err(error) = socket.send(text.into()) {
                return error;
            }
        }
        loop {
            let reply = match socket.read() {
                Ok(Message::Text(text)) => serde_json::from_str(&text).unwrap(),
                Ok(_) => continue,
                Err(error) => return error,
            };
            match &reply {
                Reply::State(state) => {
                    let floor = self.floor.as_ref().map(progress);
                    assert!(
                        Some(progress(state)) >= floor,
                        "{:?} became {state:?}",
                        self.floor
                    );
                    witness.note(state);
                }
                Reply::Refused(it) => assert!(
                    !matches!(it.code, Code::NoGame | Code::WrongToken | Code::Storage),
                    "{it:?}"
                ),
                _ => {}
            }
            self.client.hear(&reply);
        }
    }
}

struct Match {
    /// The creator, and then the friend and a watcher.
    devices: Vec<Device>,
    witness: Witness,
}

impl Match {
    fn new(random: &mut Rng) -> Self {
        let format = random.choice(["short", "short", "short", "full"]);
        let terms = json!({"format": format, "side": random.choice(["south", "north"])});
        let terms: Terms = serde_json::from_value(terms).unwrap();
        let name = "Ann".to_owned();
        Self {
            devices: vec![Device::new(Request::Create { name, terms })],
            witness: Witness::default(),
        }
    }

    fn send_the_link(&mut self, random: &mut Rng) {
        if let [creator] = &self.devices[..]
            && let Some(game) = creator.client.game().cloned()
        {
            let (name, token) = (
                "Bo".to_owned(),
                Some(Token::new(random.u128(..).to_le_bytes())),
            );
            let watch = Request::Watch { game: game.clone() };
            self.devices
                .extend([Request::Join { game, name, token }, watch].map(Device::new));
        }
    }

    fn is_over(&self) -> bool {
        (self.devices.iter()).all(|it| it.client.state().is_some_and(State::is_over))
    }
}

#[test]
fn no_announced_move_is_lost_and_none_is_played_twice() {
    let (folder, mut random, mut faults) = (scratch(), Rng::with_seed(1), Faults::default());
    let mut server = Server::start(folder.path(), &[]);
    let (mut playing, mut ended) = (Vec::<Match>::new(), Vec::new());
    for round in 0.. {
        assert!(round < 200_000, "only {} games have ended", ended.len());
        while playing.len() < AT_ONCE.min(GAMES - ended.len()) {
            playing.push(Match::new(&mut random));
        }
        for it in &mut playing {
            it.send_the_link(&mut random);
            for device in &mut it.devices {
                device.step(&server, &mut it.witness, &mut random, &mut faults);
            }
        }
        for mut it in playing.extract_if(.., |it| it.is_over()) {
            it.devices
                .iter_mut()
                .for_each(|device| device.socket = None);
            ended.push(it);
        }
        if ended.len() >= (faults.kills + 1) * GAMES_BETWEEN_KILLS {
            drop(server);
            (server, faults.kills) = (Server::start(folder.path(), &[]), faults.kills + 1);
        } else if ended.len() == GAMES {
            break;
        }
        std::thread::sleep(Duration::from_millis(2));
    }

    for it in ended {
        let (mut socket, announced) = (server.connect(), it.witness.latest.unwrap());
        socket.send(json!({"type": "watch", "game": announced.game}));
        let stored: State = serde_json::from_value(socket.until(|_| true)).unwrap();
        let told = it.devices.iter().map(|it| it.client.state().unwrap());
        assert!(
            told.chain([&announced])
                .all(|it| it.record() == stored.record())
        );
        assert!(stored.record().unwrap().game().outcome().is_some());
        faults.takebacks += stored.takebacks;
    }
    println!("{faults:?}");
    let least = faults.cuts.min(faults.delays).min(faults.repeats);
    assert!(
        faults.kills >= 20 && least > 200 && faults.takebacks > 10,
        "{faults:?}"
    );
}
