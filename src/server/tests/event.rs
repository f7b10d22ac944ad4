use std::fs;
use std::path::Path;

use tokio::sync::oneshot;

use super::*;
use crate::game::Side;
use crate::live::event::{EventPhase, Order, PlayerId};
use crate::live::{Code, Refusal};
use crate::record::Record;
use crate::server::hub::HostCommand;

/// North has six pairs after these.
const QUICK_LOSS: &str = "BkKh";
/// A player's socket for games is this much above that for the event.
const AT_THE_BOARD: u64 = 100;
const SCREEN: u64 = 99;

/// Sockets are numbered as their players are.
struct Stand {
    it: Harness,
    event: Value,
}

fn token(player: u64) -> String {
    format!("{player:032x}")
}

impl Stand {
    fn open(folder: &Path) -> Self {
        let it = Harness::on(Database::open(folder).unwrap(), LIMITS);
        let mut stand = Self {
            it,
            event: Value::Null,
        };
        stand.event = json!(stand.host(HostCommand::Open).unwrap());
        stand
    }

    /// It is running, and they all want an opponent.
    fn with(folder: &Path, names: &[&str]) -> Self {
        let mut stand = Self::open(folder);
        for (player, name) in (0..).zip(names) {
            stand.enrol(player, name);
            stand.ready(player);
        }
        stand.order(Order::SetPhase(EventPhase::Running));
        stand.wait(1);
        stand
    }

    fn host<T>(
        &mut self,
        command: impl FnOnce(oneshot::Sender<Result<T, Refusal>>) -> HostCommand,
    ) -> Result<T, Refusal> {
        let (reply, mut answer) = oneshot::channel();
        self.it.run([Command::Host(command(reply))]);
        answer.try_recv().unwrap()
    }

    fn order(&mut self, order: Order) {
        self.host(|reply| HostCommand::Order(order, reply)).unwrap();
    }

    fn enrol(&mut self, player: u64, name: &str) -> Value {
        let attend =
            json!({"type": "attend", "event": self.event, "token": token(player), "name": name});
        self.it.ask(player, attend)
    }

    fn ready(&mut self, player: u64) {
        self.it
            .send(player, json!({"type": "ready", "ready": true}));
    }

    /// Everybody keeps reading, or they would be dropped.
    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            Vec::from_iter(self.it.inboxes.keys().copied())
                .into_iter()
                .for_each(|id| _ = self.it.heard(id));
            self.it.wait(1);
        }
    }

    fn state(&mut self) -> Value {
        self.it
            .ask(SCREEN, json!({"type": "attend", "event": self.event}))
    }

    /// Each with South and North.
    fn games(&mut self) -> Vec<(Value, [u64; 2])> {
        let games = self.state()["games"].as_array().unwrap().clone();
        Vec::from_iter(games.iter().map(|it| {
            (
                it["game"].clone(),
                ["south", "north"].map(|side| it[side].as_u64().unwrap()),
            )
        }))
    }

    fn come(&mut self, player: u64, game: &Value) -> Value {
        self.it.ask(
            player + AT_THE_BOARD,
            json!({"type": "resume", "game": game, "token": token(player)}),
        )
    }

    fn play(&mut self, (game, players): &(Value, [u64; 2]), moves: &str) {
        players
            .iter()
            .for_each(|&player| _ = self.come(player, game));
        for (index, awa) in moves.chars().enumerate() {
            let reply = self
                .it
                .play(players[index % 2] + AT_THE_BOARD, index + 1, awa);
            assert_eq!(reply["type"], "state", "{reply}");
        }
    }

    fn leave(&mut self, player: u64) {
        self.it.close(player);
        self.it.close(player + AT_THE_BOARD);
    }

    /// The place, name, points and pairs of each.
    fn table(&mut self) -> Vec<String> {
        let standings = self.state()["standings"].as_array().unwrap().clone();
        Vec::from_iter(standings.iter().map(|it| {
            format!(
                "{} {} {} {}",
                it["place"],
                it["name"].as_str().unwrap(),
                it["points"],
                it["pairs"]
            )
        }))
    }
}

#[test]
fn nobody_is_paired_before_the_start_in_a_pause_or_without_asking_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::open(folder.path());
    for (player, name) in [(0, "Ann"), (1, "Bo")] {
        stand.enrol(player, name);
        stand.ready(player);
    }
    for phase in [EventPhase::Gathering, EventPhase::Paused, EventPhase::Ended] {
        stand.order(Order::SetPhase(phase));
        stand.wait(2);
        assert_eq!(stand.games(), []);
    }
    stand.order(Order::SetPhase(EventPhase::Running));
    stand.wait(1);
    let first = stand.games().remove(0);
    stand.ready(0);
    stand.play(&first, QUICK_LOSS);
    let rematch = json!({"type": "offer", "offer": "rematch", "moves": 4});
    assert_eq!(stand.it.ask(AT_THE_BOARD, rematch)["code"], "not-now");
    stand.ready(1);
    stand.wait(2);
    assert_eq!(stand.games(), []);
    stand.ready(0);
    stand.wait(1);
    assert_eq!((first.1, stand.games()[0].1), ([0, 1], [1, 0]));
}

