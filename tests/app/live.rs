//! Live games between whole programs, through the real server.

use std::fs;

use bevy::prelude::*;
use lamlameta::game::{Game, Side};
use lamlameta::internals::animation::{MoveTiming, PhysicsOff};
use lamlameta::internals::cli::read_address;
use lamlameta::internals::common::Screen;
use lamlameta::internals::events::{FileRequested, Pasted};
use lamlameta::internals::launch::{Mode, Options};
use lamlameta::internals::live::sowing_time;
use lamlameta::internals::modes::{Live, SavedGames};
use lamlameta::internals::rules::CurrentGame;
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::server::Server;
use crate::table::{LONGEST_RELAY, Table, awa, from, moves_of, vectors};

fn start(folder: TempDir, mode: Mode) -> Table {
    let mut table = Table::open_in(folder, mode, Options::default());
    table.app.insert_resource(PhysicsOff);
    table.set_frame_rate(16);
    table
}

fn opening(link: &str) -> Table {
    start(tempdir().unwrap(), read_address(link, None).mode)
}

fn letters(game: &Game) -> String {
    game.moves().iter().map(|awa| awa.letter()).collect()
}

impl Table {
    pub fn press_when_there(&mut self, name: &str) {
        self.until_heard(name, |it| it.control(name).is_some());
        self.press(name);
    }

    #[track_caller]
    pub fn until_moves(&mut self, moves: &str) {
        self.until_heard(moves, |it| {
            it.get::<CurrentGame>().is_live()
                && letters(it.game()) == moves
                && it.shown().is_still()
        });
    }

    pub fn sow(&mut self, letter: char) {
        self.until_heard("my turn", |it| {
            it.get::<CurrentGame>().awaits_human() && it.shown().is_still()
        });
        self.until_framed();
        let moves = format!("{}{letter}", letters(self.game()));
        self.click(awa(letter));
        self.until_moves(&moves);
    }

    fn own_side(&self) -> Option<Side> {
        self.get::<CurrentGame>().own_side()
    }

    fn title(&mut self) -> String {
        let world = self.app.world_mut();
        world
            .query::<&Window>()
            .single(world)
            .unwrap()
            .title
            .clone()
    }

    fn saved(&mut self) -> Vec<String> {
        self.send(FileRequested::ListGames);
        self.wait(0.5);
        let games = self.get::<SavedGames>().games().iter();
        games.map(|it| it.record.to_string()).collect()
    }
}

/// Ann has an unfinished game of her own, and invites somebody. Gives the link.
fn invite(server: &Server, clock: &str) -> (Table, String) {
    let folder = tempdir().unwrap();
    let settings = format!("name = 'Ann'\nserver = '{}'", server.host);
    fs::write(folder.path().join("settings.toml"), settings).unwrap();
    fs::write(folder.path().join("autosave.lam"), "L").unwrap();
    let mut ann = start(folder, Mode::Title);
    for name in ["play-live", clock, "live-invite"] {
        ann.press(name);
    }
    ann.until_it_says("#live=");
    let link = ann.get::<Live>().game().unwrap().link().unwrap();
    (ann, link.to_string())
}

fn as_bo(link: &str) -> Table {
    opening(&link.replace('#', "?name=Bo#"))
}

#[test]
fn two_friends_play_take_back_concede_and_play_again_before_a_watcher() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let (mut ann, link) = invite(&server, "seconds-60");
    let mut bo = opening(&link);
    bo.until_it_says("Ann invites you");
    bo.press("your-name");
    bo.input().write("Bo");
    bo.press_when_there("live-join");
    ann.sow('K');
    bo.until_moves("K");
    assert_eq!(
        (ann.title(), bo.title()),
        ("Lamlameta".into(), "Your move · Lamlameta".into())
    );
    bo.until_it_says("5:00");
    bo.until_it_says("4:59");
    assert!(bo.control("menu").is_some() && bo.control("hint").is_none());
    bo.sow('c');
    ann.sow('C');

    let mut watcher = opening(&link);
    watcher.until_heard("the game", |it| it.screen() == Screen::Watch);
    assert_eq!(letters(watcher.game()), "KcC");
    assert!(!watcher.get::<CurrentGame>().may_have_help());

    ann.press("live-takeback");
    ann.until_it_says("You have asked Bo");
    bo.until_it_says("Ann asks");
    assert_eq!(
        (bo.control("live-allow"), letters(ann.game())),
        (None, "KcC".into())
    );
    bo.press_when_there("live-allow");
    for table in [&mut ann, &mut bo, &mut watcher] {
        table.until_moves("Kc");
    }

    for name in ["menu", "concede", "concede-confirm"] {
        bo.press(name);
    }
    for table in [&mut ann, &mut bo, &mut watcher] {
        table.until_it_says("Bo has conceded");
    }
    assert!(watcher.get::<CurrentGame>().may_have_help());
    ann.press("live-rematch");
    bo.until_it_says("Ann would like a rematch");
    bo.press("live-rematch");
    bo.sow('L');
    ann.until_moves("L");
    watcher.until_moves("L");
    assert_eq!(ann.own_side(), Some(Side::North));

    for table in [&mut ann, &mut bo] {
        let saved = table.saved();
        assert!(saved.len() == 1 && saved[0].contains("1. K c"), "{saved:?}");
    }
    assert_eq!(watcher.saved(), [""; 0]);
    assert_eq!(
        letters(ann.get::<SavedGames>().unfinished().unwrap().game()),
        "L"
    );
}

