//! `lamlameta serve`, as a process.

mod chaos;
mod http;
mod links;
mod server;
mod storage;
mod tournament;

use std::process::Command;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{assert_says, scratch};
use server::{Server, Socket};

/// Both players' sockets, and South's `seated`.
fn begin(server: &Server, create: Value) -> ([Socket; 2], Value) {
    let (mut south, mut north) = (server.connect(), server.connect());
    let seated = south.enter(create);
    north.enter(json!({"type": "join", "game": seated["game"], "name": "Bo"}));
    ([south, north], seated)
}

fn by_ann() -> Value {
    json!({"type": "create", "name": "Ann"})
}

fn reason_for_closing(socket: &mut Socket) -> String {
    loop {
        if let Message::Close(frame) = socket.0.read().unwrap() {
            return frame.unwrap().reason.to_string();
        }
    }
}

#[test]
fn a_socket_past_a_limit_is_closed_with_the_reason_and_other_games_go_on() {
    let folder = scratch();
    let server = Server::start(folder.path(), &[]);
    let ([mut south, _north], _) = begin(&server, by_ann());

    let mut long = server.connect();
    long.0
        .send(format!("{:4096}", json!({"type": "ping"}).to_string()).into())
        .unwrap();
    long.until(|it| it["type"] == "pong");
    long.0.send(" ".repeat(4097).into()).unwrap();
    assert_says(reason_for_closing(&mut long), &["4 KiB"]);

    let mut fast = server.connect();
    (0..500).for_each(|_| fast.0.write(r#"{"type":"ping"}"#.into()).unwrap());
    fast.0.flush().unwrap();
    fast.until(|it| it["code"] == "too-fast");
    assert_says(reason_for_closing(&mut fast), &["100 messages"]);

    for (message, cause) in [
        (Message::binary([1].as_slice()), "text"),
        ("{}".into(), "type"),
    ] {
        south.0.send(message).unwrap();
        assert_says(
            &south.until(|it| it["code"] == "bad-message")["cause"],
            &[cause],
        );
    }
    assert_eq!(south.play(1, 'K')["moves"], "K");
}

#[test]
fn the_guides_bot_plays_a_whole_game() {
    let guide = include_str!("../../../docs/hosting.md");
    let bot = guide
        .split_once("```js\n")
        .unwrap()
        .1
        .split_once("```")
        .unwrap()
        .0;
    assert!(bot.lines().count() <= 20);
    let folder = scratch();
    let (server, file) = (
        Server::start(folder.path(), &[]),
        folder.path().join("bot.mjs"),
    );
    std::fs::write(&file, bot).unwrap();
    let mut ann = server.connect();
    let seated = ann.enter(json!({"type": "create", "name": "Ann", "format": "short"}));
    let link = format!(
        "http://{}/#live={}",
        server.host,
        seated["game"].as_str().unwrap()
    );
    let mut node = Command::new("node");
    let mut bot = node
        .arg("--experimental-websocket")
        .arg(file)
        .arg(link)
        .spawn()
        .unwrap();
    loop {
        let is_anns = |it: &Value| it["moves"].as_str().unwrap().len().is_multiple_of(2);
        let state =
            ann.until(|it| it["north"] == "Bot" && (it["ending"].is_string() || is_anns(it)));
        let Some(awa) = state["legal"].as_str().unwrap().chars().next() else {
            assert_ne!(state["ending"], "conceded");
            break;
        };
        let number = state["moves"].as_str().unwrap().len() + 1;
        ann.send(json!({"type": "move", "number": number, "awa": awa}));
    }
    assert!(bot.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn ctrl_c_tells_the_players_and_leaves_one_whole_file() {
    let folder = scratch();
    let mut server = Server::start(folder.path(), &[]);
    let ([mut south, _north], _) = begin(&server, by_ann());
    let interrupt = format!("kill -s INT {}", server.process.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    assert_says(reason_for_closing(&mut south), &["resume"]);
    assert!(server.process.wait().unwrap().success());
    assert!(!folder.path().join("live.sqlite-wal").exists());
}
