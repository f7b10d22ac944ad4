//! An event between whole programs: its host's window, and players' through the real server.

use std::fs;

use bevy::input::keyboard::Key;
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::cli::read_address;
use lamlameta::internals::common::{Course, Framing, Screen, Viewpoint};
use lamlameta::internals::engine::lessons;
use lamlameta::internals::events::{HostRequested, LessonRequested, MoveShown, Notice};
use lamlameta::internals::launch::{Invitation, Mode, Options};
use lamlameta::internals::live::{EventPhase, Order, PlayerStatus};
use lamlameta::internals::modes::{Attendance, BigScreen, Show};
use lamlameta::internals::platform::{Host, RunningHost};
use lamlameta::internals::rules::CurrentGame;
use tempfile::{TempDir, tempdir};

use crate::table::Table;

/// North has six pairs after these.
const QUICK_LOSS: &str = "BkKh";

/// With a site of one page, on a free port of this machine alone.
pub fn host() -> (Host, TempDir) {
    let folder = tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "").unwrap();
    let listen = "127.0.0.1:0".parse().unwrap();
    let host = Host::start(listen, Some(site), Some(folder.path()), |it| panic!("{it}"));
    (host.unwrap(), folder)
}

fn start(folder: TempDir, mode: Mode) -> Table {
    let mut table = Table::open_in(folder, mode, Options::default());
    table.app.insert_resource(PhysicsOff);
    table.set_frame_rate(16);
    table
}

fn visit(link: &str, query: &str) -> Table {
    let address = link.replace('#', &format!("?{query}#"));
    start(tempdir().unwrap(), read_address(&address, None).mode)
}

/// The host's window, and the event's link.
fn big_screen() -> (Table, String) {
    let (host, folder) = host();
    let link = host.link().unwrap();
    let mut screen = start(folder, Mode::Event(Invitation::to_watch(link.clone())));
    screen.app.insert_resource(RunningHost::new(host));
    screen.until_it_says(link.event.as_str());
    (screen, link.to_string())
}

impl Table {
    fn press_all(&mut self, names: &str) {
        names
            .split(' ')
            .for_each(|name| self.press_when_there(name));
    }

    fn until_at_a_live_board(&mut self) {
        self.until_heard("the game", |it| {
            it.screen() == Screen::Play && it.get::<CurrentGame>().is_live()
        });
    }
}

#[test]
fn an_event_runs_from_the_first_scan_to_the_prizes() {
    let (mut screen, link) = big_screen();
    let mut ann = visit(&link, "");
    ann.press_when_there("your-name");
    ann.input().write("Ann");
    ann.press_when_there("event-join");
    ann.until_it_says("Welcome, Ann");
    screen.until_it_says("Just joined: Ann");
    ann.press("visit-learn");
    let last = lessons().len() - 1;
    ann.send(LessonRequested::Start(Course::Lessons, last));
    ann.frames(4);
    ann.until_my_turn();
    ann.request(lessons()[last].answers[0]);
    ann.press_when_there("event-ready");
    ann.until_it_says("You will be called");
    ann.press("visit-puzzles");

    let mut bo = visit(&link, "name=ann");
    bo.until_it_says("Somebody here has that name");
    let mut bo = visit(&link, "name=Bo");
    bo.press_when_there("event-ready");
    screen.press("event-start");
    bo.until_at_a_live_board();
    ann.until_it_says("Bo is waiting for you");
    ann.press("close");
    ann.press_when_there("event-come");
    ann.until_at_a_live_board();

    // A phone that is opened again finds its seat.
    let mut ann = start(ann.quit(), Mode::Title);
    ann.press_when_there("event-return");
    for (index, letter) in QUICK_LOSS.char_indices() {
        [&mut ann, &mut bo][index % 2].sow(letter);
        screen.until_moves(&QUICK_LOSS[..=index]);
        assert!(index == 3 || !screen.get::<CurrentGame>().may_have_help());
    }
    assert_eq!(
        (screen.screen(), screen.get::<Framing>().viewpoint),
        (Screen::BigScreen, Viewpoint::Director)
    );
    screen.until_it_says("Bo wins");
    bo.press_when_there("event-next");
    bo.until_it_says("Bo: place 1 of 2");

    screen.key(Key::Escape);
    screen.press_all("event-tab-finish event-export");
    screen.until_it_says("are saved in");
    screen.press_all("ok event-end");
    screen.until_it_says("Best moments: Bo captures");
    assert!(screen.says("1.  Bo"));
    bo.until_it_says("The event is over");

    screen.press_all("event-organiser event-tab-finish event-delete confirm");
    bo.until_it_says("There is no such event");
    screen.until_heard("a new event", |it| {
        let is_empty = it
            .get::<Attendance>()
            .state()
            .is_some_and(|it| it.standings.is_empty());
        is_empty && matches!(it.get::<BigScreen>().show(), Show::AttractLoop)
    });
    let folder = screen.quit();
    let saved = fs::read_dir(folder.path().join("events")).unwrap().next();
    let record = fs::read_to_string(saved.unwrap().unwrap().path().join("game-0001.lam"));
    assert!(record.unwrap().contains("[North \"Bo\"]"));
}