#[test]
fn a_seat_outlasts_the_program_and_the_server() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let (mut ann, link) = invite(&server, "seconds-0");
    // Her own link, even with another name for the server, does not seat her twice.
    ann.send(Pasted(link.replace("127.0.0.1", "localhost")));
    ann.until_heard("the title", |it| it.screen() == Screen::Title);
    ann.until_it_says("Withdraw");
    assert_eq!(ann.own_side(), Some(Side::South));
    let anns_folder = ann.quit();

    let mut bo = as_bo(&link);
    bo.until_it_says("Ann is away");
    let mut ann = start(anns_folder, Mode::Title);
    ann.until_it_says("Your move against Bo");
    ann.press("live-game-1");
    ann.sow('K');
    bo.until_moves("K");

    let host = server.host.clone();
    drop(server);
    bo.until_it_says("No connection");
    bo.request(awa('c'));
    bo.wait(0.5);
    assert_eq!(letters(bo.game()), "K");
    let _server = Server::start(folder.path(), &["--listen", &host]);
    ann.until_moves("Kc");

    let anns_folder = ann.quit();
    bo.until_moves("Kc");
    for name in ["menu", "concede", "concede-confirm"] {
        bo.press(name);
    }
    bo.until_it_says("Bo has conceded");
    let mut ann = start(anns_folder, Mode::Title);
    ann.until_it_says("Your game with Bo has ended");
    assert_eq!(ann.saved().len(), 1);
}

#[test]
fn a_watcher_who_falls_behind_jumps_to_the_last_move() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let mut players = [server.connect(), server.connect()];
    let game = players[0].enter(json!({"type": "create", "name": "Ann"}))["game"].clone();
    let mut watcher = opening(&format!(
        "http://{}/?watch#live={}",
        server.host,
        game.as_str().unwrap()
    ));
    watcher.until_it_says("Waiting for the second player");
    players[1].enter(json!({"type": "join", "game": game, "name": "Bo"}));
    let whole = vectors("games.jsonl")[0].game().up_to(20);
    for (index, awa) in whole.moves().iter().enumerate() {
        assert_eq!(
            players[index % 2].play(index + 1, awa.letter())["type"],
            "state"
        );
    }
    let mut sown = std::collections::BTreeSet::new();
    watcher.until_heard("the present", |it| {
        sown.extend(
            it.shown()
                .sowing()
                .map(|it| it.played.before().move_number()),
        );
        *it.game() == whole && it.shown().is_still()
    });
    assert!(sown.len() <= 8 && sown.contains(&20), "{sown:?}");
}

#[test]
fn a_link_that_leads_nowhere_says_why() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let (mut ann, link) = invite(&server, "seconds-0");
    ann.press("live-withdraw");
    ann.until_heard("the title", |it| it.screen() == Screen::Title);
    as_bo(&link).until_it_says("no longer there");
    drop(server);
    let mut bo = as_bo(&link);
    bo.until_it_says("cannot be reached");
    bo.press("cancel");
    assert!(bo.get::<Live>().joining().is_none());
}

#[test]
fn the_clock_allows_for_every_sowing_at_the_slowest_speed() {
    let relay = *from(LONGEST_RELAY).game().position();
    let relays = Game::starting_at(relay, default(), default());
    let relays = Vec::from_iter(
        relays
            .legal_moves()
            .iter()
            .map(|it| relays.preview(it).unwrap()),
    );
    let games = vectors("games.jsonl");
    for played in games
        .iter()
        .flat_map(|it| moves_of(it.game()))
        .chain(relays)
    {
        let shown = MoveTiming::new(&played, 0.65).duration();
        assert!(
            shown <= sowing_time(&played).as_secs_f32(),
            "{shown} s for {played:?}"
        );
    }
}