#[test]
fn a_game_that_one_does_not_come_to_is_called_off_and_the_other_plays_next() {
    for is_there_but_idle in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut stand = Stand::with(folder.path(), &["Ann", "Bo", "Cy"]);
        let (game, _) = stand.games().remove(0);
        stand.come(1, &game);
        if is_there_but_idle {
            stand.come(0, &game);
        }
        stand.wait(if is_there_but_idle { 59 } else { 44 });
        assert_eq!(stand.games()[0].1, [0, 1]);
        stand.wait(1);
        assert_eq!(
            stand.it.heard(1 + AT_THE_BOARD).last().unwrap()["code"],
            "called-off"
        );
        assert_eq!(stand.games()[0].1, [1, 2]);
        assert_eq!(stand.table(), ["1 Ann 0 0", "1 Bo 0 0", "1 Cy 0 0"]);
    }
}

#[test]
fn one_whose_opponent_is_removed_before_they_begin_plays_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann", "Bo", "Cy"]);
    stand.order(Order::Remove(PlayerId(0)));
    stand.wait(1);
    assert_eq!(stand.games()[0].1, [1, 2]);
}

#[test]
fn a_leaver_loses_on_time_and_is_not_paired_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann", "Bo"]);
    let game = stand.games().remove(0);
    stand.play(&game, "Bk");
    stand.leave(0);
    stand.wait(60);
    stand.ready(1);
    stand.wait(1);
    assert_eq!(stand.games(), []);
    assert!(stand.table()[0].starts_with("1 Bo 2 "));
}

#[test]
fn a_restart_loses_no_game_place_or_time_and_no_deserted_game_holds_up_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann", "Bo", "Cy", "Di", "Ed"]);
    let games = stand.games();
    stand.play(&games[0], QUICK_LOSS);
    stand.play(&games[1], "Bk");
    let (event, table) = (stand.event.clone(), stand.table());
    drop(stand);

    let mut stand = Stand::open(folder.path());
    stand.wait(600);
    assert_eq!((stand.event.clone(), stand.table()), (event, table));
    let back = stand.come(3, &games[1].0);
    assert_eq!(
        (&back["moves"], &back["millis_left"]),
        (&json!("Bk"), &json!(60_000))
    );
    assert_eq!(stand.enrol(4, "Ed")["standings"][4]["status"], "waiting");
    drop(stand);

    let mut stand = Stand::open(folder.path());
    stand.order(Order::SetPhase(EventPhase::Ended));
    stand.wait(61);
    assert_eq!(stand.games(), []);
    assert_eq!(stand.state()["moments"][0]["north"], "Bo");
    stand.it.jump(100 * DAY);
    assert_eq!(stand.come(0, &games[0].0)["moves"], QUICK_LOSS);
}

#[test]
fn a_game_that_both_left_during_a_restart_keeps_nobody_waiting_and_is_not_shown() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann", "Bo", "Cy", "Di"]);
    let games = stand.games();
    stand.play(&games[0], "Bk");
    stand.play(&games[1], QUICK_LOSS);
    drop(stand);

    let mut stand = Stand::open(folder.path());
    assert_eq!(stand.state()["featured"], Value::Null);
    for (player, name) in [(2, "Cy"), (3, "Di")] {
        stand.enrol(player, name);
        stand.ready(player);
    }
    stand.wait(1);
    assert_eq!(stand.games()[1].1, [3, 2]);
}

#[test]
fn after_a_closed_lid_a_clock_waits_for_one_of_its_players() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann", "Bo"]);
    let game = stand.games().remove(0);
    stand.play(&game, "Bk");
    stand.it.jump(900);
    stand.wait(300);
    stand.leave(0);
    let back = stand.come(0, &game.0);
    assert_eq!(
        (&back["ending"], &back["millis_left"]),
        (&Value::Null, &json!(60_000))
    );
}

#[test]
fn a_name_is_one_players_until_the_organiser_lets_a_new_phone_have_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann Lee", "Bo"]);
    let (game, _) = stand.games().remove(0);
    assert_eq!(stand.enrol(7, " ann  LEE ")["code"], "name-taken");
    assert_eq!(stand.enrol(7, "")["code"], "bad-name");
    let rename = |reply| HostCommand::Order(Order::Rename(PlayerId(0), "bo".into()), reply);
    assert_eq!(stand.host(rename).unwrap_err().code, Code::NameTaken);
    stand.order(Order::AllowNewPhone(PlayerId(0)));
    stand.enrol(0, "Ann Lee");
    assert_eq!(stand.enrol(7, "Ann Lee")["code"], "name-taken");

    stand.come(0, &game);
    stand.order(Order::AllowNewPhone(PlayerId(0)));
    assert_eq!(stand.enrol(7, "ann lee")["type"], "event");
    for socket in [0, AT_THE_BOARD] {
        assert!(stand.it.inboxes.remove(&socket).unwrap().is_closed());
    }
    assert_eq!(stand.come(7, &game)["south"], "Ann Lee");
    assert_eq!(stand.come(0, &game)["code"], "wrong-token");
    assert_eq!(stand.enrol(8, "Ann Lee")["code"], "name-taken");
}

