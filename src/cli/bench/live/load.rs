//! Players who move once a second, and watchers.

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::game::{Awa, Game};
use crate::live::{GameId, Reply, Request, Terms};

/// Games are set up so many at a time, before any is timed.
const AT_ONCE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Peer {
    Server,
    Relay,
}

#[derive(Clone, Copy)]
pub struct Load {
    pub games: usize,
    pub watchers: usize,
    /// In each game.
    pub moves: usize,
}

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    async fn open(url: &str, greeting: String) -> anyhow::Result<Self> {
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (mut stream, _) = connect_async_with_config(url, Some(config), true).await?;
        stream.send(greeting.into()).await?;
        Ok(Self(stream))
    }

    async fn next_text(&mut self) -> anyhow::Result<String> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("a socket was closed")?? {
                return Ok(text.to_string());
            }
        }
    }

    /// Reads until it is told of so many moves, and gives the time.
    async fn until_move(&mut self, number: usize, peer: Peer) -> anyhow::Result<Instant> {
        loop {
            let (text, now) = (self.next_text().await?, Instant::now());
            match serde_json::from_str(&text)? {
                _ if peer == Peer::Relay => return Ok(now),
                Reply::State(it) if it.moves.len() == number && !it.has_a_free_seat() => {
                    return Ok(now);
                }
                Reply::Refused(refusal) => bail!("the server refused: {}", refusal.cause),
                _ => {}
            }
        }
    }
}

/// South's socket, North's, and then the watchers'.
async fn set_up(
    peer: Peer,
    url: &str,
    room: usize,
    watchers: usize,
) -> anyhow::Result<Vec<Socket>> {
    let name = || "Player".to_owned();
    let greeting = |request: Request| match peer {
        Peer::Server => request.to_json(),
        Peer::Relay => room.to_string(),
    };
    let terms = Terms {
        seconds: Some(60),
        ..Terms::default()
    };
    let mut south = Socket::open(
        url,
        greeting(Request::Create {
            name: name(),
            terms,
        }),
    )
    .await?;
    let game = match serde_json::from_str(&south.next_text().await?)? {
        Reply::Seated { game, .. } => game,
        Reply::Refused(refusal) => bail!("the server refused: {}", refusal.cause),
        _ => GameId::new(Default::default()),
    };
    let join = Request::Join {
        game: game.clone(),
        name: name(),
        token: None,
    };
    let mut sockets = vec![south];
    for request in std::iter::once(join).chain(vec![Request::Watch { game }; watchers]) {
        let mut socket = Socket::open(url, greeting(request)).await?;
        socket.until_move(0, peer).await?;
        sockets.push(socket);
    }
    Ok(sockets)
}

/// A random game that lasts at least so many moves.
fn random_moves(count: usize, random: &mut fastrand::Rng) -> Vec<Awa> {
    let mut game = Game::default();
    while game.moves().len() < count {
        let awa = random.choice(Vec::from_iter(game.legal_moves().iter()));
        if awa.is_none_or(|awa| game.play(awa).is_err()) {
            game = Game::default();
        }
    }
    game.moves().to_vec()
}

/// To the opponent, and to each watcher.
type Delays = (Vec<Duration>, Vec<Duration>);

/// A delay counts from when the move was due, so that a stall cannot hide by delaying later moves.
async fn play(
    peer: Peer,
    mut sockets: Vec<Socket>,
    moves: Vec<Awa>,
    start: Instant,
) -> anyhow::Result<(Delays, Vec<Socket>)> {
    let mut delays = Delays::default();
    for (index, awa) in moves.into_iter().enumerate() {
        let (number, due) = (index + 1, start + Duration::from_secs(index as u64));
        let request = Request::Move {
            number,
            awa,
            takebacks: None,
        };
        sleep_until(due).await;
        sockets[index % 2].0.send(request.to_json().into()).await?;
        let heard = try_join_all(sockets.iter_mut().map(|it| it.until_move(number, peer))).await?;
        delays.0.push(heard[number % 2] - due);
        delays.1.extend(heard[2..].iter().map(|&at| at - due));
    }
    Ok((delays, sockets))
}

impl Load {
    pub fn sockets(self) -> usize {
        2 * (self.games + 1) + self.watchers
    }

    pub async fn run(self, peer: Peer, url: &str) -> anyhow::Result<Delays> {
        let (mut games, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
        let scripts =
            Vec::from_iter((0..=self.games).map(|_| random_moves(self.moves, &mut random)));
        for rooms in Vec::from_iter(0..=self.games).chunks(AT_ONCE) {
            let watchers = |room| if room == 0 { self.watchers } else { 0 };
            let set_ups = rooms
                .iter()
                .map(|&room| set_up(peer, url, room, watchers(room)));
            games.extend(try_join_all(set_ups).await?);
        }
        let (start, mut tasks) = (Instant::now() + Duration::from_secs(1), JoinSet::new());
        for (sockets, moves) in games.into_iter().zip(scripts) {
            let phase = Duration::from_secs_f64(random.f64());
            tasks.spawn(play(peer, sockets, moves, start + phase));
        }
        let mut all = Delays::default();
        for result in tasks.join_all().await {
            let ((to_opponent, to_watchers), _sockets) = result?;
            all.0.extend(to_opponent);
            all.1.extend(to_watchers);
        }
        Ok(all)
    }
}
