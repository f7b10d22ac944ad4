//! The server's database: full, damaged, newer, in use, and as version 1 wrote it.

use std::fs;

use lamlameta::internals::files::{DataFolder, Storage};
use serde_json::json;

use super::{Server, begin, by_ann};
use crate::cli::fails;
use crate::support::{assert_says, fixture, put, scratch};

fn sample() -> Vec<u8> {
    fs::read(fixture("samples/v1-live/live.sqlite")).unwrap()
}

#[test]
fn a_database_of_version_1_opens_with_its_seats() {
    let folder = scratch();
    put(folder.path(), "live.sqlite", sample());
    let server = Server::start(folder.path(), &["--keep-days", "100000"]);
    let mut device = Storage::new(DataFolder::locate(Some(fixture("samples/v1-live"))));
    let seats = device.update_live_seats(Vec::new()).unwrap().all;
    let [first, rematch] = [&seats[0], &seats[1]].map(|seat| {
        let mut socket = server.connect();
        let seated =
            socket.enter(json!({"type": "resume", "game": seat.game, "token": seat.token}));
        assert_eq!(seated["side"], seat.side.key());
        socket.until(|_| true)
    });
    assert_eq!(
        [&first["south"], &first["moves"], &first["winner"]],
        ["Zoë", "Kc", "north"]
    );
    assert_eq!(
        (&first["takebacks"], &first["next"]),
        (&json!(1), &rematch["game"])
    );
    assert_eq!(
        [&rematch["north"], &rematch["moves"], &rematch["format"]],
        ["Zoë", "L", "short"]
    );
    assert_eq!(
        (&rematch["seconds"], &rematch["offer"]["kind"]),
        (&json!(600), &json!("takeback"))
    );
}

#[test]
fn an_event_of_version_1_opens_with_its_players_and_its_standings() {
    let (folder, sample) = (scratch(), fixture("samples/v1-event"));
    put(
        folder.path(),
        "live.sqlite",
        fs::read(sample.join("live.sqlite")).unwrap(),
    );
    let server = Server::start(folder.path(), &[]);
    let mut device = Storage::new(DataFolder::locate(Some(sample)));
    let seat = device
        .update_live_seats(Vec::new())
        .unwrap()
        .events
        .remove(0);
    let mut socket = server.connect();
    socket.send(json!({"type": "attend", "event": seat.link.event, "token": seat.token}));
    let [enrolled, event] = [(); 2].map(|()| socket.until(|_| true));
    let (winner, own) = (&event["standings"][0], &event["standings"][1]);
    assert_eq!(
        (&own["player"], &own["name"]),
        (&enrolled["player"], &json!("Ann"))
    );
    assert_eq!(
        (&winner["points"], &event["phase"]),
        (&json!(2), &json!("running"))
    );
}

#[test]
fn a_database_that_is_not_sound_is_named_and_left_alone() {
    // SQLite's header has the user version at 60, and the application's id at 68.
    let with =
        |at: usize, bytes: &[u8]| [&sample()[..at], bytes, &sample()[at + bytes.len()..]].concat();
    for (bytes, cause) in [
        (with(60, &[0, 0, 0, 2]), "newer"),
        (with(68, b"else"), "another program"),
        (with(4096, &[0xff; 64]), "damaged"),
        (sample()[..5000].to_vec(), "damaged"),
        (b"This is a text.".repeat(20), "damaged"),
    ] {
        let folder = scratch();
        let file = put(folder.path(), "live.sqlite", &bytes);
        let serve = [
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--data-dir",
            folder.path().to_str().unwrap(),
        ];
        assert_says(fails(1, &serve, ""), &["live.sqlite", cause]);
        assert_eq!(fs::read(file).unwrap(), bytes);
    }
}

#[test]
fn a_second_server_on_one_folder_is_refused() {
    let folder = scratch();
    let _first = Server::start(folder.path(), &[]);
    let serve = [
        "serve",
        "--listen",
        "127.0.0.1:0",
        "--data-dir",
        folder.path().to_str().unwrap(),
    ];
    assert_says(fails(1, &serve, ""), &["another server"]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_that_it_cannot_store() {
    let (folder, mut shell) = (scratch(), std::process::Command::new("sh"));
    let script = "trap '' XFSZ; ulimit -f 200; exec \"$0\" \"$@\" 2>/dev/null";
    shell.args(["-c", script, super::server::PROGRAM]);
    let server = Server::start_by(shell, folder.path(), &[]);
    let (mut sockets, seated) = begin(&server, by_ann());
    let (mut stored, mut awa) = (String::new(), 'K');
    let refusal = loop {
        let reply = sockets[stored.len() % 2].play(stored.len() + 1, awa);
        let Some(legal) = reply["legal"].as_str() else {
            break reply;
        };
        stored.push(awa);
        awa = legal.chars().next().unwrap();
    };
    assert!(
        refusal["code"] == "storage" && !stored.is_empty(),
        "{refusal}"
    );
    let moves_on = |server: &Server| {
        let mut watcher = server.connect();
        watcher.send(json!({"type": "watch", "game": seated["game"]}));
        watcher.until(|_| true)["moves"].clone()
    };
    assert_eq!(moves_on(&server), stored);
    drop(server);
    assert_eq!(moves_on(&Server::start(folder.path(), &[])), stored);
}