#[test]
fn a_rude_name_goes_from_every_game_and_a_deleted_event_from_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Rudest", "Zoltana", "Ruder", "Dimitra"]);
    let games = stand.games();
    stand.play(&games[0], QUICK_LOSS);
    stand.play(&games[1], "Bk");
    stand.order(Order::Rename(PlayerId(0), "Annika".into()));
    stand.order(Order::Remove(PlayerId(2)));
    assert_eq!(
        stand
            .it
            .heard(2)
            .iter()
            .filter(|it| it["code"] == "removed")
            .count(),
        1
    );
    assert_eq!(stand.enrol(2, "Nice")["code"], "removed");
    let export = stand.host(HostCommand::Export).unwrap();
    let names =
        |record: &Record| Side::BOTH.map(|it| record.tag(&it.to_string()).unwrap().to_owned());
    assert_eq!(
        Vec::from_iter(export.records.iter().map(names)),
        [["Annika", "Zoltana"], ["Player 3", "Dimitra"]]
    );
    assert_eq!(
        Vec::from_iter(export.standings.iter().map(|it| it.tally.points)),
        [2, 2, 0]
    );

    stand.order(Order::Delete);
    assert_eq!(stand.it.heard(1).last().unwrap()["code"], "no-event");
    assert_eq!(stand.state()["code"], "no-event");
    assert_eq!(stand.come(1, &games[0].0)["code"], "no-game");
    for file in fs::read_dir(folder.path()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(
            !["Rude", "Annika", "Zoltana", "Dimitra"]
                .iter()
                .any(|it| text.contains(it))
        );
    }
}

#[test]
fn a_deleted_events_best_moments_are_not_the_next_ones() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann", "Bo"]);
    let game = stand.games().remove(0);
    stand.play(&game, QUICK_LOSS);
    stand.order(Order::SetPhase(EventPhase::Ended));
    assert_eq!(stand.state()["moments"][0]["north"], "Bo");
    stand.order(Order::Delete);
    stand.event = json!(stand.host(HostCommand::Open).unwrap());
    stand.order(Order::SetPhase(EventPhase::Ended));
    assert_eq!(stand.state()["moments"], json!([]));
}

#[test]
fn without_its_id_nobody_learns_of_the_event_not_even_through_one_of_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann", "Bo"]);
    let (game, _) = stand.games().remove(0);
    let watched = stand.it.ask(50, json!({"type": "watch", "game": game}));
    assert!(!watched.to_string().contains(stand.event.as_str().unwrap()));
    for request in [
        json!({"type": "attend", "event": "2222-2222"}),
        json!({"type": "attend", "event": ""}),
        json!({"type": "ready", "ready": true}),
    ] {
        let replies = stand.it.send(50, request);
        assert!(replies.len() == 1 && replies[0]["type"] == "refused");
    }
}

#[test]
fn the_big_screen_prefers_a_game_that_has_begun_and_obeys_a_pin() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(folder.path(), &["Ann", "Bo", "Cy", "Di"]);
    let games = stand.games();
    stand.play(&games[0], "Kc");
    assert_eq!(stand.state()["featured"], games[0].0);
    stand.order(Order::Pin(
        serde_json::from_value(games[1].0.clone()).unwrap(),
    ));
    assert_eq!(stand.state()["featured"], games[1].0);
    stand.play(&games[1], QUICK_LOSS);
    let state = stand.state();
    assert_eq!(
        (&state["featured"], &state["pinned"]),
        (&games[0].0, &Value::Null)
    );
}

#[test]
fn in_the_table_for_a_spreadsheet_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let mut stand = Stand::with(
        folder.path(),
        &["=1+1", "አልማዝ", "007", "May 5", "TRUE", "a;=\"b\","],
    );
    let game = stand.games().remove(0);
    stand.play(&game, QUICK_LOSS);
    stand
        .host(HostCommand::Export)
        .unwrap()
        .write_into(folder.path())
        .unwrap();
    let table = fs::read_to_string(folder.path().join("standings.csv")).unwrap();
    let rows = Vec::from_iter(table.strip_prefix('\u{feff}').unwrap().lines());
    assert!(
        rows[1].starts_with("\"አልማዝ\",1,2,") && rows[1].ends_with(",1,0,0"),
        "{table}"
    );
    for (row, name) in rows[2..]
        .iter()
        .zip(["'=1+1", "'007", "'May 5", "'TRUE", "a;=\"\"b\"\","])
    {
        assert!(row.starts_with(&format!("\"{name}\",")), "{table}");
    }
}