#[test]
fn the_big_screen_changes_game_only_between_moves_and_outlasts_one_that_is_called_off() {
    let (mut screen, link) = big_screen();
    let mut players = ["Ann", "Bo", "Cy", "Di"].map(|name| {
        let mut player = visit(&link, &format!("name={name}"));
        player.press_when_there("event-ready");
        player.until_it_says("You will be called");
        player
    });
    screen.press("event-start");
    screen.press_all("event-organiser event-tab-games pin-0");
    let shows = |screen: &Table, name: &str| match screen.get::<BigScreen>().show() {
        Show::Game(it) => it.connection.state().unwrap().names.south.as_deref() == Some(name),
        _ => false,
    };
    screen.until_heard("the pinned game", |it| shows(it, "Ann"));
    players[0].sow('K');
    screen.until_heard("the relay", |it| !it.shown().is_still());
    screen.press("pin-1");
    let mut has_ended = false;
    screen.until_heard("the other game", |it| {
        has_ended |= !it.recent::<MoveShown>().is_empty();
        shows(it, "Cy")
    });
    assert!(has_ended);

    players[3].until_at_a_live_board();
    screen.press_all("event-tab-players player-2 event-remove confirm");
    players[2].until_it_says("has removed you");
    players[3].until_it_says("The game is called off");
    screen.until_heard("the first game", |it| shows(it, "Ann"));
    assert_eq!(screen.screen(), Screen::BigScreen);
}

#[test]
fn hosting_again_keeps_the_address_and_the_site() {
    let (mut screen, link) = big_screen();
    let mut ann = visit(&link, "name=Ann");
    ann.until_it_says("Welcome, Ann");
    screen.press_all("event-organiser event-tab-finish event-stop event-host");
    screen.until_heard("Ann to be back", |it| {
        let standings = it.get::<Attendance>().state().map(|it| &it.standings[..]);
        matches!(standings, Some([ann]) if ann.status == PlayerStatus::Resting)
    });
}

#[test]
fn a_big_screen_on_another_machine_has_no_controls() {
    let (host, _folder) = host();
    let mut screen = visit(&host.link().unwrap().to_string(), "watch");
    screen.until_it_says("There is no network");
    host.order(Order::SetPhase(EventPhase::Paused)).unwrap();
    screen.until_it_says("A pause");
    screen.press("menu");
    assert!(screen.control("event-leave").is_some() && screen.control("event-tab-event").is_none());
}

#[test]
fn a_missing_site_and_a_taken_port_are_named() {
    let mut table = Table::open(Mode::Title);
    table.press("event-host");
    table.until_it_says("phones need the site");
    table.send(HostRequested::Start);
    table.until("the notice", |it| {
        matches!(it.recent()[..], [Notice::NotHosted(_)])
    });
    let ((first, folder), other) = (host(), tempdir().unwrap());
    let site = Some(folder.path().join("site"));
    let second = Host::start(first.listens_on(), site, Some(other.path()), |_| {});
    assert!(
        second
            .err()
            .unwrap()
            .to_string()
            .contains("the port is taken")
    );
}
