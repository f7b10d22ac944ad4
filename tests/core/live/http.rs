//! What the server gives over plain HTTP, and to whom it opens a socket.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use lamlameta::game::{Ending, Side};
use lamlameta::internals::session::{Player, Seats};
use serde_json::json;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Error};

use super::{Server, begin, by_ann};
use crate::cli::fails;
use crate::support::{assert_says, put, record, scratch};

fn get(server: &Server, path: &str) -> (u16, String) {
    let answer = whole_answer(server, path);
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), body.to_owned())
}

fn whole_answer(server: &Server, path: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(&server.host).unwrap(), String::new());
    write!(
        stream,
        "GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn it_serves_the_site_and_nothing_else() {
    let folder = scratch();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    let serve_in = |data: &str| {
        fails(
            1,
            &[
                "serve",
                "--site",
                site.to_str().unwrap(),
                "--data-dir",
                data,
            ],
            "",
        )
    };
    assert_says(serve_in("unused"), &["has no index.html"]);
    put(&site, "index.html", "the page");
    put(&site, "live.json", r#"{"live":false}"#);
    assert_says(
        serve_in(site.join("data").to_str().unwrap()),
        &["inside the site"],
    );

    let server = Server::start(folder.path(), &["--site", site.to_str().unwrap()]);
    assert_eq!(get(&server, "/"), (200, "the page".to_owned()));
    for (typed, location) in [
        ("/k7m2-qx9f", "./#event=k7m2-qx9f"),
        ("/K7M2QX9F/?watch", "../?watch#event=k7m2-qx9f"),
    ] {
        assert_says(
            whole_answer(&server, typed),
            &["307", &format!("location: {location}\r")],
        );
    }
    assert_eq!(get(&server, "/live.json").1, r#"{"live":true}"#);
    for path in [
        "/live.sqlite",
        "/../live.sqlite",
        "/%2e%2e/live.sqlite",
        "/games/",
        "/games/1.lam",
    ] {
        assert_eq!(get(&server, path).0, 404, "{path}");
    }
    let taken = fails(
        1,
        &["serve", "--listen", &server.host, "--data-dir", "unused"],
        "",
    );
    assert_says(taken, &["the port is taken", "--listen"]);
}

#[test]
fn a_game_lost_on_time_is_a_concession_whose_record_has_no_secret() {
    let (folder, name) = (scratch(), "Level 3");
    let server = Server::start(folder.path(), &[]);
    let create = json!({"type": "create", "name": name, "seconds": 1});
    let ([mut south, _north], seated) = begin(&server, create);
    south.until(|it| it["ending"] == "conceded");
    let [id, token] = ["game", "token"].map(|key| seated[key].as_str().unwrap());
    let (status, text) = get(&server, &format!("/games/{id}.lam"));
    assert!(
        status == 200 && !text.contains(id) && !text.contains(token),
        "{text}"
    );
    let record = record(&text);
    let outcome = record.game().outcome().unwrap();
    assert_eq!(
        (outcome.ending, outcome.winner),
        (Ending::Conceded, Some(Side::North))
    );
    assert_eq!(record.tag("Termination"), Some("time"));
    assert_eq!(Seats::of(&record, Seats::default()).south, Player::Human);
    for file in fs::read_dir(folder.path()).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(token));
    }
}

#[test]
fn only_its_own_page_may_open_a_socket() {
    let folder = scratch();
    let server = Server::start(folder.path(), &["--public-url", "https://example.org/game"]);
    let own = format!("http://{}", server.host);
    for (origin, status) in [
        (own.as_str(), 101),
        ("https://example.org", 101),
        ("https://example.org.example.com", 403),
        ("http://127.0.0.1:1", 403),
        ("null", 403),
    ] {
        let mut request = format!("ws://{}/live", server.host)
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .insert("Origin", origin.parse().unwrap());
        let answer = match tungstenite::connect(request) {
            Ok((_, response)) => response.status(),
            Err(Error::Http(response)) => response.status(),
            Err(other) => panic!("{other}"),
        };
        assert_eq!(answer, status, "{origin}");
    }
    assert_eq!(
        server.connect().enter(by_ann())["address"],
        "https://example.org/game/"
    );
}
